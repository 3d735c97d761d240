use std::fmt::{self, Write};
use std::ops::{Add, Sub};
use std::str::FromStr;

use crate::rules::words::{fold, serde_as_text};
use crate::rules::{Expected, Invalid};

/// The colour of a field, a block or a card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// Written `k`.
    #[default]
    Black,
    /// Written `g`.
    Grey,
    /// Written `w`.
    White,
    /// Written `r`.
    Burgundy,
}

impl Colour {
    /// All four, in the order `kgwr`.
    pub const ALL: [Colour; 4] = [Colour::Black, Colour::Grey, Colour::White, Colour::Burgundy];

    pub(crate) fn letter(self) -> char {
        b"kgwr"[self as usize].into()
    }

    pub(super) fn from_letter(letter: char) -> Option<Colour> {
        Colour::ALL
            .into_iter()
            .find(|colour| colour.letter() == fold(letter))
    }

    /// A colour for each letter of `text`, if all are colours and there are at most `limit`.
    pub(super) fn list(text: &str, limit: usize) -> Option<Vec<Colour>> {
        if text.chars().nth(limit).is_some() {
            return None;
        }
        text.chars().map(Colour::from_letter).collect()
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_char(self.letter())
    }
}

impl FromStr for Colour {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Colour, Invalid> {
        let colour = text.parse().ok().and_then(Colour::from_letter);
        colour.ok_or_else(|| Expected::Colour.but_found(text))
    }
}

/// Cards or blocks in no order: a count of each colour. Written `kkgr`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Colours(
    /// A byte for each colour's count.
    u32,
);

impl Colours {
    /// The most colours in a list. It keeps the top bit of every count clear, which `covers` relies on.
    const MAX_LEN: usize = 60;
    const TOP_BITS: u32 = 0x8080_8080;

    #[inline]
    pub(crate) fn repeat(colour: Colour, count: u8) -> Colours {
        Colours(u32::from(count) << (8 * colour as u32))
    }

    #[inline]
    pub(crate) fn each(count: u8) -> Colours {
        Colours(u32::from_le_bytes([count; 4]))
    }

    /// How many there are of `colour`.
    #[inline]
    pub fn count(self, colour: Colour) -> u8 {
        (self.0 >> (8 * colour as u32)) as u8
    }

    /// How many there are in all.
    #[inline]
    pub fn total(self) -> u8 {
        // The product's top byte is the sum of the four bytes.
        (self.0.wrapping_mul(0x0101_0101) >> 24) as u8
    }

    /// Each card or block, in the order `kgwr`.
    pub fn iter(self) -> impl Iterator<Item = Colour> + Clone {
        Colour::ALL
            .into_iter()
            .flat_map(move |colour| std::iter::repeat_n(colour, self.count(colour).into()))
    }

    /// Whether all of `other` is among these.
    #[inline]
    pub(crate) fn covers(self, other: Colours) -> bool {
        // A count that is too small borrows from its top bit.
        ((self.0 | Colours::TOP_BITS) - other.0) & Colours::TOP_BITS == Colours::TOP_BITS
    }

    /// A colour of which `other` has more than these.
    pub(crate) fn lacks(self, other: Colours) -> Option<Colour> {
        Colour::ALL
            .into_iter()
            .find(|&colour| self.count(colour) < other.count(colour))
    }

    /// Visits every selection from these but the empty one, once each.
    #[inline]
    pub(crate) fn each_part(self, mut visit: impl FnMut(Colours)) {
        // What is left out counts down like an odometer: a count that runs below 0 starts again.
        let mut left_out = self.0;
        while left_out != 0 {
            let lower = left_out - 1;
            let below_zero = ((lower & Colours::TOP_BITS) >> 7) * 0xff;
            left_out = lower & !below_zero | self.0 & below_zero;
            visit(Colours(self.0 - left_out));
        }
    }
}

impl From<Colour> for Colours {
    #[inline]
    fn from(colour: Colour) -> Colours {
        Colours::repeat(colour, 1)
    }
}

/// Takes the first 60, which is all the cards there are.
impl FromIterator<Colour> for Colours {
    fn from_iter<I: IntoIterator<Item = Colour>>(colours: I) -> Colours {
        Colours(
            colours
                .into_iter()
                .take(Colours::MAX_LEN)
                .map(|colour| Colours::from(colour).0)
                .sum(),
        )
    }
}

#[doc(hidden)]
impl Add for Colours {
    type Output = Colours;

    #[inline]
    fn add(self, other: Colours) -> Colours {
        Colours(self.0 + other.0)
    }
}

/// All of `other` must be among `self`.
#[doc(hidden)]
impl Sub for Colours {
    type Output = Colours;

    #[inline]
    fn sub(self, other: Colours) -> Colours {
        Colours(self.0 - other.0)
    }
}

impl fmt::Display for Colours {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.iter().try_for_each(|colour| colour.fmt(f))
    }
}

impl fmt::Debug for Colours {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}

impl FromStr for Colours {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Colours, Invalid> {
        Colour::list(text, Colours::MAX_LEN)
            .map(Colours::from_iter)
            .ok_or_else(|| Expected::Colours.but_found(text))
    }
}

serde_as_text!(Colour, Colours);
