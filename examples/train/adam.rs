//! The optimiser: Adam with decoupled weight decay (Loshchilov and Hutter, 2019), and a running average of the
//! weights, which plays better than the weights of any one step.

use blox_battle_line::internals::ai::nn::{MAX_WEIGHT, Row};
use serde::{Deserialize, Serialize};

const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.999;
const WEIGHT_DECAY: f32 = 0.02;
/// Keeps a weight whose feature is rare from leaping when it does turn up.
const EPSILON: f32 = 0.003;
/// The steps that the running average spans.
const AVERAGE_STEPS: u32 = 500;

/// The weights and the optimiser's state, a number for each weight in every list.
#[derive(Serialize, Deserialize)]
pub struct Adam {
    weights: Vec<f32>,
    average: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: u32,
}

impl Adam {
    pub fn new(weights: &[Row]) -> Adam {
        let weights = flatten(weights);
        Adam {
            average: weights.clone(),
            means: vec![0.0; weights.len()],
            squares: vec![0.0; weights.len()],
            weights,
            steps: 0,
        }
    }

    /// The weights to play with in training.
    pub fn weights(&self) -> Vec<Row> {
        into_rows(&self.weights)
    }

    /// The weights to ship.
    pub fn average(&self) -> Vec<Row> {
        into_rows(&self.average)
    }

    pub fn step(&mut self, gradient: &[Row], rate: f32) {
        self.steps += 1;
        // The first steps are short, while the moments are still unknown. That spares trained weights a jolt.
        let rate = rate * (1.0 - BETA_2.powf(self.steps as f32));
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, gradient), (mean, square)) in
            self.weights.iter_mut().zip(flatten(gradient)).zip(moments)
        {
            // The tiny terms keep idle moments from becoming subnormal, which is slow.
            *mean = BETA_1 * *mean + (1.0 - BETA_1) * gradient + 1e-20;
            *square = BETA_2 * *square + (1.0 - BETA_2) * gradient * gradient + 1e-20;
            *weight -= rate * (*mean / (square.sqrt() + EPSILON) + WEIGHT_DECAY * *weight);
            *weight = weight.clamp(-MAX_WEIGHT, MAX_WEIGHT);
        }
        let span = self.steps.min(AVERAGE_STEPS) as f32;
        for (average, weight) in self.average.iter_mut().zip(&self.weights) {
            *average += (weight - *average) / span;
        }
    }
}

fn flatten(rows: &[Row]) -> Vec<f32> {
    let mut numbers = Vec::with_capacity(rows.len() * Row::LANES);
    for part in rows.iter().flat_map(|row| &row.0) {
        numbers.extend_from_slice(part.as_array_ref());
    }
    numbers
}

fn into_rows(numbers: &[f32]) -> Vec<Row> {
    numbers
        .chunks_exact(Row::LANES)
        .map(|row| Row::from_fn(|lane| row[lane]))
        .collect()
}
