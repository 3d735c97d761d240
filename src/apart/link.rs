//! What an `#apart=` link holds: an invitation, messages that are carried by hand, or both.

use serde::{Deserialize, Serialize};

use super::message::{self, Message, MessageError};
use super::{RoomId, relays};
use crate::Game;
use crate::engine::curve::Key;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    pub room: RoomId,
    /// For a device that is new to the room.
    pub invitation: Option<Invitation>,
    /// Any message of the room before comes first, since it may bring the agreement to this game.
    pub messages: Vec<(RoomId, Message)>,
    /// A device's own key, by which its player moves their seat to another of theirs.
    pub key: Option<Key>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    /// The name of who invites. It may be empty.
    pub from: String,
    /// The key of the game's name, if that is known.
    pub game: String,
    /// With none, the game goes by links alone.
    pub relays: Vec<String>,
    /// Whether the game began before deals were sealed.
    pub is_open: bool,
}

impl Link {
    pub fn to_bytes(&self) -> Vec<u8> {
        message::encode(self)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Link, MessageError> {
        let link: Link = message::decode(bytes)?;
        let is_sound =
            |it: &Invitation| Game::is_name(&it.from) && relays::are_addresses(&it.relays);
        (link.invitation.iter().all(is_sound) && link.messages.len() <= 2)
            .then_some(link)
            .ok_or(MessageError::Unreadable)
    }
}
