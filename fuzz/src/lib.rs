//! What must hold of any game that a parser lets through.

use blox_battle_line::{Game, Level, Search, Seat};

/// Plays some moves, picked by the bytes of `input`, and checks the game before and after.
pub fn exercise(mut game: Game, input: &str) {
    inspect(&game);
    if game.turn().is_some() {
        let mut search = Search::default();
        search.seed = Some(String::new());
        assert!(
            game.legal_moves()
                .contains(&game.suggest(Level::Easy, &search).unwrap())
        );
    }
    for byte in input.bytes().rev().take(24) {
        let moves = game.legal_moves();
        assert_eq!(moves.is_empty(), game.result().is_some());
        if !moves.is_empty() {
            game.play(moves[usize::from(byte) % moves.len()]).unwrap();
        }
    }
    inspect(&game);
}

fn inspect(game: &Game) {
    game.view(Some(Seat(0))).unwrap();
    let (position, record) = (game.position(), game.save());
    assert_eq!(
        Game::from_position(&position, Some("")).unwrap().position(),
        position
    );
    let loaded = Game::load(&record).unwrap();
    assert_eq!(
        (loaded.position(), loaded.names(), loaded.save()),
        (position, game.names(), record)
    );
}
