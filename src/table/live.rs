//! What a room in live play does to a table, over the heads of the people at it.

use super::Table;
use crate::Seat;
use crate::client::Transport;
use crate::referee::{Command, NoteKind, Referee};

impl Table {
    /// See [`Referee::reconcile`].
    pub fn reconcile(&mut self, other: &Referee) -> Vec<Seat> {
        let point = |referee: &Referee| (referee.game().moves(), referee.game().result());
        let before = point(&self.referee);
        let amendments = self.referee.log().amendments;
        let overruled = self.referee.reconcile(other);
        self.follow(point(&self.referee) != before, amendments);
        overruled
    }

    /// Makes these seats the device's, if the game is played apart. A turn that was begun here for a seat
    /// that is now elsewhere is taken back: nobody else has seen it.
    pub fn set_seats(&mut self, seats: Vec<Seat>) {
        let mover = self.referee.game().turn();
        let config = self.referee.config();
        let is_elsewhere = config.is_apart && mover.is_some_and(|it| !seats.contains(&it));
        self.client.set_seats(seats, config);
        if is_elsewhere && self.referee.has_open_turn() {
            self.execute(Command::AbandonTurn);
        }
    }

    pub fn set_transport(&mut self, transport: Transport) {
        self.client.transport = transport;
    }

    pub fn is_live(&self) -> bool {
        matches!(self.client.transport, Transport::Live { .. })
    }

    pub fn go_apart(&mut self) {
        self.execute(Command::GoApart);
    }

    pub fn drop_proposal(&mut self) {
        self.execute(Command::Decline);
    }

    pub fn note(&mut self, kind: NoteKind, seat: Seat) {
        self.execute(Command::Note(kind, seat));
    }

    pub fn rename(&mut self, seat: Seat, name: &str) {
        self.referee.rename(seat, name);
    }

    pub fn into_referee(self) -> Referee {
        self.referee
    }
}
