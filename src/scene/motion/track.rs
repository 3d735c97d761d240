//! What one sprite does in the course of a timeline.

use std::f32::consts::PI;

use crate::scene::Sprite;

/// How a sprite gets from one state to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    /// Slides, or fades, and slows to a stop.
    Glide,
    /// Is lifted over the rest, and set down.
    Carry,
    /// Stays in the air.
    Hover,
    /// Is carried, and turned over on the way.
    Flip,
    /// Walks in so many hops.
    Hop(u8),
    /// Is thrown in an arc, turning head over heels.
    Tumble,
    /// Rocks from side to side.
    Shake,
    /// Overshoots a little, and settles.
    Pop,
}

#[derive(Clone, Debug)]
struct Step {
    start: f32,
    length: f32,
    motion: Motion,
    to: Sprite,
}

/// A sprite's first state, and the steps that follow it. Times are in milliseconds.
#[derive(Clone, Debug)]
pub struct Track {
    first: Sprite,
    steps: Vec<Step>,
}

impl Track {
    pub fn new(first: Sprite) -> Track {
        Track {
            first,
            steps: Vec::new(),
        }
    }

    /// Adds a step, which begins at `start` or as soon after as the last one has ended.
    pub fn then(&mut self, start: f32, length: f32, motion: Motion, to: Sprite) -> &mut Track {
        self.steps.push(Step {
            start: start.max(self.end()),
            length,
            motion,
            to,
        });
        self
    }

    /// Adds a step that fades the sprite out where it is.
    pub fn fade_out(&mut self, start: f32, length: f32) -> &mut Track {
        self.then(start, length, Motion::Glide, self.last().hidden())
    }

    pub fn end(&self) -> f32 {
        self.steps
            .last()
            .map_or(0.0, |step| step.start + step.length)
    }

    pub fn last(&self) -> &Sprite {
        self.steps.last().map_or(&self.first, |step| &step.to)
    }

    /// The sprite at a time, and whether it is in the air then.
    pub(super) fn at(&self, time: f32) -> (Sprite, bool) {
        let mut from = &self.first;
        for step in &self.steps {
            if time < step.start {
                break;
            }
            if time < step.start + step.length {
                let share = (time - step.start) / step.length;
                return (
                    step.motion.blend(from, &step.to, share),
                    step.motion.is_airborne(),
                );
            }
            from = &step.to;
        }
        (from.clone(), false)
    }
}

impl Motion {
    fn is_airborne(self) -> bool {
        !matches!(self, Motion::Glide | Motion::Shake | Motion::Pop)
    }

    /// The share of the way that is covered in a share of the time.
    fn ease(self, time: f32) -> f32 {
        let left = 1.0 - time;
        match self {
            Motion::Glide => 1.0 - left.powi(3),
            Motion::Carry | Motion::Flip => time * time * (3.0 - 2.0 * time),
            Motion::Pop => 1.0 - 2.7 * left.powi(3) + 1.7 * left.powi(2),
            Motion::Hover | Motion::Hop(_) | Motion::Tumble | Motion::Shake => time,
        }
    }

    fn blend(self, from: &Sprite, to: &Sprite, time: f32) -> Sprite {
        let eased = self.ease(time);
        let mix = |from: f32, to: f32| from + (to - from) * eased;
        let shows_old_face = self == Motion::Flip && time < 0.5;
        let mut sprite = if shows_old_face { from } else { to }.clone();
        sprite.rect = from.rect.towards(to.rect, eased);
        sprite.angle = mix(from.angle, to.angle);
        sprite.opacity = mix(from.opacity, to.opacity).clamp(0.0, 1.0);

        let rect = sprite.rect;
        let height = (PI * time).sin();
        match self {
            Motion::Glide | Motion::Hover | Motion::Pop => {}
            Motion::Carry => sprite.rect = rect.scaled(1.0 + 0.22 * height),
            Motion::Flip => {
                let lifted = rect.scaled(1.0 + 0.3 * height);
                // The turn takes the middle half of the flight.
                let turn = (2.0 * time - 0.5).clamp(0.0, 1.0);
                sprite.rect = lifted.centred(lifted.w * (PI * turn).cos().abs(), lifted.h);
            }
            Motion::Hop(hops) => {
                let bounce = (PI * time * f32::from(hops)).sin().abs();
                sprite.rect = rect.shifted(0.0, -0.2 * rect.h * bounce);
            }
            Motion::Tumble => {
                sprite.rect = rect.shifted(0.0, -0.13 * from.rect.distance(to.rect) * height);
                sprite.angle += 2.0 * PI * time;
            }
            Motion::Shake => {
                let sway = (6.0 * PI * time).sin() * height;
                sprite.rect = rect.shifted(0.08 * rect.w * sway, 0.0);
                sprite.angle += 0.07 * sway;
            }
        }
        if self.is_airborne() {
            sprite.marks.clear();
        }
        sprite
    }
}
