//! What the start screen lists. It is read from the library only when that has changed, and only the games
//! that show are replayed, so that hundreds stay quick.

use super::library::{Entry, NamedBoard};
use super::{
    Context, DayState, Effect, Library, NewGameForm, PuzzleRecord, Rivalry, Standing, Timer,
};
use crate::game::data::GameName;
use crate::referee::Snapshot;
use crate::solo::Daily;
use crate::table::SaveError;

const FIRST_PAGE: usize = 6;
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
    pub games: Vec<GameSummary>,
    pub boards: Vec<NamedBoard>,
    pub rivalries: Vec<Rivalry>,
    /// Whether Export all would hold anything.
    pub has_items: bool,
    pub streak: u32,
    /// The library's revision, and the day, when all this was read.
    read_at: Option<(u32, u32)>,
    now: f64,
}

/// How one of the two games stands on this device.
pub struct GameSummary {
    pub game: GameName,
    pub standing: Standing,
    pub puzzles: PuzzleRecord,
    pub daily: Daily,
    pub day: DayState,
    pub stars: usize,
    /// The choices that were last made for a new game.
    pub form: NewGameForm,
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
        self.read_at = None;
    }

    pub fn summary(&self, game: GameName) -> &GameSummary {
        self.games
            .iter()
            .find(|it| it.game == game)
            .expect("the start screen is read before it shows")
    }

    /// The ids of the finished games of an age.
    pub fn finished_games(&self, age: Age) -> Vec<String> {
        let entries = self.finished.entries.iter();
        entries
            .filter(|it| age.admits(it, self.now))
            .map(|it| it.id.clone())
            .collect()
    }

    /// Reads the library again if it has changed, or the day has, and with it the deal and the puzzle.
    pub(super) fn refresh(&mut self, cx: &mut Context) {
        let read_at = (cx.library.store.revision(), cx.today());
        if self.read_at.replace(read_at) == Some(read_at) {
            return;
        }
        cx.run(Effect::StartTimer(
            Timer::Midnight,
            cx.millis_until_midnight(),
        ));
        let library = &cx.library;
        let (unfinished, finished) = library.unfinished_and_finished();
        self.unfinished.fill(&unfinished, library);
        self.finished.fill(&finished, library);
        let daily = |game| Daily {
            game,
            day: cx.today(),
        };
        let summary = |game| GameSummary {
            game,
            standing: library.standing(game),
            puzzles: library.puzzle_record(game, cx.today()),
            daily: daily(game),
            day: library.day_state(daily(game)),
            stars: library.stars(game).total(),
            form: NewGameForm::latest(library, game),
        };
        self.games = GameName::ALL.map(summary).into();
        self.streak = library.streak(cx.today());
        self.boards = library.boards();
        self.rivalries = library.rivalries();
        self.has_items = library.has_items() || !cx.settings.learned.is_empty();
        self.now = cx.now;
    }
}

impl Listing {
    pub fn total(&self) -> usize {
        self.entries.len()
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|it| it.id.as_str())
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
        let game = library
            .table(&entry.id)?
            .map(|table| (table.game_name(), table.referee().snapshot(None)));
        Some(Listed {
            id: entry.id.clone(),
            updated: entry.updated,
            game,
        })
    }
}
