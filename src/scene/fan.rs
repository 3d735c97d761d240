//! Where the cards of a hand lie.

use super::{Rect, Sprite, SpriteKind};

/// A card's height over its width.
pub(super) const CARD_SHAPE: f32 = 1.4;
/// How far the outermost cards of a fan lean, in radians.
const MAX_LEAN: f32 = 0.07;
/// A card is this much wider than its place, and so lies over its neighbour's edge.
const OVERLAP: f32 = 1.08;
/// A place is at least this wide, where the hand has room, so that a finger can hit it.
const FINGER: f32 = 46.0;

/// A card's place in a fan.
pub(super) struct FanPlace {
    /// What a finger taps. Unlike the cards, these never overlap.
    pub cell: Rect,
    card: Rect,
    angle: f32,
    /// How far the card rises when it is picked.
    lift: f32,
}

impl FanPlace {
    pub fn sprite(&self, kind: impl Into<SpriteKind>, is_picked: bool) -> Sprite {
        let rise = if is_picked { self.lift } else { 0.0 };
        Sprite {
            angle: self.angle,
            ..Sprite::new(self.card.shifted(0.0, -rise), kind)
        }
    }
}

/// The places of `count` cards held in `area`: in one arc, or in two if that makes the cards larger. Fewer
/// cards than a `full` hand are no larger than it.
pub(super) fn fan(area: Rect, count: usize, full: usize) -> Vec<FanPlace> {
    let full = full.max(count);
    let width_in = |rows: usize| {
        let by_width = area.w / (full.div_ceil(rows) as f32 + 0.4);
        by_width.min(area.h / rows as f32 * 0.85 / CARD_SHAPE / OVERLAP)
    };
    let rows = if width_in(2) > 1.1 * width_in(1) {
        2
    } else {
        1
    };
    let columns = full.div_ceil(rows);
    let step = width_in(rows)
        .max(FINGER)
        .min((area.w - 9.0) / columns as f32);
    let width = width_in(rows) * OVERLAP;
    let place = |nth: usize| {
        let row = area.cell(nth / columns, 1, rows, 0.0);
        let in_row = columns.min(count - nth / columns * columns);
        let cell = row
            .centred(step * in_row as f32, row.h)
            .cell(nth % columns, in_row, 1, 0.0);
        // From -1 at the left end of the row to 1 at its right.
        let side = (cell.centre().0 - row.centre().0) / (step * columns as f32 / 2.0);
        let height = (row.h * 0.85).min(width * 1.5);
        let sag = height * 0.06 * (side * side + 0.1);
        FanPlace {
            cell,
            card: cell.centred(width, height).shifted(0.0, sag),
            angle: side * MAX_LEAN,
            lift: height * 0.11,
        }
    };
    (0..count).map(place).collect()
}

/// One of `count` small cards in the middle of `row`. They overlap as far as they must.
pub(super) fn spread(row: Rect, nth: usize, count: usize) -> Rect {
    let w = (row.h / CARD_SHAPE).min(row.w);
    let gaps = count.saturating_sub(1) as f32;
    let step = ((row.w - w) / gaps.max(1.0)).min(w * 0.92);
    let left = row.centre().0 - (w + step * gaps) / 2.0;
    Rect::new(left + step * nth as f32, row.y, w, row.h)
}
