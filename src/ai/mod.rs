//! Computer players. They are handed a view, never the position, and read no clock.
//!
//! A [`Evaluator`] knows one game, and weighs a move without looking ahead. All else is written once for both.
//! `docs/computer-players.md` gives the method and the figures.

pub mod battle_line;
pub mod blox;
mod forecast;
mod evaluator;
pub mod maths;
pub mod net;
mod race_features;
mod ranker;
mod search;

use serde::{Deserialize, Serialize};

pub use forecast::chance_of;
pub use evaluator::{Evaluator, Evaluated, MoveOf, ViewOf, WON, share_of_win};
pub use ranker::{Ranker, ScoredMove};
pub use search::{Budget, SearchConfig, Question, search};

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
pub fn choose<E: Evaluator>(
    evaluator: &E,
    view: &ViewOf<E>,
    level: Level,
    budget: Budget,
    rng: &mut Rng,
) -> MoveOf<E> {
    let mut ranker = Ranker::new(evaluator);
    match level {
        Level::Easy => ranker.casual(&E::Game::imagine(view, rng), E::CARELESSNESS, rng),
        Level::Medium => ranker.rank(&E::Game::imagine(view, rng), usize::MAX)[0].mv,
        Level::Hard => search(evaluator, view, Question::Move, &E::SEARCH, budget, rng)[0].0,
    }
}
