//! Records: the samples of each format version, the ways a text is changed on its travels, and refusals.
#![cfg(test)]

mod refusals;
mod samples;
mod seeds;
mod travel;

use std::fs;
use std::path::Path;

use serde_json::Value;

fn sample(file: &str) -> String {
    fs::read_to_string(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/records/v1")
            .join(file),
    )
    .unwrap()
}

/// Each sample's text, and what `games.json` says of it.
fn samples() -> Vec<(String, Value)> {
    let games: Vec<Value> = serde_json::from_str(&sample("games.json")).unwrap();
    assert!(!games.is_empty());
    games
        .into_iter()
        .map(|game| (sample(game["file"].as_str().unwrap()), game))
        .collect()
}
