//! Computer players. They are handed a view, never the position, and read no clock.
//!
//! An [`Evaluator`] knows one game, and values a move without looking ahead. All else is written once for both.
//! `docs/computer-players.md` gives the method and the figures.

pub mod battle_line;
pub mod blox;
mod evaluator;
mod handicap;
mod ladder;
mod level;
pub mod maths;
pub mod nn;
mod ranker;
mod search;
mod taste;

pub(crate) use evaluator::any_deal;
pub use evaluator::{Evaluated, Evaluator, MoveOf, ViewOf, WON, share_of_win};
pub use handicap::{Handicap, MoveClass};
pub use ladder::{Ladder, Style, choose};
pub use level::Level;
pub use ranker::{Ranker, ScoredMove};
pub use search::{
    Budget, DealResults, Duel, Question, Round, Search, SearchConfig, Share, SuccessiveElimination,
    chance_of, rollout_after,
};
pub use taste::{Habit, Taste};
