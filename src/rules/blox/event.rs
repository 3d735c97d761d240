use serde::Serialize;

use super::{Colour, Colours, Field, Owner, Tower};
use crate::rules::Seat;

/// One thing that happened in Blox. `seat` did it, and paid with `cards` from its hand and, if `joker`
/// names a colour, with its joker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Event {
    /// A figure came onto the board.
    Entered {
        seat: Seat,
        to: Field,
        cards: Colours,
        joker: Option<Colour>,
    },
    /// A figure moved.
    Moved {
        seat: Seat,
        from: Field,
        to: Field,
        cards: Colours,
        joker: Option<Colour>,
    },
    /// A figure demolished a tower.
    Demolished {
        seat: Seat,
        from: Field,
        to: Field,
        tower: Tower,
        points: u8,
        cards: Colours,
        joker: Option<Colour>,
    },
    /// A tower took the place of a figure.
    Built {
        seat: Seat,
        field: Field,
        tower: Tower,
        points: u8,
        cards: Colours,
        joker: Option<Colour>,
    },
    /// A figure knocked one of `victim` off.
    Knocked {
        seat: Seat,
        from: Field,
        to: Field,
        victim: Owner,
        points: u8,
        cards: Colours,
        joker: Option<Colour>,
    },
    /// Cards were changed, and the joker turned face up.
    Changed { seat: Seat, cards: Colours },
    /// The discards became the deck.
    Reshuffled,
    /// The hand was refilled. Only `seat` sees with which cards.
    Drew {
        seat: Seat,
        count: u8,
        cards: Option<Colours>,
    },
    /// A phase began; `stalled` if the one before ended for want of demolitions and builds.
    Phase { phase: u8, stalled: bool },
    /// Phase 4 ended, and the round is played to its end.
    LastRound { stalled: bool },
}

impl Event {
    pub(super) fn seen_by(self, viewer: Option<Seat>) -> Event {
        match self {
            Event::Drew { seat, count, .. } if viewer != Some(seat) => Event::Drew {
                seat,
                count,
                cards: None,
            },
            public => public,
        }
    }
}
