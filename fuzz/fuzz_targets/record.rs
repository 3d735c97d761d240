//! A record is refused, or gives a game that plays on and can be saved.
#![no_main]

use blox_battle_line::Game;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(game) = Game::load(text) {
        blox_battle_line_fuzz::exercise(game, text);
    }
});
