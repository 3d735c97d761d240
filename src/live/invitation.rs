//! What it takes to enter a room: its secret, and the relays that it meets at.

use super::{MessageError, parse_relays};
use crate::rules::Seed;

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    /// 128 bits, in hexadecimal.
    pub secret: String,
    pub relays: Vec<String>,
}

impl Invitation {
    /// The version, the secret and each relay, on lines of their own.
    pub fn to_text(&self) -> String {
        format!("{VERSION}\n{}\n{}", self.secret, self.relays.join("\n"))
    }

    pub fn from_text(text: &str) -> Result<Invitation, MessageError> {
        let (version, rest) = text.split_once('\n').ok_or(MessageError::Unreadable)?;
        let version: u32 = version.parse().map_err(|_| MessageError::Unreadable)?;
        if version > VERSION {
            return Err(MessageError::Newer);
        }
        let (secret, relays) = rest.split_once('\n').ok_or(MessageError::Unreadable)?;
        let secret: Seed = secret.parse().map_err(|_| MessageError::Unreadable)?;
        Ok(Invitation {
            secret: secret.to_string(),
            relays: parse_relays(relays).map_err(|_| MessageError::Unreadable)?,
        })
    }
}
