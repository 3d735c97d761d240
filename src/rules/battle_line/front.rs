//! Where the flags stand, and who faces whom across them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::rules::words::digits;
use crate::rules::{Expected, Invalid, Reason, Seat};

/// One of the nine flags. It is written and serialised as its number, 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Flag(pub(crate) u8);

impl Flag {
    /// The flag with this number, if it is 1 to 9.
    pub fn new(number: u8) -> Option<Flag> {
        (1..=9).contains(&number).then(|| Flag(number - 1))
    }

    /// All nine, in order.
    pub fn all() -> impl Iterator<Item = Flag> + Clone {
        (0..9).map(Flag)
    }

    /// The flag's number, 1 to 9.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    /// The flag's place in lists of flags, 0 to 8.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The two seats that fight over the flag.
    #[inline]
    pub(crate) fn seats(self, players: u8) -> [Seat; 2] {
        match (players, self.0) {
            (3, 3..6) => [Seat(1), Seat(2)],
            (3, 6..) => [Seat(0), Seat(2)],
            _ => [Seat(0), Seat(1)],
        }
    }

    /// The seat across the flag from `seat`, which has it in its front.
    #[inline]
    pub(crate) fn rival(self, seat: Seat, players: u8) -> Seat {
        let [one, other] = self.seats(players);
        if seat == one { other } else { one }
    }
}

impl fmt::Display for Flag {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl FromStr for Flag {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Flag, Invalid> {
        let flag = digits(text).and_then(|number| Flag::new(number.try_into().ok()?));
        flag.ok_or_else(|| Expected::Flag.but_found(text))
    }
}

impl Serialize for Flag {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.number())
    }
}

impl<'de> Deserialize<'de> for Flag {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Flag, D::Error> {
        Flag::new(u8::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("no such flag"))
    }
}

/// A set of flags, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flags(pub u16);

impl Flags {
    /// Whether `flag` is in the set.
    #[inline]
    pub fn contains(self, flag: Flag) -> bool {
        self.0 >> flag.0 & 1 != 0
    }

    /// Puts `flag` in the set, or takes it out.
    #[inline]
    pub fn set(&mut self, flag: Flag, present: bool) {
        self.0 = (self.0 & !(1 << flag.0)) | (u16::from(present) << flag.0);
    }

    /// How many flags there are.
    #[inline]
    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// The flags, in order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Flag> + Clone {
        std::iter::from_fn(move || {
            let flag = (self.0 != 0).then(|| Flag(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(flag)
        })
    }
}

/// The flags that one seat fights over.
#[derive(Debug)]
pub struct Front {
    /// The flags as they stand before the seat, so that neighbours in the list are neighbours on the table.
    pub order: &'static [Flag],
    /// The same flags, as a set.
    pub flags: Flags,
    /// How many flags win, wherever they stand.
    pub majority: u32,
}

impl Front {
    /// The front of `seat` in a game for `players`.
    #[inline]
    pub fn for_seat(seat: Seat, players: u8) -> &'static Front {
        const fn front(order: &'static [Flag], majority: u32) -> Front {
            let mut flags = 0;
            let mut at = 0;
            while at < order.len() {
                flags |= 1 << order[at].0;
                at += 1;
            }
            Front {
                order,
                flags: Flags(flags),
                majority,
            }
        }
        static LINE: Front = front(
            &[
                Flag(0),
                Flag(1),
                Flag(2),
                Flag(3),
                Flag(4),
                Flag(5),
                Flag(6),
                Flag(7),
                Flag(8),
            ],
            5,
        );
        static ARMS: [Front; 3] = [
            front(&[Flag(8), Flag(7), Flag(6), Flag(0), Flag(1), Flag(2)], 4),
            front(&[Flag(2), Flag(1), Flag(0), Flag(3), Flag(4), Flag(5)], 4),
            front(&[Flag(5), Flag(4), Flag(3), Flag(6), Flag(7), Flag(8)], 4),
        ];
        if players == 2 {
            &LINE
        } else {
            &ARMS[seat.index()]
        }
    }

    /// How the flags in `won` win the game, if they do.
    #[inline]
    pub fn victory(&self, won: Flags) -> Option<Reason> {
        let count = won.count();
        if count < 3 {
            None
        } else if self
            .order
            .windows(3)
            .any(|run| run.iter().all(|&flag| won.contains(flag)))
        {
            Some(Reason::Breakthrough)
        } else {
            (count >= self.majority).then_some(Reason::Envelopment)
        }
    }
}
