//! Export all: everything in the library as one file, and the way back.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::boards::BOARDS;
use super::days::{DAYS, REPORT};
use super::puzzles::{PUZZLES, SOLVED};
use super::reviews::REVIEWS;
use super::rooms::ROOMS;
use super::stars::STARS;
use super::tally::{MEETINGS, RESULTS};
use super::{Filed, GAMES, Library, game_key, id_for};
use crate::app::ImportError;
use crate::app::pasted::first_value;
use crate::game::data::GameName;
use crate::i18n::{self, Language, say};
use crate::table::SaveError;

const FORMAT: &str = "blox-battle-line-games";
const VERSION: u32 = 1;
/// No release writes a longer key, or id of a lesson, nor as many lessons.
const MAX_NAME_BYTES: usize = 100;
const MAX_LESSONS: usize = 1000;
const FOLDERS: [&str; 9] = [
    GAMES, ROOMS, RESULTS, MEETINGS, BOARDS, REVIEWS, PUZZLES, STARS, DAYS,
];

#[derive(Serialize, Deserialize)]
struct Archive {
    format: String,
    version: u32,
    /// Each item as it is stored, unreadable ones too.
    items: BTreeMap<String, String>,
    /// The ids of the lessons that were finished.
    #[serde(default)]
    learned: Vec<String>,
}

/// What an archive brought.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Restored {
    pub added: usize,
    pub updated: usize,
    pub copies: usize,
    pub known: usize,
    pub unreadable: usize,
    pub boards: usize,
    pub puzzles: usize,
    /// The campaigns' stars that are new here.
    pub stars: usize,
    /// The days' deals whose results are.
    pub days: usize,
    /// The reviews for which there was no room.
    pub reviews_left_out: usize,
    pub learned: Vec<String>,
    /// The texts of the rooms, which are merged with any that are here.
    pub rooms: Vec<String>,
}

impl Restored {
    pub fn words(&self, language: Language) -> String {
        let tell =
            |count: usize, words: &dyn Fn(usize) -> String| (count > 0).then(|| words(count));
        let told = [
            tell(self.added, &|count| say!(language, "imported-new", count)),
            tell(self.updated, &|count| {
                say!(language, "imported-further", count)
            }),
            tell(self.copies, &|count| {
                say!(language, "imported-copies", count)
            }),
            tell(self.known, &|count| say!(language, "imported-known", count)),
            tell(self.unreadable, &|count| {
                say!(language, "imported-unreadable", count)
            }),
            tell(self.boards, &|count| {
                say!(language, "imported-boards", count)
            }),
            tell(self.learned.len(), &|count| {
                say!(language, "imported-lessons", count)
            }),
            tell(self.puzzles, &|count| {
                say!(language, "imported-puzzles", count)
            }),
            tell(self.stars, &|count| say!(language, "imported-stars", count)),
            tell(self.days, &|count| say!(language, "imported-days", count)),
            tell(self.reviews_left_out, &|count| {
                say!(language, "imported-without-reviews", count)
            }),
        ];
        let told: Vec<String> = told.into_iter().flatten().collect();
        if told.is_empty() {
            say!(language, "imported-nothing")
        } else {
            i18n::sentences(language, &told)
        }
    }
}

impl Library {
    /// Whether there is anything to export.
    pub(in crate::app) fn has_items(&self) -> bool {
        FOLDERS
            .iter()
            .any(|folder| !self.store.keys(folder).is_empty())
    }

    pub(in crate::app) fn archive(&self, learned: &[String]) -> String {
        let keys = FOLDERS.iter().flat_map(|folder| self.store.keys(folder));
        let archive = Archive {
            format: FORMAT.to_owned(),
            version: VERSION,
            items: keys
                .filter_map(|key| Some((key.clone(), self.store.get(&key)?)))
                .collect(),
            learned: learned.to_vec(),
        };
        serde_json::to_string(&archive).expect("an archive is plain data")
    }

    /// Adds what an archive holds, and replaces nothing.
    pub(in crate::app) fn restore(&mut self, json: &str) -> Result<Restored, ImportError> {
        let archive = read(json)?;
        let mut restored = Restored {
            learned: archive.learned,
            ..Restored::default()
        };
        let stars = |library: &Library| -> usize {
            GameName::ALL
                .iter()
                .map(|&it| library.stars(it).total())
                .sum()
        };
        let stars_before = stars(self);
        let mut reviews = Vec::new();
        for (key, text) in archive.items {
            let is_ours = FOLDERS.iter().any(|folder| key.starts_with(folder));
            if let Some(id) = key.strip_prefix(GAMES) {
                self.restore_game(id, text, &mut restored);
            } else if key.starts_with(ROOMS) {
                restored.rooms.push(text);
            } else if !is_ours || self.store.get(&key).is_some() {
                continue;
            } else if key.starts_with(REVIEWS) {
                reviews.push((key, text));
            } else {
                restored.boards += usize::from(key.starts_with(BOARDS));
                restored.puzzles += usize::from(key.starts_with(PUZZLES) && key.contains(SOLVED));
                restored.days += usize::from(key.starts_with(DAYS) && key.ends_with(REPORT));
                self.store.set(&key, text);
            }
        }
        restored.stars = stars(self) - stars_before;
        restored.reviews_left_out = self.restore_reviews(reviews);
        Ok(restored)
    }

    /// Gives the room that the games have left to the latest reviews. Returns how many found none.
    fn restore_reviews(&mut self, mut reviews: Vec<(String, String)>) -> usize {
        reviews.sort_by_cached_key(|(key, _)| std::cmp::Reverse(self.review_date(key)));
        let is_full = !self.is_all_saved();
        reviews.retain(|(key, text)| {
            is_full
                || self
                    .store
                    .set_in_place_of(key, text, &mut std::iter::empty())
                    .is_err()
        });
        reviews.len()
    }

    fn restore_game(&mut self, id: &str, text: String, restored: &mut Restored) {
        let stored = self.game_text(id);
        if stored.as_ref() == Some(&text) {
            restored.known += 1;
            return;
        }
        let filed = self.read_save(&text).and_then(|mut save| {
            id.clone_into(&mut save.id);
            let save = save.without_seats();
            save.open()?;
            if stored.is_some() {
                return Ok(self.file(save)?.1);
            }
            // Stored as it came first, so that fields which this release does not know are kept.
            self.store.set(&game_key(id), text.clone());
            self.put_game(&save);
            Ok(Filed::Added)
        });
        match filed {
            Ok(Filed::Added) => restored.added += 1,
            Ok(Filed::Updated) => restored.updated += 1,
            Ok(Filed::Forked) => restored.copies += 1,
            Ok(Filed::Unchanged | Filed::Older) => restored.known += 1,
            Err(_) => {
                let id = stored.map_or(id.to_owned(), |_| id_for(&text));
                self.store.set(&game_key(&id), text);
                restored.unreadable += 1;
            }
        }
    }
}

fn read(json: &str) -> Result<Archive, ImportError> {
    #[derive(Deserialize)]
    struct Header {
        format: String,
        version: u64,
    }
    let header: Header = first_value(json)?;
    if header.format != FORMAT {
        return Err(ImportError::NotAnArchive);
    }
    if header.version > VERSION.into() {
        return Err(ImportError::Save(SaveError::Newer));
    }
    let archive: Archive = first_value(json)?;
    let mut names = archive.items.keys().chain(&archive.learned);
    if archive.learned.len() > MAX_LESSONS || names.any(|name| name.len() > MAX_NAME_BYTES) {
        return Err(ImportError::PastLimits);
    }
    Ok(archive)
}
