//! Play apart: devices keep one game in step, through relays or by links, with no server.
//!
//! Each device signs what it does as an [`Entry`] of a shared journal, and the game is what the rules make of all
//! the entries in order. A [`Message`] brings those that another device lacks. There is no socket, clock or storage
//! in here. `www/relays/` carries messages through relays, and `docs/apart.md` describes both.

mod charter;
mod entry;
mod journal;
mod link;
mod mailbox;
mod message;
mod outlook;
mod relays;
mod requests;
mod room;
mod state;
#[cfg(test)]
mod tests;

pub use charter::{Charter, RoomId};
pub use entry::{Act, EntryId, Request, Saying};
pub use link::{Invitation, Link};
pub use mailbox::Urgency;
pub use message::{Message, MessageError};
pub use relays::{Connection, RelayError, RelayState, parse_relays};
pub use requests::Pending;
pub use room::{Room, Tools};
pub use state::{News, State};
