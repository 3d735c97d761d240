//! What takes the consent of every person. Round one device they all agree at once; apart, a proposal
//! travels with the game until it has every vote.

use serde::{Deserialize, Serialize};

use super::{NoteKind, Referee, Rejection};
use crate::{Level, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Motion {
    /// Takes back the last turn of a person, or a resignation or stop.
    Undo,
    OpenHands,
    Stop,
    /// Ends play apart: one device is passed round again.
    Gather,
    /// Goes on to the next game, in live play.
    Rematch,
    SetPlayer {
        seat: Seat,
        computer: Option<Level>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proposal {
    pub motion: Motion,
    /// The number of moves when it was made.
    pub at: usize,
    /// The proposer first. Never empty.
    pub agreed: Vec<Seat>,
}

impl Proposal {
    /// Every seat that it names.
    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> {
        let subject = match self.motion {
            Motion::SetPlayer { seat, .. } => Some(seat),
            _ => None,
        };
        self.agreed.iter().copied().chain(subject)
    }
}

impl Referee {
    pub fn has_agreed_to_rematch(&self) -> bool {
        self.game.turn().is_none() && self.log.has_note(NoteKind::AgreedRematch)
    }

    pub(super) fn agree(&mut self, motion: Motion, seats: &[Seat]) -> Result<(), Rejection> {
        if !self.is_in_order(motion) {
            return Err(Rejection::OutOfOrder);
        }
        if !seats.iter().all(|&seat| self.config.is_person(seat)) {
            return Err(Rejection::NotAPerson);
        }
        if seats.is_empty() && !self.config.people().is_empty() {
            return Err(Rejection::NotAPerson);
        }
        let standing = self.log.proposal.take().filter(|it| it.motion == motion);
        let mut proposal = standing.unwrap_or_else(|| {
            self.log.amend();
            Proposal {
                motion,
                at: self.game.move_count(),
                agreed: Vec::new(),
            }
        });
        proposal.add_votes(seats);
        self.log.proposal = Some(proposal);
        self.settle_proposal();
        Ok(())
    }

    pub(super) fn decline(&mut self) -> Result<(), Rejection> {
        self.log.proposal.take().ok_or(Rejection::OutOfOrder)?;
        self.log.amend();
        Ok(())
    }

    /// Drops a proposal that play has overtaken, and carries one that has every vote.
    pub(super) fn settle_proposal(&mut self) {
        let Some(proposal) = self.log.proposal.take() else {
            return;
        };
        let is_overtaken = proposal.motion == Motion::Undo && proposal.at != self.game.move_count();
        if is_overtaken || !self.is_in_order(proposal.motion) {
            return;
        }
        let people = self.config.people();
        if people.iter().all(|seat| proposal.agreed.contains(seat)) {
            self.log.amend();
            self.carry(proposal.motion);
        } else {
            self.log.proposal = Some(proposal);
        }
    }

    fn is_in_order(&self, motion: Motion) -> bool {
        let is_running = self.game.turn().is_some();
        match motion {
            Motion::Undo => self.can_take_back_turn(),
            Motion::OpenHands => !self.config.open_hands,
            Motion::Stop => is_running,
            Motion::Gather => self.config.is_apart,
            Motion::Rematch => !is_running,
            Motion::SetPlayer { seat, computer } => {
                let now = self.config.computers.get(seat.index());
                is_running && now.is_some_and(|&now| now != computer)
            }
        }
    }

    fn carry(&mut self, motion: Motion) {
        match motion {
            Motion::Undo => self.take_back_turn(),
            Motion::OpenHands => {
                self.config.open_hands = true;
                self.log.helped = true;
                self.note(NoteKind::OpenedHands, Seat(0));
            }
            Motion::Stop => self
                .game
                .stop()
                .expect("a stop is in order only in mid-game"),
            Motion::Rematch => self.note(NoteKind::AgreedRematch, Seat(0)),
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
    }
}

impl Proposal {
    pub(super) fn add_votes(&mut self, seats: &[Seat]) {
        for &seat in seats {
            if !self.agreed.contains(&seat) {
                self.agreed.push(seat);
            }
        }
    }
}
