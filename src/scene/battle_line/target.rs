//! Battle Line's targets, and which of them make a move.

use std::fmt;

use crate::battle_line::{Card, Deck, Flag, Move};
use crate::client::battle_line::{Selection, Tap, taps};
use crate::scene::{TargetGroup, TargetId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BattleLineTarget {
    HandCard(Card),
    Flag(Flag),
    /// A card at a flag.
    Fielded(Card),
    Deck(Deck),
    Discards,
    /// The switch that shows the unseen cards.
    Unseen,
    UnseenGrid,
    Sort,
}

impl BattleLineTarget {
    /// Where a move ends.
    pub fn destination(mv: Move) -> Option<Self> {
        Self::of_tap(taps(mv).pop()?)
    }

    /// What leads on to `mv` from what is picked.
    pub fn next_towards(mv: Move, picked: Selection) -> Option<Self> {
        let is_made = |tap: &Tap| match *tap {
            Tap::Hand(card) => picked.card == Some(card),
            Tap::Fielded(card) => picked.taken == Some(card),
            _ => false,
        };
        Self::of_tap(taps(mv).into_iter().find(|tap| !is_made(tap))?)
    }

    pub fn group(self) -> TargetGroup {
        match self {
            Self::HandCard(_) => TargetGroup::Hand,
            Self::Flag(_) => TargetGroup::Board,
            Self::Fielded(_) => TargetGroup::Fielded,
            Self::Deck(_) | Self::Discards | Self::Unseen | Self::UnseenGrid | Self::Sort => {
                TargetGroup::Piles
            }
        }
    }

    fn of_tap(tap: Tap) -> Option<Self> {
        match tap {
            Tap::Hand(card) => Some(Self::HandCard(card)),
            Tap::Fielded(card) => Some(Self::Fielded(card)),
            Tap::Flag(flag) | Tap::Claim(flag) => Some(Self::Flag(flag)),
            Tap::Deck(deck) => Some(Self::Deck(deck)),
            Tap::Discard => Some(Self::Discards),
            Tap::PutBack | Tap::Scout | Tap::Pass | Tap::Done => None,
        }
    }
}

impl From<BattleLineTarget> for TargetId {
    fn from(target: BattleLineTarget) -> TargetId {
        TargetId::BattleLine(target)
    }
}

impl fmt::Display for BattleLineTarget {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::HandCard(card) => write!(f, "hand-{card}"),
            Self::Flag(flag) => write!(f, "flag-{flag}"),
            Self::Fielded(card) => write!(f, "fielded-{card}"),
            Self::Deck(deck) => write!(f, "pile-{deck}"),
            Self::Discards => f.write_str("pile-discards"),
            Self::Unseen => f.write_str("pile-unseen"),
            Self::UnseenGrid => f.write_str("table-unseen"),
            Self::Sort => f.write_str("pile-sort"),
        }
    }
}
