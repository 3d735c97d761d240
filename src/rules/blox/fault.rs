//! What can be wrong with a position that is written down.

use serde::Serialize;

use super::{Colour, Field};
use crate::rules::Seat;

/// One thing that keeps a Blox position from being played, and where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "fault", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message documents it")]
pub enum PositionFault {
    #[error("{key} has more entries than there are seats")]
    ExtraSeats { key: &'static str },
    #[error("there is no seat {seat} to have the turn")]
    NoSuchTurn { seat: Seat },
    #[error("phase is 1 to 4, not {phase}")]
    NoSuchPhase { phase: u8 },
    #[error("there is no seat {seat} to own the figure on {field}")]
    NoSuchOwner { field: Field, seat: Seat },
    #[error("{field} has both a tower and a figure")]
    TowerAndFigure { field: Field },
    #[error("seat {seat} has a fifth figure, on {field}")]
    ExtraFigure { field: Field, seat: Seat },
    #[error("there are more than 10 blocks of colour {colour}")]
    ExtraBlocks { colour: Colour },
    #[error("there are more than 15 cards of colour {colour}")]
    ExtraCards { colour: Colour },
    #[error("the hand of seat {seat} comes to {cards} cards, not 5")]
    HandSize { seat: Seat, cards: u8 },
    #[error("deck is not a list of at most 60 of the colours k, g, w and r")]
    DeckLetters,
}
