//! What a device stores of a room, to be back in it after a reload.

use serde::{Deserialize, Serialize};

use super::roster::Roster;
use super::{Invitation, Message};
use crate::referee::Referee;
use crate::rules::Seed;

/// Part of the stored format: see `docs/live.md`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Room {
    secret: String,
    relays: Vec<String>,
    /// This device's own secret, which never leaves it. It signs with a key that follows from this.
    pub key: String,
    /// The number of games before the present one.
    pub round: u32,
    /// The ids under which this device has saved the room's games. The present one is the last.
    pub games: Vec<String>,
    pub roster: Roster,
    /// Whether this device leaves the table to another screen.
    pub shows_hand_only: bool,
}

impl Room {
    /// A new room, for the game that is saved as `id`.
    pub fn new(invitation: Invitation, key: String, id: &str, referee: &Referee) -> Room {
        Room {
            secret: invitation.secret,
            relays: invitation.relays,
            key,
            round: 0,
            games: vec![id.to_owned()],
            roster: Roster::new(referee),
            shows_hand_only: false,
        }
    }

    /// The room as the first message from it tells, whose game has been saved as `id`.
    pub fn joined(invitation: Invitation, key: String, id: &str, message: &Message) -> Room {
        Room {
            round: message.head.round,
            roster: message.head.roster.clone(),
            ..Room::new(invitation, key, id, &message.referee)
        }
    }

    pub fn invitation(&self) -> Invitation {
        Invitation {
            secret: self.secret.clone(),
            relays: self.relays.clone(),
        }
    }

    pub fn game_id(&self) -> &str {
        self.games.last().map_or("", String::as_str)
    }

    /// What the others know this device by.
    pub(super) fn device(&self) -> String {
        Seed::from_text(&format!("device {}", self.key)).to_string()[..12].to_owned()
    }

    /// A round's deal depends on nothing that devices could disagree about.
    pub fn seed(&self, round: u32) -> String {
        format!("round {round} of {}", self.secret)
    }
}
