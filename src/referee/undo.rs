//! Who may take a move back. It follows from the game alone, so a reload changes nothing.

use serde::{Deserialize, Serialize};

use super::{NoteKind, Referee, Rejection};
use crate::{Happening, Reason, Seat, battle_line, blox};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Undo {
    /// The asker's last move, which showed them nothing new.
    Move,
    /// The last turn of somebody who plays alone.
    Turn,
    /// The last turn of a person, if the whole table agrees.
    ByConsent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum UndoRule {
    /// What has shown its player something new takes consent, or counts as help.
    #[default]
    Usual,
    /// Any choice may be taken back, as on the analysis board.
    Free,
    /// None may, as in a lesson or a puzzle.
    Never,
}

/// What the table agreed to take back. With it, a copy of the game that still has those moves is known to
/// be behind, and not ahead.
#[derive(Clone, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Takeback {
    /// The number of moves that were kept.
    pub at: usize,
    /// The lines of the record that went.
    pub lines: Vec<String>,
}

impl Referee {
    /// What `asker`, or somebody who has named no seat, may take back.
    pub fn undo_for(&self, asker: Option<Seat>) -> Option<Undo> {
        if self.config.undo != UndoRule::Usual {
            (self.config.undo == UndoRule::Free && !self.movers.is_empty()).then_some(Undo::Move)
        } else if asker.is_some_and(|seat| self.is_last_move_free(seat)) {
            Some(Undo::Move)
        } else if !self.can_take_back_turn() {
            None
        } else if self.config.people().len() > 1 {
            Some(Undo::ByConsent)
        } else {
            Some(Undo::Turn)
        }
    }

    pub(super) fn undo(&mut self, asker: Option<Seat>) -> Result<(), Rejection> {
        match self.undo_for(asker) {
            Some(Undo::Move) if self.config.undo == UndoRule::Free => self.take_back_choice(),
            Some(Undo::Move) => self.rewind(self.game.move_count() - 1),
            Some(Undo::Turn) => self.take_back_turn(),
            Some(Undo::ByConsent) => return Err(Rejection::NeedsConsent),
            None => return Err(Rejection::OutOfOrder),
        }
        Ok(())
    }

    pub(super) fn can_take_back_turn(&self) -> bool {
        self.is_cut_short() || self.start_of_last_persons_turn().is_some()
    }

    pub(super) fn take_back_turn(&mut self) {
        let has_shown_hands = self.game.turn().is_none();
        let mut lines = self.lines();
        let kept = match self.start_of_last_persons_turn() {
            Some(start) if !self.is_cut_short() => start,
            _ => self.game.move_count(),
        };
        self.rewind(kept);
        self.log.helped = true;
        let mover = self.game.turn().unwrap_or(Seat(0));
        let has_rivals = self.config.people().len() > 1;
        // An onlooker's device has a copy too.
        if has_rivals || self.config.is_apart {
            self.log.takebacks.push(Takeback {
                at: kept,
                lines: lines.split_off(kept),
            });
        }
        if has_rivals {
            self.note(NoteKind::TookBack, mover);
        }
        if has_shown_hands {
            self.note(NoteKind::SawHands, mover);
        }
    }

    /// Takes back the last move that was a choice, and the forced ones after it.
    fn take_back_choice(&mut self) {
        while self.game.undo() && self.game.legal_moves().len() == 1 {}
        self.rewind(self.game.move_count());
    }

    /// Goes back to the game after `count` moves, with no resignation or stop.
    pub(super) fn rewind(&mut self, count: usize) {
        while self.is_cut_short() || self.game.move_count() > count {
            self.game.undo();
        }
        self.movers.truncate(count);
        for note in &mut self.log.notes {
            note.at = note.at.min(count as u32);
        }
    }

    pub(super) fn is_last_move_free(&self, asker: Seat) -> bool {
        let (Some(&mover), Some(turn)) = (self.movers.last(), self.game.turn()) else {
            return false;
        };
        let is_own = if self.config.is_apart {
            // A finished turn may have left the device.
            mover == asker && turn == asker
        } else {
            // With open hands there is no hand-over, so whoever moved last may still have the device.
            mover == asker || self.config.open_hands
        };
        is_own && self.config.is_person(mover) && !self.last_move_drew()
    }

    fn last_move_drew(&self) -> bool {
        let events = self.game.events(None, self.game.move_count() - 1);
        events.iter().flatten().any(|event| {
            matches!(
                event.what,
                Happening::Blox(blox::Event::Drew { .. })
                    | Happening::BattleLine(battle_line::Event::Drew { .. })
            )
        })
    }

    pub(super) fn is_cut_short(&self) -> bool {
        let reason = self.game.result().map(|result| result.reason);
        matches!(reason, Some(Reason::Resignation | Reason::Stopped))
    }

    fn start_of_last_persons_turn(&self) -> Option<usize> {
        let last = (self.movers.iter()).rposition(|&mover| self.config.is_person(mover))?;
        let other = (self.movers[..last].iter()).rposition(|&mover| mover != self.movers[last]);
        Some(other.map_or(0, |other| other + 1))
    }
}
