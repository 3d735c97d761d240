//! Blox, by Wolfgang Kramer, Hans Raggan and Jürgen P. K. Grunau. `docs/rules/blox.md` has the rules and
//! our rulings.

mod board;
mod check;
mod colour;
mod data;
mod deal;
mod event;
mod fault;
mod field;
mod fields;
mod last_turn;
mod moves;
mod notation;
mod options;
mod outlook;
mod pieces;
mod play;
mod position;
mod refusal;
mod validate;
mod view;

pub use board::{Board, BoardFault, BoardTextError};
pub use colour::{Colour, Colours};
pub use data::PositionData;
pub use event::Event;
pub use fault::PositionFault;
pub use field::{Direction, Field};
pub use fields::Fields;
use last_turn::LastTurn;
pub use moves::{Move, Moves};
pub use options::{Demolish, Options};
pub use pieces::{Owner, Tower};
pub use position::{Period, Position};
pub use refusal::Refusal;
pub use view::View;

/// The cards in a hand.
pub const HAND_SIZE: u8 = 5;
/// The cards of each colour.
pub const CARDS_PER_COLOUR: u8 = 15;
/// The blocks of each colour.
pub const BLOCKS_PER_COLOUR: u8 = 10;
/// The figures of each seat.
pub const FIGURES: u8 = 4;
/// A seat with this many blocks in stock may not demolish.
pub const STOCK_LIMIT: u8 = 7;
/// The fewest cards that knock a figure off.
pub const KNOCK_CARDS: u8 = 3;
/// The last phase.
pub const LAST_PHASE: u8 = 4;
/// The rounds without a demolition or a build that end a phase.
pub const IDLE_ROUNDS: u16 = 15;
