//! Plays the positions in `tests/cases/`, whose README says what each key checks.
#![cfg(test)]

use blox_battle_line::{Game, Position};
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    name: String,
    position: Position,
    #[serde(default)]
    play: Vec<String>,
    #[serde(default)]
    legal: Vec<String>,
    #[serde(default)]
    illegal: Vec<String>,
    only: Option<Vec<String>>,
    #[serde(default)]
    expect: serde_json::Map<String, Value>,
    #[serde(default, deserialize_with = "present")]
    winners: Option<Value>,
}

/// Tells a `null` from a missing key.
fn present<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(deserializer).map(Some)
}

fn accepts(game: &Game, notation: &str) -> bool {
    game.clone()
        .play(game.parse_move(notation).unwrap())
        .is_ok()
}

fn check(case: Case) {
    let name = &case.name;
    let mut game = Game::from_position(&case.position, Some("cases"))
        .unwrap_or_else(|error| panic!("{name}: {error}"));
    for notation in &case.play {
        game.play(game.parse_move(notation).unwrap())
            .unwrap_or_else(|error| panic!("{name}: {error}"));
    }
    let mut listed: Vec<String> = game.legal_moves().iter().map(ToString::to_string).collect();
    for notation in &case.legal {
        assert!(
            listed.contains(notation) && accepts(&game, notation),
            "{name}: {notation} should be legal"
        );
    }
    for notation in &case.illegal {
        assert!(
            !listed.contains(notation) && !accepts(&game, notation),
            "{name}: {notation} should be illegal"
        );
    }
    if let Some(mut only) = case.only {
        only.sort();
        listed.sort();
        assert_eq!(listed, only, "{name}");
    }
    let position = serde_json::to_value(game.position()).unwrap();
    for (path, expected) in &case.expect {
        assert_eq!(
            position.pointer(&format!("/{}", path.replace('.', "/"))),
            Some(expected),
            "{name}: {path}"
        );
    }
    if let Some(winners) = case.winners {
        assert_eq!(
            serde_json::to_value(game.result().map(|result| result.winners)).unwrap(),
            winners,
            "{name}"
        );
    }
    assert_eq!(
        Game::load(&game.save()).unwrap().position(),
        game.position(),
        "{name}: its record"
    );
}

fn check_all(json: &str) {
    let cases: Vec<Case> = serde_json::from_str(json).unwrap();
    assert!(!cases.is_empty());
    cases.into_iter().for_each(check);
}

#[test]
fn battle_line() {
    check_all(include_str!("cases/battle-line.json"));
}

#[test]
fn blox() {
    check_all(include_str!("cases/blox.json"));
}
