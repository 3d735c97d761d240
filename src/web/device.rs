//! The device's preferences and sleep, and the page going to the background.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{MediaQueryList, StorageManager, UserActivation};

use super::{dom, history, queue};
use crate::app::{Environment, Installer, Msg};

const DARK: &str = "(prefers-color-scheme: dark)";

thread_local! {
    static LOADED_FONTS: Cell<usize> = const { Cell::new(0) };
}

// What web-sys keeps unstable, and what a browser may lack although web-sys takes it for granted.
#[wasm_bindgen]
extern "C" {
    type Navigator;
    #[wasm_bindgen(method, getter, js_name = wakeLock)]
    fn wake_lock(this: &Navigator) -> Option<WakeLocks>;
    #[wasm_bindgen(method, getter)]
    fn storage(this: &Navigator) -> Option<StorageManager>;
    #[wasm_bindgen(method, getter, js_name = userActivation)]
    fn user_activation(this: &Navigator) -> Option<UserActivation>;
    #[wasm_bindgen(method, getter)]
    fn share(this: &Navigator) -> Option<Function>;
    /// Only Safari has it.
    #[wasm_bindgen(method, getter)]
    fn standalone(this: &Navigator) -> Option<bool>;

    type WakeLocks;
    #[wasm_bindgen(method)]
    fn request(this: &WakeLocks, kind: &str) -> Promise;

    type WakeLockSentinel;
    #[wasm_bindgen(method, getter)]
    fn released(this: &WakeLockSentinel) -> Option<bool>;
    #[wasm_bindgen(method)]
    fn release(this: &WakeLockSentinel);
}

fn navigator() -> Navigator {
    dom::window().navigator().unchecked_into()
}

fn media(query: &str) -> MediaQueryList {
    let list = dom::window().match_media(query).ok().flatten();
    list.expect("the query is well formed")
}

pub fn environment() -> Environment {
    Environment {
        prefers_dark: media(DARK).matches(),
        address: history::address(),
        can_share: navigator().share().is_some(),
        installer: installer(),
        has_been_used: has_been_used(),
        loaded_fonts: LOADED_FONTS.get(),
        minutes_ahead_of_utc: -js_sys::Date::new_0().get_timezone_offset(),
    }
}

fn installer() -> Option<Installer> {
    let is_installed = media("(display-mode: standalone)").matches();
    match navigator().standalone() {
        _ if is_installed || !dom::window().is_secure_context() => None,
        Some(_) if media("(pointer: coarse)").matches() => Some(Installer::ShareSheet),
        _ => Some(Installer::Menu),
    }
}

pub fn prefers_calm() -> bool {
    media("(prefers-reduced-motion: reduce)").matches()
}

pub fn pixel_ratio() -> f32 {
    dom::window().device_pixel_ratio() as f32
}

/// Whether anybody has tapped or typed since the page was loaded.
pub fn has_been_used() -> bool {
    navigator()
        .user_activation()
        .is_none_or(|it| it.has_been_active())
}

pub fn add_listeners() {
    dom::listen(&media(DARK), "change", |_| {
        queue::send(Msg::Environment(environment()))
    });
    dom::listen(&dom::document(), "visibilitychange", |_| {
        if dom::document().hidden() {
            return queue::send(Msg::Hidden);
        }
        // A page that was frozen has heard nothing of other tabs' writes, nor of a new time zone.
        queue::send_all([Msg::Environment(environment()), Msg::StorageChanged]);
    });
    // `www/boot.js` sends it.
    dom::listen(&dom::window(), "fontloaded", |_| {
        LOADED_FONTS.set(LOADED_FONTS.get() + 1);
        queue::send(Msg::Environment(environment()));
    });
    dom::listen(&dom::window(), "pagehide", |_| queue::send(Msg::Hidden));
}

/// No resize tells of a new pixel ratio, as on another monitor.
pub fn on_new_pixel_ratio(handler: Rc<dyn Fn()>) {
    let query = media(&format!(
        "(resolution: {}dppx)",
        dom::window().device_pixel_ratio()
    ));
    let once = EventListener::once(&query, "change", move |_| {
        handler();
        on_new_pixel_ratio(handler);
    });
    once.forget();
}

pub fn request_persistence() {
    if let Some(Ok(answer)) = navigator().storage().map(|storage| storage.persist()) {
        // There is nothing to do about a no.
        spawn_local(async { drop(JsFuture::from(answer).await) });
    }
}

/// Keeps the screen awake. There is no such lock on plain http.
#[derive(Clone, Default)]
pub struct WakeLock {
    is_wanted: Rc<Cell<bool>>,
    /// Whether a request is still to be answered.
    has_asked: Rc<Cell<bool>>,
    sentinel: Rc<RefCell<Option<WakeLockSentinel>>>,
}

impl WakeLock {
    pub fn new() -> WakeLock {
        let lock = WakeLock::default();
        let tapped = lock.clone();
        // Safari refuses the lock unless there has just been a tap.
        dom::listen(&dom::window(), "click", move |_| {
            if tapped.is_wanted.get() && !tapped.is_held() && !tapped.has_asked.get() {
                tapped.request();
            }
        });
        lock
    }

    pub fn hold(&self, is_wanted: bool) {
        // The browser lets go of the lock when the page is hidden.
        let is_wanted = is_wanted && !dom::document().hidden();
        match (self.is_wanted.replace(is_wanted), is_wanted) {
            (false, true) => self.request(),
            (true, false) => self.release(),
            _ => {}
        }
    }

    fn is_held(&self) -> bool {
        (self.sentinel.borrow().iter()).any(|sentinel| sentinel.released() != Some(true))
    }

    fn request(&self) {
        let Some(locks) = navigator().wake_lock() else {
            return;
        };
        let answer = JsFuture::from(locks.request("screen"));
        let lock = self.clone();
        lock.has_asked.set(true);
        spawn_local(async move {
            let sentinel = answer.await.ok().map(JsCast::unchecked_into);
            lock.has_asked.set(false);
            lock.release();
            lock.sentinel.replace(sentinel);
            if !lock.is_wanted.get() {
                lock.release();
            }
        });
    }

    fn release(&self) {
        if let Some(sentinel) = self.sentinel.take() {
            sentinel.release();
        }
    }
}

/// Shows a number on the installed icon, where the browser can.
pub fn set_badge(count: usize) {
    let navigator = dom::window().navigator();
    let set = js_sys::Reflect::get(&navigator, &"setAppBadge".into())
        .ok()
        .and_then(|it| it.dyn_into::<js_sys::Function>().ok());
    if let Some(Ok(promise)) = set.map(|set| set.call1(&navigator, &count.into())) {
        // It is refused where the site is not installed.
        spawn_local(async { drop(JsFuture::from(js_sys::Promise::from(promise)).await) });
    }
}
