//! The towers and figures that can be scored from.

use super::hand_set::{HandSet, Matches};
use super::lines::perspective;
use crate::rules::Seat;
use crate::rules::blox::{Colour, Colours, Field, Fields, KNOCK_CARDS, LAST_PHASE, Position};

/// What a target is.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A tower that may be demolished now.
    Tower,
    /// A neutral figure.
    Neutral,
    /// A seat's figure.
    Figure,
    /// A tower that must wait: for the next phase, or for room in the stock.
    Later,
}

/// The number of kinds.
pub const KINDS: usize = 4;
/// There is at most one on each field.
pub const MAX_TARGETS: usize = 81;

#[derive(Clone, Copy)]
pub struct Target {
    pub kind: Kind,
    pub field: Field,
    /// The fewest cards that take it.
    pub cost: Colours,
    /// The fields from which a path without those colours leads to it, the occupied ones included.
    pub approaches: Fields,
}

/// The hands that lack no more than `lacking` cards of `cost`.
#[inline]
pub fn hands_for(cost: Colours, lacking: u8) -> HandSet {
    Matches::with(cost).at_least(cost.total().saturating_sub(lacking))
}

/// The hands that let `seat` knock a figure off a field of `colour`.
#[inline]
pub fn hands_to_knock(position: &Position, seat: Seat, colour: Colour) -> HandSet {
    hands_for(
        Colours::repeat(colour, KNOCK_CARDS),
        position.jokers[seat].into(),
    )
}

/// The hands with which `seat` lacks no more than `lacking` cards to build a tower of `height`.
#[inline]
pub fn hands_to_build(position: &Position, seat: Seat, height: u8, lacking: u8) -> HandSet {
    let stock = position.stocks[seat];
    if stock.total() < height {
        return HandSet::default();
    }
    Matches::with(stock).at_least(height.saturating_sub(lacking + u8::from(position.jokers[seat])))
}

/// Every target.
#[inline]
pub fn targets(position: &Position) -> impl Iterator<Item = Target> {
    let [one, two, three, four] = position.figures.0;
    let seats_figures = one | two | three | four;
    position.occupied.iter().filter_map(move |field| {
        let tower = position.towers[field.index()];
        let kind = match tower.height() {
            0 if seats_figures.contains(field) => Kind::Figure,
            0 => Kind::Neutral,
            height if position.may_demolish(height) => Kind::Tower,
            height if height == position.phase + 1 && height <= LAST_PHASE => Kind::Later,
            _ => return None,
        };
        let mut blockers = position.occupied;
        let cost = if tower.height() == 0 {
            let colour = position.options.board.colour(field);
            blockers = blockers | position.coloured[colour as usize];
            Colours::repeat(colour, KNOCK_CARDS)
        } else {
            for block in tower.blocks() {
                blockers = blockers | position.coloured[block as usize];
            }
            tower.colours()
        };
        Some(Target {
            kind,
            field,
            cost,
            approaches: perspective(field, blockers),
        })
    })
}
