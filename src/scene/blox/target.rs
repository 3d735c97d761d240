//! Blox's targets, and which of them make a move.

use std::fmt;

use crate::blox::{Field, Move};
use crate::client::blox::{Selection, Source, route};
use crate::scene::{TargetGroup, TargetId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BloxTarget {
    /// A card, by its place in the hand.
    HandPlace(usize),
    Joker,
    Reserve,
    Field(Field),
    Phase,
    Deck,
    Discards,
}

impl BloxTarget {
    /// Where a move ends.
    pub fn destination(mv: Move) -> Self {
        route(mv).map_or(Self::Discards, |(_, to)| Self::Field(to))
    }

    pub fn group(self) -> TargetGroup {
        match self {
            Self::HandPlace(_) | Self::Joker | Self::Reserve => TargetGroup::Hand,
            Self::Field(_) => TargetGroup::Board,
            Self::Phase | Self::Deck | Self::Discards => TargetGroup::Piles,
        }
    }
}

/// The DOM id of the target or the button that leads on to `mv` from what is picked.
pub(in crate::scene) fn next_control(mv: Move, picked: Selection) -> Option<String> {
    Some(match route(mv)? {
        wanted if picked.pending.and_then(route) == Some(wanted) => "confirm".into(),
        _ if picked.pending.is_some() => "cancel".into(),
        (source, to) if picked.source == Some(source) => match source == Source::Field(to) {
            true => "build".into(),
            false => BloxTarget::Field(to).to_string(),
        },
        (Source::Reserve, _) => BloxTarget::Reserve.to_string(),
        (Source::Field(from), _) => BloxTarget::Field(from).to_string(),
    })
}

impl From<BloxTarget> for TargetId {
    fn from(target: BloxTarget) -> TargetId {
        TargetId::Blox(target)
    }
}

impl fmt::Display for BloxTarget {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::HandPlace(place) => write!(f, "hand-{place}"),
            Self::Joker => f.write_str("hand-joker"),
            Self::Reserve => f.write_str("hand-reserve"),
            Self::Field(field) => write!(f, "field-{field}"),
            Self::Phase => f.write_str("table-phase"),
            Self::Deck => f.write_str("table-deck"),
            Self::Discards => f.write_str("table-discards"),
        }
    }
}
