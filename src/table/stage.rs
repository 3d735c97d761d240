//! Whom the table waits for and whose hand may show. Both are derived, and never stored.

use super::{Lesson, Table};
use crate::Seat;

/// What the table is waiting for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// For this person to lift the cover.
    Covered(Seat),
    Turn(Seat),
    /// For this person, whose turn is over, to hand the device on.
    Done(Seat),
    Thinking(Seat),
    /// For a link from this person, who plays on another device.
    Away(Seat),
    Over,
    /// The game is shown as it was after this many moves.
    Replay(usize),
    /// A lesson's last step is done.
    Learned,
}

impl Table {
    pub fn stage(&self) -> Stage {
        if let Some(at) = self.replay {
            return Stage::Replay(at);
        }
        if self.lesson.as_ref().is_some_and(Lesson::is_done) {
            return Stage::Learned;
        }
        let Some(mover) = self.game.turn() else {
            return Stage::Over;
        };
        if let Some(owner) = self.terms.owner().filter(|_| self.awaits_owner) {
            return Stage::Covered(owner);
        }
        match self.lifted.filter(|_| self.terms.covers()) {
            Some(seat) if seat == mover => Stage::Turn(seat),
            Some(seat) => Stage::Done(seat),
            None if !self.terms.is_person(mover) => Stage::Thinking(mover),
            None if self.terms.covers() => Stage::Covered(mover),
            None if self.terms.apart.is_some_and(|seat| seat != mover) => Stage::Away(mover),
            None => Stage::Turn(mover),
        }
    }

    /// The seat whose secrets may show.
    pub fn viewer(&self) -> Option<Seat> {
        match self.stage() {
            Stage::Turn(seat) | Stage::Done(seat) => Some(seat),
            Stage::Replay(_) => None,
            Stage::Covered(_) => self.peeking,
            _ => self.peeking.or(self.terms.owner()),
        }
    }

    /// The seat at the near edge of the picture. A peek does not change it, so that the name stays under the
    /// finger.
    pub fn near(&self) -> Seat {
        let viewer = self.viewer().filter(|_| self.peeking.is_none());
        viewer
            .or(self.terms.owner())
            .or(self.next_person())
            .unwrap_or_default()
    }

    /// The first person from the mover on, in the order of play.
    pub fn next_person(&self) -> Option<Seat> {
        self.terms
            .people_from(self.game.turn().unwrap_or_default())
            .first()
            .copied()
    }
}
