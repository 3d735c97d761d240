use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Invalid, require};

/// A place at the table, counted from 0 in the order of play.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Seat(pub u8);

impl Seat {
    /// The seats of a game for `players`, in order.
    pub fn all(players: u8) -> impl DoubleEndedIterator<Item = Seat> + Clone {
        (0..players).map(Seat)
    }

    /// The seat's place in lists that have an entry for each seat.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub(crate) fn next(self, players: u8) -> Seat {
        Seat(if self.0 + 1 == players { 0 } else { self.0 + 1 })
    }

    /// Checks that a game for `players` has this seat.
    pub(crate) fn check(self, players: u8) -> Result<(), Invalid> {
        require(
            self.0 < players,
            Invalid::NoSuchSeat {
                seat: self,
                players,
            },
        )
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One value for each of up to `N` seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BySeat<T, const N: usize>(pub [T; N]);

impl<T: Copy + Default, const N: usize> Default for BySeat<T, N> {
    fn default() -> Self {
        BySeat([T::default(); N])
    }
}

impl<T: Copy, const N: usize> BySeat<T, N> {
    /// The values of the seats that are taken.
    pub fn to_vec(self, players: u8) -> Vec<T> {
        self.0[..players.into()].to_vec()
    }

    /// Overwrites the first seats' values.
    pub fn fill_from(&mut self, values: &[T]) {
        self.0[..values.len()].copy_from_slice(values);
    }
}

impl<T, const N: usize> Index<Seat> for BySeat<T, N> {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T, const N: usize> IndexMut<Seat> for BySeat<T, N> {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}
