//! Computer players. They are handed a view, never the position, and read no clock.
//!
//! A [`Judge`] knows one game, and weighs a move without looking ahead. All else is written once for both.
//! `docs/computer-players.md` gives the method and the figures.

pub mod battle_line;
pub mod blox;
mod forecast;
mod judge;
pub mod maths;
pub mod net;
mod race;
mod ranker;
mod search;

use serde::{Deserialize, Serialize};

pub use forecast::chance_of;
pub use judge::{Judge, Judged, MoveOf, ViewOf, WON, share_of_win};
pub use ranker::{Ranker, Weighed};
pub use search::{Budget, Plan, Question, search};

use crate::rules::{Rng, Rules};

/// How well a computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Level {
    /// Plays plausibly, and a newcomer can beat it.
    Easy,
    /// A sound player that answers at once.
    Medium,
    /// Searches for about a second a turn on a tablet.
    Hard,
}

/// The move of a computer at `level`, for the seat whose view this is. Only Hard spends the budget.
pub fn choose<J: Judge>(
    judge: &J,
    view: &ViewOf<J>,
    level: Level,
    budget: Budget,
    rng: &mut Rng,
) -> MoveOf<J> {
    let mut ranker = Ranker::new(judge);
    match level {
        Level::Easy => ranker.casual(&J::Game::determinize(view, rng), J::CARELESSNESS, rng),
        Level::Medium => ranker.rank(&J::Game::determinize(view, rng), usize::MAX)[0].mv,
        Level::Hard => search(judge, view, Question::Move, &J::PLAN, budget, rng)[0].0,
    }
}
