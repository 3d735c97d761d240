//! A board is refused, or comes back from its text, and can be played on exactly when it has no fault.
#![no_main]

use blox_battle_line::blox::Options;
use blox_battle_line::{Game, Setup};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(board) = text.parse() else { return };
    let mut options = Options::default();
    options.board = board;
    assert_eq!(board.to_string().parse(), Ok(board));
    for players in [2, 4] {
        let game = Game::new(Setup::blox_with(players, options).seed(""));
        assert_eq!(game.is_ok(), board.faults(players).is_empty());
        game.into_iter()
            .for_each(|game| blox_battle_line_fuzz::exercise(game, text));
    }
});
