//! What takes the consent of every person. Round one device they all agree at once. Apart, their room counts
//! the votes.

use super::{NoteKind, Referee, Rejection};
use crate::{Level, Seat};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    /// Takes back the last turn of a person, or a resignation or stop.
    Undo,
    OpenHands,
    Stop,
    /// Ends play apart: one device is passed round again.
    Gather,
    SetPlayer {
        seat: Seat,
        computer: Option<Level>,
    },
}

impl Referee {
    pub fn is_in_order(&self, motion: Motion) -> bool {
        let is_running = self.game.turn().is_some();
        match motion {
            Motion::Undo => self.can_take_back_turn(),
            Motion::OpenHands => !self.config.open_hands,
            Motion::Stop => is_running,
            Motion::Gather => self.config.is_apart,
            Motion::SetPlayer { seat, computer } => {
                let now = self.config.computers.get(seat.index());
                let is_fixed = self.config.occasion.is_some();
                is_running && !is_fixed && now.is_some_and(|&now| now != computer)
            }
        }
    }

    pub(super) fn carry(&mut self, motion: Motion) -> Result<(), Rejection> {
        if !self.is_in_order(motion) {
            return Err(Rejection::OutOfOrder);
        }
        self.log.amend();
        match motion {
            Motion::Undo => self.take_back_turn(),
            Motion::OpenHands => {
                self.config.open_hands = true;
                self.log.helped = true;
                self.note(NoteKind::OpenedHands, Seat(0));
            }
            Motion::Stop => self.game.stop()?,
            Motion::Gather => {
                self.config.is_apart = false;
                self.note(NoteKind::Gathered, Seat(0));
            }
            Motion::SetPlayer { seat, computer } => {
                let before = std::mem::replace(&mut self.config.computers[seat.index()], computer);
                self.log.helped = true;
                match (before, computer) {
                    (None, Some(_)) => self.note(NoteKind::ToComputer, seat),
                    (Some(_), None) => self.note(NoteKind::ToPerson, seat),
                    _ => {}
                }
            }
        }
        Ok(())
    }
}
