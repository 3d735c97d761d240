//! Makes a finger's tap on a button a click at once. The browser would first act out a whole mouse: a move, a
//! press, the focus and a release, each with a new search of the page.

use std::cell::Cell;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Event;

use super::pointer::is_within_slack;
use crate::web::dom::{by_id, point, source};
use crate::web::js;

/// A longer touch may be a thumb that holds the tablet, and is left to the browser.
const LONGEST_MILLIS: f64 = 450.0;

thread_local! {
    /// Where and when the only finger on the glass came down.
    static START: Cell<Option<((f32, f32), f64)>> = const { Cell::new(None) };
}

pub fn wire() {
    let stage = by_id("stage");
    EventListener::new(&stage, "touchstart", |event| START.set(finger(event, 1.0))).forget();
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&stage, "touchend", options, |event| {
        lift(event).unwrap_or_default()
    })
    .forget();
}

/// The place and time of an event's finger, if it leaves so many on the glass.
fn finger(event: &Event, fingers: f32) -> Option<((f32, f32), f64)> {
    let touch = js::get(&js::get(event, "changedTouches"), "0");
    let is_alone = js::number(&js::get(event, "touches"), "length") == fingers;
    is_alone.then(|| (point(touch.unchecked_ref()), event.time_stamp()))
}

fn lift(event: &Event) -> Option<()> {
    let ((start, started), ((x, y), ended)) = (START.take()?, finger(event, 0.0)?);
    let is_tap = is_within_slack(x - start.0, y - start.1) && ended - started < LONGEST_MILLIS;
    let button = source(event, "button").filter(|_| is_tap && event.cancelable())?;
    event.prevent_default();
    let details = js::options(r#"{"bubbles":true,"cancelable":true,"detail":1}"#);
    js::set(&details, "clientX", &x.into());
    js::set(&details, "clientY", &y.into());
    let click = js::construct("MouseEvent", &["click".into(), details]).ok()?;
    button.dispatch_event(click.unchecked_ref()).ok().map(drop)
}
