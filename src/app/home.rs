//! What the start screen lists. It is read from the library only when that has changed, and only the games
//! that show are replayed, so that hundreds stay quick.

use super::library::Entry;
use super::{Confirmation, Dialog, Library, Model, Rivalry, Standing};
use crate::game::data::GameName;
use crate::referee::Snapshot;
use crate::table::SaveError;

const FIRST_PAGE: usize = 3;
const LATER_PAGES: usize = 20;

/// How long ago a game has ended, at least.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Age {
    Month,
    Week,
    Any,
}

impl Age {
    pub const ALL: [Age; 3] = [Age::Month, Age::Week, Age::Any];

    fn admits(self, entry: &Entry, now: f64) -> bool {
        const DAY_MILLIS: f64 = 86_400_000.0;
        match self {
            Age::Month => entry.updated < now - 30.0 * DAY_MILLIS,
            Age::Week => entry.updated < now - 7.0 * DAY_MILLIS,
            Age::Any => true,
        }
    }
}

#[derive(Default)]
pub struct Home {
    pub unfinished: Listing,
    pub finished: Listing,
    /// The latest unfinished game of each kind.
    pub latest: Vec<(GameName, String)>,
    pub standings: Vec<(GameName, Standing)>,
    pub rivalries: Vec<Rivalry>,
    /// Whether Export all would hold anything.
    pub has_items: bool,
    /// The library's revision when all this was read.
    revision: Option<u32>,
}

#[derive(Default)]
pub struct Listing {
    entries: Vec<Entry>,
    pub shown: Vec<Listed>,
    extra_pages: usize,
}

pub struct Listed {
    pub id: String,
    pub updated: f64,
    /// With an onlooker's snapshot.
    pub game: Result<(GameName, Snapshot), SaveError>,
}

impl Home {
    pub(super) fn show_more(&mut self, finished: bool) {
        let listing = if finished {
            &mut self.finished
        } else {
            &mut self.unfinished
        };
        listing.extra_pages += 1;
        self.revision = None;
    }
}

impl Listing {
    pub fn total(&self) -> usize {
        self.entries.len()
    }

    fn fill(&mut self, entries: &[Entry], library: &Library) {
        let shown = entries
            .iter()
            .take(FIRST_PAGE + LATER_PAGES * self.extra_pages);
        self.entries = entries.to_vec();
        self.shown = shown
            .filter_map(|entry| Listed::new(entry, library))
            .collect();
    }
}

impl Listed {
    fn new(entry: &Entry, library: &Library) -> Option<Listed> {
        let game = library.table(&entry.id)?.map(|table| {
            let referee = table.referee();
            (referee.game().options().game(), referee.snapshot(None))
        });
        Some(Listed {
            id: entry.id.clone(),
            updated: entry.updated,
            game,
        })
    }
}

impl Model {
    /// The ids of the finished games of an age.
    pub fn finished_games(&self, age: Age) -> Vec<String> {
        let entries = self.home.finished.entries.iter();
        entries
            .filter(|it| age.admits(it, self.now))
            .map(|it| it.id.clone())
            .collect()
    }

    pub(super) fn ask_to_delete_finished(&mut self, age: Age) {
        self.open_dialog(Dialog::Confirm(Confirmation::DeleteGames(
            self.finished_games(age),
        )));
    }

    pub(super) fn refresh_home(&mut self) {
        let revision = Some(self.library.store.revision());
        if self.session.is_some() || self.home.revision == revision {
            return;
        }
        let library = &self.library;
        let (unfinished, finished) = library.unfinished_and_finished();
        let home = &mut self.home;
        home.unfinished.fill(&unfinished, library);
        home.finished.fill(&finished, library);
        home.latest = GameName::ALL
            .into_iter()
            .filter_map(|game| Some((game, latest(game, &unfinished, library)?)))
            .collect();
        home.standings = GameName::ALL
            .map(|game| (game, library.standing(game)))
            .into();
        home.rivalries = library.rivalries();
        home.has_items = library.has_items() || !self.settings.learned.is_empty();
        home.revision = revision;
    }
}

fn latest(game: GameName, unfinished: &[Entry], library: &Library) -> Option<String> {
    let line = format!("\ngame {}\n", game.key());
    let is_of_kind = |entry: &&Entry| match library.save(&entry.id) {
        Some(Ok(save)) => save.record.contains(&line) && save.open().is_ok(),
        _ => false,
    };
    unfinished
        .iter()
        .find(is_of_kind)
        .map(|entry| entry.id.clone())
}
