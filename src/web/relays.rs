//! The way to `relays.js`, which seals messages and talks to relays. It is loaded only when it is first needed.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::queue;
use crate::apart::{RelayState, RoomId, Urgency};
use crate::app::{ApartMsg, Msg, RelayChange, Subscription};

/// How long to wait before another try to load the module.
const RELOAD_MILLIS: u32 = 5000;

// See `www/relays/main.js`. Lists cross as JSON.
#[wasm_bindgen]
extern "C" {
    type Module;
    #[wasm_bindgen(method, js_name = openHub)]
    fn open_hub(this: &Module, on_state: JsValue, on_message: JsValue) -> Hub;
    #[wasm_bindgen(method, js_name = testRelays)]
    fn test_relays(this: &Module, relays: &str, on_state: JsValue);
    #[wasm_bindgen(method, js_name = qrCode)]
    fn qr_code(this: &Module, text: &str) -> Option<String>;

    type Hub;
    #[wasm_bindgen(method)]
    fn subscribe(this: &Hub, rooms: &str);
    #[wasm_bindgen(method)]
    fn post(this: &Hub, room: &str, message: &[u8], urgency: u8, readers: &str);
}

#[derive(Clone)]
pub struct Relays {
    /// Returns a promise of the module.
    loader: Function,
    state: Rc<RefCell<State>>,
}

#[derive(Default)]
struct State {
    wanted: Vec<Subscription>,
    hub: Option<Hub>,
}

fn connection_changed(relay: String, state: RelayState) -> Msg {
    Msg::Apart(ApartMsg::Relay(relay, state))
}

fn tested(relay: String, state: RelayState) -> Msg {
    Msg::Relays(RelayChange::Tested(relay, state))
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("lists of texts are plain data")
}

impl Relays {
    pub fn new(loader: Function) -> Relays {
        Relays {
            loader,
            state: Rc::default(),
        }
    }

    pub fn subscribe(&self, rooms: Vec<Subscription>) {
        self.state.borrow_mut().wanted = rooms;
        self.tell_hub();
    }

    /// The model posts only once a relay has been reached, and so there is a hub.
    pub fn post(&self, room: RoomId, message: &[u8], urgency: Urgency, readers: &[Vec<String>]) {
        if let Some(hub) = &self.state.borrow().hub {
            hub.post(&hex(&room), message, urgency as u8, &json(&readers));
        }
    }

    pub fn test(&self, relays: Vec<String>) {
        self.with_module(move |module| match module {
            Some(module) => module.test_relays(&json(&relays), on_state(tested)),
            None => report_down(relays, tested),
        });
    }

    pub fn draw_qr_code(&self, link: String) {
        self.with_module(move |module| {
            // The link shows without it.
            if let Some(picture) = module.and_then(|module| module.qr_code(&link)) {
                queue::send(Msg::Apart(ApartMsg::QrCode { link, picture }));
            }
        });
    }

    /// The rooms may have changed by the time that the module has come.
    fn tell_hub(&self) {
        if let State {
            wanted,
            hub: Some(hub),
        } = &*self.state.borrow()
        {
            let rooms: Vec<_> = wanted
                .iter()
                .map(|it| (hex(&it.room), hex(&it.key), &it.relays))
                .collect();
            return hub.subscribe(&json(&rooms));
        }
        let relays = self.clone();
        self.with_module(move |module| {
            let Some(module) = module else {
                let wanted: Vec<String> = relays
                    .state
                    .borrow()
                    .wanted
                    .iter()
                    .flat_map(|it| it.relays.clone())
                    .collect();
                Timeout::new(RELOAD_MILLIS, move || relays.tell_hub()).forget();
                return report_down(wanted, connection_changed);
            };
            let on_message = Closure::<dyn Fn(String, Vec<u8>)>::new(|room: String, bytes| {
                let room =
                    u128::from_str_radix(&room, 16).expect("the hub gives back what it was given");
                queue::send(Msg::Apart(ApartMsg::Message(room.to_be_bytes(), bytes)));
            });
            relays.state.borrow_mut().hub.get_or_insert_with(|| {
                module.open_hub(on_state(connection_changed), on_message.into_js_value())
            });
            relays.tell_hub();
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
            "wrong-clock" => RelayState::WrongClock,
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
