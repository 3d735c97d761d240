//! The addresses of relays, and how the connection to them stands.

use crate::i18n::{Language, cut, say};

const MAX_RELAYS: usize = 12;
const MAX_ADDRESS_BYTES: usize = 120;

#[derive(Clone, Debug, PartialEq)]
pub enum RelayError {
    None,
    TooMany,
    NotAnAddress(String),
}

/// The best comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RelayState {
    Online,
    /// It can be read, but does not keep what it is sent.
    Refusing,
    /// It can be read, but refuses what it is sent for the time on it.
    WrongClock,
    Connecting,
    Down,
}

/// The relays that are in use, or on trial.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Connection {
    pub relays: Vec<(String, RelayState)>,
}

/// Reads one address from each line. A `#` starts a comment.
pub fn parse_relays(text: &str) -> Result<Vec<String>, RelayError> {
    let mut relays: Vec<String> = Vec::new();
    for line in text.lines() {
        let address = line.split_once('#').map_or(line, |parts| parts.0).trim();
        if address.is_empty() || relays.iter().any(|known| known == address) {
            continue;
        }
        if !is_address(address) {
            return Err(RelayError::NotAnAddress(cut(address, 40)));
        }
        if relays.len() == MAX_RELAYS {
            return Err(RelayError::TooMany);
        }
        relays.push(address.to_owned());
    }
    if relays.is_empty() {
        return Err(RelayError::None);
    }
    Ok(relays)
}

pub(super) fn are_addresses(relays: &[String]) -> bool {
    relays.len() <= MAX_RELAYS && relays.iter().all(|it| is_address(it))
}

/// Adds those of `more` that are addresses and are new, while there is room.
pub(super) fn extend(relays: &mut Vec<String>, more: &[String]) {
    for relay in more {
        if relays.len() < MAX_RELAYS && is_address(relay) && !relays.contains(relay) {
            relays.push(relay.clone());
        }
    }
}

/// Only plain characters pass, so that the address that a person reads is the one that is called.
fn is_address(text: &str) -> bool {
    let Some(rest) = text.strip_prefix("wss://").or(text.strip_prefix("ws://")) else {
        return false;
    };
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._:/[]".contains(c);
    text.len() <= MAX_ADDRESS_BYTES
        && rest.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '[')
        && rest.chars().all(is_plain)
}

impl RelayError {
    pub fn words(&self, language: Language) -> String {
        match self {
            RelayError::None => say!(language, "no-relays"),
            RelayError::TooMany => say!(language, "too-many-relays", limit = MAX_RELAYS),
            RelayError::NotAnAddress(text) => say!(language, "not-a-relay", text),
        }
    }
}

impl Connection {
    pub fn new(relays: &[String]) -> Connection {
        let connecting = |relay: &String| (relay.clone(), RelayState::Connecting);
        Connection {
            relays: relays.iter().map(connecting).collect(),
        }
    }

    pub fn set(&mut self, relay: &str, state: RelayState) {
        match self.relays.iter_mut().find(|entry| entry.0 == relay) {
            Some(entry) => entry.1 = state,
            None => self.relays.push((relay.to_owned(), state)),
        }
    }

    /// How it stands for some of the relays.
    pub fn to(&self, relays: &[String]) -> Connection {
        let mut part = Connection::new(relays);
        self.relays
            .iter()
            .filter(|it| relays.contains(&it.0))
            .for_each(|(relay, state)| part.set(relay, *state));
        part
    }

    /// The relays that are at least as good as `worst`.
    pub fn as_good_as(&self, worst: RelayState) -> Vec<String> {
        self.relays
            .iter()
            .filter(|it| it.1 <= worst)
            .map(|it| it.0.clone())
            .collect()
    }

    /// Any one relay is enough, so this is the state of the best.
    pub fn state(&self) -> RelayState {
        let states = self.relays.iter().map(|entry| entry.1);
        states.min().unwrap_or(RelayState::Down)
    }
}
