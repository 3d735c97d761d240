//! The types that hold a value of either game.

use std::fmt;

use serde::{Serialize, Serializer};

use super::cards::Cards;
use super::{History, Preview};
use crate::rules::{Outcome, Seat, battle_line, blox};

/// Declares an enum with a variant for each game, and the conversions into it.
macro_rules! either_game {
    ($(#[$attribute:meta])* $name:ident($part:ident)) => {
        $(#[$attribute])*
        #[non_exhaustive]
        pub enum $name {
            /// In Blox.
            Blox(blox::$part),
            /// In Battle Line.
            BattleLine(battle_line::$part),
        }

        impl From<blox::$part> for $name {
            fn from(part: blox::$part) -> $name {
                $name::Blox(part)
            }
        }

        impl From<battle_line::$part> for $name {
            fn from(part: battle_line::$part) -> $name {
                $name::BattleLine(part)
            }
        }
    };
}

pub(super) use either_game;

either_game! {
    /// A move. It is displayed and serialised in the notation.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    Move(Move)
}

either_game! {
    /// The rule that a move breaks.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
    #[serde(untagged)]
    Refusal(Refusal)
}

either_game! {
    /// One thing that a move did.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
    #[serde(untagged)]
    Happening(Event)
}

either_game! {
    /// The table, as one seat or an onlooker knows it.
    #[derive(Clone, Debug, PartialEq, Eq, Serialize)]
    #[serde(tag = "game", rename_all = "kebab-case")]
    TableView(View)
}

either_game! {
    /// A position as it is written down, hidden cards included. Its serde form is that of `docs/api.md`.
    #[derive(Clone, Debug, PartialEq, Eq, Serialize)]
    #[serde(tag = "game", rename_all = "kebab-case")]
    Position(PositionData)
}

/// Something that happened, as one seat or an onlooker saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Event {
    /// The number of the move that it was part of, from 0.
    #[serde(rename = "move")]
    pub move_number: usize,
    /// What happened.
    #[serde(flatten)]
    pub what: Happening,
}

/// All that one seat, or an onlooker, may know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// Each seat's name.
    pub names: Vec<String>,
    /// The result, once the game is over.
    pub result: Option<Outcome>,
    /// What lies on the table, and the viewer's hand.
    #[serde(flatten)]
    pub table: TableView,
}

impl TableView {
    /// Shows the game as over, although the position could be played on.
    pub(super) fn close(&mut self) {
        match self {
            TableView::Blox(view) => view.turn = None,
            TableView::BattleLine(view) => {
                view.turn = None;
                view.step = battle_line::Step::Over;
                view.scout = None;
            }
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Move::Blox(mv) => mv.fmt(f),
            Move::BattleLine(mv) => mv.fmt(f),
        }
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Refusal::Blox(refusal) => refusal.fmt(f),
            Refusal::BattleLine(refusal) => refusal.fmt(f),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) enum AnyHistory {
    Blox(Box<History<blox::Position>>),
    BattleLine(Box<History<battle_line::Position>>),
}

/// Runs the same generic code on the history of whichever game it is.
macro_rules! each {
    ($any:expr, $history:ident => $body:expr) => {
        match $any {
            $crate::game::AnyHistory::Blox($history) => $body,
            $crate::game::AnyHistory::BattleLine($history) => $body,
        }
    };
}

pub(super) use each;

/// Ties one game's types to those that hold either.
pub(super) trait Kind:
    Cards<Move: Into<Move>, Refusal: Into<Refusal>, Event: Into<Happening>>
{
    fn begin(self) -> AnyHistory;
    /// The move, if it is one of this game.
    fn own_move(mv: Move) -> Option<Self::Move>;
    /// Adds what `event` cost `mover`, or gained it, to a preview.
    fn add_to_preview(event: Self::Event, mover: Seat, preview: &mut Preview);
}

impl Kind for blox::Position {
    fn begin(self) -> AnyHistory {
        AnyHistory::Blox(Box::new(History::new(self)))
    }

    fn own_move(mv: Move) -> Option<blox::Move> {
        if let Move::Blox(mv) = mv {
            Some(mv)
        } else {
            None
        }
    }

    fn add_to_preview(event: blox::Event, _: Seat, preview: &mut Preview) {
        preview.add_blox(event);
    }
}

impl Kind for battle_line::Position {
    fn begin(self) -> AnyHistory {
        AnyHistory::BattleLine(Box::new(History::new(self)))
    }

    fn own_move(mv: Move) -> Option<battle_line::Move> {
        if let Move::BattleLine(mv) = mv {
            Some(mv)
        } else {
            None
        }
    }

    fn add_to_preview(event: battle_line::Event, mover: Seat, preview: &mut Preview) {
        preview.add_battle_line(event, mover);
    }
}
