//! Animation, from the difference between two scenes. What has vanished is never drawn again, so a hand
//! that is covered is gone from the very next frame.

use super::{Kin, Rect, Sprite};

/// How far shadows and marks reach beyond a sprite's rectangle.
const BLEED: f32 = 9.0;

#[derive(Default)]
pub struct Motion {
    /// Each sprite at its goal, and where it starts.
    flights: Vec<(Sprite, Rect)>,
}

impl Motion {
    pub fn between(before: &[Sprite], after: &[Sprite]) -> Motion {
        let is_gone = |old: &&Sprite| old.key.is_some() && after.iter().all(|new| new.key != old.key);
        let mut vanished: Vec<(Kin, Rect)> =
            before.iter().filter(is_gone).filter_map(|old| Some((old.key?.kin, old.rect))).collect();
        let mut start = |new: &Sprite| {
            let key = new.key.filter(|_| !before.is_empty())?;
            before.iter().find(|old| old.key == new.key).map(|old| old.rect).or(new.from).or_else(|| {
                let kin = (0..vanished.len()).filter(|&at| vanished[at].0 == key.kin);
                Some(vanished.remove(kin.min_by_key(|&at| vanished[at].1.distance(new.rect) as u32)?).1)
            })
        };
        Motion { flights: after.iter().map(|new| (new.clone(), start(new).unwrap_or(new.rect))).collect() }
    }

    pub fn is_still(&self) -> bool {
        self.flights.iter().all(|(sprite, start)| sprite.rect == *start)
    }

    /// The picture at a time from 0 to 1. What is in flight passes over the rest.
    pub fn frame(&self, time: f32) -> Vec<Sprite> {
        let left = 1.0 - time.clamp(0.0, 1.0);
        let (mut resting, mut flying) = (Vec::new(), Vec::new());
        for (sprite, start) in &self.flights {
            if left == 0.0 || sprite.rect == *start {
                resting.push(sprite.clone());
            } else {
                let rect = sprite.rect.towards(*start, left * left * left);
                let layer = if start.distance(sprite.rect) < 24.0 { &mut resting } else { &mut flying };
                layer.push(Sprite { rect, ..sprite.clone() });
            }
        }
        resting.append(&mut flying);
        resting
    }
}

/// The parts of the canvas in which two pictures differ. None of them overlap.
pub fn damage(before: &[Sprite], after: &[Sprite]) -> Vec<Rect> {
    let mut parts: Vec<Rect> = Vec::new();
    let mut add = |sprite: &Sprite| {
        let mut part = sprite.reach();
        while let Some(at) = parts.iter().position(|other| other.meets(part)) {
            part = part.union(parts.swap_remove(at));
        }
        parts.push(part);
    };
    // Walking both in step also notices a sprite that only moved to the front or the back.
    let mut unmatched = before;
    for sprite in after {
        match unmatched.iter().position(|old| old.rect == sprite.rect && old.look == sprite.look) {
            Some(at) if at < 32 => {
                unmatched[..at].iter().for_each(&mut add);
                unmatched = &unmatched[at + 1..];
            }
            _ => add(sprite),
        }
    }
    unmatched.iter().for_each(add);
    parts
}

impl Sprite {
    /// All that painting the sprite may touch.
    pub fn reach(&self) -> Rect {
        self.rect.inset(-BLEED)
    }
}
