//! How the people at one device share it.

use crate::Seat;

#[derive(Clone, Debug, PartialEq)]
pub enum Sharing {
    /// The device is passed round, covered. One person alone needs no cover.
    Passed {
        /// The person who looks at their hand out of turn.
        peeker: Option<Seat>,
    },
    /// The device lies between its people.
    FaceToFace {
        /// The seats whose hands a finger holds open.
        held: Vec<Seat>,
        /// The hand that a key has opened. The next move closes it.
        latched: Option<Seat>,
    },
    /// One person plays every seat, as on the analysis board.
    Solo,
}

impl Sharing {
    pub const PASSED: Sharing = Sharing::Passed { peeker: None };
    pub const FACE_TO_FACE: Sharing = Sharing::FaceToFace {
        held: Vec::new(),
        latched: None,
    };

    pub fn new(is_face_to_face: bool) -> Sharing {
        if is_face_to_face {
            Sharing::FACE_TO_FACE
        } else {
            Sharing::PASSED
        }
    }

    pub fn is_face_to_face(&self) -> bool {
        matches!(self, Sharing::FaceToFace { .. })
    }

    pub fn peeker(&self) -> Option<Seat> {
        match self {
            Sharing::Passed { peeker } => *peeker,
            _ => None,
        }
    }

    pub(super) fn is_held_open(&self, seat: Seat) -> bool {
        matches!(self, Sharing::FaceToFace { held, latched } if held.contains(&seat) || *latched == Some(seat))
    }

    pub(super) fn hold(&mut self, seat: Seat, is_held: bool) {
        if let Sharing::FaceToFace { held, .. } = self {
            held.retain(|&own| own != seat);
            held.extend(is_held.then_some(seat));
        }
    }

    /// Opens a hand by key, or closes it if it was open. `None` closes any.
    pub(super) fn latch(&mut self, seat: Option<Seat>) {
        if let Sharing::FaceToFace { latched, .. } = self {
            *latched = seat.filter(|_| *latched != seat);
        }
    }

    pub(super) fn peek(&mut self, seat: Option<Seat>) {
        if let Sharing::Passed { peeker } = self {
            *peeker = seat;
        }
    }

    /// The same way of sharing, with no hand open.
    pub fn closed(&self) -> Sharing {
        match self {
            Sharing::Solo => Sharing::Solo,
            _ => Sharing::new(self.is_face_to_face()),
        }
    }
}
