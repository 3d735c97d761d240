//! The device's size, preferences and sleep, and the page going to the background.

use std::cell::RefCell;

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::dom::{self, by_id, listen};
use super::{App, js, with_app};

const DARK_QUERY: &str = "(prefers-color-scheme: dark)";

thread_local! {
    static DARK: JsValue = media(DARK_QUERY);
    static CALM: JsValue = media("(prefers-reduced-motion: reduce)");
    static RATIO_WATCH: RefCell<Option<EventListener>> = const { RefCell::new(None) };
}

fn media(query: &str) -> JsValue {
    js::call(&dom::window(), "matchMedia", &[query.into()]).unwrap_or_default()
}

fn matches(media: &JsValue) -> bool {
    js::get(media, "matches").is_truthy()
}

pub fn prefers_dark() -> bool {
    DARK.with(matches)
}

pub fn prefers_calm() -> bool {
    CALM.with(matches)
}

pub fn pixel_ratio() -> f32 {
    dom::window().device_pixel_ratio() as f32
}

/// Whether anybody has tapped or typed since the page was loaded.
pub fn has_been_used() -> bool {
    js::get(
        &js::get(&js::global("navigator"), "userActivation"),
        "hasBeenActive",
    )
    .as_bool()
        != Some(false)
}

pub fn wire() {
    let resized = Closure::<dyn Fn()>::new(|| with_app(App::render_table));
    if let Ok(observer) = js::construct("ResizeObserver", &[resized.into_js_value()]) {
        drop(js::call(&observer, "observe", &[(&*by_id("table")).into()]));
    }
    watch_ratio();
    // Reading `matches` can swallow a change, so the listener has a list of its own.
    listen(media(DARK_QUERY).unchecked_ref(), "change", |app, _| {
        app.settings.apply();
        app.render();
    });
    listen(&dom::document(), "visibilitychange", |app, _| {
        // The browser lets go of a wake lock when the page is hidden.
        app.wake_lock = WakeLock::default();
        if dom::document().hidden() {
            app.put_away()
        } else {
            app.render()
        }
    });
    listen(&dom::window(), "pagehide", |app, _| app.put_away());
}

/// No resize tells of a new pixel ratio, as on another monitor.
fn watch_ratio() {
    let query = media(&format!(
        "(resolution: {}dppx)",
        js::print(&dom::window().device_pixel_ratio().into())
    ));
    RATIO_WATCH.set(Some(EventListener::new(
        query.unchecked_ref(),
        "change",
        |_| {
            watch_ratio();
            with_app(App::render_table);
        },
    )));
}

/// Asks the browser not to wipe the saves when it is short of room.
pub fn ask_to_persist() {
    spawn_local(async {
        drop(
            js::ask(
                &js::get(&js::global("navigator"), "storage"),
                "persist",
                &[],
            )
            .await,
        )
    });
}

/// Keeps the screen awake. There is no such lock on plain http.
#[derive(Default)]
pub struct WakeLock {
    is_wanted: bool,
    sentinel: Option<JsValue>,
}

impl WakeLock {
    pub fn hold(&mut self, is_wanted: bool) {
        let is_wanted = is_wanted && !dom::document().hidden();
        if is_wanted && !self.is_wanted {
            spawn_local(async {
                let locks = js::get(&js::global("navigator"), "wakeLock");
                let sentinel = js::ask(&locks, "request", &["screen".into()]).await.ok();
                with_app(|app| {
                    app.wake_lock.release();
                    app.wake_lock.sentinel = sentinel;
                    app.wake_lock.hold(app.wake_lock.is_wanted);
                });
            });
        } else if !is_wanted {
            self.release();
        }
        self.is_wanted = is_wanted;
    }

    fn release(&mut self) {
        drop(
            self.sentinel
                .take()
                .map(|sentinel| js::call(&sentinel, "release", &[])),
        );
    }
}
