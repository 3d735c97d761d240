//! Who may take a move back. It follows from the game alone, so a reload changes nothing.

use serde::{Deserialize, Serialize};

use super::{NoteKind, Referee, Rejection};
use crate::{Happening, Seat, battle_line, blox};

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
        } else if self.config.is_apart {
            asker
                .and_then(|seat| self.start_of_own_turn(seat))
                .map(|_| Undo::ByConsent)
        } else if !self.can_take_back_turn() {
            None
        } else if self.config.people().len() > 1 {
            Some(Undo::ByConsent)
        } else {
            Some(Undo::Turn)
        }
    }

    /// The number of moves that their mover can no longer take back unasked. Apart, only those leave a device.
    pub fn settled_count(&self) -> usize {
        let mut settled = self.clone();
        while settled
            .game
            .turn()
            .is_some_and(|mover| settled.is_last_move_free(mover))
        {
            settled.rewind(settled.game.move_count() - 1);
        }
        settled.game.move_count()
    }

    /// Where the last turn of `seat` began, if the game goes on and no cards have been dealt again since.
    pub fn start_of_own_turn(&self, seat: Seat) -> Option<usize> {
        let start = self.start_of_turn(self.movers.iter().rposition(|&mover| mover == seat)?);
        let dealt_at = self.sealing.as_ref().map_or(0, |it| it.dealt_at);
        (self.game.turn().is_some() && start >= dealt_at).then_some(start)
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
        self.game.is_cut_short() || self.start_of_last_persons_turn().is_some()
    }

    pub(super) fn take_back_turn(&mut self) {
        self.take_back(match self.start_of_last_persons_turn() {
            Some(start) if !self.game.is_cut_short() => start,
            _ => self.game.move_count(),
        });
    }

    pub(super) fn take_back(&mut self, kept: usize) {
        let has_shown_hands = self.game.turn().is_none();
        let mut lines = self.lines();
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
        while self.game.is_cut_short() || self.game.move_count() > count {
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
            mover == asker
                && turn == asker
                && self.sealing.iter().all(|it| it.synced < self.movers.len())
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

    fn start_of_last_persons_turn(&self) -> Option<usize> {
        let last = (self.movers.iter()).rposition(|&mover| self.config.is_person(mover))?;
        Some(self.start_of_turn(last))
    }

    fn start_of_turn(&self, mv: usize) -> usize {
        let other = (self.movers[..mv].iter()).rposition(|&mover| mover != self.movers[mv]);
        other.map_or(0, |other| other + 1)
    }
}
