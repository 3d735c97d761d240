//! Where things stand on the board. It is seen from the front and above. Each piece stays well within its
//! field, so that the paving shows round it, and two towers in a column never look like one.

use super::{Key, Piece, tint};
use crate::blox::{Colour, Colours, Field, Owner, Tower};
use crate::scene::{Rect, Sprite, SpriteKind, Tint};

/// The width of the board's frame, as a share of a field's.
pub const RIM: f32 = 0.27;
/// The depth of a brick's top face, as a share of its width.
pub const BRICK_TOP: f32 = 0.27;

// All these are shares of a field's side.
/// How far down its field a piece has its foot.
const FOOT: f32 = 0.92;
const BRICK_WIDTH: f32 = 0.6;
const STOREY: f32 = 0.21;
/// The most that all the storeys of a tower take together.
const MAX_STOREYS: f32 = 0.66;

/// The highest tower that carries a marker.
const HIGHEST_MARKED: u8 = 4;

/// The rectangle of all 81 fields.
#[derive(Clone, Copy)]
pub(super) struct Grid(pub Rect);

impl Grid {
    /// The fields of a board that fills `area`, frame and all.
    pub fn within(area: Rect) -> Grid {
        Grid(area.inset(area.w * RIM / (9.0 + 2.0 * RIM)))
    }

    pub fn cell(self, field: Field) -> Rect {
        let place = (8 - field.row()) * 9 + field.column();
        self.0.cell(place.into(), 9, 9, 0.0)
    }

    pub fn figure(self, field: Field, owner: Owner) -> Sprite {
        let mut pawn = Sprite::new(pawn_on(self.cell(field)), Piece::Pawn(tint(owner)));
        pawn.keyed(Key::Figure(owner, field));
        pawn
    }

    /// The disc under a figure, in its field's colour, which decides a knock-off.
    pub fn foot(self, field: Field, colour: Colour) -> Sprite {
        let mut foot = Sprite::new(
            self.cell(field).part(0.07, 0.55, 0.86, 0.42),
            Piece::Foot(colour),
        );
        foot.keyed(Key::Foot(field));
        foot
    }

    /// A dotted line between the middles of two fields.
    pub fn trail(self, from: Field, to: Field, tint: Option<Tint>) -> Sprite {
        let (from, to) = (self.cell(from), self.cell(to));
        let end = to.towards(from, 0.42 * to.w / from.distance(to));
        let kind = SpriteKind::from(Piece::Trail(tint));
        Sprite::between(from.centre(), end.centre(), from.w * 0.26, kind)
    }
}

pub(super) fn pawn_on(cell: Rect) -> Rect {
    cell.part(0.245, 0.04, 0.51, 0.78)
}

/// The shadow of a tower on `cell`, its bricks from the bottom up, and its marker.
pub(super) fn tower_on(cell: Rect, field: Field, tower: Tower, is_due: bool) -> Vec<Sprite> {
    let height = tower.height();
    let storey = STOREY.min(MAX_STOREYS / f32::from(height));
    let top_face = BRICK_TOP * BRICK_WIDTH;
    let left = (1.0 - BRICK_WIDTH) / 2.0;
    // A low tower stands nearer the middle of its field.
    let foot = FOOT.min(0.54 + (storey * f32::from(height) + top_face) / 2.0);
    let roof = foot - storey * f32::from(height) - top_face;

    let mut sprites = Vec::new();
    let mut add = |rect: Rect, piece: Piece, key: Key| {
        let mut sprite = Sprite::new(rect, piece);
        sprite.keyed(key);
        sprites.push(sprite);
    };
    let reach = 0.03 + 0.012 * f32::from(height);
    let shadow_top = roof + (foot - roof) * 0.35;
    add(
        cell.part(
            left,
            shadow_top,
            BRICK_WIDTH + reach,
            foot + 0.02 - shadow_top,
        ),
        Piece::Shadow,
        Key::Shadow(field),
    );
    for (level, colour) in tower.blocks().enumerate() {
        let y = foot - storey * (level + 1) as f32 - top_face;
        add(
            cell.part(left, y, BRICK_WIDTH, storey + top_face),
            Piece::Brick(colour),
            Key::Brick(field, level),
        );
    }
    if height <= HIGHEST_MARKED {
        let centre = cell.part(0.5, roof + top_face * 0.3, 0.0, 0.0).centre();
        let h = (cell.h * 0.23).max(cell.h.min(40.0) * 0.3);
        add(
            Rect::around(centre, h * 1.4, h),
            Piece::Marker { height, is_due },
            Key::Marker(field),
        );
    }
    sprites
}

/// Each of the things, with how many of its colour come before it.
pub(super) fn numbered(things: Colours) -> impl Iterator<Item = (Colour, u8)> {
    let of_colour = move |colour| (0..things.count(colour)).map(move |nth| (colour, nth));
    Colour::ALL.into_iter().flat_map(of_colour)
}
