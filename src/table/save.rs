//! A table as it is stored and sent. `docs/saves.md` gives the format.

use serde::{Deserialize, Serialize};

use super::Table;
use crate::client::{HandOrder, Seating, Sharing};
use crate::i18n::{Language, say};
use crate::referee::{Referee, Sealing, TableConfig, TableLog};
use crate::{Error, Game, Seat};

const VERSION: u32 = 1;
const MAX_ID_BYTES: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    version: u32,
    pub id: String,
    /// Milliseconds since 1970.
    pub updated: f64,
    /// Lets a list of games be sorted without replaying them.
    pub over: bool,
    pub record: String,
    terms: Terms,
}

/// The stored form has what the table agreed, its log, and what belongs to one device in one object.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Terms {
    #[serde(flatten)]
    config: TableConfig,
    #[serde(flatten)]
    log: TableLog,
    sealing: Option<Sealing>,
    /// Apart, the people who play on this device.
    seats: Option<Vec<Seat>>,
    /// The seats that have left the device since its cover was last lifted.
    departed: Vec<Seat>,
    face_to_face: bool,
    orders: Vec<HandOrder>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SaveError {
    Newer,
    Unreadable,
}

impl SaveError {
    pub fn words(self, language: Language) -> String {
        match self {
            SaveError::Newer => say!(language, "newer-version"),
            SaveError::Unreadable => say!(language, "unreadable"),
        }
    }
}

impl Save {
    pub fn new(table: &Table, id: &str, updated: f64) -> Save {
        let game = table.referee.game();
        Save {
            version: VERSION,
            id: id.to_owned(),
            updated,
            over: game.turn().is_none(),
            record: game.save(),
            terms: Terms {
                config: table.referee.config().clone(),
                log: table.referee.log().clone(),
                sealing: table.referee.sealing().cloned(),
                seats: match table.client.seating() {
                    Seating::Shared => None,
                    Seating::Own { people, .. } => Some(people.clone()),
                },
                orders: table.client.orders().to_vec(),
                departed: table.client.departed.clone(),
                face_to_face: table.client.sharing().is_face_to_face(),
            },
        }
    }

    pub fn from_json(json: &str) -> Result<Save, SaveError> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        let header: Header = serde_json::from_str(json).map_err(|_| SaveError::Unreadable)?;
        if header.version > VERSION.into() {
            return Err(SaveError::Newer);
        }
        serde_json::from_str(json).map_err(|_| SaveError::Unreadable)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a save is plain data")
    }

    /// The table, with any hands covered.
    pub fn open(&self) -> Result<Table, SaveError> {
        let game = Game::load(&self.record).map_err(|error| match error {
            Error::NewerRecord(_) => SaveError::Newer,
            _ => SaveError::Unreadable,
        })?;
        let Terms {
            config,
            log,
            sealing,
            seats,
            orders,
            ..
        } = &self.terms;
        if !seats.iter().flatten().all(|seat| seat.0 < game.players()) {
            return Err(SaveError::Unreadable);
        }
        let referee = Referee::with_log(game, config.clone(), log.clone());
        let referee = referee
            .and_then(|it| it.sealed(sealing.clone()))
            .ok_or(SaveError::Unreadable)?;
        let seating = seats.clone().map_or(Seating::Shared, Seating::own);
        let mut table = Table::new(
            referee,
            seating,
            Sharing::new(self.terms.face_to_face),
            orders.clone(),
        );
        table.client.departed.clone_from(&self.terms.departed);
        Ok(table)
    }

    /// Whether each field is of a size that play can reach. A link or a message may bring any.
    pub fn is_within_limits(&self) -> bool {
        let Terms {
            config,
            seats,
            orders,
            ..
        } = &self.terms;
        let players = config.computers.len();
        self.id.len() <= MAX_ID_BYTES
            && self.terms.log.is_within_limits()
            && seats.iter().all(|seats| seats.len() <= players)
            && self.terms.departed.len() <= players
            && orders.len() <= players
            && orders.iter().all(HandOrder::is_within_limits)
    }

    pub fn config(&self) -> &TableConfig {
        &self.terms.config
    }

    pub fn sealing(&self) -> Option<&Sealing> {
        self.terms.sealing.as_ref()
    }

    pub fn mark_as_copy(&mut self) {
        self.terms.log.is_copy = true;
    }

    /// The save as it arrives from elsewhere. Its seats are not this device's until its room, or a person, says so.
    pub fn without_seats(mut self) -> Save {
        self.terms.seats = None;
        self
    }

    /// The save with nothing of this device in it.
    pub fn for_another_device(mut self) -> Save {
        self.terms.seats = None;
        self.terms.orders.clear();
        self.terms.departed.clear();
        Save {
            updated: 0.0,
            ..self
        }
    }

    /// Whether both hold the same game, whenever they were written.
    pub fn is_like(&self, other: &Save) -> bool {
        self.record == other.record && self.terms == other.terms
    }
}
