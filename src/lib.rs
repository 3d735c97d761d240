//! Blox and Battle Line: the rules behind a small move/query API, and computer players.
//!
//! ```
//! use blox_battle_line::{Game, Level, Search, Setup};
//!
//! let mut game = Game::new(Setup::battle_line(2).seed("42"))?;
//! while game.result().is_none() {
//!     let mv = game.suggest(Level::Easy, &Search::default())?;
//!     game.play(mv)?;
//! }
//! assert_eq!(Game::load(&game.save())?.result(), game.result());
//! # Ok::<(), blox_battle_line::Error>(())
//! ```
//!
//! The order of listed moves, the wording of messages and a computer's choice may change between releases.

// Only the two WebAssembly modules together use all of the crate, so only that build can tell what is dead.
#![cfg_attr(
    not(all(target_arch = "wasm32", feature = "page", feature = "engine")),
    allow(dead_code, unused_imports)
)]

// The library, and the engine's module.
mod ai;
#[cfg(all(target_arch = "wasm32", feature = "engine"))]
mod api;
mod campaign;
mod engine;
mod game;
mod rules;

// The page. All but `web` is tested natively.
#[cfg(any(test, feature = "page"))]
mod apart;
#[cfg(any(test, feature = "page"))]
mod app;
#[cfg(any(test, feature = "page"))]
mod client;
#[cfg(any(test, feature = "page"))]
mod coach;
#[cfg(any(test, feature = "page"))]
mod deal;
#[cfg(any(test, feature = "page"))]
mod html;
#[cfg(any(test, feature = "page"))]
mod i18n;
#[cfg(any(test, feature = "page"))]
mod referee;
#[cfg(any(test, feature = "page"))]
mod scene;
#[cfg(any(test, feature = "page"))]
mod solo;
#[cfg(any(test, feature = "page"))]
mod table;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod web;

pub use ai::Level;
pub use game::{
    Advice, Error, Event, Game, Happening, Move, Position, Preview, Refusal, Search, Setup,
    TableView, View,
};
pub use rules::{
    DataError, DataProblem, Expected, Invalid, Outcome, Reason, RecordError, Seat, SetupError,
    Shape, TextError,
};

/// The types of Blox.
pub mod blox {
    pub use crate::rules::blox::{
        Board, BoardFault, BoardTextError, Colour, Colours, Demolish, Event, Field, Move, Options,
        Owner, PositionData, PositionFault, Refusal, Tower, View,
    };
}

/// The types of Battle Line.
pub mod battle_line {
    pub use crate::rules::battle_line::{
        Backs, Card, Cards, ClaimTime, Colour, Deck, Event, Flag, FlagData, FlagView, Formation,
        Known, Move, Options, Pile, Place, PositionData, PositionFault, PossibleTie, Proof,
        Refusal, ScoutLeft, ScoutReturns, SideView, Step, Strength, Tactic, Terrain, View,
    };
}

/// What the project's own tests, benchmarks and tools need. Any of it may change in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::game::conceal;
    pub mod campaign {
        pub use crate::campaign::*;
    }
    pub mod rules {
        pub use crate::rules::*;
    }
    pub mod ai {
        pub use crate::ai::*;
        pub use crate::game::Comparison;
    }
}
