//! The way to `live.js`, which seals messages and talks to relays. It is loaded only when it is first needed.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::{dom, queue};
use crate::app::{LiveMsg, Msg, RelayChange};
use crate::live::{Invitation, RelayState};

/// How long to wait before another try to load the module.
const RELOAD_MILLIS: u32 = 5000;

// See `www/live/main.js`.
#[wasm_bindgen]
extern "C" {
    type Module;
    #[wasm_bindgen(method)]
    fn connect(
        this: &Module,
        secret: &str,
        key: &str,
        relays: &str,
        on_state: JsValue,
        on_message: JsValue,
    ) -> Channel;
    #[wasm_bindgen(method, js_name = testRelays)]
    fn test_relays(this: &Module, relays: &str, on_state: JsValue);
    #[wasm_bindgen(method, js_name = qrCode)]
    fn qr_code(this: &Module, text: &str) -> String;

    type Channel;
    #[wasm_bindgen(method)]
    fn post(this: &Channel, message: &[u8]);
    #[wasm_bindgen(method)]
    fn close(this: &Channel);
}

#[derive(Clone)]
pub struct Relays {
    /// Returns a promise of the module.
    loader: Function,
    state: Rc<RefCell<State>>,
}

#[derive(Default)]
struct State {
    /// The room to be in, with this device's key.
    wanted: Option<(Invitation, String)>,
    channel: Option<Channel>,
}

fn send(msg: LiveMsg) {
    queue::send(Msg::Live(msg));
}

fn connection_changed(relay: String, state: RelayState) -> Msg {
    Msg::Live(LiveMsg::Relay(relay, state))
}

fn tested(relay: String, state: RelayState) -> Msg {
    Msg::Relays(RelayChange::Tested(relay, state))
}

impl Relays {
    pub fn new(loader: Function) -> Relays {
        dom::listen(&dom::window(), "pagehide", |_| send(LiveMsg::PageClosing));
        let state = Rc::default();
        Relays { loader, state }
    }

    pub fn connect(&self, invitation: Invitation, key: String) {
        self.disconnect();
        self.state.borrow_mut().wanted = Some((invitation, key));
        self.open_channel();
    }

    pub fn disconnect(&self) {
        if let Some(channel) = self.state.take().channel {
            channel.close();
        }
    }

    pub fn post(&self, message: &[u8]) {
        if let Some(channel) = &self.state.borrow().channel {
            channel.post(message);
        }
    }

    pub fn test(&self, relays: Vec<String>) {
        self.with_module(move |module| match module {
            Some(module) => module.test_relays(&relays.join("\n"), on_state(tested)),
            None => report_down(relays, tested),
        });
    }

    pub fn draw_qr_code(&self, link: String) {
        self.with_module(move |module| {
            // The link shows without it.
            if let Some(module) = module {
                send(LiveMsg::QrCode(module.qr_code(&link)));
            }
        });
    }

    /// The room may have changed, or been left, by the time that the module has come.
    fn open_channel(&self) {
        let relays = self.clone();
        self.with_module(move |module| {
            let mut state = relays.state.borrow_mut();
            let (Some((invitation, key)), None) = (state.wanted.clone(), &state.channel) else {
                return;
            };
            let Some(module) = module else {
                drop(state);
                Timeout::new(RELOAD_MILLIS, move || relays.open_channel()).forget();
                return report_down(invitation.relays, connection_changed);
            };
            let on_message = Closure::<dyn Fn(Vec<u8>, bool)>::new(|bytes, is_fresh| {
                send(LiveMsg::Message { bytes, is_fresh })
            });
            state.channel = Some(module.connect(
                &invitation.secret,
                &key,
                &invitation.relays.join("\n"),
                on_state(connection_changed),
                on_message.into_js_value(),
            ));
        });
    }

    fn with_module(&self, task: impl FnOnce(Option<Module>) + 'static) {
        let loading = self.loader.call0(&JsValue::NULL);
        let loading: Promise = loading.expect("the loader only promises").unchecked_into();
        spawn_local(async {
            task(
                JsFuture::from(loading)
                    .await
                    .ok()
                    .map(JsCast::unchecked_into),
            )
        });
    }
}

fn on_state(msg: fn(String, RelayState) -> Msg) -> JsValue {
    let handler = Closure::<dyn Fn(String, String)>::new(move |relay, state: String| {
        let state = match state.as_str() {
            "online" => RelayState::Online,
            "refusing" => RelayState::Refusing,
            "connecting" => RelayState::Connecting,
            _ => RelayState::Down,
        };
        queue::send(msg(relay, state));
    });
    handler.into_js_value()
}

fn report_down(relays: Vec<String>, msg: fn(String, RelayState) -> Msg) {
    for relay in relays {
        queue::send(msg(relay, RelayState::Down));
    }
}
