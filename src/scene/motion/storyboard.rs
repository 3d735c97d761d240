//! Plans the way from one scene to the next. A game scripts the sprites that its events are about, in the
//! events' order, and all the others glide to their places.
//!
//! A sprite of the old scene that is not in the new one vanishes at once, unless the script holds it. So a
//! card that is covered is gone from the very next frame.

use super::track::{Motion, Track};
use super::{Sound, Timeline};
use crate::Seat;
use crate::scene::edges::Edge;
use crate::scene::{Key, Rect, Scene, Sprite, SpriteKind};

/// How long a sprite takes that the script does not mention.
const GLIDE_MILLIS: f32 = 190.0;
const POP_MILLIS: f32 = 260.0;

pub struct Storyboard<'a> {
    before: &'a [Sprite],
    after: &'a Scene,
    /// The script's clock, in milliseconds.
    pub now: f32,
    /// The tracks of the new scene's sprites.
    scripted: Vec<(Key, Track)>,
    /// The tracks of sprites that are seen only on the way.
    extras: Vec<Track>,
    sounds: Vec<(f32, Sound)>,
}

fn find(sprites: &[Sprite], key: Key) -> Option<&Sprite> {
    sprites.iter().find(|sprite| sprite.key == Some(key))
}

impl<'a> Storyboard<'a> {
    pub(super) fn new(before: &'a [Sprite], after: &'a Scene) -> Storyboard<'a> {
        Storyboard {
            before,
            after,
            now: 0.0,
            scripted: Vec::new(),
            extras: Vec::new(),
            sounds: Vec::new(),
        }
    }

    pub fn scene(&self) -> &'a Scene {
        self.after
    }

    /// A sprite as it was in the old scene.
    pub fn before(&self, key: impl Into<Key>) -> Option<&'a Sprite> {
        find(self.before, key.into())
    }

    /// A sprite as it is in the new scene.
    pub fn after(&self, key: impl Into<Key>) -> Option<&'a Sprite> {
        find(&self.after.sprites, key.into())
    }

    pub fn wait(&mut self, millis: f32) {
        self.now += millis;
    }

    pub fn sound(&mut self, sound: Sound) {
        self.sounds.push((self.now, sound));
    }

    /// The track of a sprite of the new scene. If it has none yet, it begins as `first`.
    pub fn track(&mut self, key: impl Into<Key>, first: Sprite) -> &mut Track {
        let key = key.into();
        let known = self.scripted.iter().position(|(own, _)| *own == key);
        let at = known.unwrap_or(self.scripted.len());
        if known.is_none() {
            self.scripted.push((
                key,
                Track::new(Sprite {
                    key: Some(key),
                    ..first
                }),
            ));
        }
        &mut self.scripted[at].1
    }

    /// The track of a sprite that is not in the new scene. It must end hidden.
    pub fn extra(&mut self, first: Sprite) -> &mut Track {
        let at = self.extras.len();
        self.extras.push(Track::new(first));
        &mut self.extras[at]
    }

    /// Lets a sprite of the new scene appear as `from`, now, and go to its place.
    pub fn bring(&mut self, key: impl Into<Key>, from: Sprite, millis: f32, motion: Motion) {
        let (key, now) = (key.into(), self.now);
        if let Some(to) = self.after(key) {
            self.track(key, from.hidden())
                .then(now, 0.0, Motion::Glide, from)
                .then(now, millis, motion, to.clone());
        }
    }

    /// Lets a sprite appear now, go somewhere and vanish there.
    pub fn send(&mut self, from: Sprite, to: Sprite, millis: f32, motion: Motion) {
        let now = self.now;
        self.extra(from.hidden())
            .then(now, 0.0, Motion::Glide, from)
            .then(now, millis, motion, to)
            .fade_out(now, 80.0);
    }

    /// Keeps a sprite as it was until now, and then lets it change, appear or fade away.
    pub fn change(&mut self, key: impl Into<Key>) {
        let (key, now) = (key.into(), self.now);
        match (self.before(key), self.after(key)) {
            (Some(old), Some(new)) if old != new => {
                self.track(key, old.clone())
                    .then(now, GLIDE_MILLIS, Motion::Glide, new.clone());
            }
            (None, Some(new)) => {
                let small = new.scaled(0.5).hidden();
                self.track(key, small)
                    .then(now, POP_MILLIS, Motion::Pop, new.clone());
            }
            (Some(old), None) => {
                self.extra(old.clone()).fade_out(now, GLIDE_MILLIS);
            }
            _ => {}
        }
    }

    /// Keeps a sprite as it was until now. If it differs, it then swells as it changes.
    pub fn bump(&mut self, key: impl Into<Key>) {
        let (key, now) = (key.into(), self.now);
        if let Some((old, new)) = self.before(key).zip(self.after(key))
            && old.kind != new.kind
        {
            self.track(key, old.clone())
                .then(now, 0.0, Motion::Glide, new.scaled(1.7))
                .then(now, POP_MILLIS, Motion::Pop, new.clone());
        }
    }

    /// Shows a sprite for a while, from now on.
    pub fn flash(&mut self, sprite: Sprite, millis: f32) {
        let now = self.now;
        self.extra(sprite.hidden())
            .then(now, GLIDE_MILLIS, Motion::Glide, sprite)
            .fade_out(now + millis, POP_MILLIS);
    }

    /// Darkens all that is not in the air, and no sprite that is scripted after this.
    pub fn dim(&mut self, millis: f32) {
        // One flat colour needs no large painting.
        let veil = Sprite::new(Rect::new(0.0, 0.0, 8.0, 8.0), SpriteKind::Veil);
        self.flash(veil.at(self.after.screen.area()), millis);
    }

    /// Shows news across the middle of an area.
    pub fn announce(&mut self, area: Rect, news: String, millis: f32) {
        let w = (area.w * 0.92).min(620.0);
        let mut ribbon = Sprite::new(
            area.centred(w, (w * 0.14).max(54.0)),
            SpriteKind::Ribbon(news),
        );
        // Sideways it can still be read, but not upside down.
        if self.after.prompt_edge == Edge::Top {
            ribbon.angle = Edge::Top.angle();
        }
        let now = self.now;
        self.extra(ribbon.scaled(0.7).hidden())
            .then(now, POP_MILLIS, Motion::Pop, ribbon)
            .fade_out(now + millis, POP_MILLIS);
    }

    /// Brings in the plaque and the winners' wreaths.
    pub fn crown(&mut self, winners: &[Seat]) {
        self.sound(if winners.is_empty() {
            Sound::Drum
        } else {
            Sound::Fanfare
        });
        for sprite in &self.after.sprites {
            if let Some(key @ Key::Plaque(..)) = sprite.key {
                self.change(key);
            }
        }
        for &seat in winners {
            self.change(Key::Wreath(seat));
        }
    }

    pub(super) fn into_timeline(mut self) -> Timeline {
        let is_gone = |old: &&Sprite| old.key.is_some_and(|key| self.after(key).is_none());
        let mut vanished: Vec<&Sprite> = self.before.iter().filter(is_gone).collect();
        let mut tracks = Vec::new();
        for sprite in &self.after.sprites {
            let scripted = self
                .scripted
                .iter()
                .position(|(key, _)| Some(*key) == sprite.key);
            let mut track = match scripted {
                Some(at) => self.scripted.swap_remove(at).1,
                None => Track::new(self.origin(sprite, &mut vanished)),
            };
            if track.last() != sprite {
                track.then(0.0, GLIDE_MILLIS, Motion::Glide, sprite.clone());
            }
            tracks.push(track);
        }
        tracks.append(&mut self.extras);
        Timeline::new(tracks, self.sounds)
    }

    /// A sprite in the place where it was; or failing that, where the nearest one like it vanished.
    fn origin(&self, sprite: &Sprite, vanished: &mut Vec<&'a Sprite>) -> Sprite {
        let Some(key) = sprite.key else {
            return sprite.clone();
        };
        let old = self.before(key).or_else(|| {
            let alike = (0..vanished.len()).filter(|&at| vanished[at].kind == sprite.kind);
            let nearest = alike.min_by_key(|&at| vanished[at].rect.distance(sprite.rect) as u32)?;
            Some(vanished.remove(nearest))
        });
        let old = old.unwrap_or(sprite);
        Sprite {
            rect: old.rect,
            angle: old.angle,
            ..sprite.clone()
        }
    }
}
