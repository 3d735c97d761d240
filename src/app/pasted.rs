//! Finds the JSON of a position or of Export all in a text as people pass it on: in a code fence, quoted in a
//! mail, after some words or above a signature.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::ImportError;
use crate::rules::words::{fold, is_blank};
use crate::{Error, Position};

/// The fullest position takes under 3 KB, and twice that if it is indented.
const MAX_POSITION_BYTES: usize = 32_000;
/// No pile holds more than a game's 70 cards.
const MAX_LIST_LENGTH: usize = 70;

pub enum Json {
    Position(String),
    Archive(String),
}

/// The text from the start of its JSON, if that is a position's or an archive's.
pub fn find_json(text: &str) -> Option<Json> {
    let opens_object = |&(at, _): &(usize, &str)| {
        let mut rest = text[at + 1..].chars().filter(|&c| !is_blank(c) && c != '>');
        rest.next().map(fold) == Some('"')
    };
    let (start, _) = text.match_indices('{').find(opens_object)?;
    // No line of JSON begins with a quote mark of a mail.
    let lines = text[start..]
        .lines()
        .map(|line| line.trim_start_matches(|c| is_blank(c) || c == '>'));
    let json = lines.collect::<Vec<&str>>().join("\n");
    if json.contains("\"blox-battle-line-games\"") {
        return Some(Json::Archive(json));
    }
    // A position holds no free text, so any curly quotes or odd spaces are a word processor's.
    let plain = |c: char| match c {
        '“' | '”' => '"',
        _ if is_blank(c) && c != '\n' => ' ',
        _ => c,
    };
    let json: String = json.chars().map(plain).collect();
    json.contains("\"game\"").then_some(Json::Position(json))
}

pub fn read_position(json: &str) -> Result<Position, ImportError> {
    let bounded = &json.as_bytes()[..json.len().min(MAX_POSITION_BYTES)];
    let value: Value = match first_value(bounded) {
        Err(ImportError::CutOff) if bounded.len() < json.len() => Err(ImportError::PastLimits),
        outcome => outcome,
    }?;
    if has_long_list(&value) {
        return Err(ImportError::PastLimits);
    }
    Position::read(value).map_err(|cause| ImportError::Record(Error::BadPosition(cause)))
}

fn has_long_list(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.len() > MAX_LIST_LENGTH || items.iter().any(has_long_list),
        Value::Object(fields) => fields.values().any(has_long_list),
        _ => false,
    }
}

/// Whatever follows the value, such as a signature, is passed over.
pub fn first_value<T: DeserializeOwned>(json: impl AsRef<[u8]>) -> Result<T, ImportError> {
    T::deserialize(&mut serde_json::Deserializer::from_slice(json.as_ref())).map_err(|error| {
        if error.is_eof() {
            ImportError::CutOff
        } else if error.is_syntax() {
            ImportError::Damaged {
                line: error.line(),
                column: error.column(),
            }
        } else {
            ImportError::NotAnArchive
        }
    })
}
