use serde::{Deserialize, Serialize};

use super::Board;
use crate::rules::{Invalid, require, strict};

/// Blox's options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an object of options")]
#[non_exhaustive]
pub struct Options {
    /// Which towers may be demolished.
    #[serde(deserialize_with = "strict::word")]
    pub demolish: Demolish,
    /// The layout.
    pub board: Board,
}

/// Which towers may be demolished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Demolish {
    /// Those of the phase's height.
    #[default]
    Exact,
    /// Lower ones too, as in the German edition.
    UpTo,
}

impl Options {
    pub(super) fn check(&self, players: u8) -> Result<(), Invalid> {
        let faults = self.board.faults(players);
        require(faults.is_empty(), Invalid::Board(faults))
    }
}
