//! What the views are told of live play.

use super::attendance::{Attendance, is_own_turn};
use super::{Room, RoomState, relays};
use crate::Seat;
use crate::app::{Context, Fetch, Session};
use crate::live::Connection;
use crate::table::Table;

pub struct LiveView<'a> {
    /// The relays that a new room would meet at.
    pub relays: Fetch<Vec<String>>,
    pub connection: &'a Connection,
    /// Whether a message has come from a later release.
    pub is_outdated: bool,
    pub is_joining: bool,
    /// The room of the game on the table.
    pub room: Option<RoomView<'a>>,
}

pub struct RoomView<'a> {
    pub seats: Vec<SeatStatus>,
    pub is_own_turn: bool,
    /// Whether something that was done here has yet to reach a relay.
    pub is_sending: bool,
    pub link: &'a str,
    pub qr_code: Option<&'a str>,
    pub is_copied: Option<bool>,
    pub typed_name: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeatStatus {
    pub seat: Seat,
    pub occupant: Occupant,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occupant {
    Computer,
    Nobody,
    ThisDevice,
    Connected,
    /// Another device, which has not been heard from lately.
    Absent,
}

impl RoomView<'_> {
    /// The id of the field that shows the invitation.
    pub const LINK_FIELD: &'static str = "live-link";

    pub fn has_free_seat(&self) -> bool {
        self.seats.iter().any(|it| it.occupant == Occupant::Nobody)
    }
}

impl Room {
    pub fn view(&self, session: Option<&Session>, cx: &Context) -> LiveView<'_> {
        let room = match (&self.state, session) {
            (RoomState::In(attendance), Some(Session { table, .. })) => Some(RoomView {
                seats: self.seats(attendance, table, cx.now),
                is_own_turn: is_own_turn(table),
                is_sending: attendance.member.is_sending(),
                link: &attendance.link,
                qr_code: attendance.qr_code.as_deref(),
                is_copied: attendance.is_copied,
                typed_name: &attendance.name,
            }),
            _ => None,
        };
        LiveView {
            relays: relays::chosen(cx),
            connection: &self.connection,
            is_outdated: self.is_outdated,
            is_joining: matches!(self.state, RoomState::Joining(..)),
            room,
        }
    }

    fn seats(
        &self,
        Attendance { member, .. }: &Attendance,
        table: &Table,
        now: f64,
    ) -> Vec<SeatStatus> {
        let (referee, here) = (table.referee(), table.people_here());
        let occupant = |seat| match seat {
            _ if !referee.config().is_person(seat) => Occupant::Computer,
            _ if here.contains(&seat) => Occupant::ThisDevice,
            _ if member.is_free(seat, referee) => Occupant::Nobody,
            _ if self.connection.is_open() && member.is_present(seat, referee, now) => {
                Occupant::Connected
            }
            _ => Occupant::Absent,
        };
        Seat::all(referee.game().players())
            .map(|seat| SeatStatus {
                seat,
                occupant: occupant(seat),
            })
            .collect()
    }
}
