//! Battle Line, by Reiner Knizia. `docs/rules/battle-line.md` has the rules and our rulings.

mod card;
mod cards;
mod check;
mod data;
mod event;
mod flag;
mod formation;
mod front;
mod moves;
mod notation;
mod options;
mod play;
mod position;
mod proof;
mod refusal;
mod side;
mod view;

pub use card::{Card, Colour, Deck, Tactic};
pub use cards::Cards;
pub use data::{FlagData, PositionData};
pub use event::Event;
pub use flag::FlagState;
pub use formation::{Formation, Strength};
pub use front::{Flag, Flags, Front};
pub use moves::{Move, Moves};
pub use options::{ClaimTime, Options, PossibleTie, ScoutReturns, Terrain};
pub use position::{Position, ScoutLeft, Step};
pub use refusal::Refusal;
pub use side::Side;
pub use view::{Backs, FlagView, Known, Place, SideView, View};
