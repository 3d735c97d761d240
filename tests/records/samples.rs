//! The twin of `tests/js/samples.test.js`: native code deals and plays as WebAssembly does.

use blox_battle_line::Game;
use serde_json::{Value, from_value, json};

use crate::samples;

/// A sample's position, with the default of the option that is younger than version 1.
fn completed(position: &Value) -> Value {
    let mut position = position.clone();
    if position["game"] == "battle-line" && position["options"]["declare"].is_null() {
        position["options"]["declare"] = false.into();
    }
    position
}

#[test]
fn records_of_every_version_open_whole_and_are_written_back_the_same() {
    for (text, expected) in samples() {
        let game = Game::load(&text).unwrap();
        assert_eq!(json!(game.names()), expected["names"]);
        assert_eq!(json!(game.move_count()), expected["moves"]);
        assert_eq!(json!(game.result()), expected["result"]);
        assert_eq!(
            json!(game.at(0).unwrap().position()),
            completed(&expected["start"])
        );
        assert_eq!(json!(game.position()), completed(&expected["end"]));
        assert_eq!(game.save(), text);
    }
}

#[test]
fn a_seed_gives_the_same_deal_and_reshuffles_for_ever() {
    let mut reshuffles = 0;
    for (text, expected) in samples().into_iter().filter(|it| it.1["sealed"].is_null()) {
        let mut game = match expected.get("setup") {
            Some(setup) => Game::new(from_value(setup.clone()).unwrap()),
            None => Game::from_position(
                &from_value(expected["position"].clone()).unwrap(),
                expected["seed"].as_str(),
            ),
        }
        .unwrap();
        assert_eq!(json!(game.position()), completed(&expected["start"]));
        for mv in Game::load(&text).unwrap().moves() {
            reshuffles += json!(game.play(mv).unwrap())
                .to_string()
                .matches("reshuffled")
                .count();
        }
        assert_eq!(json!(game.position()), completed(&expected["end"]));
    }
    assert!(reshuffles > 10);
}
