//! How a room's game begins. The room's id is the hash of this, so nobody can slip a joiner another game.

use serde::{Deserialize, Serialize};

use super::MessageError;
use crate::deal::{self, Device, Played, PublicMove, Secret};
use crate::engine::curve::hash;
use crate::referee::{Command, Referee};
use crate::rules::Seed;
use crate::table::{Save, Table};

/// Whoever has it can read the room's messages, though no hand. It is in the invitation.
pub type RoomId = [u8; 16];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Charter {
    Sealed {
        /// The table before its first move, as a save. Its cards are stand-ins, and its seed makes the id unguessable.
        start: String,
        origin: Origin,
    },
    /// The game began before deals were sealed, and keeps its own. Its entries bring it.
    Open,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    New {
        host: Device,
    },
    /// The host had the game on its own device for these moves, and hands its cards on.
    Parted {
        host: Device,
        moves: Vec<PublicMove>,
        log: String,
    },
    /// The next game among the same devices, by seat.
    Rematch(Vec<Option<Device>>),
}

fn save_of(referee: Referee) -> String {
    Save::new(&Table::shared(referee), "", 0.0)
        .for_another_device()
        .to_json()
}

pub(super) fn open_save(json: &str) -> Result<Referee, MessageError> {
    let save = Some(Save::from_json(json)?)
        .filter(Save::is_within_limits)
        .ok_or(MessageError::Unreadable)?;
    let referee = save.open()?.referee().clone();
    Ok(referee.sealed(None).expect("no sealing fits any game"))
}

impl Charter {
    /// For a game whose cards nobody has seen.
    pub fn new(referee: Referee, origin: Origin) -> Charter {
        Charter::Sealed {
            start: save_of(referee),
            origin,
        }
    }

    /// For a game that goes apart in mid-play. `secret` hides what Scout put back.
    pub fn parted(referee: &Referee, host: Device, seed: Seed, secret: &Secret) -> Charter {
        let (game, moves) = deal::stand_in_start(referee.game(), seed, secret);
        let start = Referee::new(game, referee.config().clone()).expect("the players are the same");
        let log = serde_json::to_string(referee.log()).expect("a log is plain data");
        Charter::new(start, Origin::Parted { host, moves, log })
    }

    /// `None` for an open game, whose id is older than its charter.
    pub fn id(&self) -> Option<RoomId> {
        matches!(self, Charter::Sealed { .. }).then(|| hash(self))
    }

    pub fn origin(&self) -> Option<&Origin> {
        match self {
            Charter::Sealed { origin, .. } => Some(origin),
            Charter::Open => None,
        }
    }

    /// The table as the room begins, and its moves so far.
    pub(super) fn open(
        start: &str,
        origin: &Origin,
    ) -> Result<(Referee, Vec<Played>), MessageError> {
        let mut referee = open_save(start)?;
        let is_sound = referee.game().move_count() == 0 && !referee.config().people().is_empty();
        let mut played = Vec::new();
        match origin {
            _ if !is_sound => return Err(MessageError::Unreadable),
            Origin::Parted { moves, log, .. } => {
                played = moves
                    .iter()
                    .map(|mv| referee.play_blind(mv).ok())
                    .collect::<Option<_>>()
                    .ok_or(MessageError::Unreadable)?;
                let log = serde_json::from_str(log)
                    .ok()
                    .filter(crate::referee::TableLog::is_within_limits);
                let logged = log.and_then(|log| {
                    Referee::with_log(referee.game().clone(), referee.config().clone(), log)
                });
                referee = logged.ok_or(MessageError::Unreadable)?;
                referee.execute(Command::GoApart).ok();
            }
            Origin::Rematch(devices)
                if devices.iter().map(Option::is_none).ne(referee
                    .config()
                    .computers
                    .iter()
                    .map(Option::is_some)) =>
            {
                return Err(MessageError::Unreadable);
            }
            Origin::New { .. } | Origin::Rematch(_) => {}
        }
        let is_playable = referee.config().is_apart && referee.game().turn().is_some();
        is_playable
            .then_some((referee, played))
            .ok_or(MessageError::Unreadable)
    }
}
