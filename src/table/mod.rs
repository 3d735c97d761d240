//! Who sits where, whose hand may show, and what is picked. A state machine with no DOM.

pub mod battle_line;
pub mod blox;
mod hand_order;
mod intent;
mod lesson;
mod plan;
mod remark;
mod review;
mod save;
mod sight;
mod stage;
mod tally;
mod terms;
#[cfg(test)]
pub mod tests;
mod undo;

pub use hand_order::HandOrder;
pub use intent::Intent;
pub use lesson::Lesson;
pub use plan::Plan;
pub use remark::Remark;
pub use review::{Review, Verdict};
pub use save::{Save, SaveFault};
pub use sight::{Sight, Turn};
pub use stage::Stage;
pub use tally::{Standing, Tallied};
pub use terms::{Aids, NoteKind, Terms};
pub use undo::Undo;

use crate::{Error, Game, Level, Move, Seat, TableView, View};
use terms::Note;

/// A move that a tap completed, nothing more than a change of what is picked, or why the tap did nothing.
type Tapped = Result<Option<Move>, Remark>;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Drafts {
    pub blox: blox::Draft,
    pub battle_line: battle_line::Draft,
}

#[derive(Clone)]
pub struct Table {
    game: Game,
    terms: Terms,
    /// The person who lifted the cover, and has not handed the device on.
    lifted: Option<Seat>,
    peeking: Option<Seat>,
    /// Set when the last person but one leaves, who may still be holding the device.
    awaits_owner: bool,
    replay: Option<usize>,
    drafts: Drafts,
    remark: Option<Remark>,
    hint: Option<Move>,
    wants_hint: bool,
    lesson: Option<Lesson>,
    pub review: Option<Review>,
    /// Whether a Blox move waits for a confirmation.
    pub confirms: bool,
    /// Counts the changes of the game and its seats, after which a computer's answer is stale.
    revision: u32,
}

impl Table {
    /// `terms` fit the game.
    pub fn new(game: Game, terms: Terms) -> Table {
        Table {
            game,
            terms,
            lifted: None,
            peeking: None,
            awaits_owner: false,
            replay: None,
            drafts: Drafts::default(),
            remark: None,
            hint: None,
            wants_hint: false,
            lesson: None,
            review: None,
            confirms: true,
            revision: 0,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        self.lesson.as_ref()
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn act(&mut self, intent: Intent) {
        self.remark = None;
        match (intent, self.stage()) {
            (Intent::Lift, Stage::Covered(seat)) if self.peeking.is_none() => {
                (self.lifted, self.awaits_owner) = (Some(seat), false)
            }
            (Intent::Cover, _) if self.terms.covers() => self.cover(),
            (Intent::Peek(None), _) => self.peeking = None,
            (Intent::Peek(Some(seat)), _) if self.may_peek(seat) => {
                self.peeking = Some(seat);
                self.note(NoteKind::Peeked, seat);
            }
            (Intent::Blox(_) | Intent::BattleLine(_), Stage::Turn(seat)) => self.tap(intent, seat),
            (Intent::Cancel, _) => self.clear_picks(),
            (Intent::Hint, Stage::Turn(_)) => {
                self.wants_hint = self.terms.aids.hints;
                if let Some(mv) = self
                    .lesson
                    .as_ref()
                    .and_then(|lesson| lesson.solution(&self.game))
                {
                    self.show_hint(mv);
                }
            }
            (Intent::Sort | Intent::Reorder { .. }, _) => self.arrange(intent),
            (Intent::Undo, _) => self.take_back(false),
            (Intent::UndoByConsent, _) => self.take_back(true),
            (Intent::Replay(at), _) => {
                self.cover();
                self.replay = at.map(|at| at.min(self.game.move_count()));
            }
            (Intent::Resign(seat), _) => self.change(|game| game.resign(seat)),
            (Intent::Stop, _) => self.change(Game::stop),
            (Intent::Seat(seat, computer), _) => self.seat(seat, computer),
            (Intent::OpenHands(open), _) => {
                self.cover();
                self.terms.open_hands = open;
                if open {
                    self.note(NoteKind::OpenedHands, Seat(0));
                }
            }
            (Intent::Apart(seat), _) => {
                self.cover();
                self.terms.apart = seat;
            }
            _ => {}
        }
    }

    /// Plays the move of the computer whose turn it is.
    pub fn play_for_computer(&mut self, mv: Move) {
        if matches!(self.stage(), Stage::Thinking(_)) {
            self.change(|game| game.play(mv).map(drop));
        }
    }

    pub fn wants_hint(&self) -> bool {
        self.wants_hint
    }

    pub fn show_hint(&mut self, mv: Move) {
        if self.wants_hint {
            self.clear_picks();
            self.hint = Some(mv);
            self.terms.helped = true;
            if let Move::Blox(mv) = mv {
                self.drafts.blox = blox::Draft::of(mv);
            }
        }
    }

    /// A new game from the point that the replay of a finished game shows.
    pub fn play_on(&self) -> Option<Table> {
        let at = self.replay.filter(|_| self.game.turn().is_none())?;
        let mut game = self.game.at(at).ok()?;
        if game.turn().is_none() {
            game.undo();
        }
        // The players have seen the hands by now.
        let mut table = Table::new(
            game,
            Terms {
                helped: true,
                ..self.terms.afresh()
            },
        );
        if let Some(better) = self.review.as_ref().and_then(|review| review.better_at(at)) {
            table.lifted = table
                .game
                .turn()
                .filter(|&seat| table.terms.is_person(seat));
            table.hint = Some(better.best);
        }
        Some(table)
    }

    fn may_peek(&self, seat: Seat) -> bool {
        let waits =
            matches!(self.stage(), Stage::Covered(mover) | Stage::Thinking(mover) if mover != seat);
        waits && self.terms.covers() && self.terms.is_person(seat)
    }

    fn view(&self, seat: Option<Seat>) -> View {
        self.game
            .view(seat)
            .expect("the terms name only seats of the game")
    }

    fn tap(&mut self, intent: Intent, seat: Seat) {
        let tapped = match (intent, self.view(Some(seat)).table) {
            (Intent::Blox(tap), TableView::Blox(view)) => {
                self.hint = None;
                self.drafts.blox.tap(tap, &self.game, &view, self.confirms)
            }
            (Intent::BattleLine(tap), TableView::BattleLine(view)) => {
                self.drafts.battle_line.tap(tap, &self.game, &view)
            }
            _ => Ok(None),
        };
        match tapped {
            Ok(Some(mv)) if self.lesson.is_some() => self.try_in_lesson(mv),
            Ok(Some(mv)) => self.change(|game| game.play(mv).map(drop)),
            Ok(None) => {}
            Err(remark) => self.remark = Some(remark),
        }
    }

    fn arrange(&mut self, intent: Intent) {
        let Some(seat) = self.viewer() else { return };
        let TableView::BattleLine(view) = self.view(Some(seat)).table else {
            return;
        };
        let order = &mut self.terms.orders[seat.index()];
        match intent {
            Intent::Reorder { card, onto } => {
                order.drag(&view.hand.unwrap_or_default(), card, onto);
                self.drafts = Drafts::default();
            }
            _ => order.sort_the_other_way(),
        }
    }

    fn seat(&mut self, seat: Seat, computer: Option<Level>) {
        let (was_covering, viewer) = (self.terms.covers() || self.awaits_owner, self.viewer());
        let before = std::mem::replace(&mut self.terms.computers[seat.index()], computer);
        self.awaits_owner = was_covering
            && self
                .terms
                .owner()
                .is_some_and(|owner| Some(owner) != viewer);
        if before.is_some() != computer.is_some() {
            self.note(
                if computer.is_some() {
                    NoteKind::ToComputer
                } else {
                    NoteKind::ToPerson
                },
                seat,
            );
        }
        self.terms.helped |= before != computer;
        self.cover();
        self.revision += 1;
    }

    fn change(&mut self, change: impl FnOnce(&mut Game) -> Result<(), Error>) {
        match change(&mut self.game) {
            Ok(()) => {
                self.clear_picks();
                self.review = None;
                self.revision += 1;
            }
            Err(Error::IllegalMove { refusal, .. }) => self.remark = Some(Remark::Refused(refusal)),
            Err(_) => {}
        }
    }

    fn cover(&mut self) {
        (self.lifted, self.peeking) = (None, None);
        self.clear_picks();
    }

    fn clear_picks(&mut self) {
        (self.drafts, self.hint, self.wants_hint) = (Drafts::default(), None, false);
    }

    fn note(&mut self, kind: NoteKind, seat: Seat) {
        let note = Note {
            at: self.game.move_count() as u32,
            kind,
            seat,
        };
        if kind != NoteKind::Peeked || !self.terms.notes.contains(&note) {
            self.terms.notes.push(note);
        }
    }
}
