//! The address bar and the browser's history.

use js_sys::JSON;
use wasm_bindgen::JsValue;
use web_sys::History;

use super::{dom, queue};
use crate::app::{HistoryEntry, Msg};

pub fn add_listeners() {
    dom::listen(&dom::window(), "popstate", |_| {
        queue::send(Msg::Navigated(entry()))
    });
    dom::listen(&dom::window(), "hashchange", |_| {
        queue::send(Msg::LinkOpened(fragment()))
    });
}

/// Tells the model where the page was opened.
pub fn arrival() -> [Msg; 2] {
    [Msg::Navigated(entry()), Msg::LinkOpened(fragment())]
}

/// This page's address, with no query or fragment.
pub fn address() -> String {
    let mut address = dom::window()
        .location()
        .href()
        .expect("the page has an address");
    address.truncate(address.find(['?', '#']).unwrap_or(address.len()));
    address
}

// Safari refuses more than a hundred changes in half a minute. The game goes on without them.

pub fn push(entry: &HistoryEntry) {
    history().push_state(&state(entry), "").ok();
}

pub fn replace(entry: &HistoryEntry) {
    history()
        .replace_state_with_url(&state(entry), "", Some(&address()))
        .ok();
}

pub fn go_back() {
    history().back().ok();
}

fn history() -> History {
    dom::window().history().expect("the page has a history")
}

fn fragment() -> String {
    dom::window()
        .location()
        .hash()
        .expect("the page has an address")
}

fn entry() -> Option<HistoryEntry> {
    serde_json::from_str(
        &JSON::stringify(&history().state().ok()?)
            .ok()?
            .as_string()?,
    )
    .ok()
}

fn state(entry: &HistoryEntry) -> JsValue {
    let json = serde_json::to_string(entry).expect("an entry is plain data");
    JSON::parse(&json).expect("it is JSON")
}
