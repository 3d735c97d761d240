//! Mines the puzzles of `www/learn/` from games between computers. Its tests prove every answer.
//!
//! ```sh
//! cargo run --profile tools --example puzzles -- battle-line > www/learn/battle-line-puzzles.json
//! ```

mod battle_line;
mod blox;
mod puzzle;
mod search;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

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
    /// The most puzzles of one goal and grade.
    #[arg(long, default_value_t = 14)]
    quota: usize,
    #[arg(long, default_value = "puzzles")]
    seed: String,
}

type Sets = BTreeMap<(Goal, u8), Vec<Puzzle>>;

fn main() -> Result<(), Error> {
    let arguments = Arguments::parse();
    let mut sets = Sets::new();
    for number in 0..arguments.games {
        let seed = format!("{} {number}", arguments.seed);
        mine_game(&arguments, &seed, LEVELS[number % LEVELS.len()], &mut sets)?;
    }
    for ((goal, grade), set) in &sets {
        eprintln!("{goal:?}, grade {grade}: {}", set.len());
    }
    let mut puzzles: Vec<Puzzle> = sets.into_values().flatten().collect();
    // An id is a hash, so this mixes the goals from one day to the next.
    puzzles.sort_by(|one, other| one.id.cmp(&other.id));
    let lines: Vec<String> = puzzles.iter().map(Puzzle::to_json).collect();
    println!("[\n{}\n]", lines.join(",\n"));
    Ok(())
}

/// Plays one game, and takes at most one puzzle of each goal from it.
fn mine_game(
    arguments: &Arguments,
    seed: &str,
    level: Level,
    sets: &mut Sets,
) -> Result<(), Error> {
    let (setup, goals) = match arguments.game {
        GameName::Blox => (Setup::blox(2), &blox::GOALS[..]),
        GameName::BattleLine => (Setup::battle_line(2), &battle_line::GOALS[..]),
    };
    let has_room =
        |sets: &Sets, goal, grade| sets.get(&(goal, grade)).map_or(0, Vec::len) < arguments.quota;
    let mut goals = goals.to_vec();
    goals.retain(|&goal| (1..=3).any(|grade| has_room(sets, goal, grade)));
    let mut game = Game::new(setup.seed(seed))?;
    let mut search = Search::default();
    while game.turn().is_some() && !goals.is_empty() {
        for goal in goals.clone() {
            let found = match arguments.game {
                GameName::Blox => blox::mine(&game, goal),
                GameName::BattleLine => battle_line::mine(&game, goal),
            };
            // One position may suit two goals, and has one id.
            let is_new = |it: &Puzzle| sets.values().flatten().all(|other| other.id != it.id);
            if let Some(puzzle) = found.filter(|it| has_room(sets, goal, it.grade) && is_new(it)) {
                sets.entry((goal, puzzle.grade)).or_default().push(puzzle);
                goals.retain(|&other| other != goal);
            }
        }
        search.seed = Some(format!("{seed} {}", game.move_count()));
        game.play(game.suggest(level, &search)?)?;
    }
    Ok(())
}
