//! Holds the model, runs its effects, and shows its view.

use std::collections::BTreeMap;

use gloo_timers::callback::Timeout;
use web_sys::Event;

use super::device::{self, WakeLock};
use super::dialog::DialogFrame;
use super::dom::{self, by_id};
use super::patch::{Paint, Root};
use super::queue::{self, Consumer};
use super::relays::Relays;
use super::table_canvas::TableCanvas;
use super::worker::Workers;
use super::{files, guard, history};
use crate::app::{ApartEffect, Effect, Model, Msg, Timer};
use crate::html::{self, Page};
use crate::i18n::say;

pub struct Runtime {
    model: Model,
    bars: Root,
    notices: Root,
    home: Root,
    study: Root,
    dialog: DialogFrame,
    canvas: TableCanvas,
    workers: Workers,
    relays: Relays,
    wake_lock: WakeLock,
    timers: BTreeMap<Timer, Timeout>,
    /// The id of the control that takes the focus after the next render.
    focus: Option<String>,
    was_home: bool,
    has_been_used: bool,
}

impl Consumer for Runtime {
    fn update(&mut self, msg: Msg) {
        // No event tells of the first tap, which decides what the history may do.
        if !self.has_been_used && device::has_been_used() {
            self.has_been_used = true;
            self.apply(Msg::Environment(device::environment()));
        }
        self.apply(msg);
    }

    fn render(&mut self) {
        let page = html::view(self.model.view());
        show_frame(&page);
        let paint = Paint {
            is_dark: page.is_dark,
            language: page.language,
            loaded_fonts: page.loaded_fonts,
        };
        let is_home = page.table.is_none();
        let is_playing =
            (page.table.iter()).any(|table| !table.perspective.shown.snapshot.is_finished);
        if page.dialog.is_none() {
            // Nothing behind an open dialog can take the focus.
            self.dialog.close();
        }
        self.bars.show(page.bars, paint);
        self.notices.show(page.notice, paint);
        self.home.show(page.home, paint);
        self.study.show(page.study, paint);
        let is_arriving = !std::mem::replace(&mut self.was_home, is_home);
        if is_home && (is_arriving || guard::is_by_keys() && dom::has_lost_focus()) {
            dom::focus(&by_id("home"));
        }
        let quarter_turns = page.table.as_ref().map_or(0, |table| table.edge as u8);
        self.canvas.show(page.table, paint);
        if let Some(dialog) = page.dialog {
            self.dialog.show(dialog, quarter_turns, paint);
        }
        if let Some(control) = self.focus.take().and_then(|id| dom::find(&id)) {
            dom::focus(&control);
        }
        guard::settle();
        self.wake_lock.hold(is_playing);
    }
}

impl Runtime {
    pub fn new(model: Model, workers: Workers, relays: Relays) -> Runtime {
        Runtime {
            model,
            bars: Root::new(by_id("bars")),
            notices: Root::new(by_id("notices")),
            home: Root::new(by_id("home")),
            study: Root::new(by_id("study")),
            dialog: DialogFrame::new(),
            canvas: TableCanvas::new(),
            workers,
            relays,
            wake_lock: WakeLock::new(),
            timers: BTreeMap::new(),
            focus: None,
            was_home: false,
            has_been_used: false,
        }
    }

    fn apply(&mut self, msg: Msg) {
        for effect in self.model.update(msg, js_sys::Date::now()) {
            self.run(effect);
        }
    }

    fn run_apart(&self, effect: ApartEffect) {
        match effect {
            ApartEffect::Subscribe(rooms) => self.relays.subscribe(rooms),
            ApartEffect::Post {
                room,
                bytes,
                urgency,
                readers,
            } => self.relays.post(room, &bytes, urgency, &readers),
            ApartEffect::Test(relays) => self.relays.test(relays),
            ApartEffect::DrawQrCode(link) => self.relays.draw_qr_code(link),
            ApartEffect::CallPlayer => self.canvas.call_player(),
        }
    }

    fn run(&mut self, effect: Effect) {
        match effect {
            Effect::StartTimer(timer, millis) => {
                let timeout = Timeout::new(millis, move || queue::send(Msg::Timer(timer)));
                self.timers.insert(timer, timeout);
            }
            Effect::CancelTimer(timer) => self.timers.retain(|&own, _| own != timer),
            Effect::LoadEngine => self.workers.load_engine(),
            Effect::Think(request) => self.workers.ask(request),
            Effect::ThinkHere(request) => self.workers.answer_here(request),
            Effect::StopThinking => self.workers.stop(),
            Effect::Fetch(path) => files::fetch(path),
            Effect::PushHistory(entry) => history::push(&entry),
            Effect::ReplaceHistory(entry) => history::replace(&entry),
            Effect::GoBack => history::go_back(),
            Effect::Download {
                stem,
                extension,
                text,
            } => files::download(&stem, extension, &text),
            Effect::Copy(id) => queue::send(Msg::Copied(files::copy(id))),
            Effect::Share { words, link } => files::share(&words, &link),
            Effect::Focus(id) => self.focus = Some(id),
            Effect::ScrollToTop => dom::window().scroll_to_with_x_and_y(0.0, 0.0),
            Effect::GuardTaps => guard::raise(),
            Effect::RequestPersistence => device::request_persistence(),
            Effect::Apart(effect) => self.run_apart(effect),
            Effect::AcceptUpdate => {
                // `www/offline.js` does the rest.
                let accepted = Event::new("updateaccepted").expect("an event can be made");
                dom::window()
                    .dispatch_event(&accepted)
                    .expect("a new event can be dispatched");
            }
        }
    }
}

/// The parts of `index.html` that stay.
fn show_frame(page: &Page) {
    let root = dom::document()
        .document_element()
        .expect("the page has a root");
    let tag = page.language.tag();
    dom::set_attribute(&root, "lang", Some(tag));
    // `scripts/assemble.js` writes one for each language.
    let manifest = format!("manifest.{tag}.webmanifest");
    dom::set_attribute(&by_id("manifest"), "href", Some(&manifest));
    let name = say!(page.language, "installed-name");
    dom::set_attribute(&by_id("installed-name"), "content", Some(&name));
    dom::set_attribute(
        &root,
        "data-theme",
        Some(if page.is_dark { "dark" } else { "light" }),
    );
    if dom::document().title() != page.title {
        dom::document().set_title(&page.title);
        device::set_badge(page.waiting);
    }
    dom::set_text(&by_id("table-title"), &page.title);
    dom::set_flag(&by_id("home"), "hidden", page.table.is_some());
    dom::set_flag(&by_id("table"), "hidden", page.table.is_none());
}
