//! A table whose game is played apart. Its room is the authority: moves are played here at once, and all else that
//! the table decides is only passed on.

use super::Table;
use crate::client::Seating;
use crate::referee::{Command, Referee, Undo};

/// What a table knows of its room.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Remote {
    pub delivery: Delivery,
    /// Whether this device leaves the board to another screen.
    pub shows_hand_only: bool,
    /// Whether some seats are still free.
    pub is_lobby: bool,
}

/// How far the latest thing that was done on this device has got.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Delivery {
    /// The device that must answer it has it.
    #[default]
    Delivered,
    AtRelay,
    Sending,
    /// No relay will take it, so it needs a link.
    ByHand,
}

impl Table {
    /// What has been decided here since the last call, besides moves.
    pub fn take_commands(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.outbox)
    }

    pub fn set_remote(&mut self, remote: Remote) {
        self.remote = remote;
    }

    /// Takes the game as its room has it. A turn that is still open here stays, if nothing has overtaken it.
    pub fn follow_room(&mut self, mut referee: Referee, seating: Seating) {
        let point = |referee: &Referee| {
            (
                referee.game().move_count(),
                referee.game().turn(),
                referee.log().takebacks.len(),
            )
        };
        let open = self
            .unsent_moves(&referee)
            .into_iter()
            .filter(|_| referee.game().turn().is_some_and(|it| seating.has(it)));
        for mv in open.collect::<Vec<crate::Move>>() {
            let mover = referee.game().turn();
            if mover.is_none_or(|seat| referee.execute(Command::Play(seat, mv)).is_err()) {
                break;
            }
        }
        let (before, amendments) = (point(&self.referee), self.referee.log().amendments);
        let has_other_hands =
            self.referee.sealing().map(|it| &it.hands) != referee.sealing().map(|it| &it.hands);
        self.referee = referee;
        self.client.set_seating(seating, self.referee.config());
        self.follow(point(&self.referee) != before, amendments);
        if has_other_hands {
            self.odds = None;
            self.set_review(None);
        }
    }

    /// The moves that were made here and that `room` lacks, unless it has gone another way meanwhile.
    pub fn unsent_moves(&self, room: &Referee) -> Vec<crate::Move> {
        let synced = self.referee.sealing().map(|it| it.synced);
        let is_same_point = synced == Some(room.game().move_count())
            && self.referee.log().amendments == room.log().amendments
            && self.referee.log().takebacks == room.log().takebacks;
        let mut moves = self.referee.game().moves();
        moves.split_off(synced.filter(|_| is_same_point).unwrap_or(moves.len()))
    }

    /// Keeps a command for the room. Returns whether it takes effect here too.
    pub(super) fn pass_on(&mut self, command: &Command) -> bool {
        match command {
            _ if !self.referee.config().is_apart => true,
            Command::Play(..) => true,
            Command::Undo(asker) => self.referee.undo_for(*asker) == Some(Undo::Move),
            _ => {
                self.outbox.push(command.clone());
                false
            }
        }
    }
}
