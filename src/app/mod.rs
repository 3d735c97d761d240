//! The page's state, and the one loop that changes it, after the Elm architecture.
//!
//! A [`Msg`] goes into [`Model::update`], and [`Effect`]s come out for `web` to run. Nothing here knows the
//! browser: storage is behind a trait, and the time and the seed are handed in.

mod analysis;
mod autosave;
mod board_editor;
mod computer;
mod dialog;
mod effect;
mod export;
mod form;
mod history;
mod home;
mod import;
mod languages;
mod learning;
mod library;
mod link;
mod live;
mod migrate;
mod msg;
mod next_game;
mod notice;
mod pasted;
mod position_editor;
mod puzzles;
mod reviewing;
mod session;
mod settings;
mod shared_search;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod worker;

pub use analysis::AnalysisMsg;
pub use board_editor::{BoardChange, BoardEditor, Brush, Obstacle};
pub use dialog::{Confirmation, Dialog, Help, RulesTab};
pub use effect::{Effect, Timer};
pub use export::{Contents, Delivery, Export};
pub use form::{FormChange, NewGameForm, Opponents, PlayMode, Preset, Switch};
pub use history::HistoryEntry;
pub use home::{Age, Home, Listed, Listing};
pub use import::{ImportError, ImportForm, MAX_FILE_BYTES};
pub use languages::{LanguageFile, Languages};
pub use learning::{Fetch, Fetched};
pub use library::{Library, PuzzleRecord, Rivalry, Standing, Storage, StorageFull};
pub use live::{Live, LiveDialog, LiveEffect, LiveMsg, Occupant, RelayForm, SeatStatus};
pub use msg::Msg;
pub use notice::{Notice, Problem};
pub use position_editor::{Grid, PositionChange, PositionEditor};
pub use session::Session;
pub use settings::{SettingChange, Settings};
pub use shared_search::{Assignment, Contribution, RoundStatus, SharedSearch};
pub use worker::{Reply, Request};

use crate::Level;
use crate::client::Perspective;
use crate::i18n::Language;
use crate::rules::Seed;

/// What the browser tells of itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Environment {
    pub prefers_dark: bool,
    /// The page's own address, with no query or fragment.
    pub address: String,
    pub can_share: bool,
    /// Whether anybody has tapped or typed since the page was loaded.
    pub has_been_used: bool,
    /// The number of the site's fonts that have come. A canvas must be painted again for each.
    pub loaded_fonts: usize,
    /// The device's time zone.
    pub minutes_ahead_of_utc: f64,
}

pub struct Model {
    pub environment: Environment,
    pub languages: Languages,
    pub library: Library,
    pub settings: Settings,
    pub home: Home,
    /// The game on the table. Without one, the start screen shows.
    pub session: Option<Session>,
    /// Counts the games that have been put on the table.
    pub session_number: u32,
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    pub is_update_ready: bool,
    pub fetched: Fetched,
    pub live: Live,
    pub puzzles: puzzles::Puzzles,
    /// It shows in place of the start screen.
    pub position_editor: Option<PositionEditor>,
    /// The level that the analysis board offers to play on against.
    pub analysis_rival: Level,
    history: history::History,
    /// The day at whose end a timer redraws the page.
    midnight: Option<u32>,
    /// The number of the last request to the worker.
    ticket: u32,
    /// Milliseconds since 1970, as of the message in hand.
    now: f64,
    /// Every deal and id follows from it.
    seed: Seed,
    effects: Vec<Effect>,
}

impl Model {
    /// The first message should be [`Msg::Navigated`], with the tab's entry in the history.
    pub fn new(
        environment: Environment,
        languages: Languages,
        storage: Box<dyn Storage>,
        seed: Seed,
    ) -> Model {
        let library = Library::new(storage);
        Model {
            environment,
            languages,
            settings: Settings::load(&library),
            library,
            home: Home::default(),
            session: None,
            session_number: 0,
            dialog: None,
            notice: None,
            is_update_ready: false,
            fetched: Fetched::default(),
            live: Live::default(),
            puzzles: puzzles::Puzzles::default(),
            position_editor: None,
            analysis_rival: Level::Medium,
            history: history::History::default(),
            midnight: None,
            ticket: 0,
            now: 0.0,
            seed,
            effects: Vec::new(),
        }
    }

    /// The only way in which the model changes.
    pub fn update(&mut self, msg: Msg, now: f64) -> Vec<Effect> {
        self.now = now;
        self.handle(msg);
        self.begin_wanted_lesson();
        self.begin_wanted_puzzle();
        self.follow_room();
        self.drive_computer();
        self.follow_stage();
        self.autosave();
        self.post_message();
        // Storing may have brought in another tab's moves, and with them a computer's turn.
        self.drive_computer();
        self.refresh_home();
        self.await_midnight();
        self.fetch_for_dialog();
        self.record_history();
        std::mem::take(&mut self.effects)
    }

    pub fn language(&self) -> Language {
        self.languages.current()
    }

    pub fn is_dark(&self) -> bool {
        self.settings.dark.unwrap_or(self.environment.prefers_dark)
    }

    /// What this device may show of the game on the table.
    pub fn perspective(&self) -> Option<Perspective> {
        let perspective = self.session.as_ref()?.table.perspective(self.language());
        Some(match &self.live.member {
            Some(member) => perspective.live(member.room.shows_hand_only),
            None => perspective,
        })
    }

    fn handle(&mut self, msg: Msg) {
        match msg {
            Msg::Act(action) => self.act(action),
            Msg::Hurry => self.hurry(),
            Msg::Open(dialog) => self.open_dialog(dialog),
            Msg::CloseDialog => self.close_dialog(),
            Msg::Confirmed => self.confirmed(),
            Msg::Setting(change) => self.change_setting(change),

            Msg::SetUp(game, opponents) => self.set_up(game, opponents),
            Msg::Form(change) => self.change_form(change),
            Msg::Start => self.start_game(),
            Msg::EditBoard => self.edit_board(),
            Msg::BoardEditor(change) => self.change_editor(change),
            Msg::Learn(game, id) => self.want_lesson(game, id),
            Msg::FirstGame(game) => self.begin_first_game(game),
            Msg::Puzzle(game, id) => self.want_puzzle(game, id),
            Msg::Analysis(msg) => self.handle_analysis(msg),
            Msg::Position(change) => self.change_position(change),

            Msg::Resume(id) => self.resume(&id),
            Msg::Replay(id) => self.replay(&id),
            Msg::BackToOrigin => self.return_to_origin(),
            Msg::DeleteFinished(age) => self.ask_to_delete_finished(age),
            Msg::ShowMore { finished } => self.home.show_more(finished),
            Msg::Export(id) => self.export(id.as_deref()),
            Msg::ExportAll => self.export_all(),
            Msg::Deliver(delivery) => self.deliver(delivery),
            Msg::Copied(is_copied) => self.copied(is_copied),
            Msg::ImportTyped(text) => self.type_import(text),
            Msg::Import(text) => self.import(text),

            Msg::Live(msg) => self.handle_live(msg),

            Msg::Timer(Timer::Live) => self.alarm_rang(),
            Msg::Timer(Timer::History) => self.write_replay_point(),
            Msg::Timer(Timer::Midnight) => self.midnight = None,
            Msg::Timer(Timer::Notice) => self.notice = None,
            Msg::Timer(Timer::Pause) => self.end_pause(),
            Msg::Timer(Timer::Worker) => self.think_without_worker(),
            Msg::Timer(Timer::Cover) => self.cover_after_turn(),
            Msg::Answered(reply) => self.answered(reply),
            Msg::WorkerFailed => self.think_without_worker(),
            Msg::Fetched { path, text } if path == live::RELAYS_PATH => {
                self.site_relays_arrived(text)
            }
            Msg::Fetched { path, text } if self.languages.awaits(&path) => {
                if !self.languages.arrive(text) {
                    self.report(Problem::FetchFailed);
                }
            }
            Msg::Fetched { path, text } => {
                self.puzzles.arrive(&path, text.as_deref());
                self.fetched.arrive(&path, text);
            }
            Msg::StorageChanged => self.storage_changed(),
            Msg::Navigated(entry) => self.navigated(entry),
            Msg::LinkOpened(fragment) => self.follow_link(&fragment),
            Msg::Hidden => self.put_away(),
            Msg::Environment(environment) => self.environment = environment,
            Msg::UpdateReady => self.is_update_ready = true,
            // An update reloads the page, and what is not saved would be lost.
            Msg::AcceptUpdate if !self.library.is_all_saved() => {}
            Msg::AcceptUpdate => self.effects.push(Effect::AcceptUpdate),
            Msg::PostponeUpdate => self.is_update_ready = false,
        }
    }

    /// A text that nobody can guess, for a deal or an id.
    fn fresh_text(&mut self) -> String {
        let text = Seed::from_text(&format!("text {}", self.seed)).to_string();
        self.seed = Seed::from_text(&format!("next {}", self.seed));
        text
    }
}
