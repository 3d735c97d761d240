//! What every part of the model may use while it updates: the device's storage, settings, files and clock, and
//! the ways to tell the browser and the other parts.

use std::collections::VecDeque;

use super::{
    ApartMsg, Dialog, Effect, Languages, Library, Notice, Problem, Route, Screen, SettingChange,
    Settings, SiteFiles, Storage,
};
use crate::engine::curve::{Key, hash};
use crate::i18n::Language;
use crate::rules::Seed;

const MILLIS_IN_A_DAY: f64 = 86_400_000.0;

/// What the browser tells of itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Environment {
    pub prefers_dark: bool,
    /// The page's own address, with no query or fragment.
    pub address: String,
    pub can_share: bool,
    /// `None` if the page is installed, or cannot be.
    pub installer: Option<Installer>,
    /// Whether anybody has tapped or typed since the page was loaded.
    pub has_been_used: bool,
    /// The number of the site's fonts that have come. A canvas must be painted again for each.
    pub loaded_fonts: usize,
    /// The device's time zone.
    pub minutes_ahead_of_utc: f64,
}

/// Where a browser offers to install the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Installer {
    /// On iOS, where the installed page has a storage of its own.
    ShareSheet,
    Menu,
}

/// What one part tells the others. Events are handled in the order in which they were emitted.
pub(super) enum Event {
    Go(Route),
    /// Shows a screen that no route leads to yet, such as a new game's.
    Show(Box<Screen>),
    /// Opens a dialog in place of any other, or with `None` closes it.
    SetDialog(Option<Dialog>),
    DialogChanged,
    Notify(Notice),
    Apart(ApartMsg),
    /// The table may have changed. The room and the computers answer to that, and may change it further.
    TableChanged,
    /// They have answered, and the table can be stored.
    TableSettled,
    /// The table was put away or read again from the storage, so a dialog's reader may be somebody else.
    HolderUnknown,
}

pub(super) struct Context {
    pub environment: Environment,
    pub languages: Languages,
    pub library: Library,
    pub settings: Settings,
    pub files: SiteFiles,
    /// Milliseconds since 1970, as of the message in hand.
    pub now: f64,
    pub effects: Vec<Effect>,
    pub events: VecDeque<Event>,
    /// Every deal, id and key follows from it, and none tells of it or of another.
    seed: Key,
    sessions: u32,
}

impl Context {
    pub fn new(
        environment: Environment,
        languages: Languages,
        storage: Box<dyn Storage>,
        seed: Seed,
    ) -> Context {
        let library = Library::new(storage);
        Context {
            environment,
            languages,
            settings: Settings::load(&library),
            library,
            files: SiteFiles::default(),
            now: 0.0,
            effects: Vec::new(),
            events: VecDeque::new(),
            seed: hash(&seed.to_string()),
            sessions: 0,
        }
    }

    pub fn language(&self) -> Language {
        self.languages.current()
    }

    /// The days from 1 January 1970 to the date on this device.
    pub fn today(&self) -> u32 {
        (self.local_millis() / MILLIS_IN_A_DAY) as u32
    }

    pub fn millis_until_midnight(&self) -> u32 {
        (MILLIS_IN_A_DAY - self.local_millis() % MILLIS_IN_A_DAY).ceil() as u32
    }

    /// A text that nobody can guess, for a deal or an id.
    pub fn fresh_text(&mut self) -> String {
        Seed(u128::from_le_bytes(hash(&self.fresh_key()))).to_string()
    }

    pub fn fresh_key(&mut self) -> Key {
        self.seed = hash(&(self.seed, "next"));
        hash(&(self.seed, "key"))
    }

    pub fn next_session_number(&mut self) -> u32 {
        self.sessions += 1;
        self.sessions
    }

    /// Starts from what is stored, so that another tab's changes stay.
    pub fn change_setting(&mut self, change: SettingChange) {
        let mut settings = Settings::load(&self.library);
        settings.apply(change);
        settings.store(&mut self.library);
        self.reload_settings();
    }

    pub fn reload_settings(&mut self) {
        self.settings = Settings::load(&self.library);
        self.effects
            .extend(self.languages.choose(self.settings.language.as_deref()));
        self.emit(Event::TableChanged);
    }

    pub fn run(&mut self, effect: impl Into<Effect>) {
        self.effects.push(effect.into());
    }

    pub fn emit(&mut self, event: Event) {
        self.events.push_back(event);
    }

    pub fn go(&mut self, route: Route) {
        self.emit(Event::Go(route));
    }

    pub fn show(&mut self, screen: impl Into<Screen>) {
        self.emit(Event::Show(Box::new(screen.into())));
    }

    pub fn open(&mut self, dialog: impl Into<Dialog>) {
        self.emit(Event::SetDialog(Some(dialog.into())));
    }

    pub fn dismiss_dialog(&mut self) {
        self.emit(Event::SetDialog(None));
    }

    pub fn notify(&mut self, notice: Notice) {
        self.emit(Event::Notify(notice));
    }

    pub fn report(&mut self, problem: Problem) {
        self.open(Dialog::Problem(problem));
    }

    fn local_millis(&self) -> f64 {
        self.now + self.environment.minutes_ahead_of_utc * 60_000.0
    }
}
