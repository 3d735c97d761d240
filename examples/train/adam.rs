//! The optimiser: Adam, with weight decay.

use blox_battle_line::internals::ai::net::{Row, WEIGHT_STEP};
use wide::f32x8;

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.999;
const DECAY: f32 = 0.02;
/// Keeps a weight whose feature is rare from leaping when it does turn up.
const DAMPING: f32 = 0.003;

pub struct Adam {
    pub weights: Vec<Row>,
    means: Vec<Row>,
    squares: Vec<Row>,
    steps: i32,
}

impl Adam {
    pub fn new(weights: Vec<Row>) -> Adam {
        let zeros = vec![Row::default(); weights.len()];
        Adam {
            weights,
            means: zeros.clone(),
            squares: zeros,
            steps: 0,
        }
    }

    pub fn step(&mut self, gradient: &[Row], rate: f32) {
        self.steps += 1;
        // This also warms the rate up, which spares trained weights a jolt.
        let rate = rate * (1.0 - MEMORY.powi(self.steps));
        let limit = f32x8::splat(127.0 * WEIGHT_STEP);
        for (at, &slope) in gradient.iter().enumerate() {
            // The tiny term keeps an idle mean from becoming subnormal, which is slow.
            self.means[at] =
                self.means[at] * MOMENTUM + slope * (1.0 - MOMENTUM) + Row::splat(1e-20);
            self.squares[at] = self.squares[at] * MEMORY + slope * slope * (1.0 - MEMORY);
            for (part, weights) in self.weights[at].0.iter_mut().enumerate() {
                let change = self.means[at].0[part] / (self.squares[at].0[part].sqrt() + DAMPING);
                *weights = (*weights - (change + *weights * DECAY) * rate)
                    .min(limit)
                    .max(-limit);
            }
        }
    }

    /// The weights as they are shipped. Those that never had a gradient are zero, and so compress to nothing.
    pub fn to_bytes(&self) -> Vec<u8> {
        let byte = |(row, squares): (&Row, &Row), lane: usize| {
            let steps = if squares.lane(lane) == 0.0 {
                0.0
            } else {
                row.lane(lane) / WEIGHT_STEP
            };
            steps.round() as i8 as u8
        };
        let rows = self.weights.iter().zip(&self.squares);
        rows.flat_map(|row| (0..Row::LANES).map(move |lane| byte(row, lane)))
            .collect()
    }
}
