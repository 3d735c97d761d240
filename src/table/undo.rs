//! Who may take a move back. It follows from the game alone, so a reload changes nothing.

use super::{NoteKind, Stage, Table};
use crate::{Happening, Seat, battle_line, blox};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Undo {
    /// The last move, of the person who holds the device. It showed them nothing new.
    Move,
    /// The last turn of somebody who plays alone.
    Turn,
    /// The last turn of a person, if the whole table agrees.
    ByConsent,
}

impl Table {
    pub fn undo(&self) -> Option<Undo> {
        let stage = self.stage();
        if self.lesson.is_some() || matches!(stage, Stage::Replay(_)) {
            return None;
        }
        let last = self.game.move_count().checked_sub(1);
        // With open hands there is no hand-over, so whoever moved last may still have the device.
        let is_own = |mover: Seat| match stage {
            Stage::Turn(seat) | Stage::Done(seat) => seat == mover || self.is_open_to(mover),
            _ => false,
        };
        if last.is_some_and(|last| is_own(self.mover_of(last)) && !self.drew_since(last)) {
            Some(Undo::Move)
        } else if self.terms.apart.is_some()
            || !self.is_cut_short() && self.last_persons_turn().is_none()
        {
            None
        } else {
            Some(if self.terms.people().len() > 1 {
                Undo::ByConsent
            } else {
                Undo::Turn
            })
        }
    }

    pub(super) fn take_back(&mut self, has_consent: bool) {
        let Some(undo) = self
            .undo()
            .filter(|&undo| has_consent || undo != Undo::ByConsent)
        else {
            return;
        };
        let kept = self
            .last_persons_turn()
            .filter(|_| undo != Undo::Move && !self.is_cut_short());
        self.change(|game| {
            match kept {
                Some(count) => *game = game.at(count)?,
                None => drop(game.undo()),
            }
            Ok(())
        });
        let count = self.game.move_count() as u32;
        self.terms
            .notes
            .iter_mut()
            .for_each(|note| note.at = note.at.min(count));
        self.terms.helped |= undo != Undo::Move;
        if undo == Undo::ByConsent {
            self.note(NoteKind::TookBack, self.game.turn().unwrap_or_default());
            self.cover();
        }
    }

    fn is_open_to(&self, seat: Seat) -> bool {
        self.terms.open_hands && self.terms.apart.is_none() && self.terms.is_person(seat)
    }

    fn is_cut_short(&self) -> bool {
        use crate::Reason::{Resignation, Stopped};
        self.game
            .result()
            .is_some_and(|result| matches!(result.reason, Resignation | Stopped))
    }

    fn mover_of(&self, move_number: usize) -> Seat {
        self.game
            .at(move_number)
            .ok()
            .and_then(|game| game.turn())
            .unwrap_or_default()
    }

    fn drew_since(&self, move_number: usize) -> bool {
        self.game
            .events(None, move_number)
            .unwrap_or_default()
            .iter()
            .any(|event| {
                matches!(
                    event.what,
                    Happening::Blox(blox::Event::Drew { .. })
                        | Happening::BattleLine(battle_line::Event::Drew { .. })
                )
            })
    }

    /// The number of moves before the last turn that a person began.
    fn last_persons_turn(&self) -> Option<usize> {
        let turns = super::sight::turns(&self.game, None);
        turns
            .iter()
            .rfind(|turn| self.terms.is_person(turn.seat))
            .map(|turn| turn.events[0].move_number)
    }
}
