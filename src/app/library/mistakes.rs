//! The mistakes that were missed when they were played again. They come back until they are solved at the first try.

use serde::{Deserialize, Serialize};

use super::Library;
use super::puzzles::folder;
use crate::coach::{Puzzle, PuzzleRun};
use crate::game::data::GameName;

const MISTAKE: &str = "mistake/";
/// Long enough for the answer to be forgotten.
const DAYS_UNTIL_DUE: u32 = 3;

#[derive(Serialize, Deserialize)]
struct StoredMistake {
    /// The day on which it comes back, counted from 1 January 1970.
    due: u32,
    puzzle: Puzzle,
}

impl Library {
    pub(in crate::app) fn note_retry(&mut self, game: GameName, run: &PuzzleRun, today: u32) {
        let key = folder(game, MISTAKE) + &run.puzzle.id;
        let stored = self.store.read::<StoredMistake>(&key).map(|it| it.due);
        let due = today + DAYS_UNTIL_DUE;
        // After a miss today, a reload does not make the next try a first one.
        if stored == Some(due) {
            return;
        }
        if run.is_missed {
            let mistake = StoredMistake {
                due,
                puzzle: run.puzzle.clone(),
            };
            self.store.set(
                &key,
                serde_json::to_string(&mistake).expect("a puzzle is plain data"),
            );
        } else if run.solved_by.is_some() && stored.is_some() {
            self.store.remove(&key);
        }
    }

    /// Those that are due, and how many more will be.
    pub(super) fn mistakes(&self, game: GameName, today: u32) -> (Vec<Puzzle>, usize) {
        let keys = self.store.keys(&folder(game, MISTAKE));
        let stored: Vec<StoredMistake> =
            keys.iter().filter_map(|key| self.store.read(key)).collect();
        let later = stored.iter().filter(|it| it.due > today).count();
        let due = stored.into_iter().filter(|it| it.due <= today);
        (due.map(|it| it.puzzle).collect(), later)
    }
}
