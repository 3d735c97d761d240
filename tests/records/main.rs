//! Records: the samples of each format version, the ways a text is changed on its travels, and refusals.
#![cfg(test)]

mod growth;
mod refusals;
mod samples;
mod seeds;
mod travel;

use std::fs;
use std::path::Path;

use serde_json::Value;

/// A folder for each version of the format.
const VERSIONS: [&str; 3] = ["v1", "v2", "v3"];

fn read(version: &str, file: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/records");
    fs::read_to_string(folder.join(version).join(file)).unwrap()
}

/// A record of version 1.
fn sample(file: &str) -> String {
    read("v1", file)
}

/// Each sample's text, and what its folder's `games.json` says of it.
fn samples() -> Vec<(String, Value)> {
    let mut samples = Vec::new();
    for version in VERSIONS {
        let games: Vec<Value> = serde_json::from_str(&read(version, "games.json")).unwrap();
        assert!(!games.is_empty());
        for game in games {
            samples.push((read(version, game["file"].as_str().unwrap()), game));
        }
    }
    samples
}
