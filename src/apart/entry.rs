//! What a device does in a room. These types are the wire format, in postcard's encoding: only add to their ends.

use serde::{Deserialize, Serialize};

use super::RoomId;
use crate::deal::{Device, PublicMove, Secret, StepId};
use crate::engine::curve::{Curve, Key, Operation, hash};

pub type EntryId = [u8; 12];

/// The hash of a game's moves, takebacks and deals so far.
pub type Line = [u8; 8];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub author: Device,
    /// The latest entries that its author had.
    pub parents: Vec<EntryId>,
    pub acts: Vec<Act>,
    pub signature: Vec<u8>,
}

/// A seat is a `u8` here, since it is checked only when the act is applied.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Act {
    /// Takes a free seat, before the game begins. An empty name keeps the seat's.
    Sit {
        seat: u8,
        name: String,
    },
    Stand(u8),
    /// The host fixes who has each seat, so that a claim which comes late changes nothing.
    Begin(Vec<Option<(Device, String)>>),
    Leave,
    Moves {
        after: Line,
        moves: Vec<PublicMove>,
    },
    Resign(u8),
    /// The request is known by the id of this entry.
    Ask(Request),
    /// A no from the asker withdraws the request.
    Answer {
        request: EntryId,
        is_yes: bool,
    },
    CloseHands,
    UseHint,
    Peek(u8),
    Say(Saying),
    /// Adds to the relays that the room meets at.
    Relays(Vec<String>),
    Step(StepId, Vec<u8>),
    Reveal(Secret),
    /// A game that began before deals were sealed, as this device had it, with a request that stood and its votes.
    Resume {
        save: String,
        request: Option<(Request, Vec<u8>)>,
    },
}

/// What takes the consent of the other people.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Keeps so many moves.
    Undo(u32),
    OpenHands,
    Stop,
    Gather,
    Rematch,
    Computer {
        seat: u8,
        level: u8,
    },
    /// The asker's device takes the seat.
    Seat {
        seat: u8,
        name: String,
    },
}

/// There is no free chat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Saying {
    Hello,
    YourMove,
    WellPlayed,
    Oops,
    BackSoon,
    GoodGame,
}

impl Saying {
    pub const ALL: [Saying; 6] = [
        Saying::Hello,
        Saying::YourMove,
        Saying::WellPlayed,
        Saying::Oops,
        Saying::BackSoon,
        Saying::GoodGame,
    ];
}

impl Act {
    /// Whether people notice it. The steps of the deal take effect in any order.
    pub fn is_at_table(&self) -> bool {
        !matches!(self, Act::Step(..))
    }
}

impl Entry {
    pub fn id(&self) -> EntryId {
        hash(&(self.author, &self.parents, &self.acts))
    }

    pub fn is_at_table(&self) -> bool {
        self.acts.iter().any(Act::is_at_table)
    }

    pub fn sign(&mut self, room: RoomId, key: Key, curve: &dyn Curve) {
        self.signature = curve
            .run(Operation::Sign(key, &self.digest(room)))
            .expect("any key can sign");
    }

    pub fn is_genuine(&self, room: RoomId, curve: &dyn Curve) -> bool {
        let check = Operation::Verify {
            public_key: self.author,
            message: &self.digest(room),
            signature: &self.signature,
        };
        curve.run(check).is_some()
    }

    fn digest(&self, room: RoomId) -> [u8; 32] {
        hash(&(room, self.author, &self.parents, &self.acts))
    }
}
