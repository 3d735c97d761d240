//! A seat's chance of winning, whoever is to move.

use super::{Evaluator, SearchConfig, Ranker, ViewOf};
use crate::rules::{Rng, Rules, Seat};

/// The deals for all seats together.
const DEALS: u8 = 48;

/// The chance that `seat` wins, as far as its `view` tells.
pub fn chance_of<E: Evaluator>(evaluator: &E, view: &ViewOf<E>, seat: Seat, rng: &mut Rng) -> f32 {
    let (mut ranker, config) = (
        Ranker::new(evaluator),
        SearchConfig {
            turns: 1,
            ..E::SEARCH
        },
    );
    let (sampler, deals) = (
        evaluator.sampler(view),
        DEALS / E::Game::imagine(view, rng).players(),
    );
    (0..deals)
        .map(|_| ranker.rollout(sampler(rng), seat, &config))
        .sum::<f32>()
        / f32::from(deals)
}
