//! Sets of hands. There are only 56 hands, so "those that can pay for this or that" is one word.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};
use std::sync::LazyLock;

use crate::rules::blox::{Colour, Colours, HAND_SIZE};

/// The number of different hands.
pub const HANDS: usize = 56;
/// A hand has from none to five cards of a colour.
pub const COUNTS: usize = HAND_SIZE as usize + 1;

/// Each hand's count of each colour. A hand's number is its place here.
pub const ALL_HANDS: [[u8; 4]; HANDS] = {
    let mut hands = [[0; 4]; HANDS];
    let mut found = 0;
    let mut key = 0;
    while found < HANDS {
        let [a, b, c, d] = counts_of(key);
        if a + b + c + d == HAND_SIZE {
            hands[found] = [a, b, c, d];
            found += 1;
        }
        key += 1;
    }
    hands
};

/// A bit for each of [`ALL_HANDS`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HandSet(pub u64);

/// For some cards or blocks, the hands that match at least none of them, one, two, and so on.
pub struct Matches([HandSet; 8]);

impl HandSet {
    /// These hands, or none.
    #[inline]
    pub fn only_if(self, condition: bool) -> HandSet {
        if condition { self } else { HandSet::default() }
    }

    /// Whether it has the hand with this number.
    #[inline]
    pub fn contains(self, hand: usize) -> bool {
        self.0 >> hand & 1 != 0
    }
}

impl Matches {
    /// Those for `wanted`.
    #[inline]
    pub fn with(wanted: Colours) -> &'static Matches {
        static TABLE: LazyLock<Vec<Matches>> =
            LazyLock::new(|| (0..COUNTS.pow(4)).map(Matches::from_key).collect());
        let digit = |colour: Colour| usize::from(wanted.count(colour).min(HAND_SIZE));
        &TABLE[(Colour::ALL.iter()).fold(0, |key, &colour| key * COUNTS + digit(colour))]
    }

    /// The hands that match so many. It is below 8.
    #[inline]
    pub fn at_least(&self, cards: u8) -> HandSet {
        self.0[usize::from(cards) % 8]
    }

    fn from_key(key: usize) -> Matches {
        let mut matches = Matches(Default::default());
        for (number, hand) in ALL_HANDS.iter().enumerate() {
            let pairs = hand.iter().zip(counts_of(key));
            let matched: u8 = pairs.map(|(&held, wanted)| held.min(wanted)).sum();
            for set in &mut matches.0[..=matched.into()] {
                set.0 |= 1 << number;
            }
        }
        matches
    }
}

/// The number of a hand of five.
pub fn hand_number(hand: Colours) -> usize {
    let counts = Colour::ALL.map(|colour| hand.count(colour));
    ALL_HANDS
        .binary_search(&counts)
        .expect("a hand has five cards")
}

/// The greatest count of any colour.
pub fn most_of_a_colour(cards: Colours) -> u8 {
    Colour::ALL
        .iter()
        .fold(0, |most, &colour| most.max(cards.count(colour)))
}

/// The digits of a key, which are the counts of the colours.
const fn counts_of(key: usize) -> [u8; 4] {
    [
        (key / COUNTS.pow(3)) as u8,
        (key / COUNTS.pow(2) % COUNTS) as u8,
        (key / COUNTS % COUNTS) as u8,
        (key % COUNTS) as u8,
    ]
}

impl BitOr for HandSet {
    type Output = HandSet;

    #[inline]
    fn bitor(self, other: HandSet) -> HandSet {
        HandSet(self.0 | other.0)
    }
}

impl BitOrAssign for HandSet {
    #[inline]
    fn bitor_assign(&mut self, other: HandSet) {
        self.0 |= other.0;
    }
}

impl BitAnd for HandSet {
    type Output = HandSet;

    #[inline]
    fn bitand(self, other: HandSet) -> HandSet {
        HandSet(self.0 & other.0)
    }
}

impl Sub for HandSet {
    type Output = HandSet;

    #[inline]
    fn sub(self, other: HandSet) -> HandSet {
        HandSet(self.0 & !other.0)
    }
}
