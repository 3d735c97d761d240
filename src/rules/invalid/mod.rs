//! Why input cannot be used: an enum for each kind of input, and [`Invalid`] to hold any of them.
#![expect(missing_docs, reason = "each variant's message documents it")]

mod data;
mod record;
mod text;

use std::fmt::Display;

pub use data::{DataError, DataProblem, Shape};
pub use record::RecordError;
pub use text::{Expected, TextError};

use super::{Seat, battle_line, blox};

/// Why a text, a set-up, a position or an argument cannot be used. The wording may change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Invalid {
    /// A word of a move or a record is wrong.
    #[error(transparent)]
    Text(#[from] TextError),
    /// JSON, or a value from JavaScript, has the wrong shape.
    #[error(transparent)]
    Data(#[from] DataError),
    /// The players, their names or an option are not allowed.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// A text is not a Blox board.
    #[error(transparent)]
    BoardText(#[from] blox::BoardTextError),
    /// All that keeps a Blox board from being played on.
    #[error("{}", summary(.0))]
    Board(Vec<blox::BoardFault>),
    /// All that is wrong with a Blox position.
    #[error("{}", summary(.0))]
    BloxPosition(Vec<blox::PositionFault>),
    /// All that is wrong with a Battle Line position.
    #[error("{}", summary(.0))]
    BattleLinePosition(Vec<battle_line::PositionFault>),
    /// A record is not laid out as one, or does not replay.
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error("there is no seat {seat}: the seats are 0 to {}", .players - 1)]
    NoSuchSeat { seat: Seat, players: u8 },
    #[error("{number} is past the game's {moves} moves")]
    NoSuchMove { number: usize, moves: usize },
    #[error("this belongs to the other game")]
    OtherGame,
}

/// Why a game cannot be set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    #[error("this game is for {fewest} to {most} players, not {players}")]
    Players { players: u8, fewest: u8, most: u8 },
    #[error("handSize is 9 or 7, not {0}")]
    HandSize(u8),
    #[error("there are {names} names for {players} players")]
    NameCount { names: usize, players: u8 },
    #[error("a name has at most {limit} characters, and that of seat {seat} has more")]
    NameTooLong { seat: Seat, limit: usize },
}

impl Invalid {
    /// The most faults that one message spells out.
    pub(crate) const FAULTS_TOLD: usize = 3;
}

/// The first few faults, and how many more there are.
fn summary(faults: &[impl Display]) -> String {
    let (told, untold) = faults.split_at(faults.len().min(Invalid::FAULTS_TOLD));
    let mut parts: Vec<String> = told.iter().map(ToString::to_string).collect();
    if !untold.is_empty() {
        parts.push(format!("and {} more", untold.len()));
    }
    parts.join("; ")
}
