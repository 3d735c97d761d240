//! The rooms of the games that this device plays apart. `docs/apart.md` gives the format.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::Library;
use crate::apart::{Room, RoomId};
use crate::engine::curve::hash;

pub(super) const ROOMS: &str = "apart/";

#[derive(Serialize, Deserialize)]
struct StoredRoom {
    version: u32,
    /// The id of its saved game.
    game: String,
    room: String,
}

/// A room's key does not give its id away.
pub(in crate::app) fn room_key(id: RoomId) -> String {
    format!("{ROOMS}{:016x}", u64::from_le_bytes(hash(&id)))
}

/// The id of its game, and its bytes.
pub(in crate::app) fn read_room(text: &str) -> Option<(String, Vec<u8>)> {
    let stored: StoredRoom = serde_json::from_str(text).ok()?;
    Some((stored.game, STANDARD.decode(stored.room).ok()?))
}

pub(in crate::app) fn room_text(room: &Room) -> String {
    let stored = StoredRoom {
        version: 1,
        game: room.local.game_id.clone(),
        room: STANDARD.encode(room.to_bytes()),
    };
    serde_json::to_string(&stored).expect("a room is plain data")
}

impl Library {
    /// Each room's key and text.
    pub(in crate::app) fn rooms(&self) -> Vec<(String, String)> {
        let keys = self.store.keys(ROOMS).into_iter();
        keys.filter_map(|key| Some((key.clone(), self.store.get(&key)?)))
            .collect()
    }
}
