//! The sprites that only Blox has.

use crate::Seat;
use crate::blox::{Colour, Field, Owner};
use crate::scene::{self, SpriteKind, Tint};

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    /// The cloth under everything.
    Felt,
    /// The paving between two corners, in a frame with its letters and numbers.
    Board {
        /// The top row first.
        rows: Vec<Vec<Colour>>,
        bottom_left: Field,
    },
    /// Its top face and its front.
    Brick(Colour),
    /// What a tower casts on the paving.
    Shadow,
    /// A tower's height. It is gold if the tower may come down now.
    Marker {
        height: u8,
        is_due: bool,
    },
    /// A figure on the board.
    Pawn(Tint),
    Foot(Colour),
    /// The card that a step to a field costs.
    Fare(Colour),
    /// The points that a move to a field would score.
    Prize(u8),
    /// The way that a figure went, in its colour; or the way that it would go.
    Trail(Option<Tint>),
    Card(Colour),
    Back,
    Joker {
        is_up: bool,
    },
    /// The points that a seat made in one way.
    Subtotal(Scoring, u16),
    /// The building site on Blox's box.
    BoxArt,
}

/// The ways to make points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scoring {
    Demolition,
    Build,
    KnockOff,
}

impl Scoring {
    pub const ALL: [Scoring; 3] = [Scoring::Demolition, Scoring::Build, Scoring::KnockOff];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Figure(Owner, Field),
    /// The figures that wait beside the viewer's hand.
    Reserve,
    /// A brick of a tower, by its storey from 0.
    Brick(Field, usize),
    Shadow(Field),
    Foot(Field),
    Marker(Field),
    /// The mark of a seat's last move, and the trail that leads there.
    LastMove(Seat, Field),
    Trail(Seat, Field),
    /// A brick in a stock, counted from 0 among those of its colour.
    Stock(Seat, Colour, u8),
    /// A card in the viewer's hand, counted from 0 among those of its colour.
    Card(Colour, u8),
    Joker,
    Deck,
    Discards,
    Subtotal(Seat, Scoring),
}

impl From<Piece> for SpriteKind {
    fn from(piece: Piece) -> SpriteKind {
        SpriteKind::Blox(piece)
    }
}

impl From<Key> for scene::Key {
    fn from(key: Key) -> scene::Key {
        scene::Key::Blox(key)
    }
}
