//! The towers and figures that can be scored from.

use super::counts::Counts;
use super::map::{COLOURS, FIGURE, Map, cell_of};
use crate::rules::blox::{KNOCK_CARDS, LAST_PHASE, Position};

/// What a target is.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A tower that may be demolished now.
    Tower,
    /// A tower that must wait: for the next phase, or for room in the stock.
    Later,
    /// A neutral figure.
    Neutral,
    /// A seat's figure.
    Figure,
}

/// The number of kinds.
pub const KINDS: usize = 4;

#[derive(Clone, Copy)]
pub struct Target {
    pub kind: Kind,
    pub cell: usize,
    /// The fewest cards that take it. Its path must be free of their colours.
    pub cost: Counts,
}

/// The fewest cards that knock a figure off this cell.
#[inline(always)]
pub fn knock_cost(cell: u16) -> Counts {
    Counts::repeat((cell & COLOURS).trailing_zeros() as usize, KNOCK_CARDS)
}

/// Visits every target.
#[inline]
pub fn each_target(position: &Position, map: &Map, visit: &mut dyn FnMut(Target)) {
    for field in position.occupied.iter() {
        let cell = cell_of(field);
        let tower = position.towers[field.index()];
        let (kind, cost) = match tower.height() {
            0 => {
                let kind = if map.0[cell] < FIGURE {
                    Kind::Neutral
                } else {
                    Kind::Figure
                };
                (kind, knock_cost(map.0[cell]))
            }
            height if position.may_demolish(height) => (Kind::Tower, tower.colours().into()),
            height if height == position.phase + 1 && height <= LAST_PHASE => {
                (Kind::Later, tower.colours().into())
            }
            _ => continue,
        };
        visit(Target { kind, cell, cost });
    }
}
