//! The browser's history. An entry's state is its game's id, or empty for the start screen, so that a
//! reload finds the tab's own game and Back leads from a table to the start screen.

use wasm_bindgen::JsValue;

use super::dom::{self, listen};
use super::{App, device, js, link};

/// The id of the game that was on the table last, in any tab.
const OPEN: &str = "open";

pub fn wire() {
    listen(&dom::window(), "hashchange", |app, _| app.follow_link());
    listen(&dom::window(), "popstate", |app, _| {
        // An entry with no state is a link, which has an event of its own.
        let Some(id) = state().as_string() else {
            return;
        };
        app.has_own_entry = true;
        if id.is_empty() {
            app.seat(None)
        } else {
            app.resume(&id)
        }
        app.has_own_entry = app.play.is_some();
        app.render();
    });
}

fn state() -> JsValue {
    js::get(&js::global("history"), "state")
}

fn write(method: &str, state: JsValue, address: JsValue) {
    drop(js::call(
        &js::global("history"),
        method,
        &[state, "".into(), address],
    ));
}

impl App {
    /// After a reload, this tab's own game. In a new tab, the last game, unless that is over.
    pub fn resume_last(&mut self) {
        let is_unfinished = |id: &String| {
            !self
                .store
                .game(id)
                .is_some_and(|save| save.is_ok_and(|save| save.over))
        };
        match state()
            .as_string()
            .or_else(|| self.store.get(OPEN).filter(is_unfinished))
        {
            Some(id) => self.resume(&id),
            None => write("replaceState", "".into(), JsValue::UNDEFINED),
        }
    }

    /// Opens the link that the page was called by, if there is one.
    pub fn follow_link(&mut self) {
        let fragment = js::text(&js::global("location"), "hash");
        if fragment.starts_with(link::RECORD) || fragment.starts_with(link::TURN) {
            // A reload must not open it again, nor the address bar show the deal.
            write("replaceState", state(), link::here().into());
            self.import(&fragment);
        }
    }

    pub fn remember_open(&mut self) {
        let id = self.game_id().unwrap_or_default().to_owned();
        let is_leaving_start = self.play.is_some() && state() == "" && device::has_been_used();
        let is_new = is_leaving_start && !std::mem::replace(&mut self.has_own_entry, true);
        write(
            if is_new { "pushState" } else { "replaceState" },
            id.as_str().into(),
            JsValue::UNDEFINED,
        );
        if id.is_empty() {
            self.store.remove(OPEN)
        } else {
            self.store.set(OPEN, &id)
        }
    }
}
