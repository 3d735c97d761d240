//! `localStorage`, which may be blocked altogether.

use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use super::{dom, queue};
use crate::app::{Msg, Storage, StorageFull};

/// All of an owner's sites on GitHub Pages share one storage.
const PREFIX: &str = "blox-battle-line/";

pub struct LocalStorage(Option<web_sys::Storage>);

pub fn add_listeners() {
    dom::listen(&dom::window(), "storage", |event| {
        let key = event.unchecked_ref::<StorageEvent>().key();
        if key.is_none_or(|key| key.starts_with(PREFIX)) {
            queue::send(Msg::StorageChanged);
        }
    });
}

impl LocalStorage {
    pub fn open() -> LocalStorage {
        LocalStorage(dom::window().local_storage().ok().flatten())
    }
}

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(&format!("{PREFIX}{key}")).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageFull> {
        let storage = self.0.as_ref().ok_or(StorageFull)?;
        storage
            .set_item(&format!("{PREFIX}{key}"), text)
            .map_err(|_| StorageFull)
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = &self.0 {
            // A storage that cannot remove a key has never stored it.
            storage.remove_item(&format!("{PREFIX}{key}")).ok();
        }
    }

    fn keys(&self) -> Vec<String> {
        let keys = self
            .0
            .iter()
            .flat_map(|storage| js_sys::Object::keys(storage));
        keys.filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.to_owned()))
            .collect()
    }
}
