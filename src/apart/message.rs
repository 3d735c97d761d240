//! The protocol's one message: what its sender has, and the entries that it thinks the others lack. So any
//! message may be lost, late or repeated.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Charter;
use super::entry::{Entry, EntryId};
use crate::deal::Device;
use crate::table::SaveError;

/// Version 1 was JSON, and so begins with a brace.
const VERSION: u8 = 2;
const MAX_BYTES: usize = 500_000;
const COMPRESSION: u8 = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub(super) from: Device,
    pub(super) heads: Vec<EntryId>,
    /// Whether the sender has noticed that it lacks entries.
    pub(super) is_asking: bool,
    /// The relays that the sender can read, each by a short hash of its address.
    pub(super) reaches: Vec<[u8; 2]>,
    pub(super) charter: Option<Charter>,
    pub(super) entries: Vec<Entry>,
}

/// Why a message, or a link, changed nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MessageError {
    Newer,
    /// It is damaged, too large, or holds a game that breaks the rules.
    Unreadable,
}

impl From<SaveError> for MessageError {
    fn from(error: SaveError) -> MessageError {
        match error {
            SaveError::Newer => MessageError::Newer,
            SaveError::Unreadable => MessageError::Unreadable,
        }
    }
}

pub(super) fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(value, vec![VERSION]).expect("a message is plain data")
}

pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, MessageError> {
    match bytes.split_first() {
        Some((&VERSION, rest)) => postcard::from_bytes(rest).map_err(|_| MessageError::Unreadable),
        Some((&version, _)) if (VERSION + 1..b' ').contains(&version) => Err(MessageError::Newer),
        _ => Err(MessageError::Unreadable),
    }
}

impl Message {
    pub fn pack(&self) -> Vec<u8> {
        compress_to_vec(&encode(self), COMPRESSION)
    }

    /// What a relay has brought, for [`Message::read`] or else for the reader of version 1.
    pub fn inflate(packed: &[u8]) -> Result<Vec<u8>, MessageError> {
        decompress_to_vec_with_limit(packed, MAX_BYTES).map_err(|_| MessageError::Unreadable)
    }

    pub fn read(inflated: &[u8]) -> Result<Message, MessageError> {
        decode(inflated)
    }
}
