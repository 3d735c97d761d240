//! The rooms of live play that this device is in.

use super::{Library, id_for};
use crate::live::{Invitation, Room};

const ROOMS: &str = "room/";
/// A room is forgotten so long after its game has ended, so that a later replay calls no relay.
const AFTERMATH_MILLIS: f64 = 24.0 * 3_600_000.0;

fn key(invitation: &Invitation) -> String {
    format!("{ROOMS}{}", id_for(&invitation.secret))
}

impl Library {
    pub(in crate::app) fn room(&self, invitation: &Invitation) -> Option<Room> {
        self.store.read(&key(invitation))
    }

    pub(in crate::app) fn room_in_use(&self, invitation: &Invitation, now: f64) -> Option<Room> {
        self.room(invitation)
            .filter(|room| self.is_in_use(room, now))
    }

    /// The room in which the game with this id is played, or once was. Rooms that are out of use go.
    pub(in crate::app) fn room_of(&mut self, id: &str, now: f64) -> Option<Room> {
        let mut found = None;
        for key in self.store.keys(ROOMS) {
            match self.store.read::<Room>(&key) {
                Some(room) if !self.is_in_use(&room, now) => self.store.remove(&key),
                Some(room) if room.games.iter().any(|game| game == id) => found = Some(room),
                _ => {}
            }
        }
        found
    }

    pub(in crate::app) fn put_room(&mut self, room: &Room) {
        self.store.write(&key(&room.invitation()), room);
    }

    pub(in crate::app) fn remove_room(&mut self, room: &Room) {
        self.store.remove(&key(&room.invitation()));
    }

    fn is_in_use(&self, room: &Room, now: f64) -> bool {
        match self.save(room.game_id()) {
            Some(Ok(save)) => {
                let is_past = save.over && save.updated + AFTERMATH_MILLIS < now;
                !is_past && room.roster.fits(save.config().players())
            }
            // A later release may be able to read it.
            Some(Err(_)) => true,
            None => false,
        }
    }
}
