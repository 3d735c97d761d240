//! What a flag is good for, given who has claimed the others.

use super::position_features::{PositionFeatures, sides_of};
use crate::ai::nn::Features;
use crate::rules::Seat;
use crate::rules::battle_line::{Flags, Front, Position};

/// How near one flag would bring one seat to a win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Neighbours {
    /// The most flags that the seat has of three in a row through this one; `None` if rivals block them all.
    in_a_row: Option<u8>,
    /// Whether the flag would give the seat a majority.
    makes_majority: bool,
}

impl Neighbours {
    /// Those of any flag, before the first claim.
    pub const UNCLAIMED: Neighbours = Neighbours {
        in_a_row: Some(0),
        makes_majority: false,
    };

    pub fn add_to(self, features: &mut Features) {
        features.flag(self.in_a_row.is_none());
        features.flag(self.in_a_row == Some(1));
        features.flag(self.in_a_row == Some(2));
        features.flag(self.makes_majority);
    }
}

impl PositionFeatures {
    /// Fills in the neighbours of both sides of every open flag.
    pub(super) fn add_neighbours(&mut self, position: &Position) {
        if self.open.count() == 9 {
            return;
        }
        for seat in Seat::all(position.players) {
            let front = Front::for_seat(seat, position.players);
            let won = position.won[seat];
            let in_a_row = best_rows(front, won, self.open);
            for flag in position.open_flags(seat).iter() {
                let is_far = sides_of(flag, self.seat, position.players)[1] == seat;
                self.contests[flag.index()].neighbours[usize::from(is_far)] = Neighbours {
                    in_a_row: in_a_row[flag.index()],
                    makes_majority: won.count() + 1 >= front.majority,
                };
            }
        }
    }
}

/// [`Neighbours::in_a_row`] for each flag.
fn best_rows(front: &Front, won: Flags, open: Flags) -> [Option<u8>; 9] {
    let mut best = [None; 9];
    for row in front.order.windows(3) {
        let flags = row.iter().fold(0, |flags, flag| flags | 1 << flag.index());
        if flags & !(won.0 | open.0) == 0 {
            let taken = Some(Flags(flags & won.0).count() as u8);
            for flag in row {
                best[flag.index()] = best[flag.index()].max(taken);
            }
        }
    }
    best
}
