//! The page. This is the only room that touches the browser, and it is built for wasm alone.

mod address;
mod art;
mod canvas;
mod device;
mod dialogs;
mod dom;
mod files;
mod form;
mod guard;
mod home;
mod import;
mod js;
mod link;
mod notice;
mod play;
mod settings;
mod shelf;
mod sound;
mod store;
mod thinker;

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use crate::i18n::say;
use crate::table::{Plan, Review, Save};
use dom::{by_id, listen};

thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
}

struct App {
    store: store::Store,
    settings: settings::Settings,
    plan: Plan,
    home: home::Home,
    /// The game on the table. Without one, the start screen shows.
    play: Option<play::Play>,
    dialog: Option<dialogs::Dialog>,
    /// The last game that was reviewed, so that its review outlives a try of a better move.
    reviewed: Option<(Save, Review)>,
    /// Whether the browser's history has an entry for the table, after that of the start screen.
    has_own_entry: bool,
    guard: guard::Guard,
    fetched: files::Fetched,
    thinker: thinker::Thinker,
    speaker: sound::Speaker,
    wake_lock: device::WakeLock,
}

/// Runs `work` on the page's state. Events that our own changes to the DOM set off are passed over.
fn with_app(work: impl FnOnce(&mut App)) {
    let mut work = Some(work);
    borrow_app(&mut |app| work.take().into_iter().for_each(|work| work(app)));
}

fn borrow_app(work: &mut dyn FnMut(&mut App)) {
    APP.with(|app| {
        app.try_borrow_mut()
            .ok()
            .as_deref_mut()
            .and_then(Option::as_mut)
            .map(work)
    });
}

/// Not part of the API: the page's loader calls it.
#[wasm_bindgen(js_name = __startPage, skip_typescript)]
pub fn start_page() {
    let store = store::Store::open();
    let app = App {
        settings: store.read(settings::KEY).unwrap_or_default(),
        plan: store
            .read(home::PLAN_KEY)
            .filter(Plan::is_whole)
            .unwrap_or_default(),
        store,
        home: home::Home::default(),
        play: None,
        dialog: None,
        reviewed: None,
        has_own_entry: false,
        guard: guard::Guard::default(),
        fetched: files::Fetched::default(),
        thinker: thinker::Thinker::default(),
        speaker: sound::Speaker::default(),
        wake_lock: device::WakeLock::default(),
    };
    APP.set(Some(app));
    play::wire();
    dialogs::wire();
    device::wire();
    guard::wire();
    address::wire();
    listen(&dom::window(), "updateready", |_, _| notice::offer_update());
    with_app(|app| {
        app.settings.apply();
        app.resume_last();
        app.follow_link();
        app.render();
    });
}

impl App {
    /// Brings the page, and what is stored, up to date with the state.
    fn render(&mut self) {
        self.keep();
        if self.dialog.is_none() {
            // Nothing behind an open dialog can take the focus.
            dialogs::close();
        }
        let is_playing = self.play.is_some();
        by_id("home").hide(is_playing);
        by_id("table").hide(!is_playing);
        if is_playing {
            self.render_table();
        } else {
            self.render_home();
        }
        self.render_dialog();
        self.guard.settle(self.play.as_ref());
        self.wake_lock.hold(
            self.play
                .as_ref()
                .is_some_and(|play| play.table.game().turn().is_some()),
        );
        if self.store.take_first_failure() {
            notice::show(&say!(NOT_SAVED));
        }
        dom::drop_stale_listeners();
        self.drive();
    }
}
