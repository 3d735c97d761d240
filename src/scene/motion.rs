//! Animation, from the difference between two scenes. What has vanished is never drawn again, so a hand
//! that is covered is gone from the very next frame.

use super::{Kin, Look, Mark, Rect, Sprite, Tint};

/// Two parts are repainted as one, unless that covers so many times their area.
const MOST_WASTE: f32 = 1.2;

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
        // A table that turns to another player does so at once: every card in flight would drop frames.
        let flies = !before.is_empty() && first_side(before) == first_side(after);
        let mut start = |new: &Sprite| {
            let key = new.key.filter(|_| flies)?;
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

fn first_side(sprites: &[Sprite]) -> Option<Tint> {
    sprites
        .iter()
        .find_map(|sprite| if let Look::Lane { tint, .. } = sprite.look { Some(tint) } else { None })
}

/// The parts of the canvas in which two pictures differ. They may overlap.
pub fn damage(before: &[Sprite], after: &[Sprite]) -> Vec<Rect> {
    let mut parts: Vec<Rect> = Vec::new();
    let mut add = |sprite: &Sprite| {
        let mut part = sprite.reach();
        while let Some(at) = parts.iter().position(|&other| go_together(part, other)) {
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

fn go_together(one: Rect, other: Rect) -> bool {
    let area = |rect: Rect| rect.w * rect.h;
    area(one.union(other)) < MOST_WASTE * (area(one) + area(other))
}

impl Sprite {
    /// All that painting the sprite may touch, with its shadow or casing.
    pub fn reach(&self) -> Rect {
        self.rect.inset(match self.look {
            Look::Mark(Mark::Step) => self.rect.w * 0.3 - 3.0,
            Look::Field(_) => 0.0,
            Look::Lane { .. } | Look::Card { .. } | Look::Back(_) | Look::BloxCard(_) | Look::Panel(_) => {
                -2.0
            }
            _ => -9.0,
        })
    }
}
