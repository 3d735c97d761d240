//! Keeps each room, its saved game, its stored copy and its relays in step.

use super::view::InboxItem;
use super::{Apart, ApartDialog, ApartEffect, InvitationCard, to_text, tools};
use crate::apart::{Act, RelayState, Room, RoomId, Tools};
use crate::app::library::id_for;
use crate::app::library::rooms::{read_room, room_key, room_text};
use crate::app::{Context, Dialog, Route, Session};
use crate::client::Stage;
use crate::engine::curve::Key;
use crate::table::{Delivery, Remote, Save, Table};

const DAY_MILLIS: f64 = 86_400_000.0;
/// A finished game's room is listened to for so long after its last word, since a rematch may still be asked for.
const AFTERMATH_MILLIS: f64 = 7.0 * DAY_MILLIS;
/// One that still waits for an answer or a secret is kept as long as relays are asked to keep its messages.
const PATIENCE_MILLIS: f64 = 30.0 * DAY_MILLIS;

#[derive(Clone, Debug, PartialEq)]
pub struct Subscription {
    pub room: RoomId,
    pub key: Key,
    pub relays: Vec<String>,
}

pub(super) struct Held {
    pub room: Room,
    /// Its text as this tab last read or wrote it.
    stored: Option<String>,
    /// Whether its saved game may be behind it.
    is_stale: bool,
    /// Whether a computer that is worked out here is to move.
    is_thinking: bool,
    /// What the start screen and the page's title say of it.
    pub item: Option<InboxItem>,
}

impl Apart {
    pub(super) fn room_of(&self, game_id: Option<&str>) -> Option<RoomId> {
        let is_it = |held: &&Held| {
            !held.room.local.is_closed && Some(held.room.local.game_id.as_str()) == game_id
        };
        self.rooms.values().find(is_it).map(|held| held.room.id)
    }

    pub(super) fn hold(&mut self, mut room: Room, cx: &Context) {
        room.local.updated = cx.now;
        self.rooms.insert(
            room.id,
            Held {
                room,
                stored: None,
                is_stale: true,
                is_thinking: false,
                item: None,
            },
        );
    }

    pub(super) fn forget(&mut self, id: RoomId, cx: &mut Context) {
        self.rooms.remove(&id);
        cx.library.store.remove(&room_key(id));
    }

    pub(super) fn change<T>(
        &mut self,
        id: RoomId,
        cx: &mut Context,
        change: impl FnOnce(&mut Room, Tools) -> T,
    ) -> Option<T> {
        let held = self.rooms.get_mut(&id)?;
        held.is_stale = true;
        Some(change(&mut held.room, tools(&self.curve, cx)))
    }

    /// Reads the rooms that are new in the storage, or that another tab has written or removed.
    pub(super) fn load(&mut self, cx: &mut Context) {
        let stored = cx.library.rooms();
        self.rooms.retain(|&id, held| {
            held.stored.is_none() || stored.iter().any(|it| it.0 == room_key(id))
        });
        for (_, text) in stored {
            if !self
                .rooms
                .values()
                .any(|held| held.stored.as_ref() == Some(&text))
            {
                self.take_in(&text, cx);
            }
        }
    }

    /// A room that cannot be read is left as it is, since a later release may have written it.
    pub(super) fn take_in(&mut self, text: &str, cx: &mut Context) {
        let Some((game_id, bytes)) = read_room(text) else {
            return;
        };
        let tools = tools(&self.curve, cx);
        let is_audited = matches!(cx.library.save(&game_id), Some(Ok(save)) if save.sealing().is_some_and(|it| it.is_audited()));
        if let Some(held) = Room::id_in(&bytes).and_then(|id| self.rooms.get_mut(&id)) {
            held.is_stale |= held.room.merge(&bytes, tools).is_ok();
        } else if let Ok(mut room) = Room::from_bytes(&bytes, is_audited, tools) {
            room.wake();
            let stored = cx.library.store.get(&room_key(room.id));
            self.rooms.insert(
                room.id,
                Held {
                    room,
                    stored,
                    is_stale: true,
                    is_thinking: false,
                    item: None,
                },
            );
        }
    }

    /// The others are told, for which the room stays a little longer.
    pub(super) fn leave(&mut self, game_id: &str, cx: &mut Context) {
        if let Some(id) = self.room_of(Some(game_id)) {
            self.change(id, cx, |room, tools| {
                if !room.own_seats().is_empty() {
                    room.act(vec![Act::Leave], tools);
                }
                room.local.is_closed = true;
            });
        }
    }

    /// Brings every room and its game into line, stores them, and sends what is due.
    pub fn follow(
        &mut self,
        mut session: Option<&mut Session>,
        dialog: Option<&Dialog>,
        cx: &mut Context,
    ) {
        if self.waiting.is_some() {
            return;
        }
        let on_table = self.room_of(session.as_deref().and_then(Session::id));
        if let Some((id, session)) = on_table.zip(session.as_deref_mut()) {
            self.follow_table(id, session, dialog, cx);
        } else if session.is_some_and(|it| {
            it.table.referee().config().is_apart
                && it.id().is_some_and(|id| cx.library.game_text(id).is_none())
        }) {
            // Another tab has deleted the game, and left its room.
            cx.go(Route::Home);
        }
        while let Some(id) = self.rooms.iter().find(|it| it.1.is_stale).map(|it| *it.0) {
            self.follow_off_table(id, cx);
        }
        if let Some(id) = self.joining.take_if(|id| {
            self.rooms
                .get(id)
                .is_some_and(|it| !it.room.local.game_id.is_empty())
        }) {
            cx.go(Route::game(&self.rooms[&id].room.local.game_id));
        }
        let expired = self
            .rooms
            .values()
            .filter(|it| Some(it.room.id) != on_table && is_expired(&it.room, cx.now));
        for id in expired.map(|it| it.room.id).collect::<Vec<RoomId>>() {
            self.forget(id, cx);
        }
        self.subscribe(cx);
        self.post(cx);
    }

    /// A game off the table in which a computer of this device is to move, with its id.
    pub fn thinking_table(&self, cx: &Context) -> Option<(String, Table)> {
        let id = &self
            .rooms
            .values()
            .find(|it| it.is_thinking)?
            .room
            .local
            .game_id;
        let mut table = cx.library.table(id)?.ok()?;
        self.rooms[&self.room_of(Some(id))?].room.seat(&mut table);
        Some((id.clone(), table))
    }

    /// Takes back a table from [`Apart::thinking_table`].
    pub fn put_back(&mut self, game_id: &str, table: Table, cx: &mut Context) {
        if let Some(id) = self.room_of(Some(game_id)) {
            self.follow_stored(id, Some(table), cx);
        }
    }

    fn follow_table(
        &mut self,
        id: RoomId,
        session: &mut Session,
        dialog: Option<&Dialog>,
        cx: &mut Context,
    ) {
        let was = self.rooms[&id]
            .item
            .as_ref()
            .map(|it| (it.is_own_turn, it.is_lobby, it.has_rematch));
        self.sync(id, &mut session.table, cx);
        let Held { room, item, .. } = &self.rooms[&id];
        let (Some(item), Some((was_own_turn, was_lobby, had_rematch))) = (item, was) else {
            return;
        };
        let connection = self.connection.to(&room.relays());
        session.table.set_remote(Remote {
            delivery: delivery(room, connection.state()),
            shows_hand_only: room.local.shows_hand_only,
            is_lobby: item.is_lobby,
        });
        if item.is_own_turn && !was_own_turn && cx.settings.sound {
            cx.run(ApartEffect::CallPlayer);
        }
        let shows_room = dialog == Some(&ApartDialog::Room.into());
        if shows_room && was_lobby && !item.is_lobby {
            // The invitation has done its work, and hides the table.
            cx.dismiss_dialog();
        } else if shows_room {
            let waits = connection.state() == RelayState::Connecting;
            let working = if waits {
                room.relays()
            } else {
                connection.as_good_as(RelayState::Online)
            };
            let link = to_text(&room.invitation_link(working), cx);
            if link != self.invitation.link {
                cx.run(ApartEffect::DrawQrCode(link.clone()));
                self.invitation = InvitationCard {
                    link,
                    ..InvitationCard::default()
                };
            }
        }
        if item.has_rematch && !had_rematch {
            session.save(cx);
            self.go_to_next(id, cx);
        }
    }

    pub(super) fn go_to_next(&mut self, id: RoomId, cx: &mut Context) {
        if let Some(next) = self
            .rooms
            .values()
            .find(|it| it.room.local.previous == Some(id) && !it.room.local.is_closed)
        {
            let next = next.room.id;
            self.follow_off_table(next, cx);
            cx.go(Route::game(&self.rooms[&next].room.local.game_id));
        }
    }

    /// Brings a room's saved game into line with it.
    pub(super) fn follow_off_table(&mut self, id: RoomId, cx: &mut Context) {
        if self.rooms.contains_key(&id) {
            let table = self.stored_table(id, cx);
            self.follow_stored(id, table, cx);
        }
    }

    /// A room's saved game, which is made when the game first comes.
    fn stored_table(&mut self, id: RoomId, cx: &Context) -> Option<Table> {
        let room = &mut self.rooms.get_mut(&id)?.room;
        let referee = room.referee().filter(|_| !room.local.is_closed)?.clone();
        if room.local.game_id.is_empty() {
            room.local.game_id = id_for(&format!("room {id:?}"));
        }
        match cx.library.table(&room.local.game_id) {
            Some(table) => table.ok(),
            None => Some(Table::shared(referee)),
        }
    }

    fn follow_stored(&mut self, id: RoomId, table: Option<Table>, cx: &mut Context) {
        let Some(mut table) = table else {
            return self.store(id, cx);
        };
        let game_id = self.rooms[&id].room.local.game_id.clone();
        let before = cx.library.save(&game_id).and_then(Result::ok);
        self.sync(id, &mut table, cx);
        let save = Save::new(&table, &game_id, cx.now);
        if before.as_ref().is_none_or(|it| !it.is_like(&save)) {
            cx.library.put_game(&save);
            cx.library.tally(&game_id, table.referee(), cx.now);
        }
    }

    fn sync(&mut self, id: RoomId, table: &mut Table, cx: &mut Context) {
        let tools = tools(&self.curve, cx);
        let held = self
            .rooms
            .get_mut(&id)
            .expect("only a room that is held is synced");
        let has_changed = held.room.sync(table, tools);
        held.is_thinking = matches!(table.stage(), Stage::Thinking(_));
        if !has_changed && !held.is_stale {
            return;
        }
        held.room.local.is_closed |= !table.referee().config().is_apart;
        let is_new_rematch =
            held.room.state().is_some_and(|it| it.has_rematch) && !held.room.local.has_gone_on;
        let next = is_new_rematch.then(|| held.room.next(tools)).flatten();
        held.room.local.has_gone_on |= is_new_rematch;
        held.item = InboxItem::new(&held.room, table);
        self.store(id, cx);
        if let Some(next) = next.filter(|it| !self.rooms.contains_key(&it.id)) {
            self.hold(next, cx);
        }
    }

    fn store(&mut self, id: RoomId, cx: &mut Context) {
        let held = self
            .rooms
            .get_mut(&id)
            .expect("only a room that is held is stored");
        held.is_stale = false;
        held.room.note_time(cx.now);
        if held.room.local.is_closed {
            (held.item, held.is_thinking) = (None, false);
        }
        // What another tab has just stored needs no answer, although its bytes may be in another order.
        if cx
            .library
            .store
            .get(&room_key(id))
            .is_none_or(|stored| !is_like(&stored, &held.room))
        {
            cx.library.store.set(&room_key(id), room_text(&held.room));
        }
        held.stored = cx.library.store.get(&room_key(id));
    }

    fn subscribe(&mut self, cx: &mut Context) {
        let is_wanted = |room: &&Room| room.state().is_some() || self.joining == Some(room.id);
        let subscription = |room: &Room| Subscription {
            room: room.id,
            key: room.relay_key(),
            relays: room.relays(),
        };
        let rooms = self.rooms.values().map(|it| &it.room).filter(is_wanted);
        let wanted: Vec<Subscription> = rooms
            .map(subscription)
            .filter(|it| !it.relays.is_empty())
            .collect();
        if wanted != self.subscriptions {
            self.connection
                .relays
                .retain(|(relay, _)| wanted.iter().any(|it| it.relays.contains(relay)));
            self.subscriptions.clone_from(&wanted);
            cx.run(ApartEffect::Subscribe(wanted));
        }
    }

    fn post(&mut self, cx: &mut Context) {
        for Subscription {
            room: id, relays, ..
        } in &self.subscriptions
        {
            let room = &mut self
                .rooms
                .get_mut(id)
                .expect("only a room that is held is listened to")
                .room;
            let connection = self.connection.to(relays);
            // A message says which relays its sender can read, so it waits for the first.
            let reached = connection.as_good_as(RelayState::WrongClock);
            if let Some(post) = (!reached.is_empty())
                .then(|| room.take_post(&reached))
                .flatten()
            {
                let (bytes, urgency, readers) = (post.message.pack(), post.urgency, post.readers);
                cx.run(ApartEffect::Post {
                    room: *id,
                    bytes,
                    urgency,
                    readers,
                });
            }
        }
    }
}

fn is_like(text: &str, room: &Room) -> bool {
    read_room(text).is_some_and(|(_, bytes)| room.is_within(&bytes))
}

pub(super) fn delivery(room: &Room, relays: RelayState) -> Delivery {
    match relays {
        _ if room.is_delivered() => Delivery::Delivered,
        _ if room.is_sent() && !room.relays().is_empty() => Delivery::AtRelay,
        RelayState::Online | RelayState::Connecting => Delivery::Sending,
        RelayState::Refusing | RelayState::WrongClock | RelayState::Down => Delivery::ByHand,
    }
}

fn is_expired(room: &Room, now: f64) -> bool {
    let age = now - room.local.updated;
    match room.state() {
        None => age > DAY_MILLIS,
        Some(_) if room.local.is_closed => room.is_sent() || age > PATIENCE_MILLIS,
        Some(state) if state.is_running() => false,
        Some(state)
            if state.requests.is_empty()
                && state.has_all_secrets()
                && !state.referee.is_match_running() =>
        {
            age > AFTERMATH_MILLIS
        }
        Some(_) => age > PATIENCE_MILLIS,
    }
}
