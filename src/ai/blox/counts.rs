//! Cards or blocks by colour, packed so that odds are quick to work out.

use crate::rules::blox::{Colour, Colours};

/// A count of each colour, a byte each, with the arithmetic that odds need.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts(u32);

const ONES: u32 = 0x0101_0101;

impl Counts {
    /// So many of one colour.
    #[inline(always)]
    pub fn repeat(colour: usize, count: u8) -> Counts {
        Counts(u32::from(count) << (8 * colour))
    }

    /// The counts whose [`Counts::key`] this is.
    pub fn from_key(key: usize) -> Counts {
        Counts(
            (0..4)
                .map(|colour| (key as u32 >> (2 * colour) & 3) << (8 * colour))
                .sum(),
        )
    }

    /// Two bits for each count, with 3 for any more.
    #[inline(always)]
    pub fn key(self) -> usize {
        (self
            .common(Counts(3 * ONES))
            .0
            .wrapping_mul(1 << 24 | 1 << 18 | 1 << 12 | 1 << 6)
            >> 24) as usize
    }

    #[inline(always)]
    pub fn count(self, colour: usize) -> u8 {
        (self.0 >> (8 * colour)) as u8
    }

    #[inline(always)]
    pub fn total(self) -> u8 {
        (self.0.wrapping_mul(ONES) >> 24) as u8
    }

    /// The greatest count.
    #[inline]
    pub fn most(self) -> u8 {
        self.count(0)
            .max(self.count(1))
            .max(self.count(2).max(self.count(3)))
    }

    /// A bit for each colour that occurs.
    #[inline(always)]
    pub fn colours(self) -> u16 {
        (self
            .common(Counts(ONES))
            .0
            .wrapping_mul(1 << 24 | 1 << 17 | 1 << 10 | 1 << 3)
            >> 24) as u16
    }

    /// What these have beyond `other`.
    #[inline(always)]
    pub fn beyond(self, other: Counts) -> Counts {
        let difference = (self.0 | ONES << 7) - other.0;
        Counts(difference & ((difference >> 7 & ONES) * 0x7f))
    }

    /// What both have.
    #[inline(always)]
    pub fn common(self, other: Counts) -> Counts {
        Counts(self.0 - self.beyond(other).0)
    }

    /// The sum of the products of the counts, which is below 256.
    #[inline(always)]
    pub fn dot(self, other: Counts) -> u8 {
        (self.0.wrapping_mul(other.0.swap_bytes()) >> 24) as u8
    }
}

impl From<Colours> for Counts {
    #[inline(always)]
    fn from(colours: Colours) -> Counts {
        use Colour::*;
        let counts = [
            colours.count(Black),
            colours.count(Grey),
            colours.count(White),
            colours.count(Burgundy),
        ];
        Counts(u32::from_le_bytes(counts))
    }
}
