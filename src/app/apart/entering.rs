//! The ways into a room: as its host, by a link, or with a game that a release played apart.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::{Apart, ApartDialog, NewTable, Parting, relays, tools};
use crate::Seat;
use crate::apart::{Act, Link, Room, RoomId};
use crate::app::library::migrate::{self, OpenGame};
use crate::app::library::{Filed, id_for};
use crate::app::{Context, Dialog, Event, ImportError, Notice, Problem, Route, Session};
use crate::client::Seating;
use crate::referee::Referee;
use crate::table::{Save, Table};

/// The key of an invitation that is still to be answered, which a reload must not lose.
const INVITATION: &str = "invitation";

/// The page has loaded.
pub(in crate::app) fn reopen_invitation(cx: &mut Context) {
    let Some(text) = cx.library.store.get(INVITATION) else {
        return;
    };
    let link = STANDARD
        .decode(&text)
        .ok()
        .and_then(|bytes| Link::from_bytes(&bytes).ok());
    // This device stored it, and nobody has asked for it now: one that is damaged just goes.
    match link.or_else(|| migrate::invitation(&text)) {
        Some(link) => cx.open(ApartDialog::Invitation(Box::new(link))),
        None => cx.library.store.remove(INVITATION),
    }
}

impl Apart {
    pub(super) fn host(
        &mut self,
        new: Option<NewTable>,
        parting: &Parting,
        session: Option<&mut Session>,
        cx: &mut Context,
    ) {
        let session = session.filter(|it| {
            new.is_none() && !it.table.referee().config().is_apart && it.id().is_some()
        });
        let referee = match (&new, &session) {
            (Some(new), _) => &*new.0,
            (None, Some(session)) if session.table.referee().game().turn().is_some() => {
                session.table.referee()
            }
            _ => return,
        };
        let relays = if parting.uses_relays {
            relays::chosen(cx).done().unwrap_or_default()
        } else {
            Vec::new()
        };
        let mut room = Room::host(
            referee,
            parting.seat.as_slice(),
            relays,
            tools(&self.curve, cx),
        );
        room.local.is_settled = true;
        room.local.game_id = session
            .as_ref()
            .and_then(|it| it.id())
            .map_or_else(|| id_for(&cx.fresh_text()), str::to_owned);
        if session.is_none() {
            let table = Table::shared(room.referee().expect("a host has its game").clone());
            Session::begin_as(&room.local.game_id, Ok(table), None, cx);
        }
        self.hold(room, cx);
        cx.open(ApartDialog::Room);
    }

    /// Puts the game back as it was before it was to go apart.
    pub(super) fn stay_here(&mut self, id: RoomId, session: &mut Session, cx: &mut Context) {
        let room = &self.rooms[&id].room;
        let (Some(game), Some(state)) = (room.undealt(), room.state()) else {
            return;
        };
        let mut config = state.referee.config().clone();
        config.is_apart = false;
        if let Some(referee) = Referee::with_log(game, config, state.referee.log().clone()) {
            self.leave(&room.local.game_id.clone(), cx);
            session.table.follow_room(referee, Seating::Shared);
            cx.dismiss_dialog();
        }
    }

    pub(super) fn open(&mut self, link: Link, cx: &mut Context) {
        // The game before may only now turn out to have led to this one.
        if let Some(previous) = link.messages.iter().find(|it| it.0 != link.room) {
            self.change(previous.0, cx, |room, tools| room.read(&previous.1, tools));
            self.follow_off_table(previous.0, cx);
        }
        let is_known = self
            .rooms
            .get(&link.room)
            .is_some_and(|it| it.room.state().is_some() && !it.room.local.is_closed);
        if is_known {
            self.read_link(&link, cx);
            self.follow_off_table(link.room, cx);
            cx.go(Route::game(&self.rooms[&link.room].room.local.game_id));
        } else if link.invitation.is_some() {
            cx.go(Route::Home);
            cx.open(ApartDialog::Invitation(Box::new(link)));
        } else {
            cx.report(Problem::CannotImport(ImportError::NotOnThisDevice));
        }
    }

    pub(super) fn join(&mut self, link: &Link, cx: &mut Context) {
        let Some(invitation) = &link.invitation else {
            return;
        };
        // Another tab may have joined meanwhile, and a device has one key.
        if self
            .rooms
            .get(&link.room)
            .is_none_or(|it| it.room.local.is_closed)
        {
            let key = link.key.unwrap_or_else(|| cx.fresh_key());
            let mut room = Room::join(link.room, invitation.is_open, key, tools(&self.curve, cx));
            room.local.relays.clone_from(&invitation.relays);
            self.hold(room, cx);
        }
        self.joining = Some(link.room);
        self.read_link(link, cx);
    }

    fn read_link(&mut self, link: &Link, cx: &mut Context) {
        let read = self.change(link.room, cx, |room, tools| {
            link.key
                .into_iter()
                .for_each(|key| room.take_key(key, tools));
            link.messages
                .iter()
                .filter(|it| it.0 == link.room)
                .try_for_each(|it| room.read(&it.1, tools).map(drop))
        });
        if read.is_some_and(|it| it.is_err()) {
            cx.report(Problem::CannotImport(ImportError::LinkDamaged));
        }
    }

    /// An invitation is kept while its dialog is open. Closing that declines it, and stops any wait for its game.
    pub fn follow_dialog(&mut self, dialog: Option<&Dialog>, cx: &mut Context) {
        self.invitation.is_copied = None;
        if let Some(Dialog::Apart(ApartDialog::Invitation(link))) = dialog {
            cx.library
                .store
                .set(INVITATION, STANDARD.encode(link.to_bytes()));
            self.joining = self.rooms.contains_key(&link.room).then_some(link.room);
            self.is_invited = true;
        } else if std::mem::take(&mut self.is_invited) {
            cx.library.store.remove(INVITATION);
            if let Some(id) = self.joining.take().filter(|id| {
                self.rooms
                    .get(id)
                    .is_some_and(|it| it.room.state().is_none())
            }) {
                self.forget(id, cx);
            }
        }
    }

    /// A game has come onto the table. It gets a room if it needs one, and its person is asked for a seat.
    pub fn follow_screen(&mut self, session: &Session, cx: &mut Context) {
        let (Some(game_id), None) = (session.id(), &self.waiting) else {
            return;
        };
        let referee = session.table.referee();
        if referee.config().is_apart
            && referee.sealing().is_none()
            && self.room_of(Some(game_id)).is_none()
        {
            self.resume_stored(migrate::room_of_links(game_id), game_id, cx);
        }
        let room = self.room_of(Some(game_id)).map(|id| &self.rooms[&id].room);
        if room.is_some_and(|it| {
            !it.local.is_settled && it.own_seats().is_empty() && referee.game().turn().is_some()
        }) {
            cx.open(ApartDialog::Seats);
        }
    }

    /// Moves the rooms that db63046 stored for live play into today's.
    pub(super) fn resume_live_rooms(&mut self, cx: &mut Context) {
        for old in migrate::take_live_rooms(&mut cx.library.store) {
            self.resume_stored(old.id, &old.game_id, cx);
            self.change(old.id, cx, |room, tools| {
                (room.local.shows_hand_only, room.local.is_settled) = (old.shows_hand_only, true);
                room.local.relays.clone_from(&old.relays);
                room.act(vec![Act::Relays(old.relays)], tools);
            });
        }
    }

    pub(super) fn resume_from_link(&mut self, game: OpenGame, seats: &[Seat], cx: &mut Context) {
        let (game_id, filed) = match cx.library.file(game.save.clone()) {
            Ok(filed) => filed,
            Err(error) => return cx.report(Problem::CannotImport(ImportError::Save(error))),
        };
        let id = self
            .room_of(Some(&game_id))
            .unwrap_or_else(|| migrate::room_of_links(&game_id));
        let is_apart = game.save.config().is_apart;
        if is_apart && !self.rooms.contains_key(&id) {
            self.resume_stored(id, &game_id, cx);
        }
        if is_apart && filed != Filed::Older {
            self.resume(id, &game_id, game, seats, cx);
        }
        self.follow_off_table(id, cx);
        cx.go(Route::game(&game_id));
        cx.events.extend(Notice::of_link(filed).map(Event::Notify));
    }

    /// Takes in a live message of version 1, if the room is that old and the message is further on.
    pub(super) fn resume_from_message(&mut self, id: RoomId, bytes: &[u8], cx: &mut Context) {
        let Some((game, room)) = migrate::live_message(bytes, &cx.library.store)
            .zip(self.rooms.get(&id).map(|it| &it.room))
        else {
            return;
        };
        let is_further = |table: Table| {
            room.referee()
                .is_none_or(|own| own.compare(table.referee()) == crate::referee::Progress::Ahead)
        };
        if room.is_open() && game.save.open().is_ok_and(is_further) {
            let game_id = Some(room.local.game_id.clone())
                .filter(|it| !it.is_empty())
                .unwrap_or(game.save.id.clone());
            self.resume(id, &game_id, game, &[], cx);
        }
    }

    fn resume_stored(&mut self, id: RoomId, game_id: &str, cx: &mut Context) {
        let game = cx
            .library
            .game_text(game_id)
            .and_then(|text| migrate::open_game(&text, &cx.library.store).ok());
        let seats = game
            .as_ref()
            .and_then(|it| it.save.open().ok())
            .map(|table| table.people_here());
        if let Some((game, seats)) = game.zip(seats) {
            self.resume(id, game_id, game, &seats, cx);
        }
    }

    fn resume(
        &mut self,
        id: RoomId,
        game_id: &str,
        OpenGame { save, request }: OpenGame,
        seats: &[Seat],
        cx: &mut Context,
    ) {
        if self.rooms.get(&id).is_none_or(|it| it.room.local.is_closed) {
            let room = Room::join(id, true, cx.fresh_key(), tools(&self.curve, cx));
            self.hold(room, cx);
        }
        let resumption = Act::Resume {
            save: Save::for_another_device(save).to_json(),
            request,
        };
        let sittings = seats.iter().map(|seat| Act::Sit {
            seat: seat.0,
            name: String::new(),
        });
        self.change(id, cx, |room, tools| {
            game_id.clone_into(&mut room.local.game_id);
            room.act([resumption].into_iter().chain(sittings).collect(), tools);
        });
        cx.emit(Event::TableChanged);
    }
}
