//! The model's parts, and the routing of messages and events to them.

use std::rc::Rc;

use super::apart::Apart;
use super::computer::Computer;
use super::history::History;
use super::{
    ApartMsg, BoardEditor, Confirmation, Context, Dialog, Effect, Environment, Event, Export, Help,
    Languages, Msg, NewGameForm, Notice, Problem, Route, Screen, Storage, Timer, analysis,
    exercise, export, import, occasions, position_editor,
};
use crate::client::Intent;
use crate::engine::curve::Curve;
use crate::rules::Seed;

const NOTICE_MILLIS: u32 = 7000;

pub struct Model {
    pub(super) cx: Context,
    pub(super) screen: Screen,
    pub(super) dialog: Option<Dialog>,
    pub(super) notice: Option<Notice>,
    pub(super) is_update_ready: bool,
    pub(super) computer: Computer,
    pub(super) apart: Apart,
    history: History,
}

impl Model {
    /// The first message should be [`Msg::Navigated`], with the tab's entry in the history.
    pub fn new(
        environment: Environment,
        languages: Languages,
        storage: Box<dyn Storage>,
        curve: Rc<dyn Curve>,
        seed: Seed,
    ) -> Model {
        Model {
            cx: Context::new(environment, languages, storage, seed),
            screen: Screen::Loading(Route::Home),
            dialog: None,
            notice: None,
            is_update_ready: false,
            computer: Computer::default(),
            apart: Apart::new(curve),
            history: History::default(),
        }
    }

    /// The only way in which the model changes.
    pub fn update(&mut self, msg: Msg, now: f64) -> Vec<Effect> {
        self.cx.now = now;
        self.dispatch(msg);
        self.drain_events();
        if !self.cx.library.is_all_saved() {
            self.retry_storage();
            self.drain_events();
        }
        if let Screen::Home(home) = &mut self.screen {
            home.refresh(&mut self.cx);
        }
        self.history
            .record(&self.screen, self.dialog.is_some(), &mut self.cx);
        std::mem::take(&mut self.cx.effects)
    }

    fn dispatch(&mut self, msg: Msg) {
        let cx = &mut self.cx;
        match (msg, &mut self.screen, &mut self.dialog) {
            (Msg::Go(route), ..) => cx.go(route),
            (Msg::Navigated(entry), screen, dialog) => {
                self.history.follow(entry, screen, dialog, cx)
            }
            (Msg::LinkOpened(fragment), ..) => {
                if import::follow_link(&fragment, cx) {
                    self.history.forget_fragment();
                }
            }

            (Msg::Act(action), Screen::Table(session), _) => {
                if session.is_skip_tap(action) {
                    return self.computer.hurry(session, cx);
                }
                session.act(action, cx);
            }
            (Msg::Hurry, Screen::Table(session), _) => self.computer.hurry(session, cx),
            (Msg::Analysis(msg), Screen::Table(session), _) => analysis::update(msg, session, cx),
            (Msg::Timer(Timer::Cover), Screen::Table(session), dialog) => {
                session.cover_after_turn(dialog.is_some(), cx)
            }
            // Closing the dialog starts the timer again.
            (Msg::Timer(Timer::Autoplay), Screen::Table(session), None) => {
                session.autoplay_next_move(cx)
            }
            (Msg::Hidden, Screen::Table(session), _) => session.put_away(cx),
            (Msg::Position(change), Screen::PositionEditor(editor), _) => editor.update(change, cx),
            (Msg::ShowMore { finished }, Screen::Home(home), _) => home.show_more(finished),
            (Msg::FirstGame(game), ..) => exercise::begin_first_game(game, cx),

            (Msg::Occasion(msg), ..) => occasions::update(msg, cx),

            (Msg::Open(dialog), ..) => cx.open(dialog),
            (Msg::CloseDialog, _, dialog) => {
                cx.emit(Event::SetDialog(dialog.take().and_then(Dialog::parent)))
            }
            (Msg::Confirmed, _, Some(Dialog::Confirm(confirmation))) => {
                let confirmation = confirmation.clone();
                self.carry_out(confirmation);
            }
            (Msg::Setting(change), ..) => cx.change_setting(change),
            (Msg::SetUp(game, opponents), ..) => NewGameForm::open(game, opponents, cx),
            (Msg::Form(change), _, Some(Dialog::NewGame(form))) => {
                form.change(change, &mut cx.library)
            }
            (Msg::Start, _, Some(Dialog::NewGame(form))) => form.start(cx),
            (Msg::EditBoard, _, Some(Dialog::NewGame(form))) => {
                BoardEditor::open_chosen(form.clone(), cx)
            }
            (Msg::BoardEditor(change), _, Some(Dialog::BoardEditor(editor))) => {
                editor.update(change, cx)
            }
            (Msg::Relays(change), _, Some(Dialog::Relays(form))) => form.update(change, cx),

            (Msg::Export(id), screen, _) => Export::offer_record(id, screen.session(), cx),
            (Msg::ExportAll, ..) => Export::offer_archive(cx),
            (Msg::ShareSite, ..) => Export::offer_site(cx),
            (Msg::Deliver(delivery), screen, Some(Dialog::Export(offer))) => {
                if let Some(id) = offer.deliver(delivery, cx) {
                    export::note_export(id, screen.session_mut(), cx);
                }
            }
            (Msg::Copied(is_copied), _, Some(Dialog::Export(offer))) => {
                offer.is_copied = Some(is_copied)
            }
            (Msg::Copied(is_copied), ..) => self.apart.copied(is_copied),
            (Msg::ImportTyped(text), _, Some(Dialog::Import(form))) => form.text = text,
            (Msg::Import(text), _, dialog) => match (import::import(text, cx), dialog) {
                (Ok(()), _) => {}
                (Err(error), Some(Dialog::Import(form))) => form.error = Some(error),
                (Err(error), _) => cx.report(Problem::CannotImport(error)),
            },

            (Msg::Apart(msg), ..) => cx.emit(Event::Apart(msg)),
            (Msg::Engine(msg), ..) => self.computer.update(msg, cx),
            (Msg::Timer(timer @ (Timer::Pause | Timer::Worker | Timer::EngineRetry)), ..) => {
                self.computer.timer_rang(timer, cx)
            }
            (Msg::Timer(Timer::History), ..) => self.history.write_replay_point(cx),
            (Msg::Timer(Timer::Notice), ..) => self.notice = None,
            (Msg::Fetched { path, text }, ..) => self.file_arrived(&path, text),
            (Msg::StorageChanged, ..) => {
                cx.library.store.touch();
                cx.reload_settings();
                cx.emit(Event::Apart(ApartMsg::StorageChanged));
            }
            (Msg::Environment(environment), ..) => cx.environment = environment,
            (Msg::UpdateReady, ..) => self.is_update_ready = true,
            (Msg::PostponeUpdate, ..) => self.is_update_ready = false,
            // An update reloads the page, which would lose what is not saved.
            (Msg::AcceptUpdate, ..) if cx.library.is_all_saved() => cx.run(Effect::AcceptUpdate),
            // A message for a screen or a dialog that has gone, or midnight, which only needs a new view.
            _ => {}
        }
    }

    fn drain_events(&mut self) {
        while let Some(event) = self.cx.events.pop_front() {
            self.handle(event);
        }
    }

    fn handle(&mut self, event: Event) {
        let cx = &mut self.cx;
        match (event, self.screen.session_mut()) {
            (Event::Go(route), _) => {
                let screen = Screen::open(route, cx);
                self.show(screen);
            }
            (Event::Show(screen), _) => self.show(*screen),
            (Event::SetDialog(dialog), _) => {
                self.dialog = dialog;
                cx.emit(Event::DialogChanged);
            }
            (Event::DialogChanged, _) => {
                self.dialog
                    .iter()
                    .for_each(|dialog| dialog.request_files(cx));
                self.apart.follow_dialog(self.dialog.as_ref(), cx);
                // Computers wait while a dialog is open.
                cx.emit(Event::TableChanged);
            }
            (Event::Notify(notice), _) => {
                self.notice = Some(notice);
                cx.run(Effect::StartTimer(Timer::Notice, NOTICE_MILLIS));
            }
            (Event::Apart(msg), session) => {
                self.apart.update(msg, session, self.dialog.as_ref(), cx)
            }
            (Event::TableChanged, Some(session)) => {
                session.table.set_ladder(cx.settings.ladder);
                session.table.set_remarks(cx.settings.remarks);
                self.apart.follow(Some(session), self.dialog.as_ref(), cx);
                let id = session.id().unwrap_or_default().to_owned();
                let has_changed =
                    self.computer
                        .follow(&mut session.table, &id, self.dialog.is_some(), cx);
                cx.emit(if has_changed {
                    Event::TableChanged
                } else {
                    Event::TableSettled
                });
            }
            // With nothing on the table, the computers of games apart make their moves.
            (Event::TableChanged, None) => {
                self.apart.follow(None, self.dialog.as_ref(), cx);
                if let Some((id, mut table)) = self.apart.thinking_table(cx)
                    && self.computer.follow(&mut table, &id, false, cx)
                {
                    self.apart.put_back(&id, table, cx);
                    cx.emit(Event::TableChanged);
                }
            }
            (Event::TableSettled, Some(session)) => session.settle(cx),
            (Event::HolderUnknown, _) => {
                self.dialog.take_if(|dialog| dialog.may_hold_a_secret());
                cx.emit(Event::TableChanged);
            }
            (Event::TableSettled, None) => {}
        }
    }

    /// The screen that is left takes all its state with it.
    fn show(&mut self, screen: Screen) {
        let cx = &mut self.cx;
        let left = std::mem::replace(&mut self.screen, screen);
        self.computer.stop(cx);
        if let Some(session) = left.session() {
            session.leave_for(self.screen.session(), cx);
        }
        self.dialog = None;
        self.notice = None;
        self.screen
            .session()
            .into_iter()
            .for_each(|session| self.apart.follow_screen(session, cx));
        cx.emit(Event::DialogChanged);
    }

    fn carry_out(&mut self, confirmation: Confirmation) {
        let cx = &mut self.cx;
        cx.dismiss_dialog();
        match (confirmation, self.screen.session_mut()) {
            (Confirmation::Motion(motion), Some(session)) => {
                session.intend(Intent::Agree(motion), cx)
            }
            (Confirmation::Resign(seat), Some(session)) => session.intend(Intent::Resign(seat), cx),
            (Confirmation::Unrate(Help::Hint), Some(session)) => session.intend(Intent::Hint, cx),
            (Confirmation::Unrate(Help::Undo), Some(session)) => session.intend(Intent::Undo, cx),
            (Confirmation::Unrate(Help::Analysis), Some(session)) => {
                analysis::analyse_game(session, cx)
            }
            (Confirmation::DeleteGame(id), _) => delete_games(vec![id], cx),
            (Confirmation::DeleteGames(ids), _) => delete_games(ids, cx),
            (Confirmation::DeleteBoard(editor), _) => editor.delete(cx),
            (Confirmation::ReplaceDraft(draft), _) => position_editor::replace_draft(*draft, cx),
            (_, None) => {}
        }
    }

    fn file_arrived(&mut self, path: &str, text: Option<String>) {
        let cx = &mut self.cx;
        if cx.languages.awaits(path) {
            match cx.languages.arrive(text) {
                true => cx.emit(Event::DialogChanged),
                false => cx.report(Problem::FetchFailed),
            }
            return;
        }
        cx.files.arrive(path, text);
        if let Screen::Loading(route) = &self.screen {
            let screen = Screen::resolve(route.clone(), cx);
            self.show(screen);
        }
    }

    /// Offers the storage again what it has refused.
    fn retry_storage(&mut self) {
        let copies = self.cx.library.retry();
        if let Some(session) = self.screen.session_mut() {
            session.follow_retry(&copies, &mut self.cx);
        }
    }
}

fn delete_games(ids: Vec<String>, cx: &mut Context) {
    ids.iter().for_each(|id| cx.library.remove_game(id));
    // Before any other event, which would find the rooms without their games and make those again.
    cx.events.push_front(Event::Apart(ApartMsg::Leave(ids)));
}
