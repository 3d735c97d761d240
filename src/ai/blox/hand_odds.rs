//! The chance that a seat can pay for something, once it has drawn.

use std::sync::LazyLock;

use super::counts::Counts;
use crate::rules::blox::{CARDS_PER_COLOUR, Colours, HAND_SIZE, Position};

const MAX_DRAWS: usize = HAND_SIZE as usize + 1;
const MAX_NEEDED: usize = 5;

/// For some cards, by their key: the chance that so many draws bring so many of them, if all colours are
/// equally likely.
type Odds = [[f32; MAX_NEEDED + 1]; MAX_DRAWS + 1];

static ODDS: LazyLock<Vec<Odds>> = LazyLock::new(|| {
    let mut table = vec![Odds::default(); 256];
    for key in 0..table.len() {
        let wanted = Counts::from_key(key);
        for draws in 0..=MAX_DRAWS {
            table[key][draws][0] = 1.0;
            for needed in 1..=MAX_NEEDED.min(draws) {
                for colour in 0..4 {
                    let rest = wanted.beyond(Counts::repeat(colour, 1));
                    table[key][draws][needed] +=
                        table[rest.key()][draws - 1][needed - usize::from(rest != wanted)] / 4.0;
                }
            }
        }
    }
    table
});

/// The cards that a seat will hold at its next turn, as far as they are known.
#[derive(Clone, Copy)]
pub struct HandOdds {
    /// Those that are certain.
    pub kept: Counts,
    /// The number of the others.
    pub draws: u8,
    /// Whether its joker is face up.
    pub joker: bool,
    /// The cards that the others are among.
    pool: Counts,
    odds: &'static [Odds],
}

impl HandOdds {
    /// The mover's hand. What it goes on to draw is among the cards that it cannot see.
    pub fn for_mover(position: &Position) -> HandOdds {
        let hand = position.hands[position.turn];
        let joker = position.jokers[position.turn];
        let pool =
            Counts::from(Colours::each(CARDS_PER_COLOUR)).beyond((position.discard + hand).into());
        HandOdds {
            kept: hand.into(),
            draws: 0,
            joker,
            pool,
            odds: &ODDS,
        }
    }

    /// A hand of which only `kept` is known, and the rest is from the same cards.
    #[inline]
    pub fn with(&self, kept: Counts, joker: bool) -> HandOdds {
        HandOdds {
            kept,
            draws: HAND_SIZE - kept.total(),
            joker,
            ..*self
        }
    }

    /// The chance of holding `cost`.
    #[inline]
    pub fn pays(&self, cost: Counts) -> f32 {
        let missing = cost.beyond(self.kept);
        self.finds(missing, missing.total())
    }

    /// The cards of `cost` that are not certain, the joker aside.
    #[inline(always)]
    pub fn lacks(&self, cost: Counts) -> u8 {
        cost.beyond(self.kept).total()
    }

    /// The chance of holding cards for `height` blocks of `stock`.
    pub fn builds(&self, stock: Counts, height: u8) -> f32 {
        if stock.total() < height {
            return 0.0;
        }
        self.finds(
            stock.beyond(self.kept),
            height.saturating_sub(stock.common(self.kept).total()),
        )
    }

    /// The chance of drawing `needed` cards of `wanted`, or one fewer with the joker.
    fn finds(&self, wanted: Counts, needed: u8) -> f32 {
        let needed = usize::from(needed.saturating_sub(self.joker.into()));
        if needed == 0 {
            return 1.0;
        }
        let even = self.odds[wanted.key()][usize::from(self.draws)][needed.min(MAX_NEEDED)];
        // To the first order, each card needed scales the odds by how plentiful the wanted colours are.
        let fair_share = f32::from(wanted.total()) * f32::from(self.pool.total().max(1)) / 4.0;
        let surplus = f32::from(wanted.dot(self.pool)) / fair_share - 1.0;
        (even * (1.0 + (1.0 - even) * needed as f32 * surplus)).clamp(0.0, 1.0)
    }
}
