//! The losses. Each gives its value, which only the tests read, and its gradient.

use blox_battle_line::internals::ai::maths::sigmoid;

/// A loss, and its derivative by what was predicted.
pub struct Loss<G> {
    pub value: f32,
    pub gradient: G,
}

/// The cross-entropy of some log-odds against a chance.
pub fn logistic(log_odds: f32, target: f32) -> Loss<f32> {
    let softplus = log_odds.max(0.0) + (-log_odds.abs()).exp().ln_1p();
    Loss {
        value: softplus - target * log_odds,
        gradient: sigmoid(log_odds) - target,
    }
}

/// Half the squared error.
pub fn squared(prediction: f32, target: f32) -> Loss<f32> {
    let error = prediction - target;
    Loss {
        value: error * error / 2.0,
        gradient: error,
    }
}

/// The cross-entropy of the softmax of `scores` against the shares `targets`.
pub fn cross_entropy(scores: &[f32], targets: &[f32]) -> Loss<Vec<f32>> {
    let shares = softmax(scores);
    let pairs = shares.iter().zip(targets);
    Loss {
        value: pairs
            .clone()
            .map(|(share, target)| -target * share.ln())
            .sum(),
        gradient: pairs.map(|(share, target)| share - target).collect(),
    }
}

pub fn softmax(scores: &[f32]) -> Vec<f32> {
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    let shares: Vec<f32> = scores
        .iter()
        .map(|score| (score - top).max(-30.0).exp())
        .collect();
    let total: f32 = shares.iter().sum();
    shares.iter().map(|share| share / total).collect()
}
