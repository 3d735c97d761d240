//! A seat's chance of winning, whoever is to move.

use super::{Judge, Plan, Ranker, ViewOf};
use crate::rules::{Rng, Rules, Seat};

/// The deals for all seats together.
const DEALS: u8 = 48;

/// The chance that `seat` wins, as far as its `view` tells.
pub fn chance_of<J: Judge>(judge: &J, view: &ViewOf<J>, seat: Seat, rng: &mut Rng) -> f32 {
    let (mut ranker, plan) = (
        Ranker::new(judge),
        Plan {
            turns: 1,
            ..J::PLAN
        },
    );
    let (dealer, deals) = (
        judge.dealer(view),
        DEALS / J::Game::determinize(view, rng).players(),
    );
    (0..deals)
        .map(|_| ranker.play_out(dealer(rng), seat, &plan))
        .sum::<f32>()
        / f32::from(deals)
}
