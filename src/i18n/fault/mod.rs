//! Why a save, a record or a board cannot be used.

#[cfg(test)]
mod tests;

use std::fmt::Display;

use super::{Language, language, phrases, say};
use crate::Error;
use crate::rules::words::Words;
use crate::table::SaveFault;

pub fn save_fault(fault: SaveFault) -> String {
    if fault == SaveFault::Newer {
        say!(NEWER_VERSION)
    } else {
        say!(UNREADABLE)
    }
}

pub fn record_fault(error: &Error, record: &str) -> String {
    match error {
        Error::RecordTooLarge => say!(TOO_LARGE),
        Error::NewerRecord(_) => say!(NEWER_VERSION),
        _ if Words::new(record)
            .next()
            .is_none_or(|word| word != "blox-battle-line") =>
        {
            say!(NOT_A_RECORD)
        }
        Error::BadRecord { line, .. } if Words::new(record).all(|word| word != "end") => {
            say!(RECORD_CUT_OFF, line)
        }
        Error::BadRecord { line, cause } => say!(RECORD_WRONG, line, fault(&cause.0)),
        _ => fault(&error.to_string()),
    }
}

/// One of the API's messages, which are English, in the language of the page. Notation stays as it is.
pub fn fault(message: &str) -> String {
    if language() == Language::English {
        return message.to_owned();
    }
    if let Some((path, cause)) = message
        .split_once(": ")
        .filter(|(path, _)| !path.contains([' ', '"']))
    {
        return say!(LABELLED, path, fault(cause));
    }
    let found = phrases::faults::all()
        .find_map(|phrase| Some((phrase, blanks(phrase.english(), message)?)));
    let Some((phrase, blanks)) = found else {
        return message.to_owned();
    };
    let blanks: Vec<String> = blanks.into_iter().map(fault).collect();
    phrase.fill(
        &blanks
            .iter()
            .map(|blank| blank as &dyn Display)
            .collect::<Vec<_>>(),
    )
}

/// What a message has in each blank of a wording, if it fits. The blanks must be numbered in order.
fn blanks<'a>(wording: &str, message: &'a str) -> Option<Vec<&'a str>> {
    let mut parts = wording.split('{');
    let mut rest = message.strip_prefix(parts.next()?)?;
    let mut blanks = Vec::new();
    for words in parts.map(|part| &part["0}".len()..]) {
        let (blank, after) = if words.is_empty() {
            (rest, "")
        } else {
            rest.split_once(words)?
        };
        blanks.push(blank);
        rest = after;
    }
    rest.is_empty().then_some(blanks)
}
