//! Animation, from the difference between two scenes. What has vanished is never drawn again, so a hand
//! that is covered is gone from the very next frame.

use super::{Kin, Look, Rect, Sprite, Tint};

#[derive(Default)]
pub struct Motion {
    /// Each sprite at its goal, and where it starts.
    flights: Vec<(Sprite, Rect)>,
}

impl Motion {
    pub fn between(before: &[Sprite], after: &[Sprite]) -> Motion {
        let is_gone =
            |old: &&Sprite| old.key.is_some() && after.iter().all(|new| new.key != old.key);
        let mut vanished: Vec<(Kin, Rect)> = before
            .iter()
            .filter(is_gone)
            .filter_map(|old| Some((old.key?.kin, old.rect)))
            .collect();
        // A table that turns to another player does so at once: every card in flight would drop frames.
        let flies = !before.is_empty() && first_side(before) == first_side(after);
        let mut start = |new: &Sprite| {
            let key = new.key.filter(|_| flies)?;
            before
                .iter()
                .find(|old| old.key == new.key)
                .map(|old| old.rect)
                .or(new.from)
                .or_else(|| {
                    let kin = (0..vanished.len()).filter(|&at| vanished[at].0 == key.kin);
                    Some(
                        vanished
                            .remove(kin.min_by_key(|&at| vanished[at].1.distance(new.rect) as u32)?)
                            .1,
                    )
                })
        };
        Motion {
            flights: after
                .iter()
                .map(|new| (new.clone(), start(new).unwrap_or(new.rect)))
                .collect(),
        }
    }

    pub fn is_still(&self) -> bool {
        self.flights
            .iter()
            .all(|(sprite, start)| sprite.rect == *start)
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
                let layer = if start.distance(sprite.rect) < 24.0 {
                    &mut resting
                } else {
                    &mut flying
                };
                layer.push(sprite.clone().moved_to(rect));
            }
        }
        resting.append(&mut flying);
        resting
    }
}

fn first_side(sprites: &[Sprite]) -> Option<Tint> {
    sprites.iter().find_map(|sprite| {
        if let Look::Lane { tint, .. } = sprite.look {
            Some(tint)
        } else {
            None
        }
    })
}
