//! A seat's chance of winning, whoever is to move.

use super::SearchConfig;
use super::rollout::rollout;
use crate::ai::evaluator::any_deal;
use crate::ai::{Evaluator, Ranker, ViewOf};
use crate::rules::{Rng, Rules, Seat};

/// The deals for all seats together.
const DEALS: u8 = 48;

/// The chance that `seat` wins, as far as its `view` tells: the mean of rollouts to its next turn.
pub fn chance_of<E: Evaluator>(evaluator: &E, view: &ViewOf<E>, seat: Seat, rng: &mut Rng) -> f32 {
    let position: E::Game = any_deal(view);
    let config = SearchConfig {
        turns: 1,
        ..E::search_config(&position)
    };
    let mut ranker = Ranker::new(evaluator);
    let sampler = evaluator.sampler(view);
    let deals = DEALS / position.players();
    let total: f32 = (0..deals)
        .map(|_| rollout(&mut ranker, sampler(rng), seat, &config))
        .sum();
    total / f32::from(deals)
}
