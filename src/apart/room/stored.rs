//! What a device keeps of a room. It is part of the stored format: see `docs/apart.md`.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Room, Tools};
use crate::apart::entry::{Entry, EntryId};
use crate::apart::mailbox::Mailbox;
use crate::apart::{Charter, MessageError, RoomId, message};
use crate::engine::curve::Key;

/// What belongs to one device, and is never sent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Local {
    /// The id of the saved game. It is empty until the game has come.
    pub game_id: String,
    /// The relays that its person has agreed to.
    pub relays: Vec<String>,
    /// Whether this device leaves the table to another screen.
    pub shows_hand_only: bool,
    /// Whether its person has been asked for a seat, and has answered.
    pub is_settled: bool,
    /// Whether the game has been deleted or goes on round one device. The room then stays only to tell the others.
    pub is_closed: bool,
    pub previous: Option<RoomId>,
    /// Whether the next game's room has been made.
    pub has_gone_on: bool,
    /// When the game last changed, in milliseconds since 1970.
    pub updated: f64,
    /// The number of entries then.
    pub(super) counted: usize,
    /// The news that has been read.
    pub(super) read: Vec<EntryId>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    id: RoomId,
    local: Local,
    key: Key,
    charter: Option<Charter>,
    entries: Vec<Entry>,
    mailbox: Mailbox,
    undealt: Option<String>,
}

impl Room {
    pub fn to_bytes(&self) -> Vec<u8> {
        message::encode(&Stored {
            id: self.id,
            local: self.local.clone(),
            key: self.key,
            charter: self.charter.clone(),
            entries: self.journal.entries().map(|it| it.1.clone()).collect(),
            mailbox: self.mailbox.clone(),
            undealt: self.undealt.clone(),
        })
    }

    pub fn id_in(bytes: &[u8]) -> Option<RoomId> {
        message::decode(bytes).ok()
    }

    /// Whether a stored copy has all that this one has.
    pub fn is_within(&self, bytes: &[u8]) -> bool {
        let Ok(other) = message::decode::<Stored>(bytes) else {
            return false;
        };
        let mut mailbox = other.mailbox.clone();
        mailbox.merge(&self.mailbox, &self.journal);
        let ids: BTreeSet<EntryId> = other.entries.iter().map(Entry::id).collect();
        self.journal.entries().all(|it| ids.contains(&it.0))
            && mailbox.knows_as_much_as(&other.mailbox)
            && (other.local, other.key, other.charter, other.undealt)
                == (
                    self.local.clone(),
                    self.key,
                    self.charter.clone(),
                    self.undealt.clone(),
                )
    }

    /// Notes the time, if the game has changed since the last call.
    pub fn note_time(&mut self, now: f64) {
        let count = self.journal.entries().count();
        if std::mem::replace(&mut self.local.counted, count) != count {
            self.local.updated = now;
        }
    }

    /// It does nothing that is due before its first [`Room::sync`]. If `is_audited`, it leaves its table's game alone.
    pub fn from_bytes(bytes: &[u8], is_audited: bool, tools: Tools) -> Result<Room, MessageError> {
        let Stored {
            id,
            local,
            key,
            charter,
            entries,
            mailbox,
            undealt,
        } = message::decode(bytes)?;
        let mut room = Room {
            local,
            charter,
            mailbox,
            undealt,
            is_audited,
            ..Room::join(id, false, key, tools)
        };
        for entry in entries {
            room.journal.add(entry);
        }
        room.outlook = room.look(None, tools)?;
        Ok(room)
    }

    /// Takes in another copy of the room: another tab's, or one from Export all. A seat's key outranks an onlooker's.
    pub fn merge(&mut self, bytes: &[u8], tools: Tools) -> Result<(), MessageError> {
        let other: Stored = message::decode(bytes)?;
        let mut has_changed = self.charter.is_none();
        self.charter = self.charter.take().or(other.charter);
        for entry in other.entries {
            has_changed |= self.journal.add(entry);
        }
        self.mailbox.merge(&other.mailbox, &self.journal);
        if other.key == self.key {
            let read = std::mem::take(&mut self.local.read);
            self.local = other.local;
            self.local.read.extend(
                read.into_iter()
                    .filter(|id| !self.local.read.contains(id))
                    .collect::<Vec<EntryId>>(),
            );
            self.undealt = self.undealt.take().and(other.undealt);
        }
        if has_changed {
            self.outlook = self.look(None, tools)?;
        }
        self.take_key(other.key, tools);
        Ok(())
    }

    /// Becomes the device with this key, unless this one has a seat of its own.
    pub fn take_key(&mut self, key: Key, tools: Tools) {
        if key != self.key && self.own_seats().is_empty() {
            self.key = key;
            self.device = super::device_of(key, tools.curve);
            self.outlook = self.look(None, tools).ok().flatten();
        }
    }
}
