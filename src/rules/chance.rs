//! Seeds and shuffles. A record is a seed and moves, so all of this is part of the record's format:
//! SipHash-2-4 to 128 bits, xoshiro128**, and a Fisher-Yates shuffle from the back.

use std::fmt;
use std::str::FromStr;

use rand_xoshiro::Xoshiro128StarStar;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use siphasher::sip128::SipHasher24;

use super::{Expected, Invalid};

/// The 128 bits from which every shuffle of a game follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u128);

/// What a generator is for. Each use has a stream of its own, so none can disturb another.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    /// The set-up.
    Deal,
    /// The reshuffle that has this many before it.
    Reshuffle(u32),
    /// A computer player's thinking.
    Computer,
}

impl Seed {
    /// Hashes any text.
    pub fn from_text(text: &str) -> Seed {
        Seed(SipHasher24::new().hash(text.as_bytes()).as_u128())
    }

    /// The generator for one use of this seed.
    pub fn rng(self, stream: Stream) -> Rng {
        let label: u64 = match stream {
            Stream::Deal => 0,
            Stream::Reshuffle(count) => 1 << 32 | u64::from(count),
            Stream::Computer => 2 << 32,
        };
        let state = SipHasher24::new_with_key(&self.0.to_le_bytes()).hash(&label.to_le_bytes());
        Rng(Xoshiro128StarStar::from_seed(state.as_bytes()))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl FromStr for Seed {
    type Err = Invalid;

    fn from_str(hex: &str) -> Result<Seed, Invalid> {
        let well_formed = hex.len() == 32 && hex.bytes().all(|byte| byte.is_ascii_hexdigit());
        let bits = u128::from_str_radix(hex, 16).ok().filter(|_| well_formed);
        bits.map(Seed).ok_or_else(|| Expected::Seed.but_found(hex))
    }
}

/// A stream of random numbers that is the same on every platform.
#[derive(Clone, Debug)]
pub struct Rng(Xoshiro128StarStar);

impl Rng {
    /// The next 32 bits.
    #[inline]
    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number from `0..bound`, without bias (Lemire's method). `bound` is not 0.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = u64::from(self.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// One of `items`, which is not empty.
    #[inline]
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u32) as usize]
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
