//! The computer players. Their strength and speed are the arena's to show.
#![cfg(test)]

mod analysis;
mod battle_line;
mod blox;
mod ladder;
mod secrets;
mod tastes;
mod whole_games;

use blox_battle_line::{Game, Level, Search};
use serde_json::Value;

fn search(iterations: u32, seed: &str) -> Search {
    let mut search = Search::default();
    search.iterations = Some(iterations);
    search.seed = Some(seed.into());
    search
}

fn game_at(position: Value) -> Game {
    Game::from_position(&serde_json::from_value(position).unwrap(), Some("computer")).unwrap()
}

/// The moves of Medium and Hard.
fn sound_moves(game: &Game) -> [String; 2] {
    [Level::Medium, Level::Hard].map(|level| {
        game.suggest(level, &search(300, "sound"))
            .unwrap()
            .to_string()
    })
}

/// Has Medium make up to `count` moves.
fn play_on(mut game: Game, count: usize) -> Game {
    for _ in 0..count {
        let Ok(mv) = game.suggest(Level::Medium, &search(0, "")) else {
            break;
        };
        game.play(mv).unwrap();
    }
    game
}
