use std::ops::{BitAnd, BitOr, Not};

use super::{Direction, Field};

/// A set of fields, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fields(pub u128);

const BOARD: u128 = (1 << 81) - 1;
const BOTTOM_ROW: u128 = (1 << 9) - 1;
const TOP_ROW: u128 = BOTTOM_ROW << 72;
const LEFT_COLUMN: u128 = BOARD / BOTTOM_ROW;
const RIGHT_COLUMN: u128 = LEFT_COLUMN << 8;

impl Fields {
    /// The 32 fields round the edge.
    pub const EDGE: Fields = Fields(BOTTOM_ROW | TOP_ROW | LEFT_COLUMN | RIGHT_COLUMN);

    /// For each of [`Direction::ALL`], the fields that lie beyond one of these in that direction.
    pub fn beyond(self) -> [Fields; 4] {
        let mut up = self.step(Direction::Up).0;
        let mut down = self.step(Direction::Down).0;
        let mut left = self.step(Direction::Left).0;
        let mut right = self.step(Direction::Right).0;
        // Each round doubles the reach. A macro, since WebAssembly shifts a `u128` quickly only by a constant.
        macro_rules! spread {
            ($($steps:literal),+) => {$(
                let outer_columns = LEFT_COLUMN * ((1 << $steps) - 1);
                up |= up << (9 * $steps);
                down |= down >> (9 * $steps);
                left |= (left & !outer_columns) >> $steps;
                right |= right << $steps & !outer_columns;
            )+};
        }
        spread!(1, 2, 4);
        [
            Fields(up & BOARD),
            Fields(down),
            Fields(left),
            Fields(right & BOARD),
        ]
    }

    /// Every field moved one step. Those that leave the board are dropped.
    #[inline]
    pub fn step(self, direction: Direction) -> Fields {
        Fields(match direction {
            Direction::Up => self.0 << 9 & BOARD,
            Direction::Down => self.0 >> 9,
            Direction::Left => (self.0 & !LEFT_COLUMN) >> 1,
            Direction::Right => (self.0 & !RIGHT_COLUMN) << 1,
        })
    }

    /// The fields that are next to one of these.
    #[inline]
    pub fn neighbours(self) -> Fields {
        use Direction::*;
        self.step(Up) | self.step(Down) | self.step(Left) | self.step(Right)
    }

    /// Whether `field` is in the set.
    #[inline]
    pub fn contains(self, field: Field) -> bool {
        self.0 & Fields::from(field).0 != 0
    }

    /// Adds `field` if it is absent, and takes it out if it is present.
    #[inline]
    pub fn toggle(&mut self, field: Field) {
        self.0 ^= Fields::from(field).0;
    }

    /// Whether there are no fields.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many fields there are.
    #[inline]
    pub fn count(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// The fields, from `a1` along the rows.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Field> + Clone {
        std::iter::from_fn(move || {
            let field = (self.0 != 0).then(|| Field(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(field)
        })
    }
}

impl From<Field> for Fields {
    #[inline]
    fn from(field: Field) -> Fields {
        // In WebAssembly `1u128 << field` is a call.
        let bit = u128::from(1u64 << (field.0 % 64));
        Fields(if field.0 < 64 { bit } else { bit << 64 })
    }
}

impl BitAnd for Fields {
    type Output = Fields;

    #[inline]
    fn bitand(self, other: Fields) -> Fields {
        Fields(self.0 & other.0)
    }
}

impl BitOr for Fields {
    type Output = Fields;

    #[inline]
    fn bitor(self, other: Fields) -> Fields {
        Fields(self.0 | other.0)
    }
}

impl Not for Fields {
    type Output = Fields;

    #[inline]
    fn not(self) -> Fields {
        Fields(self.0 ^ BOARD)
    }
}
