//! A position in JSON is refused, or gives a game that plays on and can be saved.
#![no_main]

use blox_battle_line::Game;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(position) = serde_json::from_str(text)
        && let Ok(game) = Game::from_position(&position, Some(""))
    {
        blox_battle_line_fuzz::exercise(game, text);
    }
});
