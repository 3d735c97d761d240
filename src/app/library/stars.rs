//! The progress in the campaigns. Each fact has a key of its own and never changes, so tabs and imports only add.

use super::Library;
use crate::game::data::GameName;
use crate::solo::Stars;

pub(super) const STARS: &str = "stars/";

fn folder(game: GameName) -> String {
    format!("{STARS}{}/", game.key())
}

impl Library {
    pub(super) fn note_stars(&mut self, game: GameName, stop: &str, stars: u8, now: f64) {
        let key = format!("{}{stop}/{stars}", folder(game));
        if stars > 0 && self.store.get(&key).is_none() {
            self.store.set(&key, (now as u64).to_string());
        }
    }

    pub(in crate::app) fn stars(&self, game: GameName) -> Stars {
        let folder = folder(game);
        let read = |key: &String| match key[folder.len()..].split_once('/')? {
            (stop, stars @ ("1" | "2" | "3")) => Some((stop.to_owned(), stars.parse().ok()?)),
            _ => None,
        };
        Stars(self.store.keys(&folder).iter().filter_map(read).collect())
    }
}
