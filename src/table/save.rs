//! A table as it is stored and sent. `docs/saves.md` gives the format.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Table, Terms};
use crate::game::data;
use crate::{Error, Game};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    version: u32,
    pub id: String,
    /// Milliseconds since 1970.
    pub updated: f64,
    /// Lets a list of games be sorted without replaying them.
    pub over: bool,
    pub record: String,
    pub terms: Terms,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SaveFault {
    Newer,
    Unreadable,
}

impl Save {
    pub fn of(table: &Table, id: &str, updated: f64) -> Save {
        let (over, record) = (table.game.turn().is_none(), table.game.save());
        Save {
            version: VERSION,
            id: id.to_owned(),
            updated,
            over,
            record,
            terms: table.terms.clone(),
        }
    }

    pub fn read(value: Value) -> Result<Save, SaveFault> {
        match value["version"].as_u64() {
            Some(version) if version > VERSION.into() => Err(SaveFault::Newer),
            _ => data::read(value).map_err(|_| SaveFault::Unreadable),
        }
    }

    /// The table, with hands covered where two or more people play.
    pub fn open(&self) -> Result<Table, SaveFault> {
        match Game::load(&self.record) {
            Ok(game) if self.terms.fit(game.players()) => Ok(Table::new(game, self.terms.clone())),
            Err(Error::NewerRecord(_)) => Err(SaveFault::Newer),
            _ => Err(SaveFault::Unreadable),
        }
    }

    pub fn is_like(&self, other: &Save) -> bool {
        self.record == other.record && self.terms == other.terms
    }

    /// Whether `later` is this game with all its moves, and perhaps more.
    pub fn leads_to(&self, later: &Save) -> bool {
        let (Ok(own), Ok(later)) = (Game::load(&self.record), Game::load(&later.record)) else {
            return false;
        };
        let (own, start) = (own.save(), later.at(own.move_count()));
        start.is_ok_and(|mut start| {
            // A resignation or stop comes after the last move.
            start.save() == own || start.turn().is_none() && start.undo() && start.save() == own
        })
    }
}
