//! What can be wrong with a position that is written down.

use std::fmt;

use serde::Serialize;

use super::{Card, Deck, Flag};
use crate::rules::Seat;

/// One thing that keeps a Battle Line position from being played, and where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "fault", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message documents it")]
pub enum PositionFault {
    #[error("{key} has more entries than there are seats")]
    ExtraSeats { key: &'static str },
    #[error("flag {flag} has more sides than there are seats")]
    ExtraSides { flag: Flag },
    #[error("there are more than 9 flags")]
    ExtraFlags,
    #[error("there is no seat {seat} to have the turn")]
    NoSuchTurn { seat: Seat },
    #[error("{card} is there twice: in {}, and in {}", .piles[0], .piles[1])]
    CardTwice { card: Card, piles: [Pile; 2] },
    #[error("{card} cannot be in {pile}")]
    CardMisplaced { card: Card, pile: Pile },
    #[error("flag {flag} is not in the front of seat {seat}")]
    OutsideFront { flag: Flag, seat: Seat },
    #[error("seat {seat} has more than {size} cards at flag {flag}")]
    SideOverfull { flag: Flag, seat: Seat, size: u8 },
    #[error("the hand of seat {seat} comes to more than {size} cards")]
    HandOverfull { seat: Seat, size: u8 },
    #[error("the hand of seat {seat} is given both as cards and as backs")]
    HandGivenTwice { seat: Seat },
    #[error("too few {deck} cards are left to deal the hand of seat {seat}")]
    NothingToDeal { seat: Seat, deck: Deck },
    #[error("a draw is owed from empty decks")]
    NothingToDraw,
    #[error("seat {seat} has too few cards for Scout to put back")]
    NothingToReturn { seat: Seat },
    #[error("scout is given when step is \"scout\", and only then")]
    ScoutStep,
    #[error("Scout has 1 to 5 things left to do: at most 3 draws, and 2 returns in all")]
    ScoutCounts,
    #[error("step is \"claim\" only where claims are declared after the play")]
    ClaimStep,
    #[error("all seats have passed, which ends the game")]
    AllPassed,
    #[error("seat {seat} has won, but the game is not over")]
    AlreadyWon { seat: Seat },
}

/// A place where a position lists cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "pile", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Pile {
    /// One seat's side of a flag.
    Side { flag: Flag, seat: Seat },
    /// The Fog or Mud at a flag.
    Terrain { flag: Flag },
    /// A seat's hand.
    Hand { seat: Seat },
    /// The tactics that a seat has played.
    TacticsPlayed { seat: Seat },
    /// A deck.
    Deck { deck: Deck },
    /// The discards.
    Discard,
    /// A Scout that has been played, with the cards that it put back.
    Scout,
}

impl fmt::Display for Pile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Pile::Side { flag, seat } => write!(f, "the side of seat {seat} at flag {flag}"),
            Pile::Terrain { flag } => write!(f, "the terrain of flag {flag}"),
            Pile::Hand { seat } => write!(f, "the hand of seat {seat}"),
            Pile::TacticsPlayed { seat } => write!(f, "the tactics played by seat {seat}"),
            Pile::Deck { deck } => write!(f, "the {deck} deck"),
            Pile::Discard => f.write_str("the discards"),
            Pile::Scout => f.write_str("the scouting"),
        }
    }
}
