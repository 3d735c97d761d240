//! What a game's record does not hold: who plays each seat, what was agreed, and what the log notes.

use serde::{Deserialize, Serialize};

use super::HandOrder;
use crate::{Level, Seat};

/// The help that the table agreed on at set-up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aids {
    pub hints: bool,
    pub odds: bool,
    pub unseen: bool,
}

impl Aids {
    pub const NONE: Aids = Aids {
        hints: false,
        odds: false,
        unseen: false,
    };
    pub const USUAL: Aids = Aids {
        hints: true,
        odds: false,
        unseen: true,
    };
}

/// Something that the log tells although it is not a move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    /// The number of moves before it.
    pub at: u32,
    pub kind: NoteKind,
    pub seat: Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NoteKind {
    Peeked,
    TookBack,
    ToComputer,
    ToPerson,
    OpenedHands,
}

/// Part of the stored format: see `docs/saves.md`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Terms {
    /// Each seat's level, or `None` for a person.
    pub computers: Vec<Option<Level>>,
    pub aids: Aids,
    pub open_hands: bool,
    /// The chair of seat 0, so that people keep their side of the tablet when another begins.
    pub first_chair: u8,
    /// When playing by links, the seat that has this device.
    pub apart: Option<Seat>,
    pub notes: Vec<Note>,
    pub orders: Vec<HandOrder>,
    /// Whether a hint was used, or a move taken back after its consequences were seen.
    pub helped: bool,
}

impl Terms {
    pub fn new(computers: Vec<Option<Level>>, aids: Aids) -> Terms {
        Terms {
            orders: vec![HandOrder::default(); computers.len()],
            computers,
            aids,
            open_hands: false,
            first_chair: 0,
            apart: None,
            notes: Vec::new(),
            helped: false,
        }
    }

    /// Whether these can be the terms of a game for `players`.
    pub fn fit(&self, players: u8) -> bool {
        let mut seats = self.notes.iter().map(|note| note.seat).chain(self.apart);
        [self.computers.len(), self.orders.len()] == [usize::from(players); 2]
            && self.first_chair < players
            && seats.all(|seat| seat.0 < players)
    }

    /// The same people and agreements for another game.
    pub fn afresh(&self) -> Terms {
        Terms {
            notes: Vec::new(),
            helped: false,
            apart: None,
            ..self.clone()
        }
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.computers[seat.index()].is_none()
    }

    pub fn people(&self) -> Vec<Seat> {
        Seat::all(self.computers.len() as u8)
            .filter(|&seat| self.is_person(seat))
            .collect()
    }

    /// The people in the order of play, from `first` on.
    pub fn people_from(&self, first: Seat) -> Vec<Seat> {
        let (earlier, later): (Vec<Seat>, Vec<Seat>) =
            self.people().into_iter().partition(|&seat| seat < first);
        [later, earlier].concat()
    }

    /// The seat that always has the device, if it is not passed round.
    pub fn owner(&self) -> Option<Seat> {
        self.apart.or(if let [only] = self.people()[..] {
            Some(only)
        } else {
            None
        })
    }

    /// Whether hands are covered between turns.
    pub fn covers(&self) -> bool {
        self.apart.is_none() && !self.open_hands && self.people().len() > 1
    }

    /// The side of the tablet at which a person sits, in quarter turns clockwise from the bottom.
    pub fn side_of(&self, seat: Seat) -> u8 {
        let chair = |seat: Seat| (seat.0 + self.first_chair) % self.computers.len() as u8;
        let people = self.people();
        let before = people
            .iter()
            .filter(|&&other| chair(other) < chair(seat))
            .count() as u8;
        match people.len() {
            _ if self.owner().is_some() => 0,
            2 => 2 * before,
            3 if before == 2 => 3,
            _ => before,
        }
    }
}
