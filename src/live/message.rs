//! The protocol's one message: all that a device knows of the room. It is a line of JSON for the head, and
//! another for the save.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::{Deserialize, Serialize};

use super::roster::Roster;
use crate::client::{Seating, Sharing};
use crate::referee::Referee;
use crate::rules::Seed;
use crate::table::{Save, SaveError, Table};

pub(super) const VERSION: u32 = 1;
const MAX_BYTES: usize = 128_000;
pub(super) const MAX_DEVICE_BYTES: usize = 64;
/// No table gets this far, and counting on from here cannot overflow.
const MAX_COUNT: u32 = 1_000_000;
const COMPRESSION: u8 = 6;

#[derive(Clone, Debug)]
pub struct Message {
    pub(super) head: Head,
    /// The id that the sender has saved the game under.
    pub(super) game_id: String,
    pub(super) referee: Referee,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Head {
    pub version: u32,
    pub from: String,
    /// Milliseconds since 1970, by the sender's clock.
    pub sent: f64,
    pub is_leaving: bool,
    pub round: u32,
    pub roster: Roster,
}

/// Why a message, or an invitation, changed nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MessageError {
    Newer,
    /// It is damaged, too large, or holds a game that breaks the rules.
    Unreadable,
    OtherGame,
}

impl From<SaveError> for MessageError {
    fn from(error: SaveError) -> MessageError {
        match error {
            SaveError::Newer => MessageError::Newer,
            SaveError::Unreadable => MessageError::Unreadable,
        }
    }
}

impl Message {
    /// The game, with no seat in it.
    pub fn save(&self, now: f64) -> Save {
        let table = Table::new(
            self.referee.clone(),
            Seating::Own(Vec::new()),
            Sharing::PASSED,
            Vec::new(),
        );
        Save::new(&table, &self.game_id, now)
    }

    pub fn pack(&self) -> Vec<u8> {
        compress_to_vec(self.to_text().as_bytes(), COMPRESSION)
    }

    pub fn unpack(bytes: &[u8]) -> Result<Message, MessageError> {
        let bytes = decompress_to_vec_with_limit(bytes, MAX_BYTES);
        let bytes = bytes.map_err(|_| MessageError::Unreadable)?;
        Message::from_text(str::from_utf8(&bytes).map_err(|_| MessageError::Unreadable)?)
    }

    pub(super) fn to_text(&self) -> String {
        let head = serde_json::to_string(&self.head).expect("a head is plain data");
        format!("{head}\n{}", self.save(0.0).addressed_to(None).to_json())
    }

    /// Replays the game through the rules.
    pub(super) fn from_text(text: &str) -> Result<Message, MessageError> {
        let (head, save) = text.split_once('\n').unwrap_or((text, ""));
        let head = read_head(head)?;
        let save = Save::from_json(save)?;
        let referee = save.open()?.into_referee();
        let is_sound = save.is_within_limits()
            && head.roster.fits(referee.game().players())
            && head.from.len() <= MAX_DEVICE_BYTES
            && head.round <= MAX_COUNT
            && referee.log().amendments <= MAX_COUNT;
        if !is_sound {
            return Err(MessageError::Unreadable);
        }
        Ok(Message {
            head,
            game_id: save.id,
            referee,
        })
    }

    /// The same for two messages that tell the same, whoever wrote them and when.
    pub(super) fn digest(&self) -> Seed {
        let mut log = self.referee.log().clone();
        log.is_copy = false;
        log.notes.sort();
        if let Some(proposal) = &mut log.proposal {
            proposal.agreed.sort();
        }
        let shared = (
            self.head.round,
            &self.head.roster,
            self.referee.config(),
            log,
        );
        let shared = serde_json::to_string(&shared).expect("a message is plain data");
        Seed::from_text(&(shared + &self.referee.game().save()))
    }
}

/// The version is read first, since a later release's head may have another shape.
fn read_head(json: &str) -> Result<Head, MessageError> {
    let head: serde_json::Value =
        serde_json::from_str(json).map_err(|_| MessageError::Unreadable)?;
    if head["version"].as_u64() > Some(VERSION.into()) {
        return Err(MessageError::Newer);
    }
    serde_json::from_str(json).map_err(|_| MessageError::Unreadable)
}
