//! The rooms that this device is in. It is connected to one only while that room's game is on the table.

use super::{Live, LiveEffect};
use crate::app::library::id_for;
use crate::app::{Effect, Model, Timer};
use crate::live::{Connection, Invitation, Member, Room};

const ROOMS: &str = "room/";
/// A room is forgotten so long after its game has ended, so that a later replay calls no relay.
const AFTERMATH_MILLIS: f64 = 24.0 * 3_600_000.0;

fn room_key(invitation: &Invitation) -> String {
    format!("{ROOMS}{}", id_for(&invitation.secret))
}

impl Model {
    pub(super) fn stored_room(&self, invitation: &Invitation) -> Option<Room> {
        let room: Room = self.library.store.read(&room_key(invitation))?;
        self.is_in_use(&room).then_some(room)
    }

    /// The room in which the game with this id is played, or once was.
    pub(super) fn room_of(&mut self, id: &str) -> Option<Room> {
        let mut found = None;
        for key in self.library.store.keys(ROOMS) {
            match self.library.store.read::<Room>(&key) {
                Some(room) if !self.is_in_use(&room) => self.library.store.remove(&key),
                Some(room) if room.games.iter().any(|game| game == id) => found = Some(room),
                _ => {}
            }
        }
        found
    }

    fn is_in_use(&self, room: &Room) -> bool {
        match self.library.save(room.game_id()) {
            Some(Ok(save)) => {
                let is_past = save.over && save.updated + AFTERMATH_MILLIS < self.now;
                !is_past && room.roster.fits(save.config().players())
            }
            // A later release may be able to read it.
            Some(Err(_)) => true,
            None => false,
        }
    }

    pub(super) fn store_room(&mut self) {
        if let Some(member) = &self.live.member
            && self.live.stored_room.as_ref() != Some(&member.room)
        {
            let key = room_key(&member.room.invitation());
            self.library.store.write(&key, &member.room);
            self.live.stored_room = Some(member.room.clone());
        }
    }

    pub(super) fn forget_room(&mut self, room: &Room) {
        self.library.store.remove(&room_key(&room.invitation()));
    }

    /// Connects or disconnects when another game is put on the table.
    pub(super) fn follow_game(&mut self) {
        let id = self.game_id().map(str::to_owned);
        if id == self.live.game_id {
            return;
        }
        if self.is_live() {
            self.disconnect();
        }
        self.live.game_id.clone_from(&id);
        if let Some(id) = id
            && let Some(room) = self.room_of(&id).filter(|room| room.game_id() == id)
        {
            self.connect(room.invitation(), room.key.clone());
            self.enter(room);
        }
    }

    /// Takes in what another tab has done in the room.
    pub(in crate::app) fn follow_stored_room(&mut self) {
        let Some(member) = &mut self.live.member else {
            // It may have taken this game live.
            self.live.game_id = None;
            return;
        };
        let key = room_key(&member.room.invitation());
        match self.library.store.read::<Room>(&key) {
            None => self.disconnect(),
            Some(stored) if stored.round > member.room.round => self.resume(stored.game_id()),
            Some(stored) => member.room.roster.merge(&stored.roster),
        }
    }

    pub(super) fn connect(&mut self, invitation: Invitation, key: String) {
        self.live.connection = Connection::new(&invitation.relays);
        self.ask(LiveEffect::Connect(invitation, key));
    }

    /// The room's game is on the table, and the connection has been asked for.
    pub(super) fn enter(&mut self, room: Room) {
        self.live.game_id = Some(room.game_id().to_owned());
        self.live.joining = None;
        self.live.member = Some(Member::new(room));
        self.store_room();
        if let Some(link) = self.invitation_link() {
            self.ask(LiveEffect::DrawQrCode(link));
        }
    }

    pub(super) fn disconnect(&mut self) {
        self.ask(LiveEffect::Disconnect);
        self.effects.push(Effect::CancelTimer(Timer::Live));
        self.live = Live {
            site_relays: self.live.site_relays.take(),
            is_invited: self.live.is_invited,
            ..Live::default()
        };
    }

    /// The game stays, to go on by links.
    pub(super) fn leave_room(&mut self) {
        self.say_goodbye();
        if let Some(member) = self.live.member.take() {
            self.forget_room(&member.room);
        }
        self.disconnect();
        self.dialog = None;
    }
}
