//! The saved games, results and boards, each under a key of its own. `docs/saves.md` gives the formats.

mod archive;
mod boards;
mod days;
pub(super) mod migrate;
mod mistakes;
mod puzzles;
mod reviews;
pub(super) mod rooms;
mod stars;
mod store;
mod tally;

pub use archive::Restored;
pub use boards::NamedBoard;
pub use days::DayState;
pub(super) use days::id_of_day;
pub use puzzles::PuzzleRecord;
use serde::Deserialize;
pub use store::{Storage, StorageFull, Store};
pub use tally::{Medal, Rivalry, Standing, first_rating, rating_of};

use super::next_game;
use crate::Game;
use crate::referee::{Progress, Series};
use crate::rules::Seed;
use crate::table::{Save, SaveError, Table};

const GAMES: &str = "game/";

pub struct Library {
    pub(super) store: Store,
}

/// Enough of a save to sort it into a list.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Entry {
    #[serde(skip)]
    pub id: String,
    pub updated: f64,
    pub over: bool,
}

/// What became of a game that came from elsewhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Filed {
    Added,
    /// The game was here already, and has taken in what was new.
    Updated,
    Unchanged,
    /// The game is here already, and further on.
    Older,
    /// The game is here already, but went another way. Both are kept.
    Forked,
}

/// The same text always gets the same id, so that importing it twice stores it once.
pub fn id_for(text: &str) -> String {
    Seed::from_text(text).to_string()[..12].to_owned()
}

fn game_key(id: &str) -> String {
    format!("{GAMES}{id}")
}

impl Library {
    pub fn new(storage: Box<dyn Storage>) -> Library {
        Library {
            store: Store::new(storage),
        }
    }

    pub fn is_all_saved(&self) -> bool {
        self.store.is_all_saved()
    }

    /// The latest first, after any that cannot be read.
    pub(super) fn entries(&self) -> Vec<Entry> {
        let entry = |key: String| {
            let header: Option<Entry> = self.store.read(&key);
            Entry {
                id: key[GAMES.len()..].to_owned(),
                updated: header.as_ref().map_or(f64::MAX, |header| header.updated),
                over: header.is_some_and(|header| header.over),
            }
        };
        let mut entries: Vec<Entry> = self.store.keys(GAMES).into_iter().map(entry).collect();
        entries.sort_by(|one, other| other.updated.total_cmp(&one.updated));
        entries
    }

    /// The games that are going on, or whose match is; and the finished ones. The latest come first.
    pub(super) fn unfinished_and_finished(&self) -> (Vec<Entry>, Vec<Entry>) {
        let is_unfinished = |entry: &Entry| !entry.over || self.awaits_next_game(&entry.id);
        self.entries().into_iter().partition(is_unfinished)
    }

    /// Whether a game has ended within a match, whose next game has not been dealt.
    fn awaits_next_game(&self, id: &str) -> bool {
        let Some(Ok(save)) = self.save(id) else {
            return false;
        };
        let Some(series) = &save.config().series else {
            return false;
        };
        // Apart, a game's id follows from its room, and not from the game before.
        let is_later_game = |other: Save| {
            let is_further = |it: &Series| {
                it.format == series.format
                    && it.played.len() > series.played.len()
                    && it.played.starts_with(&series.played)
            };
            other.config().is_apart
                && other.updated >= save.updated
                && other.config().series.as_ref().is_some_and(is_further)
        };
        let is_paused = |table: Table| {
            let has_winner = table
                .referee()
                .game()
                .result()
                .is_some_and(|it| !it.winners.is_empty());
            has_winner && table.referee().is_match_running()
        };
        self.game_text(&next_game::id_after(&save)).is_none()
            && save.open().is_ok_and(is_paused)
            && !(save.config().is_apart
                && self
                    .entries()
                    .iter()
                    .filter_map(|it| self.save(&it.id)?.ok())
                    .any(is_later_game))
    }

    pub(super) fn game_text(&self, id: &str) -> Option<String> {
        self.store.get(&game_key(id))
    }

    pub(super) fn save(&self, id: &str) -> Option<Result<Save, SaveError>> {
        let save = self.read_save(&self.game_text(id)?);
        Some(save.map(|mut save| {
            id.clone_into(&mut save.id);
            save
        }))
    }

    pub(super) fn read_save(&self, json: &str) -> Result<Save, SaveError> {
        migrate::save(json, &self.store)
    }

    pub(super) fn table(&self, id: &str) -> Option<Result<Table, SaveError>> {
        Some(self.save(id)?.and_then(|save| save.open()))
    }

    pub(super) fn put_game(&mut self, save: &Save) {
        self.store.write(&game_key(&save.id), save);
    }

    pub(super) fn remove_game(&mut self, id: &str) {
        self.store.remove(&game_key(id));
        self.store.remove(&reviews::key(id));
    }

    /// A stored game that was dealt from the same seed.
    pub(super) fn same_deal(&self, game: &Game) -> Option<Save> {
        let record = game.save();
        let seed = record.lines().find(|line| line.starts_with("seed "))?;
        let texts = self.store.keys(GAMES).into_iter();
        let mut texts = texts.filter_map(|key| self.store.get(&key));
        texts.find_map(|text| text.contains(seed).then(|| self.read_save(&text).ok())?)
    }

    /// Stores a game from elsewhere without ever losing a stored move, and returns its id here. A game that
    /// is here already keeps this device's seat.
    pub(super) fn file(&mut self, mut save: Save) -> Result<(String, Filed), SaveError> {
        let arriving = save.open()?;
        // Whatever stood round the record is not stored.
        save.record = arriving.referee().game().save();
        let mut is_fork = false;
        while let Some(stored) = self.table(&save.id) {
            if let Ok(mut table) = stored {
                // Its room alone brings a sealed game on. Stand-ins cannot be compared.
                if [&table, &arriving].iter().any(|it| {
                    it.referee()
                        .sealing()
                        .is_some_and(|it| !it.hands.is_empty())
                }) {
                    return Ok((save.id, Filed::Unchanged));
                }
                let before = Save::new(&table, &save.id, save.updated);
                let progress = table.merge(arriving.referee());
                let after = Save::new(&table, &save.id, save.updated);
                let filed = match progress {
                    Progress::Diverged => None,
                    Progress::Behind => Some(Filed::Older),
                    _ if after.is_like(&before) => Some(Filed::Unchanged),
                    _ => Some(Filed::Updated),
                };
                if let Some(filed) = filed {
                    if !after.is_like(&before) {
                        self.put_game(&after);
                    }
                    return Ok((save.id, filed));
                }
            }
            save.id = id_for(&save.id);
            is_fork = true;
        }
        if is_fork {
            save.mark_as_copy();
        }
        self.put_game(&save);
        Ok((save.id, if is_fork { Filed::Forked } else { Filed::Added }))
    }

    /// Offers the browser again what it refused. A game that another tab has written meanwhile is merged, or
    /// kept as a copy: the ids of those that became copies are returned, each with its new one.
    pub(super) fn retry(&mut self) -> Vec<(String, String)> {
        let mut renamed = Vec::new();
        for (key, text) in self.store.retry(self.reviews_by_age()) {
            if let Some(id) = key.strip_prefix(GAMES)
                && let Ok((new_id, _)) = self.read_save(&text).and_then(|save| self.file(save))
                && new_id != id
            {
                renamed.push((id.to_owned(), new_id));
            }
        }
        renamed
    }
}
