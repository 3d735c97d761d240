//! Texts under keys. What the browser refuses to store waits in memory, and is offered to it again.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// The browser's storage, or a test's.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageFull>;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// The storage has no room, or is blocked.
#[derive(Debug)]
pub struct StorageFull;

pub struct Store {
    storage: Box<dyn Storage>,
    refused: BTreeMap<String, Refused>,
    /// Counts the changes, so that a list made from the store knows when it is stale.
    revision: u32,
}

struct Refused {
    text: String,
    /// What the storage held at the time. If that has changed since, another tab has written.
    replaces: Option<String>,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Store {
        Store {
            storage,
            refused: BTreeMap::new(),
            revision: 0,
        }
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Another tab has written.
    pub fn touch(&mut self) {
        self.revision += 1;
    }

    pub fn is_all_saved(&self) -> bool {
        self.refused.is_empty()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        match self.refused.get(key) {
            Some(refused) => Some(refused.text.clone()),
            None => self.storage.get(key),
        }
    }

    pub fn set(&mut self, key: &str, text: String) {
        self.revision += 1;
        if let Some(refused) = self.refused.get_mut(key) {
            refused.text = text;
        } else if self.storage.set(key, &text).is_err() {
            let replaces = self.storage.get(key);
            self.refused
                .insert(key.to_owned(), Refused { text, replaces });
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.revision += 1;
        self.refused.remove(key);
        self.storage.remove(key);
    }

    /// The keys that start with `folder`, sorted.
    pub fn keys(&self, folder: &str) -> Vec<String> {
        let mut keys = self.storage.keys();
        keys.extend(self.refused.keys().cloned());
        keys.retain(|key| key.starts_with(folder));
        keys.sort();
        keys.dedup();
        keys
    }

    pub fn read<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        serde_json::from_str(&self.get(key)?).ok()
    }

    /// Keeps the stored fields that this release does not know.
    pub fn write(&mut self, key: &str, item: &impl Serialize) {
        let mut value = self.read(key).unwrap_or(Value::Null);
        overlay(
            &mut value,
            serde_json::to_value(item).expect("stored items are plain data"),
        );
        self.set(key, value.to_string());
    }

    /// Offers the refused texts again, and removes as many of the `expendable` keys as it takes, from the
    /// first. Returns the keys and texts of those that another tab has overtaken, which are not written.
    pub fn retry(&mut self, expendable: Vec<String>) -> Vec<(String, String)> {
        let mut expendable = expendable.into_iter();
        let mut overtaken = Vec::new();
        for (key, refused) in std::mem::take(&mut self.refused) {
            let stored = self.storage.get(&key);
            if stored.is_some() && stored != refused.replaces {
                self.revision += 1;
                overtaken.push((key, refused.text));
            } else if self
                .set_in_place_of(&key, &refused.text, &mut expendable)
                .is_err()
            {
                self.refused.insert(key, refused);
            }
        }
        overtaken
    }

    /// Stores a text, after removing as many of the `expendable` keys as that takes.
    pub fn set_in_place_of(
        &mut self,
        key: &str,
        text: &str,
        expendable: &mut dyn Iterator<Item = String>,
    ) -> Result<(), StorageFull> {
        while self.storage.set(key, text).is_err() {
            self.remove(&expendable.next().ok_or(StorageFull)?);
        }
        Ok(())
    }
}

/// Writes `new` over `old`, field by field.
fn overlay(old: &mut Value, new: Value) {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            for (key, value) in new {
                overlay(old.entry(key).or_insert(Value::Null), value);
            }
        }
        (old, new) => *old = new,
    }
}
