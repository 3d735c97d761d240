//! The first try at each day's deal, and the streak that the deals share with the puzzles.

use serde::{Deserialize, Serialize};

use super::{Library, id_for};
use crate::game::data::GameName;
use crate::solo::{Daily, Report};

pub(super) const DAYS: &str = "day/";
/// The last part of the key of the day on which the first try began, and of its result.
const BEGUN: &str = "begun";
pub(super) const REPORT: &str = "report";

#[derive(Serialize, Deserialize)]
struct StoredReport {
    version: u32,
    report: Report,
}

/// How a day's deal stands on this device.
#[derive(Clone, Debug, PartialEq)]
pub enum DayState {
    Untried,
    /// The first try has no result yet, or was deleted without one.
    Begun,
    Done(Report),
}

fn key(daily: Daily, fact: &str) -> String {
    format!("{DAYS}{}/{}/{fact}", daily.game.key(), daily.day)
}

/// Every tab finds the same game for a day.
pub(in crate::app) fn id_of_day(daily: Daily) -> String {
    id_for(&daily.seed())
}

impl Library {
    pub(in crate::app) fn day_state(&self, daily: Daily) -> DayState {
        let stored: Option<StoredReport> = self.store.read(&key(daily, REPORT));
        match (stored, self.day_begun(daily)) {
            (Some(stored), _) => DayState::Done(stored.report),
            (None, Some(_)) => DayState::Begun,
            (None, None) => DayState::Untried,
        }
    }

    /// It outlives the game, so that deleting that gives no second first try.
    pub(in crate::app) fn note_first_try(&mut self, daily: Daily, today: u32) {
        self.store.set(&key(daily, BEGUN), today.to_string());
    }

    /// The first ending stands.
    pub(super) fn note_report(&mut self, daily: Daily, report: Report) {
        let key = key(daily, REPORT);
        if self.store.get(&key).is_none() {
            self.store.write(&key, &StoredReport { version: 1, report });
        }
    }

    /// The days in a row, up to today or yesterday, with a puzzle solved or a deal played out in either game.
    pub(in crate::app) fn streak(&self, today: u32) -> u32 {
        let counts = |daily: Daily| {
            let is_on_time = self.day_begun(daily).is_some_and(|it| it <= daily.day);
            let is_played = is_on_time && self.store.get(&key(daily, REPORT)).is_some();
            is_played || self.is_puzzle_of_day_solved(daily.game, daily.day)
        };
        let is_kept = |&day: &u32| {
            GameName::ALL
                .iter()
                .any(|&game| counts(Daily { game, day }))
        };
        (0..today).rev().take_while(is_kept).count() as u32 + u32::from(is_kept(&today))
    }

    /// An old link can begin a deal after its day.
    fn day_begun(&self, daily: Daily) -> Option<u32> {
        self.store.get(&key(daily, BEGUN))?.parse().ok()
    }
}
