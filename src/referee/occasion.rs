//! What one person's game against computers is played for, when it is no ordinary game.

use serde::{Deserialize, Serialize};

use crate::campaign::{Orders, Score};

const MAX_TEXT_BYTES: usize = 64;

/// Part of the stored format: see `docs/saves.md`. It holds all that the ending needs, so a save needs no other file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Occasion {
    /// A stop of the game's campaign.
    Stop { id: String, orders: Orders },
    /// The deal of a day, counted from 1 January 1970.
    Day(u32),
    /// Somebody else's deal, and their score.
    Challenge { luck: String, score: Score },
}

/// What help would cost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stake {
    Rating,
    Star,
}

impl Occasion {
    /// A stop's position is uneven, and a challenge's deal was picked, so neither tells of a player's strength.
    pub fn stake(&self) -> Option<Stake> {
        match self {
            Occasion::Stop { .. } => Some(Stake::Star),
            Occasion::Day(_) => Some(Stake::Rating),
            Occasion::Challenge { .. } => None,
        }
    }

    /// A link may bring a text of any length.
    pub(super) fn is_within_limits(&self) -> bool {
        match self {
            Occasion::Stop { id: text, .. } | Occasion::Challenge { luck: text, .. } => {
                text.len() <= MAX_TEXT_BYTES
            }
            Occasion::Day(_) => true,
        }
    }
}
