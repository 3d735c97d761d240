//! What the views are told of games apart.

use super::rooms::delivery;
use super::{Apart, relays};
use crate::Seat;
use crate::apart::{Connection, EntryId, News, Pending, Request, Room, State};
use crate::app::{Context, Fetch, Session};
use crate::game::data::GameName;
use crate::referee::Snapshot;
use crate::table::{Delivery, Table};

pub struct ApartView<'a> {
    /// The relays that a new room would meet at.
    pub relays: Fetch<Vec<String>>,
    pub connection: &'a Connection,
    /// Whether a message has come from a later release.
    pub is_outdated: bool,
    pub is_joining: bool,
    /// Every game apart that has a room, with how far its last move has got.
    pub games: Vec<(&'a InboxItem, Delivery)>,
    /// The room of the game on the table.
    pub room: Option<RoomView<'a>>,
}

/// A game apart, as an onlooker would see it.
pub struct InboxItem {
    pub id: String,
    pub game: GameName,
    pub snapshot: Snapshot,
    pub own: Vec<Seat>,
    pub is_own_turn: bool,
    pub is_lobby: bool,
    pub has_rematch: bool,
    pub requests: Vec<RequestView>,
    /// The latest that has not been read.
    pub news: Option<News>,
    pub updated: f64,
}

pub struct RequestView {
    pub id: EntryId,
    pub request: Request,
    /// A newcomer who asks for a seat has none.
    pub asker: Option<Seat>,
    pub is_own: bool,
    /// Whether this device's answer is wanted.
    pub is_for_here: bool,
    pub missing: Vec<Seat>,
}

pub struct RoomView<'a> {
    pub item: &'a InboxItem,
    pub seats: Vec<SeatStatus>,
    pub awaited: Vec<Seat>,
    pub connection: Connection,
    /// Whether the deal is open to every device, as it was in older games.
    pub is_open: bool,
    /// Whether the game can still stay on this device.
    pub may_stay: bool,
    /// The relays that the game would use, if it goes by links.
    pub offered_relays: Vec<String>,
    pub link: &'a str,
    pub qr_code: Option<&'a str>,
    pub is_copied: Option<bool>,
    pub typed_name: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeatStatus {
    pub seat: Seat,
    pub occupant: Occupant,
    /// Whether this device could take it with nobody's consent.
    pub may_sit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occupant {
    Computer,
    Nobody,
    ThisDevice,
    /// Another device, which has all that has happened.
    UpToDate,
    Behind,
    Left,
}

impl InboxItem {
    pub(super) fn new(room: &Room, table: &Table) -> Option<InboxItem> {
        let (state, referee) = (room.state()?, table.referee());
        let own = room.own_seats();
        let is_own = |mover: Seat| own.contains(&mover) && !referee.is_dealing(|_| true);
        Some(InboxItem {
            id: room.local.game_id.clone(),
            game: table.game_name(),
            snapshot: referee.snapshot(None),
            is_own_turn: referee.game().turn().is_some_and(is_own),
            is_lobby: state.is_lobby(),
            has_rematch: state.has_rematch,
            requests: state
                .requests
                .iter()
                .map(|it| RequestView::new(it, room, state))
                .collect(),
            news: room.news().pop().map(|it| it.1),
            updated: room.local.updated,
            own,
        })
    }

    /// Whether it waits for somebody at this device.
    pub fn is_waiting(&self) -> bool {
        self.is_own_turn || self.requests.iter().any(|it| it.is_for_here)
    }
}

impl RequestView {
    fn new(pending: &Pending, room: &Room, state: &State) -> RequestView {
        let (own, missing) = (room.own_seats(), state.missing_votes(pending));
        let asker = pending.agreed.first().copied().filter(|_| {
            pending
                .asker
                .is_none_or(|it| !state.seats_of(it).is_empty())
        });
        let is_own = pending
            .asker
            .map_or(asker.is_some_and(|it| own.contains(&it)), |it| {
                it == room.device()
            });
        let is_concerned = |seat: &Seat| {
            missing.contains(seat)
                || pending.request.subject() == Some(*seat) && !pending.agreed.contains(seat)
        };
        RequestView {
            id: pending.id,
            request: pending.request.clone(),
            asker,
            is_own,
            is_for_here: !is_own && own.iter().any(is_concerned),
            missing,
        }
    }
}

impl RoomView<'_> {
    /// The id of the field that shows the invitation.
    pub const LINK_FIELD: &'static str = "invitation-link";
}

impl Apart {
    pub fn view(&self, session: Option<&Session>, cx: &Context) -> ApartView<'_> {
        let state_of = |room: &Room| self.connection.to(&room.relays()).state();
        let games = self
            .rooms
            .values()
            .filter_map(|it| Some((it.item.as_ref()?, delivery(&it.room, state_of(&it.room)))));
        ApartView {
            relays: relays::chosen(cx),
            connection: &self.connection,
            is_outdated: self.is_outdated,
            is_joining: self.joining.is_some(),
            games: games.collect(),
            room: self.room_view(session, cx),
        }
    }

    fn room_view(&self, session: Option<&Session>, cx: &Context) -> Option<RoomView<'_>> {
        let held = &self.rooms[&self.room_of(session?.id())?];
        let (room, state) = (&held.room, held.room.state()?);
        let status = |seat: Seat| SeatStatus {
            seat,
            may_sit: state.may_sit(seat, room.device()),
            occupant: match state.holders[seat.index()] {
                _ if !state.referee.config().is_person(seat) => Occupant::Computer,
                None => Occupant::Nobody,
                Some(holder) if holder.has_left => Occupant::Left,
                Some(holder) if holder.device == room.device() => Occupant::ThisDevice,
                Some(_) if room.is_up_to_date(seat) => Occupant::UpToDate,
                Some(_) => Occupant::Behind,
            },
        };
        Some(RoomView {
            item: held.item.as_ref()?,
            seats: state.seats().map(status).collect(),
            awaited: room.awaited(),
            connection: self.connection.to(&room.relays()),
            is_open: state.is_open(),
            may_stay: state.is_lobby() && room.has_undealt(),
            offered_relays: relays::for_room(room, cx),
            link: &self.invitation.link,
            qr_code: self.invitation.qr_code.as_deref(),
            is_copied: self.invitation.is_copied,
            typed_name: self.own_name(cx),
        })
    }
}
