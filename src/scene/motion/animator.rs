//! Plays one timeline after another, as the scenes come.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Sound, Storyboard, Timeline};
use crate::client::Stage;
use crate::scene::{Key, Scene, Screen, Sprite, games};
use crate::table::Perspective;
use crate::{Happening, Seat};

/// When more timelines than this are waiting, the picture skips ahead to the game.
const MAX_WAITING: usize = 3;
const MAX_SOUNDS: usize = 2;
/// A timeline begins this far in, so that its first frame already shows a movement.
const HEAD_START_MILLIS: f64 = 16.0;

/// How quickly moves are acted out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    /// Nothing moves.
    Instant,
}

impl Speed {
    /// How many times as long as usual a timeline takes.
    pub fn stretch(self) -> f64 {
        match self {
            Speed::Slow => 1.6,
            Speed::Normal => 1.0,
            Speed::Fast => 0.55,
            Speed::Instant => 0.0,
        }
    }
}

/// From where a scene is seen. Nothing is carried over from one viewpoint to another.
#[derive(Clone, PartialEq)]
struct Viewpoint {
    open_hands: Vec<Seat>,
    viewer: Option<Seat>,
    facing: Option<Seat>,
    screen: Screen,
}

#[derive(Default)]
pub struct Animator {
    /// The latest scene's sprites, at which all the timelines end.
    goal: Vec<Sprite>,
    viewpoint: Option<Viewpoint>,
    /// The picture that a drag has just left.
    dropped: Option<Vec<Sprite>>,
    moves: usize,
    is_finished: bool,
    /// The first is playing.
    timelines: VecDeque<Timeline>,
    /// When the first timeline began.
    started: f64,
    speed: Speed,
    due_sounds: Vec<Sound>,
}

impl Animator {
    /// Plans the way to a new scene. `now` is in milliseconds, on any steady clock.
    pub fn show(&mut self, scene: &Scene, perspective: &Perspective, speed: Speed, now: f64) {
        let viewpoint = Viewpoint {
            open_hands: scene.open_hands.clone(),
            viewer: perspective.shown.snapshot.viewer,
            facing: scene.facing,
            screen: scene.screen,
        };
        let old_viewpoint = self.viewpoint.replace(viewpoint.clone());
        let moves = match perspective.stage {
            Stage::Replay(at) => at,
            _ => perspective.shown.snapshot.move_count,
        };
        let old_moves = std::mem::replace(&mut self.moves, moves);
        if old_viewpoint.as_ref() == Some(&viewpoint)
            && moves == old_moves
            && scene.sprites == self.goal
        {
            return;
        }
        self.advance(now);
        self.speed = speed;

        let is_continuous = old_viewpoint.as_ref().is_some_and(|old| {
            // The end of a game lays all hands open, so it may follow on from what anybody saw.
            let may_follow = old.viewer == perspective.shown.snapshot.viewer
                || perspective.shown.snapshot.is_finished;
            may_follow
                && old.open_hands == scene.open_hands
                && old.facing == scene.facing
                && old.screen == scene.screen
        });
        if !is_continuous || moves < old_moves || self.timelines.len() > MAX_WAITING {
            self.timelines.clear();
        }
        let mut old_sprites = std::mem::replace(&mut self.goal, scene.sprites.clone());
        if let Some(dropped) = self.dropped.take() {
            old_sprites = dropped;
            self.timelines.clear();
        }
        let mut storyboard = Storyboard::new(if is_continuous { &old_sprites } else { &[] }, scene);
        let events = new_events(perspective, old_moves);
        let was_finished = std::mem::replace(
            &mut self.is_finished,
            perspective.shown.snapshot.is_finished,
        );
        let has_just_ended = perspective.shown.snapshot.is_finished && !was_finished;
        if old_viewpoint.is_some() && (has_just_ended || !events.is_empty()) {
            games::scene_of(&perspective.shown.snapshot.view.table).act_out(
                &mut storyboard,
                perspective,
                &events,
            );
        }
        if self.timelines.is_empty() {
            self.started = now - HEAD_START_MILLIS;
        }
        self.timelines.push_back(storyboard.into_timeline());
    }

    /// Skips to the latest scene. Of the sounds that are left, the most important is still heard.
    pub fn finish(&mut self) {
        let left = self
            .timelines
            .drain(..)
            .flat_map(|timeline| timeline.sounds);
        self.due_sounds.extend(left.map(|(_, sound)| sound).max());
    }

    /// A finger lets go of a sprite, some way from its place. It glides home, unless a move comes of it,
    /// which then begins from there.
    pub fn put_down(&mut self, key: Key, (x, y): (f32, f32), now: f64) {
        let mut dropped = self.goal.clone();
        for sprite in dropped.iter_mut().filter(|sprite| sprite.key == Some(key)) {
            sprite.rect = sprite.rect.shifted(x, y);
        }
        let scene = Scene {
            sprites: self.goal.clone(),
            ..Scene::default()
        };
        self.timelines = [Storyboard::new(&dropped, &scene).into_timeline()].into();
        self.started = now;
        self.dropped = Some(dropped);
    }

    /// The picture at a time, from the back to the front.
    pub fn frame(&mut self, now: f64) -> Vec<Sprite> {
        self.dropped = None;
        let time = self.advance(now);
        match self.timelines.front() {
            Some(timeline) => timeline.frame(time),
            None => self.goal.clone(),
        }
    }

    /// Drops the timelines that have ended, and returns the time on the clock of the one that is playing.
    fn advance(&mut self, now: f64) -> f32 {
        if self.speed == Speed::Instant {
            self.finish();
        }
        let stretch = self.speed.stretch();
        while let Some(timeline) = self.timelines.front_mut() {
            let time = ((now - self.started) / stretch) as f32;
            self.due_sounds.extend(timeline.take_sounds_until(time));
            if time < timeline.length {
                return time;
            }
            self.started += f64::from(timeline.length) * stretch;
            self.timelines.pop_front();
        }
        0.0
    }

    /// Whether the last frame was not yet the latest scene.
    pub fn is_moving(&self) -> bool {
        !self.timelines.is_empty()
    }

    /// The sounds whose time has come.
    pub fn take_sounds(&mut self) -> Vec<Sound> {
        // After a pause, as in a hidden tab, many are due at once.
        self.due_sounds.sort();
        self.due_sounds.dedup();
        let quieter = self.due_sounds.len().saturating_sub(MAX_SOUNDS);
        self.due_sounds.drain(..).skip(quieter).collect()
    }
}

/// The events since a move, if they are all of the last turn. A longer jump is not acted out.
fn new_events(perspective: &Perspective, since: usize) -> Vec<Happening> {
    let Some(turn) = perspective
        .shown
        .snapshot
        .turns
        .last()
        .filter(|turn| turn.events[0].move_number <= since)
    else {
        return Vec::new();
    };
    let events = turn
        .events
        .iter()
        .filter(|event| event.move_number >= since);
    events.map(|event| event.what).collect()
}
