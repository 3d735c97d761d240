//! The chance of each hand that a seat may hold at its next turn.

use wide::f32x8;

use super::hand_set::{ALL_HANDS, COUNTS, HANDS, HandSet};
use crate::rules::blox::{CARDS_PER_COLOUR, Colour, Colours, HAND_SIZE, Position};

/// The bits of each byte, as numbers.
static BITS: [[f32; 8]; 256] = {
    let mut table = [[0.0; 8]; 256];
    let mut at = 0;
    while at < 256 * 8 {
        table[at / 8][at % 8] = ((at / 8) >> (at % 8) & 1) as f32;
        at += 1;
    }
    table
};

/// The cards that the mover cannot see.
pub struct Pool {
    /// For each colour and each number of its cards that the mover may keep: the ways to draw the rest of each
    /// hand's cards of that colour. A colour's entries begin at its place in `starts`.
    ways: [HandOdds; HAND_SIZE as usize + 4],
    starts: [usize; 4],
}

/// A weight for each hand.
#[derive(Clone, Copy, Default)]
pub struct HandOdds([f32x8; HANDS / 8]);

impl Pool {
    /// That of the mover.
    pub fn new(position: &Position) -> Pool {
        let hand = position.hands[position.turn];
        let mut pool = Pool {
            ways: Default::default(),
            starts: [0; 4],
        };
        let mut entry = 0;
        for colour in Colour::ALL {
            let held = hand.count(colour);
            let unseen = CARDS_PER_COLOUR.saturating_sub(held + position.discard.count(colour));
            let mut binomials = [0.0; 2 * COUNTS];
            let mut binomial = 1.0;
            for drawn in 0..=HAND_SIZE {
                binomials[COUNTS + usize::from(drawn)] = binomial;
                binomial *= f32::from(unseen.saturating_sub(drawn)) / f32::from(drawn + 1);
            }
            pool.starts[colour as usize] = entry;
            for kept in 0..=usize::from(held) {
                let by_count = &binomials[COUNTS - kept..][..COUNTS];
                for (hand, counts) in ALL_HANDS.iter().enumerate() {
                    pool.ways[entry].0[hand / 8].as_array_mut()[hand % 8] =
                        by_count[usize::from(counts[colour as usize])];
                }
                entry += 1;
            }
        }
        pool
    }

    /// The chance of each hand, when `kept`, a part of the mover's, is filled up from these cards.
    #[inline]
    pub fn fill(&self, kept: Colours) -> HandOdds {
        let ways = |colour: Colour| {
            &self.ways[self.starts[colour as usize] + usize::from(kept.count(colour))]
        };
        let mut odds = *ways(Colour::Black);
        odds.multiply(ways(Colour::Grey));
        odds.multiply(ways(Colour::White));
        odds.multiply(ways(Colour::Burgundy));
        odds.normalised()
    }
}

impl HandOdds {
    /// A weight of 1 for every hand.
    pub const EVEN: HandOdds = HandOdds([f32x8::ONE; HANDS / 8]);

    /// The chance that the hand is one of `hands`.
    #[inline]
    pub fn chance(&self, hands: HandSet) -> f32 {
        let mut sum = f32x8::ZERO;
        for (&weights, byte) in self.0.iter().zip(hands.0.to_le_bytes()) {
            sum += weights * f32x8::from(BITS[usize::from(byte)]);
        }
        let [a, b, c, d, e, f, g, h] = sum.to_array();
        ((a + e) + (c + g)) + ((b + f) + (d + h))
    }

    /// The weight of the hand with this number.
    pub fn weight(&self, hand: usize) -> f32 {
        self.0[hand / 8].as_array_ref()[hand % 8]
    }

    /// Multiplies the weights of `hands` by `factor`.
    #[inline]
    pub fn favour(&mut self, hands: HandSet, factor: f32) {
        for (weights, byte) in self.0.iter_mut().zip(hands.0.to_le_bytes()) {
            *weights *= f32x8::from(BITS[usize::from(byte)]) * (factor - 1.0) + 1.0;
        }
    }

    /// These chances, updated by the likelihoods of some evidence.
    pub fn given(mut self, likelihoods: &HandOdds) -> HandOdds {
        self.multiply(likelihoods);
        self.normalised()
    }

    #[inline(always)]
    fn multiply(&mut self, factors: &HandOdds) {
        for (weights, &factors) in self.0.iter_mut().zip(&factors.0) {
            *weights *= factors;
        }
    }

    #[inline]
    fn normalised(mut self) -> HandOdds {
        let scale = 1.0 / self.chance(HandSet(u64::MAX)).max(f32::MIN_POSITIVE);
        for weights in &mut self.0 {
            *weights *= f32x8::splat(scale);
        }
        self
    }
}
