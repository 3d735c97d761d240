//! What a table has agreed, beyond the rules: who plays, where, and with what help.

use serde::{Deserialize, Serialize};

use super::{NoteKind, Occasion, Series, Stake, TableLog, UndoRule};
use crate::{Level, Seat};

/// The help that the table agreed on at set-up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Aids {
    pub hints: bool,
    pub odds: bool,
    pub unseen: bool,
}

impl Default for Aids {
    fn default() -> Aids {
        Aids {
            hints: true,
            odds: false,
            unseen: true,
        }
    }
}

/// Part of the stored format: see `docs/saves.md`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct TableConfig {
    /// Each seat's level, or `None` for a person.
    pub computers: Vec<Option<Level>>,
    pub aids: Aids,
    pub open_hands: bool,
    /// The chair of seat 0. Seat 0 always begins, so the seats move round when another player does.
    pub first_chair: u8,
    /// Whether the people play on several devices.
    pub is_apart: bool,
    #[serde(rename = "match")]
    pub series: Option<Series>,
    /// Only a game under the usual rule is ever stored.
    #[serde(skip)]
    pub undo: UndoRule,
    /// Whether a coach checks each turn of a person, and speaks up before a blunder.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_coached: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub occasion: Option<Occasion>,
}

impl TableConfig {
    pub fn new(computers: Vec<Option<Level>>) -> TableConfig {
        TableConfig {
            computers,
            ..TableConfig::default()
        }
    }

    pub fn among_people(players: u8) -> TableConfig {
        TableConfig::new(vec![None; players.into()])
    }

    /// Whether this can be the configuration of a game for `players`.
    pub fn fits(&self, players: u8) -> bool {
        self.computers.len() == usize::from(players)
            && self.first_chair < players
            && self.series.iter().all(|series| series.fits(players))
            && (self.occasion.iter()).all(|it| it.is_within_limits() && self.soloist().is_some())
    }

    /// The person, if there is just one and the computers are on the same device.
    pub fn soloist(&self) -> Option<Seat> {
        match self.people()[..] {
            [person] if !self.is_apart => Some(person),
            _ => None,
        }
    }

    /// The computers' levels, in the order of their seats.
    pub fn rivals(&self) -> impl Iterator<Item = Level> {
        self.computers.iter().flatten().copied()
    }

    /// What one person's game against computers is played for, as long as it has a deal of its own.
    pub fn stake(&self, log: &TableLog) -> Option<Stake> {
        let stake = (self.occasion.as_ref()).map_or(Some(Stake::Rating), Occasion::stake);
        stake.filter(|_| self.people().len() == 1 && !log.is_copy)
    }

    /// The seed of the computers' choices in the game `id`. In a shared deal, everybody meets the same answers.
    pub fn luck(&self, id: &str) -> String {
        match &self.occasion {
            Some(Occasion::Day(day)) => format!("day {day}"),
            Some(Occasion::Challenge { luck, .. }) => luck.clone(),
            Some(Occasion::Stop { .. }) | None => id.to_owned(),
        }
    }

    pub fn is_helped(&self, log: &TableLog) -> bool {
        log.helped || self.open_hands || log.has_note(NoteKind::OpenedHands)
    }

    /// What the first help would cost.
    pub fn cost_of_help(&self, log: &TableLog) -> Option<Stake> {
        self.stake(log).filter(|_| !self.is_helped(log))
    }

    pub fn players(&self) -> u8 {
        self.computers.len() as u8
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.computers.get(seat.index()) == Some(&None)
    }

    pub fn people(&self) -> Vec<Seat> {
        self.people_from(Seat(0))
    }

    /// The people in the order of play, from `first` on.
    pub fn people_from(&self, first: Seat) -> Vec<Seat> {
        let seats = Seat::all(self.players()).map(|step| Seat((first.0 + step.0) % self.players()));
        seats.filter(|&seat| self.is_person(seat)).collect()
    }

    /// A player's place at the table, which stays the same from game to game. It gives their colour and edge.
    pub fn chair(&self, seat: Seat) -> usize {
        self.chairs().of(seat).index()
    }

    /// The seat of the player in chair 0, who is the same from game to game.
    pub fn seat_in_chair_zero(&self) -> Seat {
        Seat((self.players() - self.first_chair) % self.players())
    }

    pub fn chairs(&self) -> Chairs {
        Chairs([0, 1, 2, 3].map(|seat| Seat((seat + self.first_chair) % self.players())))
    }
}

/// Each seat's chair, named by the seat that it has when the first chair begins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chairs([Seat; 4]);

impl Chairs {
    pub fn of(self, seat: Seat) -> Seat {
        self.0[seat.index()]
    }
}

impl Default for Chairs {
    fn default() -> Chairs {
        Chairs([0, 1, 2, 3].map(Seat))
    }
}
