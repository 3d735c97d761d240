//! Positions with one right idea.

use blox_battle_line::{Game, Level};
use serde_json::{Value, json};

use crate::{game_at, search, sound_moves};

/// Two seats in phase 2, with towers enough out of the way for the game to go on, and then `fields`.
fn table(fields: Value) -> Game {
    let mut position = json!({
        "game": "blox", "players": 2, "phase": 2,
        "towers": {
            "b5": "kw", "e8": "rg", "h8": "gg", "h5": "wr", "e2": "kr",
            "c7": "kkg", "g7": "wwr", "c3": "ggw", "g3": "rrk", "d4": "kgwr", "f6": "kgwr"
        }
    });
    for (key, value) in fields.as_object().unwrap() {
        position[key] = value.clone();
    }
    game_at(position)
}

/// Seat 1 can end the game by demolishing d4, for 4 points.
fn last_towers(scores: [u16; 2]) -> Game {
    table(json!({
        "phase": 4, "turn": 1, "towers": { "d4": "kgwr", "f6": "kkww" }, "figures": { "d3": 1 },
        "hands": ["ggrrw", "kgwrr"], "jokers": [false, false], "scores": scores
    }))
}

#[test]
fn every_level_ends_a_game_that_it_wins() {
    for level in Level::ALL {
        let mv = last_towers([40, 37])
            .suggest(level, &search(100, ""))
            .unwrap();
        assert_eq!(mv.to_string(), "demolish d3 d4", "{level:?}");
    }
}

#[test]
fn it_does_not_end_a_game_that_it_would_lose() {
    assert!(
        sound_moves(&last_towers([40, 35]))
            .iter()
            .all(|mv| !mv.starts_with("demolish"))
    );
}

#[test]
fn it_saves_its_joker_when_the_cards_will_do() {
    let game = table(json!({ "figures": { "a5": 0 }, "hands": ["kwgrr", "kgwrr"] }));
    assert!(sound_moves(&game).iter().all(|mv| !mv.contains("joker")));
}

#[test]
fn it_builds_with_its_last_turn_when_it_has_the_blocks_and_the_cards() {
    let game = table(json!({
        "phase": 4, "ending": true, "towers": {}, "figures": { "a9": 0 }, "scores": [40, 42],
        "hands": ["kkwgr", "kgwrr"], "stocks": ["kkwwggr", ""], "jokers": [false, true]
    }));
    assert!(
        sound_moves(&game)
            .iter()
            .all(|mv| mv.starts_with("build a9")),
        "{:?}",
        sound_moves(&game)
    );
}

#[test]
fn it_steps_out_of_line_of_a_knock_off_that_would_lose_the_game() {
    // Seat 1 has the last turn, and three grey cards would put it ahead.
    let game = table(json!({
        "phase": 4, "ending": true, "towers": {}, "figures": { "a9": 0, "b9": 1 },
        "hands": ["kkwwg", "kgwrr"], "jokers": [false, true], "scores": [40, 38]
    }));
    assert!(
        sound_moves(&game)
            .iter()
            .all(|mv| mv.starts_with("move a9")),
        "{:?}",
        sound_moves(&game)
    );
}
