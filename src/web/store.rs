//! The browser's storage. What it refuses is kept in memory, so that the page works on and can export it.

use serde::Serialize;
use serde::de::DeserializeOwned;
use web_sys::Storage;

use super::{dom, js};
use crate::game::data;

/// All of an owner's sites on GitHub Pages share one storage.
pub const PREFIX: &str = "blox-battle-line/";

pub struct Store {
    storage: Option<Storage>,
    refused: Vec<(String, String)>,
    has_told: bool,
}

impl Store {
    pub fn open() -> Store {
        Store {
            storage: dom::window().local_storage().ok().flatten(),
            refused: Vec::new(),
            has_told: false,
        }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let refused = self
            .refused
            .iter()
            .find(|(own, _)| own == key)
            .map(|(_, text)| text.clone());
        refused.or_else(|| {
            self.storage
                .as_ref()?
                .get_item(&format!("{PREFIX}{key}"))
                .ok()?
        })
    }

    pub fn set(&mut self, key: &str, text: &str) {
        self.refused.retain(|(own, _)| own != key);
        if self
            .storage
            .as_ref()
            .is_none_or(|storage| storage.set_item(&format!("{PREFIX}{key}"), text).is_err())
        {
            self.refused.push((key.to_owned(), text.to_owned()));
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.refused.retain(|(own, _)| own != key);
        drop(
            self.storage
                .as_ref()
                .map(|storage| storage.remove_item(&format!("{PREFIX}{key}"))),
        );
    }

    /// The keys that start with `folder`.
    pub fn keys(&self, folder: &str) -> Vec<String> {
        let stored = self
            .storage
            .iter()
            .flat_map(|storage| js_sys::Object::keys(storage));
        let mut keys: Vec<String> = stored
            .filter_map(|key| key.as_string()?.strip_prefix(PREFIX).map(str::to_owned))
            .collect();
        for (key, _) in &self.refused {
            if !keys.contains(key) {
                keys.push(key.clone());
            }
        }
        keys.retain(|key| key.starts_with(folder));
        keys
    }

    pub fn read<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        data::read(js::parse(&self.get(key)?)).ok()
    }

    pub fn write(&mut self, key: &str, value: &impl Serialize) {
        self.set(key, &js::print(&data::write(value)));
    }

    /// True once: when something has been refused for the first time.
    pub fn take_first_failure(&mut self) -> bool {
        !self.refused.is_empty() && !std::mem::replace(&mut self.has_told, true)
    }
}
