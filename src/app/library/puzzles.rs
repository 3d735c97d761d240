//! The progress in puzzles. Each fact has a key of its own and never changes, so tabs and imports only add.

use super::Library;
use crate::coach::{Puzzle, PuzzleRun};
use crate::game::data::GameName;

pub(super) const PUZZLES: &str = "puzzle/";
/// The part of a key before the id of a puzzle that was solved, at whichever try.
pub(super) const SOLVED: &str = "solved/";
/// The same for a puzzle whose first try failed.
const MISSED: &str = "missed/";
/// The same for a day on which its own puzzle was solved.
const DAY: &str = "day/";

const FIRST_RATING: f32 = 1000.0;
/// Elo's K: the most that one puzzle can change the rating.
const RATING_STEP: f32 = 32.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PuzzleRecord {
    pub solved: Vec<String>,
    pub is_today_solved: bool,
    /// From the first try at each puzzle.
    pub rating: Option<f32>,
    /// One's own mistakes that have come back, and the number that will.
    pub due_mistakes: Vec<Puzzle>,
    pub later_mistakes: usize,
}

pub(super) fn folder(game: GameName, kind: &str) -> String {
    format!("{PUZZLES}{}/{kind}", game.key())
}

impl Library {
    pub(in crate::app) fn note_puzzle(&mut self, game: GameName, run: &PuzzleRun, now: f64) {
        let Puzzle { id, grade, .. } = &run.puzzle;
        let solved = folder(game, SOLVED) + id;
        if run.is_missed && self.store.get(&solved).is_none() {
            self.add(folder(game, MISSED) + id, now, *grade);
        }
        if run.solved_by.is_some() {
            self.add(solved, now, *grade);
            if let Some(day) = run.day {
                self.add(format!("{}{day}", folder(game, DAY)), now, 0);
            }
        }
    }

    pub(in crate::app) fn puzzle_record(&self, game: GameName, today: u32) -> PuzzleRecord {
        let ids = |kind| -> Vec<String> {
            let folder = folder(game, kind);
            let keys = self.store.keys(&folder).into_iter();
            keys.map(|key| key[folder.len()..].to_owned()).collect()
        };
        let (solved, missed) = (ids(SOLVED), ids(MISSED));

        // A stored text begins with its time, in digits of one length, and so sorts by it.
        let mut tries = Vec::new();
        for (kind, ids, score) in [(MISSED, &missed, "0"), (SOLVED, &solved, "1")] {
            let first_tries = ids
                .iter()
                .filter(|id| kind == MISSED || !missed.contains(id));
            let texts = first_tries.filter_map(|id| self.store.get(&(folder(game, kind) + id)));
            tries.extend(texts.map(|text| format!("{text} {score}")));
        }
        tries.sort();
        let (due_mistakes, later_mistakes) = self.mistakes(game, today);
        PuzzleRecord {
            due_mistakes,
            later_mistakes,
            is_today_solved: self.is_puzzle_of_day_solved(game, today),
            rating: tries
                .iter()
                .fold(None, |rating, text| rated(rating, text).or(rating)),
            solved,
        }
    }

    pub(super) fn is_puzzle_of_day_solved(&self, game: GameName, day: u32) -> bool {
        self.store
            .get(&format!("{}{day}", folder(game, DAY)))
            .is_some()
    }

    fn add(&mut self, key: String, now: f64, grade: u8) {
        if self.store.get(&key).is_none() {
            self.store.set(&key, format!("{:015} {grade}", now as u64));
        }
    }
}

/// The Elo rating after a try, written as its time, its grade and its score. The grades play at 800, 1200 and 1600.
fn rated(rating: Option<f32>, text: &str) -> Option<f32> {
    let mut numbers = text.split(' ').skip(1).map(|word| word.parse::<u8>().ok());
    let grade = f32::from(numbers.next()??);
    let score = f32::from(numbers.next()??);
    let rating = rating.unwrap_or(FIRST_RATING);
    let expected = 1.0 / (1.0 + 10_f32.powf((400.0 * (grade + 1.0) - rating) / 400.0));
    Some(rating + RATING_STEP * (score - expected))
}
