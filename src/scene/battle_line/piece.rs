//! The sprites that only Battle Line has.

use crate::Seat;
use crate::battle_line::{Card, Deck, Flag, Tactic};
use crate::scene::{self, SpriteKind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece {
    /// The plain, with a frieze above and below.
    Ground,
    /// The strip on which the flags stand.
    Road,
    /// A road in a seat's colour.
    Front(Seat),
    Card {
        card: Card,
        /// The troop that a wild card plays in a complete formation.
        stands_for: Option<Card>,
        /// Whether its flag was lost.
        is_beaten: bool,
        /// Whether its value is written both ways up.
        is_two_way: bool,
    },
    Back(Deck),
    /// A deck that shows the edges of so many cards under its top one.
    Deck(Deck, u8),
    /// A card too small for a picture.
    Chip(Card, Whereabouts),
    /// An open flag, with its number if it is large enough.
    Pawn(Option<Flag>),
    /// A flag that a seat has won.
    Banner(Seat, Option<Flag>),
    /// Fog or Mud, lying across a lane.
    Weather(Tactic),
    /// Fog or Mud, as a medallion beside the flag.
    Token(Tactic),
    /// The frieze of Battle Line's box.
    BoxArt,
}

/// Where a card is, as far as the viewer knows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Whereabouts {
    Unseen,
    InHand,
    Played,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Card(Card),
    /// A hidden card is known only by its place in a hand.
    Back(Seat, Deck, u8),
    Deck(Deck),
    DeckCount(Deck),
    Discards,
    Pawn(Flag),
    Banner(Flag),
    Weather(Tactic),
    /// The name of a seat's formation.
    Caption(Flag, Seat),
    /// The halo round a formation that won the game.
    Triumph(Flag),
}

impl Piece {
    pub fn card(card: Card) -> Piece {
        Piece::Card {
            card,
            stands_for: None,
            is_beaten: false,
            is_two_way: false,
        }
    }
}

impl From<Piece> for SpriteKind {
    fn from(piece: Piece) -> SpriteKind {
        SpriteKind::BattleLine(piece)
    }
}

impl From<Key> for scene::Key {
    fn from(key: Key) -> scene::Key {
        scene::Key::BattleLine(key)
    }
}
