//! Who has each seat of a live game, and taking or leaving one.

use super::LiveDialog;
use crate::Seat;
use crate::app::Model;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occupant {
    Computer,
    Nobody,
    ThisDevice,
    Connected,
    /// Another device, which has not been heard from lately.
    Absent,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeatStatus {
    pub seat: Seat,
    pub occupant: Occupant,
}

impl Model {
    /// Empty unless the game is live.
    pub fn live_seats(&self) -> Vec<SeatStatus> {
        let (Some(member), Some(session)) = (&self.live.member, &self.session) else {
            return Vec::new();
        };
        let referee = session.table.referee();
        let here = session.table.client().seating().people(referee.config());
        let is_open = self.live.connection.is_open();
        let occupant = |seat| match seat {
            _ if !referee.config().is_person(seat) => Occupant::Computer,
            _ if here.contains(&seat) => Occupant::ThisDevice,
            _ if member.is_free(seat, referee) => Occupant::Nobody,
            _ if is_open && member.is_present(seat, referee, self.now) => Occupant::Connected,
            _ => Occupant::Absent,
        };
        let status = |seat| SeatStatus {
            seat,
            occupant: occupant(seat),
        };
        Seat::all(referee.game().players()).map(status).collect()
    }

    pub fn has_free_seat(&self) -> bool {
        (self.live_seats().iter()).any(|it| it.occupant == Occupant::Nobody)
    }

    /// The typed name goes to a single seat. The invitation stays in view while others have yet to come.
    pub(in crate::app) fn sit(&mut self, seats: &[Seat]) {
        let (Some(member), Some(session)) = (&mut self.live.member, &mut self.session) else {
            return;
        };
        let typed = std::mem::take(&mut self.live.name);
        let name = if seats.len() == 1 { &typed } else { "" };
        for &seat in seats {
            member.sit(seat, name, &mut session.table, self.now);
        }
        if self.dialog != Some(LiveDialog::Room.into()) || !self.has_free_seat() {
            self.dialog = None;
        }
    }

    pub(super) fn stand(&mut self, seat: Seat) {
        if let (Some(member), Some(session)) = (&mut self.live.member, &self.session) {
            member.stand(seat, session.table.referee(), self.now);
        }
    }

    pub(super) fn show_hand_only(&mut self, is_on: bool) {
        if let Some(member) = &mut self.live.member {
            member.room.shows_hand_only = is_on;
        }
    }
}
