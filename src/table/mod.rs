//! A game on this device: a referee, a client, and the seam between them. Intents go in, and a
//! [`Perspective`] comes out.

mod coaching;
mod live;
mod save;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use save::{Save, SaveError};

use crate::Move;
use crate::client::{Client, HandOrder, Hint, Intent, Perspective, Seating, Stage, TapRejection};
use crate::coach::{Analysis, LessonRun, Practice, Review};
use crate::i18n::Language;
use crate::referee::{Command, NoteKind, Progress, Referee, Rejection, Snapshot};
use crate::{Error, Seat};
use coaching::CoachState;

#[derive(Clone, Debug)]
pub struct Table {
    referee: Referee,
    client: Client,
    practice: Option<Practice>,
    coach: CoachState,
    pub review: Option<Review>,
    /// Counts the changes of the game and its players, after which a computer's answer is stale.
    revision: u32,
}

impl Table {
    /// Any hands are covered.
    pub fn new(referee: Referee, seating: Seating, orders: Vec<HandOrder>) -> Table {
        Table {
            client: Client::new(seating, orders, referee.config()),
            referee,
            practice: None,
            coach: CoachState::default(),
            review: None,
            revision: 0,
        }
    }

    /// A table at which every person plays on this device.
    pub fn shared(referee: Referee) -> Table {
        Table::new(referee, Seating::Shared, Vec::new())
    }

    pub fn for_practice(referee: Referee, practice: Practice) -> Table {
        let mut table = Table {
            practice: Some(practice),
            ..Table::shared(referee)
        };
        table.follow_mover();
        table
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    pub fn client(&self) -> &Client {
        &self.client
    }

    pub fn practice(&self) -> Option<&Practice> {
        self.practice.as_ref()
    }

    pub fn lesson(&self) -> Option<&LessonRun> {
        match self.practice()? {
            Practice::Lesson(run) => Some(run),
            _ => None,
        }
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        match self.practice()? {
            Practice::Analysis(analysis) => Some(analysis),
            _ => None,
        }
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn set_confirmation(&mut self, confirms: bool) {
        self.client.skips_confirmation = !confirms;
    }

    pub fn stage(&self) -> Stage {
        if self.practice().is_some_and(Practice::is_done) {
            return Stage::Learned;
        }
        self.client.stage(self.referee.status())
    }

    pub fn viewer(&self) -> Option<Seat> {
        self.client.viewer(self.referee.status())
    }

    pub fn perspective(&self, language: Language) -> Perspective {
        let status = self.referee.status();
        if self.client.is_face_to_face(status) {
            let snapshot_for = |viewer| self.referee.snapshot(viewer);
            let mut shared = self
                .client
                .shared_perspective(status, snapshot_for, language);
            if let Some(own) = status.turn.and_then(|seat| shared.open_hand_mut(seat)) {
                self.add_coaching(own);
            }
            return shared;
        }
        let mut perspective = self.client.perspective(status, self.snapshot(), language);
        perspective.stage = self.stage();
        self.add_coaching(&mut perspective);
        perspective.practice.clone_from(&self.practice);
        perspective.review.clone_from(&self.review);
        perspective
    }

    pub fn act(&mut self, intent: Intent) {
        let is_arranging = matches!(intent, Intent::Sort | Intent::Reorder { .. });
        if self.stage() == Stage::Learned && !is_arranging || !self.consult(intent) {
            return;
        }
        let snapshot = self.snapshot();
        for command in self.client.act(intent, self.referee.status(), &snapshot) {
            match command {
                Command::Play(_, mv) => self.submit(mv),
                _ => self.execute(command),
            }
        }
        self.follow_mover();
        if self.client.hint() == Hint::Wanted
            && let Some(mv) = self
                .practice()
                .and_then(|it| it.solution(self.referee.game()))
        {
            self.show_hint(mv);
        }
    }

    /// Plays the move of the computer whose turn it is.
    pub fn play_for_computer(&mut self, mv: Move) {
        if let Stage::Thinking(seat) = self.stage() {
            self.execute(Command::Play(seat, mv));
        }
    }

    /// Does nothing unless a hint is wanted.
    pub fn show_hint(&mut self, mv: Move) {
        if self.client.hint() == Hint::Wanted {
            self.note_hint();
            self.client.show_hint(mv);
        }
    }

    /// From now on the game counts as helped.
    pub fn note_hint(&mut self) {
        self.execute(Command::UseHint);
    }

    /// A record holds the deal, so the other players are told when one leaves the table in mid-game.
    pub fn note_export(&mut self) {
        let status = self.referee.status();
        if status.turn.is_some() && status.config.people().len() > 1 {
            self.execute(Command::Note(NoteKind::Exported, Seat(0)));
        }
    }

    /// Takes in another copy of this game, unless that has diverged.
    pub fn merge(&mut self, other: &Referee) -> Progress {
        let amendments = self.referee.config().amendments;
        let progress = self.referee.merge(other);
        self.follow(progress == Progress::Ahead, amendments);
        progress
    }

    /// The next game among the same people, who keep their devices and their way of sorting.
    pub fn rematch(&self, seed: &str) -> Result<Table, Error> {
        let seating = self
            .client
            .seating()
            .moved_up(self.referee.game().players());
        Ok(self.next_table(self.referee.rematch(seed)?, seating))
    }

    /// A table for the next game, which lies as this one does and sorts its hands in the same ways.
    pub fn next_table(&self, referee: Referee, seating: Seating) -> Table {
        let mut orders = self.client.orders().to_vec();
        orders.rotate_left(1);
        for order in &mut orders {
            order.forget_cards();
        }
        let mut table = Table::new(referee, seating, orders);
        table.act(Intent::LayFlat(self.client.lies_flat()));
        table
    }

    /// A new game from the point that the replay of a finished game shows, with any better move as a hint.
    pub fn branch(&self) -> Option<Table> {
        let Stage::Replay(at) = self.stage() else {
            return None;
        };
        let mut table = Table::shared(self.referee.branch(at)?);
        if let Some(better) = self.move_to_try() {
            // Every hand of a finished game has been seen.
            table.act(Intent::Lift);
            table.client.show_hint(better);
        }
        Some(table)
    }

    fn snapshot(&self) -> Snapshot {
        match self.stage() {
            Stage::Replay(at) => self.referee.snapshot_at(at),
            _ => self
                .referee
                .snapshot(self.client.actor(self.referee.status())),
        }
    }

    fn execute(&mut self, command: Command) {
        let amendments = self.referee.config().amendments;
        let point = |referee: &Referee| (referee.game().move_count(), referee.game().turn());
        let before = point(&self.referee);
        match self.referee.execute(command) {
            Ok(()) => self.follow(point(&self.referee) != before, amendments),
            Err(Rejection::Illegal(refusal)) => self.client.reject(TapRejection::Illegal(refusal)),
            // The page offers no such command, but a tap may arrive just after the game has moved on.
            Err(_) => {}
        }
    }

    /// Brings the client up to date with a change at the referee, which had so many `amendments` before it.
    fn follow(&mut self, has_moved: bool, amendments: u32) {
        let is_amended = self.referee.config().amendments != amendments;
        if has_moved || is_amended {
            self.client.clear_selection();
            self.coach = CoachState::default();
            self.revision += 1;
        }
        if has_moved {
            self.review = None;
        }
        if is_amended {
            self.client.follow_agreement(self.referee.config());
        }
    }

    fn play_forced_moves(&mut self) {
        while let Stage::Turn(seat) = self.stage()
            && let Some(mv) = Client::forced_move(&self.snapshot())
        {
            self.execute(Command::Play(seat, mv));
        }
    }
}
