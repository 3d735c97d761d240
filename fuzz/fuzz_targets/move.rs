//! A move is refused, or comes back from its notation, and is accepted exactly where it is listed.
#![no_main]

use std::sync::LazyLock;

use blox_battle_line::{Game, Move, Setup};

/// Games of both kinds at several points, each with its legal moves.
static TABLES: LazyLock<Vec<(Game, Vec<Move>)>> = LazyLock::new(|| {
    let mut tables = Vec::new();
    for setup in [Setup::blox(2), Setup::battle_line(2), Setup::battle_line(3)] {
        let mut game = Game::new(setup.seed("")).unwrap();
        while game.turn().is_some() && game.move_count() < 120 {
            let (moves, count) = (game.legal_moves(), game.move_count());
            if count.is_multiple_of(17) {
                tables.push((game.clone(), moves.clone()));
            }
            game.play(moves[count * count / 3 % moves.len()]).unwrap();
        }
    }
    tables
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    for (game, legal) in TABLES.iter() {
        if let Ok(mv) = game.parse_move(text) {
            assert_eq!(game.parse_move(&mv.to_string()), Ok(mv));
            assert_eq!(game.preview(mv).is_ok(), legal.contains(&mv));
        }
    }
});
