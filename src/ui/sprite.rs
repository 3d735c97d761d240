//! The things that are drawn. How each one looks is the painter's business.

use super::Rect;
use crate::battle_line::{Card, Deck};
use crate::blox::Colour;
use crate::{Seat, TableView};

#[derive(Clone, Debug, PartialEq)]
pub struct Sprite {
    pub rect: Rect,
    pub look: Look,
    /// Set on what can move from one scene to the next.
    pub key: Option<Key>,
    /// Where it comes from, if it was not in the scene before.
    pub from: Option<Rect>,
    /// Where it belongs, while it is in flight or carried.
    pub home: Option<Rect>,
}

/// Tells a sprite from the others. A new one takes off from where one of its kin vanished. A hidden card is
/// known only by its place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Key {
    pub kin: Kin,
    pub which: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kin {
    Figure(Tint),
    Block(Colour),
    Marker,
    BloxCard(Colour),
    Joker,
    Card(Deck),
    Banner,
}

/// A player's colour, which always comes with a sign of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tint {
    Builder(Seat),
    General(Seat),
    Neutral,
}

impl Tint {
    pub fn of(seat: Seat, table: &TableView) -> Tint {
        if matches!(table, TableView::Blox(_)) {
            Tint::Builder(seat)
        } else {
            Tint::General(seat)
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Look {
    Text(String, Style),
    /// With a tint, it is the mover's.
    Panel(Option<Tint>),
    /// A short text on a plate of its own.
    Pill(String),
    Tool {
        icon: Icon,
        caption: &'static str,
        enabled: bool,
    },
    Cover(Tint),
    /// A player's figure or banner, as a portrait.
    Badge(Tint),
    Trophy,
    Mark(Mark),
    /// From the centre of one square corner of the rectangle to the other, heading this way.
    Arrow {
        tint: Option<Tint>,
        heading: (i8, i8),
    },
    /// A place with no card on it.
    Slot,
    Graph(Box<Graph>),

    Frame,
    Field(Colour),
    Block(Colour),
    Marker(u8),
    BloxCard(Colour),
    BloxBack,
    Joker {
        up: bool,
    },

    /// One side of a flag; `won` if its seat has claimed it.
    Lane {
        tint: Tint,
        won: bool,
        mud: bool,
        fog: bool,
    },
    Card {
        card: Card,
        faded: bool,
    },
    Back(Deck),
    Banner {
        number: u8,
        owner: Option<Tint>,
    },
}

/// Each differs from the others in shape, and not only in colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    /// It can be tapped next.
    Offer,
    /// A free place that can be tapped next.
    Place,
    /// A dot on an empty field that can be tapped next.
    Step,
    /// It can be tapped next, but only by spending the joker.
    Joker,
    Picked,
    Advice,
    /// A move of the last round ended here.
    Recent(Tint),
    /// The card was just drawn.
    Fresh,
    Danger,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Icon {
    Menu,
    Rules,
    Log,
    Undo,
    Hint,
    Sort,
    Unseen,
    Back,
    Forward,
}

/// A text is as tall as its rectangle allows, and is cut to its width.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Name,
    Plain,
    Score,
    Caption,
    Heading,
    /// Light, for the dark ground of a cover or the board's frame.
    Light,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    /// Each seat's chance after each move, as far as it is known.
    pub chances: Vec<Vec<f32>>,
    pub tints: Vec<Tint>,
    pub moves: usize,
    /// The costliest moves: the number of moves before each, its seat and its rank.
    pub marks: Vec<(usize, Seat, usize)>,
}

impl Sprite {
    pub fn new(rect: Rect, look: Look) -> Sprite {
        Sprite {
            rect,
            look,
            key: None,
            from: None,
            home: None,
        }
    }

    pub fn moved_to(self, rect: Rect) -> Sprite {
        Sprite {
            rect,
            home: self.home.or(Some(self.rect)),
            ..self
        }
    }

    pub fn keyed(&mut self, kin: Kin, which: usize) -> &mut Sprite {
        self.key = Some(Key {
            kin,
            which: which as u32,
        });
        self
    }
}
