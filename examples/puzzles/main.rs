//! Mines puzzles from games between computers, and adds them to a file of `www/learn/`. Its tests prove every answer.
//!
//! ```sh
//! cargo run --profile tools --example puzzles -- battle-line
//! ```

mod battle_line;
mod blox;
mod daily;
mod puzzle;
mod search;
#[cfg(test)]
mod tests;

use blox_battle_line::{Error, Game, Level, Search, Setup};
use clap::{Parser, ValueEnum};
use puzzle::{Goal, Puzzle};

/// Weaker players leave more threats standing, and stronger ones reach closer endings.
const LEVELS: [Level; 3] = [Level::Three, Level::Four, Level::Five];

#[derive(Clone, Copy, ValueEnum)]
enum GameName {
    Blox,
    BattleLine,
}

#[derive(Parser)]
struct Arguments {
    game: GameName,
    /// The games to play.
    #[arg(long, default_value_t = 1000)]
    games: usize,
    /// The puzzles to have of each goal and grade.
    #[arg(long, default_value_t = 14)]
    quota: usize,
    /// The puzzles to have of each goal that are worth being a day's.
    #[arg(long, default_value_t = 28)]
    daily: usize,
    #[arg(long, default_value = "puzzles")]
    seed: String,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments = Arguments::parse();
    let name = match arguments.game {
        GameName::Blox => "blox",
        GameName::BattleLine => "battle-line",
    };
    // Players' progress is stored by id, so no puzzle is ever taken out.
    let mut puzzles = puzzle::shipped(name);
    for number in 0..arguments.games {
        let seed = format!("{} {number}", arguments.seed);
        let level = LEVELS[number % LEVELS.len()];
        mine_game(&arguments, &seed, level, &mut puzzles)?;
    }
    // An id is a hash, so this mixes the goals from one week to the next.
    puzzles.sort_by(|one, other| one.id.cmp(&other.id));
    daily::assign_weekdays(&mut puzzles);
    let daily = puzzles.iter().filter(|it| it.weekday.is_some()).count();
    eprintln!("{} puzzles, {daily} of them for a day", puzzles.len());
    let lines: Vec<String> = puzzles.iter().map(Puzzle::to_json).collect();
    std::fs::write(puzzle::path(name), format!("[\n{}\n]\n", lines.join(",\n")))?;
    Ok(())
}

/// Plays one game, and takes at most one puzzle of each goal from it.
fn mine_game(
    arguments: &Arguments,
    seed: &str,
    level: Level,
    puzzles: &mut Vec<Puzzle>,
) -> Result<(), Error> {
    let (setup, goals) = match arguments.game {
        GameName::Blox => (Setup::blox(2), &blox::GOALS[..]),
        GameName::BattleLine => (Setup::battle_line(2), &battle_line::GOALS[..]),
    };
    let mut goals = goals.to_vec();
    goals.retain(|&goal| {
        arguments.lacks_daily(puzzles, goal)
            || (1..=3).any(|grade| arguments.lacks_graded(puzzles, goal, grade))
    });
    let mut game = Game::new(setup.seed(seed))?;
    let mut search = Search::default();
    while game.turn().is_some() && !goals.is_empty() {
        goals.retain(|&goal| {
            let found = match arguments.game {
                GameName::Blox => blox::mine(&game, goal),
                GameName::BattleLine => battle_line::mine(&game, goal),
            };
            !found.is_some_and(|puzzle| arguments.take(puzzle, puzzles))
        });
        search.seed = Some(format!("{seed} {}", game.move_count()));
        game.play(game.suggest(level, &search)?)?;
    }
    Ok(())
}

impl Arguments {
    /// Adds a puzzle if one of its kind is lacking, and says whether it did.
    fn take(&self, mut puzzle: Puzzle, puzzles: &mut Vec<Puzzle>) -> bool {
        // One position may suit two goals, and has one id.
        if puzzles.iter().any(|other| other.id == puzzle.id) {
            return false;
        }
        if self.lacks_daily(puzzles, puzzle.goal) && daily::is_worthy(&puzzle) {
            // Its day is settled once all are known.
            puzzle.weekday = Some(0);
        } else if !self.lacks_graded(puzzles, puzzle.goal, puzzle.grade) {
            return false;
        }
        puzzles.push(puzzle);
        true
    }

    fn lacks_graded(&self, puzzles: &[Puzzle], goal: Goal, grade: u8) -> bool {
        let is_alike = |it: &&Puzzle| (it.goal, it.grade) == (goal, grade);
        puzzles.iter().filter(is_alike).count() < self.quota
    }

    fn lacks_daily(&self, puzzles: &[Puzzle], goal: Goal) -> bool {
        let is_alike = |it: &&Puzzle| it.goal == goal && it.weekday.is_some();
        puzzles.iter().filter(is_alike).count() < self.daily
    }
}
