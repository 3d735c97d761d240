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

mod ai;
#[cfg(target_arch = "wasm32")]
mod api;
#[doc(hidden)]
mod app;
mod client;
mod coach;
mod game;
#[doc(hidden)]
mod html;
#[doc(hidden)]
mod i18n;
mod live;
mod referee;
mod rules;
#[doc(hidden)]
mod scene;
mod table;
#[cfg(target_arch = "wasm32")]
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
    /// All of the page that `web` drives. It has no browser in it, and so builds natively too.
    #[cfg(not(target_arch = "wasm32"))]
    pub mod page {
        pub use crate::{app::*, html::*, i18n::*};
    }
    pub mod scene {
        pub use crate::scene::*;
    }
    pub mod coach {
        pub use crate::coach::conceal;
    }
    pub mod rules {
        pub use crate::rules::*;
    }
    pub mod ai {
        pub use crate::ai::*;
        pub use crate::game::Comparison;
    }
}
