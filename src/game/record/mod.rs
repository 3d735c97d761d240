//! A game as text. `docs/api.md` describes the format.

mod chance;
mod mail;
mod name;
mod read;
mod tree;
mod write;

use serde_json::{Map, Value};

use super::{Position, data};

/// The word that a record starts with.
const MAGIC: &str = "blox-battle-line";
/// The latest version of the format.
const VERSION: u32 = 3;
/// The version that brought `deal` and `shuffle`.
const CHANCE_VERSION: u32 = 3;
/// The options that came after version 1, each with the version that brought it. A record leaves such an option
/// out while it has its default, and so still opens in the releases that do not know it.
const LATER_OPTIONS: [(&str, u32); 1] = [("declare", 2)];
/// The fields of a position that the lines above it already give.
const HEADER_FIELDS: [&str; 3] = ["game", "players", "options"];

/// The fields of a struct.
fn fields(value: &impl serde::Serialize) -> Map<String, Value> {
    match data::write(value) {
        Value::Object(fields) => fields,
        _ => unreachable!("options and positions are objects"),
    }
}

/// The fields of a position that a record lists under `position`.
fn position_fields(position: &Position) -> Map<String, Value> {
    let mut fields = fields(position);
    fields.retain(|key, _| !HEADER_FIELDS.contains(&key.as_str()));
    fields
}
