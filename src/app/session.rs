//! The game on the table: how it gets there, and what the choices made at it lead to.

use super::autosave::Stored;
use super::computer::Computer;
use super::library::id_for;
use super::{Confirmation, Dialog, Effect, Help, Home, Model, Problem, Timer};
use crate::Error;
use crate::client::{Intent, Seating, Stage, battle_line};
use crate::game::data::GameName;
use crate::referee::Undo;
use crate::scene::{Action, Topic};
use crate::table::{Save, Table};

/// How long the mover sees what they drew, before their hand is covered.
const COVER_MILLIS: u32 = 2200;

pub struct Session {
    pub table: Table,
    /// A lesson, a puzzle or an analysis is no saved game.
    pub(super) stored: Option<Stored>,
    pub(super) computer: Computer,
    /// The stage after the last message.
    stage: Option<Stage>,
}

impl Session {
    pub(super) fn new(table: Table, stored: Option<Stored>) -> Session {
        Session {
            table,
            stored,
            computer: Computer::default(),
            stage: None,
        }
    }

    pub fn id(&self) -> Option<&str> {
        Some(&self.stored.as_ref()?.save.id)
    }

    pub fn game(&self) -> GameName {
        self.table.referee().game().options().game()
    }
}

impl Model {
    pub fn game_id(&self) -> Option<&str> {
        self.session.as_ref()?.id()
    }

    /// Starts a new game, which never takes another's place.
    pub(super) fn begin(&mut self, table: Result<Table, Error>) {
        let id = id_for(&self.fresh_text());
        self.begin_as(&id, table);
    }

    pub(super) fn begin_as(&mut self, id: &str, table: Result<Table, Error>) {
        match table {
            Ok(table) => {
                let save = Save::new(&table, id, self.now);
                self.library.put_game(&save);
                self.show(Some(Session::new(table, Some(self.stored(save)))));
                self.effects.push(Effect::RequestPersistence);
            }
            Err(error) => self.report(Problem::CannotStart(error)),
        }
    }

    pub(super) fn resume(&mut self, id: &str) {
        match self.library.table(id) {
            Some(Ok(mut table)) => {
                if matches!(self.library.save(id), Some(Ok(save)) if save.predates_face_to_face()) {
                    table.act(Intent::LayFlat(self.settings.round_table));
                }
                let stored = self.stored(Save::new(&table, id, self.now));
                let is_unseated = matches!(table.stage(), Stage::Unseated(_));
                self.show(Some(Session::new(table, Some(stored))));
                self.dialog = is_unseated.then_some(Dialog::WhoIsHere);
            }
            Some(Err(error)) => self.report(Problem::CannotOpen(error)),
            None => self.library.store.touch(),
        }
    }

    /// Follows a change of the game on the table in the library. A dialog that holds no secret stays.
    pub(super) fn reload(&mut self, id: &str) {
        let dialog = self.dialog.take().filter(|it| !it.is_about_table());
        let notice = self.notice.take();
        let session_number = self.session_number;
        self.resume(id);
        // It is still the same game, whose new moves are shown as any others are.
        self.session_number = session_number;
        self.dialog = self.dialog.take().or(dialog);
        self.notice = notice;
    }

    pub(super) fn replay(&mut self, id: &str) {
        self.resume(id);
        if self.game_id() == Some(id) {
            self.intend(Intent::Replay(Some(0)));
        }
    }

    /// Puts a game on the table, or with `None` clears it for the start screen.
    pub(super) fn show(&mut self, session: Option<Session>) {
        if session.as_ref().and_then(Session::id) != self.game_id() {
            self.say_goodbye();
            // The analysis board leads back to the game that it came from.
            if session
                .as_ref()
                .is_none_or(|it| it.table.analysis().is_none())
            {
                self.drop_idle_try();
            }
        }
        self.stop_computer();
        self.forget_wanted_lesson();
        self.puzzles.wanted = None;
        self.position_editor = None;
        self.session = session;
        self.load_review();
        self.session_number += 1;
        self.dialog = None;
        self.notice = None;
        self.home = Home::default();
    }

    pub(super) fn act(&mut self, action: Action) {
        let Some(session) = &self.session else { return };
        let is_thinking = matches!(session.table.stage(), Stage::Thinking(_));
        let takes_back_turn =
            session.table.referee().undo_for(session.table.viewer()) == Some(Undo::Turn);
        match action {
            Action::Intend(Intent::Hint) if self.is_rated() => self.ask_to_unrate(Help::Hint),
            Action::Intend(Intent::Undo) if takes_back_turn && self.is_rated() => {
                self.ask_to_unrate(Help::Undo)
            }
            Action::Intend(Intent::Blox(_) | Intent::BattleLine(_))
            | Action::Open(Topic::Flag(_))
                if is_thinking =>
            {
                self.hurry();
            }
            Action::Intend(intent) => self.intend(intent),
            Action::Open(topic) => self.open_topic(topic),
            Action::Review(is_running) => self.run_review(is_running),
            Action::Rematch => self.rematch(),
            Action::PlayOn => self.try_from_here(),
            Action::FirstGame => self.begin_first_game(session.game()),
            Action::NextPuzzle => self.next_puzzle(),
            Action::NextLesson => self.next_lesson(),
            Action::Home => self.show(None),
        }
    }

    /// Whether the game on the table is going on, and will count for its player's rating.
    pub(super) fn is_rated(&self) -> bool {
        (self.session.iter()).any(|it| {
            it.id().is_some()
                && it.table.referee().game().turn().is_some()
                && it.table.referee().config().is_rated()
        })
    }

    pub(super) fn ask_to_unrate(&mut self, help: Help) {
        self.open_dialog(Dialog::Confirm(Confirmation::Unrate(help)));
    }

    /// A choice that was made in a dialog closes it.
    pub(super) fn intend(&mut self, intent: Intent) {
        if let (Intent::TakeSeat(seat), true) = (intent, self.is_live()) {
            return self.sit(&[seat]);
        }
        let Some(session) = &mut self.session else {
            return;
        };
        let was_shared = *session.table.client().seating() == Seating::Shared;
        let revision = session.table.revision();
        session.table.set_confirmation(self.settings.confirm);
        session.table.act(intent);
        let has_changed = session.table.revision() != revision;
        let is_proposing = session.table.referee().config().proposal.is_some();
        // A finger may lift from one hand while another player reads a dialog.
        self.dialog.take_if(|_| !matches!(intent, Intent::Hold(..)));
        self.note_puzzle();
        match intent {
            // The next list has another move in the same place.
            Intent::Try(_) => self.effects.push(Effect::GuardTaps),
            // A Scout's next draw is from the same place.
            Intent::BattleLine(battle_line::Tap::Deck(_)) if has_changed => {
                self.effects.push(Effect::GuardTaps);
            }
            Intent::TakeSeat(_) if was_shared => self.send_turn(),
            Intent::Agree(_) if is_proposing && !self.is_live() => self.send_turn(),
            _ => {}
        }
    }

    pub(super) fn put_away(&mut self) {
        if let Some(id) = self.secret_analysed().map(str::to_owned) {
            self.show(None);
            return self.resume(&id);
        }
        let Some(Session { table, .. }) = &mut self.session else {
            return;
        };
        if table.client().is_shared(table.referee().config()) && table.analysis().is_none() {
            table.act(Intent::Cover);
            self.dialog.take_if(|dialog| dialog.is_about_table());
        }
    }

    pub(super) fn cover_after_turn(&mut self) {
        let stage = self.session.as_ref().map(|session| session.table.stage());
        match stage {
            Some(Stage::Done(_)) if self.dialog.is_none() => self.intend(Intent::Cover),
            Some(Stage::Done(_)) => self
                .effects
                .push(Effect::StartTimer(Timer::Cover, COVER_MILLIS)),
            _ => {}
        }
    }

    /// Does what goes with a new stage, which may be another player's.
    pub(super) fn follow_stage(&mut self) {
        let Some(session) = &mut self.session else {
            return;
        };
        let stage = session.table.stage();
        let before = session.stage.replace(stage);
        let is_shared = session
            .table
            .client()
            .seating()
            .people(session.table.referee().config())
            .len()
            > 1;
        let may_surprise = match (before, stage) {
            _ if before == Some(stage) => return,
            (None, _) | (Some(Stage::Covered(_)), Stage::Turn(_)) => false,
            (Some(Stage::Replay(_)), Stage::Replay(_)) => false,
            (_, Stage::Over | Stage::Learned) => true,
            _ => is_shared,
        };
        if may_surprise {
            self.effects.push(Effect::GuardTaps);
        }
        match stage {
            Stage::Done(_) if self.settings.auto_cover => {
                // The cover cuts an animation short, so a slow one is given its time.
                let millis = f64::from(COVER_MILLIS) * self.settings.speed.stretch().max(1.0);
                self.effects
                    .push(Effect::StartTimer(Timer::Cover, millis as u32));
            }
            Stage::Learned => self.tick_lesson(),
            _ => {}
        }
    }
}
