//! What can stand on a field.

use std::fmt;
use std::str::FromStr;

use serde::de::{self, Deserialize, Deserializer, Unexpected};
use serde::{Serialize, Serializer};

use super::{Colour, Colours};
use crate::rules::words::serde_as_text;
use crate::rules::{Expected, Invalid, Seat};

/// A stack of 1 to 5 blocks, written bottom block first: `kkw`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tower(
    /// The height in the lowest bits, and above it two bits for each block's colour.
    u16,
);

impl Tower {
    /// What a field without a tower holds.
    pub(crate) const NONE: Tower = Tower(0);
    const HEIGHT_BITS: u8 = 3;

    /// Stacks at most five blocks, bottom first.
    pub(crate) fn stack(blocks: impl IntoIterator<Item = Colour>) -> Tower {
        let mut tower = Tower::NONE;
        for block in blocks {
            tower.0 |= (block as u16) << (Tower::HEIGHT_BITS + 2 * tower.height());
            tower.0 += 1;
        }
        tower
    }

    /// The number of blocks.
    #[inline]
    pub fn height(self) -> u8 {
        (self.0 % (1 << Tower::HEIGHT_BITS)) as u8
    }

    /// The blocks, bottom first.
    #[inline]
    pub fn blocks(self) -> impl Iterator<Item = Colour> + Clone {
        (0..self.height()).map(move |level| {
            Colour::ALL[usize::from(self.0 >> (Tower::HEIGHT_BITS + 2 * level) & 3)]
        })
    }

    /// The blocks, in no order.
    #[inline]
    pub fn colours(self) -> Colours {
        self.blocks()
            .fold(Colours::default(), |colours, block| colours + block.into())
    }
}

impl fmt::Display for Tower {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.blocks().try_for_each(|block| block.fmt(f))
    }
}

impl fmt::Debug for Tower {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}

impl FromStr for Tower {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Tower, Invalid> {
        match Colour::list(text, 5) {
            Some(blocks) if !blocks.is_empty() => Ok(Tower::stack(blocks)),
            _ => Err(Expected::Tower.but_found(text)),
        }
    }
}

serde_as_text!(Tower);

/// Whose a figure is. It is serialised as the seat's number, or `"neutral"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Owner {
    /// A seat's.
    Seat(Seat),
    /// Nobody's: the two-player game starts with eight of these.
    Neutral,
}

impl Serialize for Owner {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Owner::Seat(seat) => seat.serialize(serializer),
            Owner::Neutral => serializer.serialize_str("neutral"),
        }
    }
}

impl<'de> Deserialize<'de> for Owner {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Owner, D::Error> {
        deserializer.deserialize_any(OwnerVisitor)
    }
}

struct OwnerVisitor;

impl de::Visitor<'_> for OwnerVisitor {
    type Value = Owner;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a seat or \"neutral\"")
    }

    fn visit_u64<E: de::Error>(self, seat: u64) -> Result<Owner, E> {
        let owner = u8::try_from(seat).map(|seat| Owner::Seat(Seat(seat)));
        owner.map_err(|_| E::invalid_value(Unexpected::Unsigned(seat), &self))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Owner, E> {
        if text == "neutral" {
            Ok(Owner::Neutral)
        } else {
            Err(E::invalid_value(Unexpected::Str(text), &self))
        }
    }
}
