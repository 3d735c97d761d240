//! Live play: devices keep one game in step by messages, each of which holds the whole of it.
//!
//! This is the protocol, with no socket, clock or key in it. `www/live/` seals the messages and carries them
//! through relays, and `docs/live.md` describes both.

mod invitation;
mod mailbox;
mod member;
mod message;
mod relays;
mod room;
mod roster;
#[cfg(test)]
mod tests;

pub use invitation::Invitation;
pub use member::{Member, News};
pub use message::{Message, MessageError};
pub use relays::{Connection, RelayError, RelayState, parse_relays};
pub use room::Room;
