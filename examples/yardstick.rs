//! Answers the arena's questions with the players of whatever version it is built in. `scripts/yardstick` builds it
//! in the first release, so it uses nothing but the API of that release.
//!
//! Each line of input is `[position, level, seed]` in JSON, and each line of output is a move.

use std::error::Error;
use std::io;

use blox_battle_line::{Game, Level, Position, Search};

fn main() -> Result<(), Box<dyn Error>> {
    for line in io::stdin().lines() {
        let (position, level, seed): (Position, Level, String) = serde_json::from_str(&line?)?;
        let game = Game::from_position(&position, Some(&seed))?;
        let mut search = Search::default();
        search.seed = Some(seed);
        println!("{}", game.suggest(level, &search)?);
    }
    Ok(())
}
