//! Which puzzles are worth being a day's, and on which day of the week.

use blox_battle_line::{Game, Level, Search};

use crate::puzzle::Puzzle;

/// How often a level tries a puzzle, each time with other luck.
const TRIES: usize = 16;
/// The rollouts with which level 8 confirms that an answer is also a good move.
const ROLLOUTS: u32 = 400;

/// Whether level 3 gets it wrong at least three times in four.
pub fn stumps_level_three(puzzle: &Puzzle) -> bool {
    4 * misses(puzzle, Level::Three) >= 3 * TRIES
}

/// The computers are not told the goal, so a miss counts only where the best of them plays an answer.
pub fn is_worthy(puzzle: &Puzzle) -> bool {
    puzzle.grade > 1 && stumps_level_three(puzzle) && solves(puzzle, Level::Hard, 0)
}

/// The misses of levels 3 to 6 together.
pub fn difficulty(puzzle: &Puzzle) -> usize {
    let levels = [Level::Three, Level::Four, Level::Five, Level::Medium];
    levels.into_iter().map(|it| misses(puzzle, it)).sum()
}

/// Shares the worthy puzzles out among the days of the week, the easiest to Monday.
pub fn assign_weekdays(puzzles: &mut [Puzzle]) {
    puzzles.iter_mut().for_each(|it| it.weekday = None);
    let mut worthy: Vec<&mut Puzzle> = puzzles.iter_mut().filter(|it| is_worthy(it)).collect();
    worthy.sort_by_cached_key(|it| difficulty(it));
    let count = worthy.len();
    for (rank, puzzle) in worthy.into_iter().enumerate() {
        puzzle.weekday = Some((7 * rank / count) as u8);
    }
}

fn misses(puzzle: &Puzzle, level: Level) -> usize {
    (0..TRIES).filter(|&it| !solves(puzzle, level, it)).count()
}

fn solves(puzzle: &Puzzle, level: Level, attempt: usize) -> bool {
    let game = Game::from_position(&puzzle.position, Some(&puzzle.id));
    let mut search = Search::default();
    search.seed = Some(attempt.to_string());
    search.iterations = Some(ROLLOUTS);
    let mv = game.and_then(|game| game.suggest(level, &search));
    let notation = mv.expect("a puzzle has a move").to_string();
    puzzle.answers.iter().any(|line| line[0] == notation)
}
