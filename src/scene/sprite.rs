//! The things that are drawn. How each one looks is the business of `web::art`.

use super::{Rect, battle_line, blox};
use crate::Seat;
use crate::referee::Chairs;

#[derive(Clone, Debug, PartialEq)]
pub struct Sprite {
    pub kind: SpriteKind,
    pub rect: Rect,
    /// The width and height at which it is painted. In motion the painting is stretched over `rect`.
    pub size: (f32, f32),
    /// Clockwise about its centre, in radians.
    pub angle: f32,
    pub opacity: f32,
    /// The marks that lie on it, and move with it.
    pub marks: Vec<Mark>,
    /// Set on what can move or change in an animation.
    pub key: Option<Key>,
}

/// Names a sprite, so that it can be followed from one scene to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    /// The picture of a seat on its plate.
    Badge(Seat),
    Name(Seat),
    Score(Seat),
    /// The wreath on a winner's plate.
    Wreath(Seat),
    /// One of the parts of the winner's plaque, at this seat's edge.
    Plaque(Seat, usize),
    BattleLine(battle_line::Key),
    Blox(blox::Key),
}

/// A player's colour, which always comes with a sign of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tint {
    Builder(Seat),
    General(Seat),
    Neutral,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SpriteKind {
    /// Lines that share the height of their rectangle.
    Text(String, TextStyle, Align),
    /// The ground of a plate or an aid. It is lit for the seat to move.
    Panel {
        is_lit: bool,
    },
    /// The same as a text, on a ground of its own, so that it can lie over art.
    Label(String, TextStyle),
    /// A short text on a dark ground of its own.
    Pill(String),
    Tool {
        icon: Icon,
        /// It is written beside the icon or under it, where there is room.
        caption: String,
        is_enabled: bool,
        is_on: bool,
    },
    /// What hides a hand, with its owner's name and how to lift it.
    Cover(Tint, String, String),
    /// A player's pawn or emblem.
    Badge(Tint),
    /// A computer's portrait, by the number of its level.
    Face(Tint, u8),
    /// A name on its seat's colour.
    Tag(Tint, String),
    Wreath,
    /// Darkens what lies under it.
    Veil,
    /// News that crosses the table for a moment.
    Ribbon(String),
    /// Points on their way to a score.
    Points(u8),
    Mark(Mark),
    /// A place with no card on it.
    Slot,
    Graph(Box<Graph>),
    BattleLine(battle_line::Piece),
    Blox(blox::Piece),
}

/// Each differs from the others in shape, and not only in colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    /// A ring: it can be tapped next.
    Offer,
    /// A dashed outline: a card can go here.
    Place,
    /// A star: it can be tapped next, but only by spending the joker.
    Joker,
    /// A thick frame.
    Picked,
    /// A dashed ring with a bulb: the hint.
    Advice,
    /// A thin frame with a stud: a move of the last round ended here.
    Recent(Tint),
    /// A sparkle: the card was just drawn.
    Fresh,
    /// A warning triangle.
    Danger,
    /// A halo, on what has just won something.
    Glow,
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextStyle {
    /// In the capitals of an inscription.
    Title,
    Strong,
    Plain,
    Faint,
    /// In the colour of what is picked.
    Accent,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    /// One seat's chance after each move, as far as it is known.
    pub chances: Vec<f32>,
    pub tint: Tint,
    pub chairs: Chairs,
    pub moves: usize,
    /// The number of moves before each of the seat's costliest, the worst first, and before the turning point.
    pub mistakes: Vec<usize>,
    pub turning_point: Option<usize>,
}

impl Sprite {
    pub fn new(rect: Rect, kind: impl Into<SpriteKind>) -> Sprite {
        Sprite {
            kind: kind.into(),
            rect,
            size: (rect.w, rect.h),
            angle: 0.0,
            opacity: 1.0,
            marks: Vec::new(),
            key: None,
        }
    }

    /// A band of some `thickness` from one point to another.
    pub(super) fn between(
        from: (f32, f32),
        to: (f32, f32),
        thickness: f32,
        kind: impl Into<SpriteKind>,
    ) -> Sprite {
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let middle = (from.0 + across / 2.0, from.1 + down / 2.0);
        Sprite {
            angle: down.atan2(across),
            ..Sprite::new(Rect::around(middle, across.hypot(down), thickness), kind)
        }
    }

    pub(super) fn keyed(&mut self, key: impl Into<Key>) -> &mut Sprite {
        self.key = Some(key.into());
        self
    }

    pub(super) fn mark(&mut self, mark: Mark, is_shown: bool) -> &mut Sprite {
        if is_shown {
            self.marks.push(mark);
        }
        self
    }

    /// The same painting, upright and unmarked, stretched over another place.
    pub(super) fn at(&self, rect: Rect) -> Sprite {
        Sprite {
            rect,
            angle: 0.0,
            marks: Vec::new(),
            ..self.clone()
        }
    }

    /// The same, larger or smaller about its centre.
    pub(super) fn scaled(&self, factor: f32) -> Sprite {
        Sprite {
            angle: self.angle,
            ..self.at(self.rect.scaled(factor))
        }
    }

    /// Another thing in the same place.
    pub(super) fn showing(&self, kind: impl Into<SpriteKind>) -> Sprite {
        Sprite {
            kind: kind.into(),
            ..self.clone()
        }
    }

    pub(super) fn hidden(&self) -> Sprite {
        Sprite {
            opacity: 0.0,
            ..self.clone()
        }
    }

    /// The sprite and then each of its marks, as they are painted.
    pub fn layers(&self) -> impl Iterator<Item = Sprite> {
        let marks = self
            .marks
            .iter()
            .map(|&mark| self.showing(SpriteKind::Mark(mark)));
        std::iter::once(self.clone()).chain(marks)
    }
}
