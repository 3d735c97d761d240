//! Whom the table waits for, and whose hand may show. Both are derived, and never stored or set.

use super::{Client, Seating, Sharing};
use crate::Seat;
use crate::referee::{NoteKind, Status};

/// What the table is waiting for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// For players to join, or for their devices to deal the mover's cards.
    Dealing,
    /// For this person to lift the cover.
    Covered(Seat),
    Turn(Seat),
    /// For this person, whose turn is over, to hand the device on.
    Done(Seat),
    Thinking(Seat),
    /// For this seat, which plays on another device.
    Away(Seat),
    Over,
    /// The game is shown as it was after this many moves.
    Replay(usize),
    /// A lesson's last step is done, or a puzzle solved.
    Learned,
}

/// How the hands of this device's people are kept from each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Privacy {
    /// No person plays here, or all hands lie open, or one person plays every seat.
    Public,
    /// One person has always had the device.
    Owned(Seat),
    /// One person is left at a device that others have held, and may not be the one who holds it now.
    Inherited(Seat),
    /// The device is passed round, covered.
    Passed,
    /// The device lies between its people, who each hold their own hand open.
    FaceToFace,
}

impl Client {
    pub fn stage(&self, status: Status) -> Stage {
        if let Some(at) = self.replay {
            return Stage::Replay(at);
        }
        let Some(mover) = status.turn else {
            return Stage::Over;
        };
        let plays_here = self.seating.has(mover);
        let is_person = status.config.is_person(mover);
        match (self.privacy(status), self.holder) {
            (Privacy::Inherited(seat), None) => Stage::Covered(seat),
            (Privacy::Passed, Some(holder)) if holder != mover => Stage::Done(holder),
            _ if status.is_dealing(|seat| self.seating.has(seat)) => Stage::Dealing,
            _ if !plays_here => Stage::Away(mover),
            (Privacy::Passed, None) if is_person => Stage::Covered(mover),
            _ if is_person => Stage::Turn(mover),
            _ => Stage::Thinking(mover),
        }
    }

    /// The seat whose secrets the whole table may show. This and [`Client::open_hands`] alone decide what shows.
    pub fn viewer(&self, status: Status) -> Option<Seat> {
        self.actor(status)
            .filter(|_| self.privacy(status) != Privacy::FaceToFace)
    }

    /// Face to face, the seats whose hands may show at their own edge.
    pub fn open_hands(&self, status: Status) -> Vec<Seat> {
        let mut people = self.seating.people(status.config);
        people.retain(|seat| {
            let is_open = self.sharing.is_held_open(*seat);
            self.is_face_to_face(status) && (is_open || status.config.open_hands)
        });
        people
    }

    /// The seat in whose name a tap is made.
    pub fn actor(&self, status: Status) -> Option<Seat> {
        match self.stage(status) {
            Stage::Turn(seat) | Stage::Done(seat) => Some(seat),
            Stage::Replay(_) => None,
            Stage::Dealing => self.holder.or(self.sole_person(status)),
            Stage::Covered(_) => self.sharing.peeker(),
            Stage::Thinking(_) | Stage::Away(_) | Stage::Over | Stage::Learned => {
                self.sharing.peeker().or(self.sole_person(status))
            }
        }
    }

    /// The seat at the near edge of the picture. A peek does not turn the table.
    pub fn near(&self, status: Status) -> Seat {
        let viewer = self
            .viewer(status)
            .filter(|_| self.sharing.peeker().is_none());
        let near = viewer.or(self.next_person(status));
        near.unwrap_or(status.config.seat_in_chair_zero())
    }

    /// A device that lies flat shows a replay the same way up as the game.
    pub fn is_flat_replay(&self, status: Status) -> bool {
        self.privacy(status) == Privacy::FaceToFace && !self.is_face_to_face(status)
    }

    /// The first of this device's people from the mover on, in the order of play.
    pub fn next_person(&self, status: Status) -> Option<Seat> {
        let here = self.seating.people(status.config);
        let in_order = status.config.people_from(status.turn.unwrap_or(Seat(0)));
        in_order.into_iter().find(|seat| here.contains(seat))
    }

    /// Whether `seat` may look at its hand out of turn.
    pub fn may_peek(&self, status: Status, seat: Seat) -> bool {
        let is_waiting = match self.stage(status) {
            Stage::Covered(mover) | Stage::Thinking(mover) | Stage::Away(mover) => mover != seat,
            _ => false,
        };
        is_waiting
            && self.privacy(status) == Privacy::Passed
            && self.seating.people(status.config).contains(&seat)
    }

    /// Whether several people use the device, and so it must hide their hands when it is put away.
    pub fn is_shared(&self, status: Status) -> bool {
        matches!(self.privacy(status), Privacy::Passed | Privacy::FaceToFace)
    }

    pub(super) fn privacy(&self, Status { config, log, .. }: Status) -> Privacy {
        let was_shared = match &self.seating {
            Seating::Own { people, .. } => people.len() > 1 || !self.departed.is_empty(),
            _ => log.has_note(NoteKind::ToComputer),
        };
        match self.seating.people(config)[..] {
            [] => Privacy::Public,
            [seat] if was_shared && !config.open_hands => Privacy::Inherited(seat),
            [seat] => Privacy::Owned(seat),
            _ if self.sharing.is_face_to_face() => Privacy::FaceToFace,
            _ if config.open_hands || self.sharing == Sharing::Solo => Privacy::Public,
            _ => Privacy::Passed,
        }
    }

    fn sole_person(&self, status: Status) -> Option<Seat> {
        match self.privacy(status) {
            Privacy::Owned(seat) | Privacy::Inherited(seat) => Some(seat),
            Privacy::Public | Privacy::Passed | Privacy::FaceToFace => None,
        }
    }
}
