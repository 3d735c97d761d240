//! The twin of `tests/js/seeds.test.js`: a seed gives the same whole game natively as in WebAssembly.

use blox_battle_line::{Game, Move};
use serde_json::{Value, from_value, json};

#[test]
fn each_pinned_seed_gives_its_deal_and_its_game() {
    let pins: Vec<Value> = serde_json::from_str(include_str!("seeds.json")).unwrap();
    assert!(!pins.is_empty());
    for pin in pins {
        let mut game = Game::new(from_value(pin["setup"].clone()).unwrap()).unwrap();
        let dealt = json!(game.position())["hands"].take();
        while game.result().is_none() {
            let mut legal = game.legal_moves();
            legal.sort_by_cached_key(Move::to_string);
            game.play(legal[game.move_count() * 7919 % legal.len()])
                .unwrap();
        }
        let (moves, left) = (game.move_count(), json!(game.position())["hands"].take());
        let played = json!({ "setup": pin["setup"], "dealt": dealt, "moves": moves, "left": left, "result": game.result() });
        assert_eq!(played, pin);
    }
}
