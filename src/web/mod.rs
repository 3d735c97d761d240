//! The adapters between the browser and `app`: events become messages, effects become calls, and the view is
//! patched into the document. Only this module and `api` touch the browser.

mod art;
mod canvas;
mod device;
mod dialog;
mod dom;
mod files;
mod guard;
mod history;
mod patch;
mod queue;
mod relays;
mod rules_page;
mod runtime;
mod sound;
mod storage;
mod table_canvas;
mod worker;

use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::app::{LanguageFile, Languages, Model, Msg};
use crate::game::fresh_seed;
use crate::i18n::Language;

/// What `www/language.js` has found out and fetched.
#[derive(Deserialize)]
struct FirstLanguage {
    offered: Vec<LanguageFile>,
    preferred: String,
    tag: String,
    source: String,
}

/// The page's loader calls it. The two functions return promises of the engine and of `relays.js`.
#[wasm_bindgen(js_name = __startPage, skip_typescript)]
pub fn start_page(
    first_language: &str,
    load_engine: js_sys::Function,
    load_relays: js_sys::Function,
) {
    let first: FirstLanguage = serde_json::from_str(first_language).expect("the loader wrote it");
    let language =
        Language::load(&first.tag, first.source).expect("the site's words are well formed");
    let seed = fresh_seed().expect("every browser gives random numbers");
    let workers = worker::Workers::new(load_engine);
    let model = Model::new(
        device::environment(),
        Languages::new(first.offered, first.preferred, language),
        Box::new(storage::LocalStorage::open()),
        std::rc::Rc::new(crate::engine::curve::Memoised::new(workers.clone())),
        seed,
    );
    queue::connect(runtime::Runtime::new(
        model,
        workers,
        relays::Relays::new(load_relays),
    ));
    guard::add_listeners();
    device::add_listeners();
    history::add_listeners();
    storage::add_listeners();
    dom::listen(&dom::window(), "updateready", |_| {
        queue::send(Msg::UpdateReady)
    });
    queue::send_all(history::arrival());
}
