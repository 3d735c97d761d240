//! How a troop goes with the cards of a side.

use super::lanes::{EVERY_LANE, LANE};
use crate::rules::battle_line::{Card, Formation, Side};

/// The troops that keep each kind of formation possible at one side.
#[derive(Clone, Copy, Default)]
pub struct Fit {
    colour: u64,
    value: u64,
    run: u64,
    /// Those that leave no gap in the run.
    close_run: u64,
}

impl Fit {
    /// The number of classes.
    pub const CLASSES: usize = 8;

    pub fn new(side: &Side, size: u8) -> Fit {
        let values = u64::from(side.values);
        let colour = match side.colours {
            0 => LANE * EVERY_LANE,
            one if one.is_power_of_two() => LANE << (10 * one.trailing_zeros()),
            _ => 0,
        };
        let Some(highest) = values.checked_ilog2() else {
            return Fit {
                colour,
                ..Fit::default()
            };
        };
        let lowest = values.trailing_zeros();
        let size = u32::from(size);
        let window = ((1 << (lowest + size)) - 1) & LANE << (highest + 1).saturating_sub(size);
        let run = if side.has_pair || highest - lowest >= size {
            0
        } else {
            window & LANE & !values
        };
        Fit {
            colour,
            value: if values.is_power_of_two() {
                values * EVERY_LANE
            } else {
                0
            },
            run: run * EVERY_LANE,
            close_run: (run & (values << 1 | values >> 1)) * EVERY_LANE,
        }
    }

    /// From 0, for a troop that fits in no way, to one less than [`Fit::CLASSES`].
    #[inline]
    pub fn class(&self, Card(troop): Card) -> usize {
        let has = |troops: u64| (troops >> troop & 1) as usize;
        4 * has(self.colour) + 3 * has(self.value) + has(self.run) + has(self.close_run)
    }

    /// The best kind that a troop of this class keeps possible.
    #[inline]
    pub fn formation(class: usize) -> Formation {
        use Formation::*;
        [
            Sum,
            Straight,
            Straight,
            ThreeOfAKind,
            Flush,
            StraightFlush,
            StraightFlush,
            ThreeOfAKind,
        ][class]
    }
}
