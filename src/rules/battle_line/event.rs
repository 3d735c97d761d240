use serde::Serialize;

use super::{Card, Deck, Flag};
use crate::rules::Seat;

/// One thing that happened in Battle Line. `seat` is the seat that did it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Event {
    /// A troop, a wild card, Fog or Mud went to a flag.
    Played { seat: Seat, card: Card, flag: Flag },
    /// Scout was played.
    Scouted { seat: Seat },
    /// Redeploy moved a card to another flag, or discarded it.
    Redeployed {
        seat: Seat,
        card: Card,
        from: Flag,
        to: Option<Flag>,
    },
    /// Deserter discarded a card of `victim`.
    Deserted {
        seat: Seat,
        victim: Seat,
        card: Card,
        from: Flag,
    },
    /// Traitor took a troop of `victim`.
    Betrayed {
        seat: Seat,
        victim: Seat,
        card: Card,
        from: Flag,
        to: Flag,
    },
    /// A card was drawn. Only `seat` sees which.
    Drew {
        seat: Seat,
        deck: Deck,
        card: Option<Card>,
    },
    /// Scout put a card back. Only `seat` sees which.
    Returned {
        seat: Seat,
        deck: Deck,
        card: Option<Card>,
    },
    /// The seat passed.
    Passed { seat: Seat },
    /// The seat proved a flag.
    Claimed { seat: Seat, flag: Flag },
    /// All had passed, and an open flag went to the seat.
    Settled { seat: Seat, flag: Flag },
}

impl Event {
    pub(super) fn seen_by(self, viewer: Option<Seat>) -> Event {
        match self {
            Event::Drew { seat, deck, .. } if viewer != Some(seat) => Event::Drew {
                seat,
                deck,
                card: None,
            },
            Event::Returned { seat, deck, .. } if viewer != Some(seat) => Event::Returned {
                seat,
                deck,
                card: None,
            },
            public => public,
        }
    }
}
