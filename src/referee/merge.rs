//! Two copies of one game, from another tab or a file, become one. No move is ever lost:
//! copies that went different ways do not merge.

use std::cmp::Ordering;

use super::{Referee, TableLog, Takeback, note};
use crate::{Game, Move, Seat};

/// Where another copy of a game stands, seen from this one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Same,
    Ahead,
    Behind,
    Diverged,
}

impl Referee {
    pub fn compare(&self, other: &Referee) -> Progress {
        if opening(&self.game) != opening(&other.game) {
            return Progress::Diverged;
        }
        match (self.leads_to(other), other.leads_to(self)) {
            (true, true) => Progress::Same,
            (true, false) => Progress::Ahead,
            (false, true) => Progress::Behind,
            (false, false) => Progress::Diverged,
        }
    }

    /// Takes in the moves, agreements and notes of `other`, unless it has diverged.
    pub fn merge(&mut self, other: &Referee) -> Progress {
        let progress = self.compare(other);
        if progress == Progress::Diverged {
            return progress;
        }
        if progress == Progress::Ahead {
            self.game = other.game.clone();
            self.movers.clone_from(&other.movers);
        }
        self.merge_agreements(other);
        self.merge_notes(&other.log);
        if progress == Progress::Ahead {
            self.log.takebacks.clone_from(&other.log.takebacks);
        }
        progress
    }

    /// The moves, and a resignation or stop after them.
    pub(super) fn lines(&self) -> Vec<String> {
        let mut lines: Vec<String> = self.game.moves().iter().map(Move::to_string).collect();
        if self.game.is_cut_short() {
            let resigned = self.game.resigned();
            lines.push(resigned.map_or("stop".to_owned(), |seat| format!("resign {seat}")));
        }
        lines
    }

    /// Whether `later` went through this very point, by its moves or by those that it has taken back.
    fn leads_to(&self, later: &Referee) -> bool {
        let Some(takebacks) = later.log.takebacks.strip_prefix(&self.log.takebacks[..]) else {
            return false;
        };
        later.lines_before(takebacks).starts_with(&self.lines())
    }

    /// The lines as they were before these, the latest of the takebacks.
    fn lines_before(&self, takebacks: &[Takeback]) -> Vec<String> {
        let mut lines = self.lines();
        for takeback in takebacks.iter().rev() {
            lines.truncate(takeback.at);
            lines.extend_from_slice(&takeback.lines);
        }
        lines
    }

    fn merge_notes(&mut self, other: &TableLog) {
        let own = &mut self.log;
        own.helped |= other.helped;
        own.notes = match own.takebacks.len().cmp(&other.takebacks.len()) {
            Ordering::Equal => note::union(&own.notes, &other.notes),
            Ordering::Less => notes_after_takebacks(own, other),
            Ordering::Greater => notes_after_takebacks(other, own),
        };
    }

    fn merge_agreements(&mut self, other: &Referee) {
        if agreements(other) > agreements(self) {
            self.config.computers.clone_from(&other.config.computers);
            self.config.open_hands = other.config.open_hands;
            self.config.is_apart = other.config.is_apart;
            self.log.amendments = other.log.amendments;
        }
    }
}

/// The record of a game's start, without the names, which people give as they join a game apart.
fn opening(game: &Game) -> String {
    let mut start = game.at(0).expect("every game has a start");
    start.undo();
    for seat in Seat::all(start.players()) {
        start.rename(seat, "");
    }
    start.save()
}

/// Orders what two copies have agreed. The text only breaks a tie between changes that were made at the same
/// time, and does so in the same way on every device.
fn agreements(Referee { config, log, .. }: &Referee) -> (u32, String) {
    let agreed = (&config.computers, config.open_hands, config.is_apart);
    let text = serde_json::to_string(&agreed).expect("agreements are plain data");
    (log.amendments, text)
}

/// A takeback moves the notes after it back to its point, so the earlier copy's notes must move too.
fn notes_after_takebacks(earlier: &TableLog, later: &TableLog) -> Vec<note::Note> {
    let missed = &later.takebacks[earlier.takebacks.len()..];
    let mut notes = earlier.notes.clone();
    for takeback in missed {
        for note in &mut notes {
            note.at = note.at.min(takeback.at as u32);
        }
    }
    note::union(&later.notes, &notes)
}
