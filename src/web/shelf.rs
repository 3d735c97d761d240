//! The saved games, results and boards, each under a key of its own. `docs/saves.md` gives the formats.

use js_sys::{Date, JSON, Object};
use serde_json::{Value, json};
use wasm_bindgen::JsCast;

use super::js;
use super::store::Store;
use crate::blox::Board;
use crate::game::fresh_seed;
use crate::rules::Seed;
use crate::table::{Aids, Save, SaveFault, Tallied};

pub const GAMES: &str = "game/";
pub const RESULTS: &str = "result/";
const BOARDS: &str = "board/";
const ARCHIVE: &str = "blox-battle-line-games";
const ARCHIVE_VERSION: f32 = 1.0;

/// Enough of a save to list it.
#[derive(Clone)]
pub struct Entry {
    pub id: String,
    pub updated: f64,
    pub is_over: bool,
}

/// What became of a game that came from elsewhere.
#[derive(Clone, Copy, PartialEq)]
pub enum Filed {
    Stored,
    /// The game is here already, and further on.
    Older,
    /// The game is here already, but went another way. Both are kept.
    Forked,
}

pub fn fresh_id() -> String {
    id_of(&fresh_seed().map_or_else(
        |_| (Date::now() as u64).to_string(),
        |seed| seed.to_string(),
    ))
}

/// The same text always gets the same id, so that importing it twice stores it once.
pub fn id_of(text: &str) -> String {
    Seed::from_text(text).to_string()[..12].to_owned()
}

/// Adds `item` to a list that is kept latest first.
fn insert_by_date<T>(list: &mut Vec<T>, item: T, date: fn(&T) -> f64) {
    list.insert(
        list.partition_point(|other| date(other) >= date(&item)),
        item,
    );
}

impl Store {
    pub fn games(&self) -> Vec<Entry> {
        let mut entries = Vec::new();
        for key in self.keys(GAMES) {
            let save = JSON::parse(&self.get(&key).unwrap_or_default()).unwrap_or_default();
            let (updated, is_over) = (
                js::get(&save, "updated").as_f64(),
                js::get(&save, "over").is_truthy(),
            );
            let entry = Entry {
                id: key[GAMES.len()..].to_owned(),
                updated: updated.unwrap_or(f64::MAX),
                is_over,
            };
            insert_by_date(&mut entries, entry, |entry| entry.updated);
        }
        entries
    }

    pub fn game(&self, id: &str) -> Option<Result<Save, SaveFault>> {
        let save = Save::read(js::parse(&self.get(&format!("{GAMES}{id}"))?));
        Some(save.map(|mut save| {
            id.clone_into(&mut save.id);
            save
        }))
    }

    /// The aids of a stored game that has the same seed as `record`.
    pub fn aids_of_deal(&self, record: &str) -> Option<Aids> {
        let seed = record.lines().find(|line| line.starts_with("seed "))?;
        let mut same_deal = self
            .keys(GAMES)
            .into_iter()
            .filter_map(|key| self.get(&key))
            .filter(|text| text.contains(seed));
        same_deal
            .find_map(|text| Save::read(js::parse(&text)).ok())
            .map(|save| save.terms.aids)
    }

    pub fn put_game(&mut self, save: &Save) {
        self.write(&format!("{GAMES}{}", save.id), save);
    }

    /// Stores a game from a link or a file without ever losing a stored move. Returns its id here.
    pub fn file_game(&mut self, mut save: Save) -> (String, Filed) {
        let mut filed = Filed::Stored;
        loop {
            match self.game(&save.id) {
                None => break,
                Some(Ok(stored)) if stored.leads_to(&save) => break,
                Some(Ok(stored)) if save.leads_to(&stored) => return (save.id, Filed::Older),
                Some(_) => (save.id, filed) = (id_of(&save.id), Filed::Forked),
            }
        }
        self.put_game(&save);
        (save.id, filed)
    }

    /// The latest first.
    pub fn results(&self) -> Vec<Tallied> {
        let mut results = Vec::new();
        for tallied in self
            .keys(RESULTS)
            .iter()
            .filter_map(|key| self.read::<Tallied>(key))
        {
            insert_by_date(&mut results, tallied, |tallied| tallied.updated);
        }
        results
    }

    /// Each board with its name.
    pub fn boards(&self) -> Vec<(String, Board)> {
        let board = |key: &String| {
            let value = js::parse(&self.get(key)?);
            Some((
                value["name"].as_str()?.to_owned(),
                value["board"].as_str()?.parse().ok()?,
            ))
        };
        self.keys(BOARDS).iter().filter_map(board).collect()
    }

    pub fn put_board(&mut self, name: &str, board: &Board) {
        self.write(
            &board_key(board),
            &json!({ "version": 1, "name": name, "board": board.to_string() }),
        );
    }

    pub fn remove_board(&mut self, board: &Board) {
        self.remove(&board_key(board));
    }

    /// Everything on the shelf as one text. Items go in as they are stored, unreadable ones too.
    pub fn archive(&self) -> String {
        let mut items = serde_json::Map::new();
        for key in [GAMES, RESULTS, BOARDS]
            .iter()
            .flat_map(|folder| self.keys(folder))
        {
            items.insert(key.clone(), self.get(&key).into());
        }
        js::print(&json!({ "format": ARCHIVE, "version": 1, "items": Value::Object(items) }))
    }

    /// Adds what an archive holds, and returns the number of its games.
    pub fn restore(&mut self, archive: &str) -> Result<usize, SaveFault> {
        let archive = JSON::parse(archive)
            .ok()
            .filter(|archive| js::text(archive, "format") == ARCHIVE);
        let archive = archive.ok_or(SaveFault::Unreadable)?;
        if js::number(&archive, "version") > ARCHIVE_VERSION {
            return Err(SaveFault::Newer);
        }
        let items = js::get(&archive, "items")
            .dyn_into::<Object>()
            .map_err(|_| SaveFault::Unreadable)?;
        let mut games = 0;
        for key in Object::keys(&items)
            .iter()
            .filter_map(|key| key.as_string())
        {
            let text = js::text(&items, &key);
            games += usize::from(key.starts_with(GAMES));
            let is_ours = [GAMES, RESULTS, BOARDS]
                .iter()
                .any(|folder| key.starts_with(folder));
            match self.get(&key) {
                None if is_ours => self.set(&key, &text),
                Some(stored) if stored != text && key.starts_with(GAMES) => {
                    match Save::read(js::parse(&text)) {
                        Ok(save) => drop(self.file_game(save)),
                        Err(_) => self.set(&format!("{GAMES}{}", id_of(&text)), &text),
                    }
                }
                _ => {}
            }
        }
        Ok(games)
    }
}

fn board_key(board: &Board) -> String {
    format!("{BOARDS}{}", id_of(&board.to_string()))
}
