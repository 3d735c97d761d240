//! The best formation that a side can become, in a few bit operations for each kind.
//!
//! A set of troops is six lanes of ten bits, one lane for each colour. The kinds are tried strongest
//! first, so none of them has to rule out that its cards also make a stronger one.

use super::{Card, Cards, Formation, Side, Strength};

const LANE: u64 = 0x3ff;
/// The lowest bit of every lane. Multiplying a lane by it copies that lane to all six.
const EVERY_LANE: u64 = 1 | 1 << 10 | 1 << 20 | 1 << 30 | 1 << 40 | 1 << 50;
const SHIELD_VALUES: u64 = 0b111;

impl Side {
    /// The strongest formation of `size` cards that this side can become with troops from `unseen`, or
    /// `None` if they are too few. For a complete side, that is its formation.
    #[inline]
    pub fn best(&self, size: u8, fog: bool, unseen: Cards) -> Option<Strength> {
        let troops = unseen.troops;
        let need = size - self.count();
        let strength = |formation: Formation, sum: u8| Some(Strength { formation, sum });
        if !fog {
            let lanes = self.flush_lanes();
            if let Some(sum) = self.best_run(size, troops, lanes) {
                return strength(Formation::StraightFlush, sum);
            }
            if let Some(sum) = self.best_of_a_kind(size, troops) {
                return strength(Formation::ThreeOfAKind, sum);
            }
            if let Some(sum) = self.best_flush(need, troops, lanes) {
                return strength(Formation::Flush, sum);
            }
            if let Some(sum) = self.best_run(size, any_colour(troops), LANE) {
                return strength(Formation::Straight, sum);
            }
        }
        strength(Formation::Sum, self.best_sum(need, troops)?)
    }

    /// Troops from `unseen` with which the side becomes its [`Side::best`].
    pub fn best_filling(&self, size: u8, fog: bool, unseen: Cards) -> Vec<Card> {
        let best = self.best(size, fog, unseen);
        let mut side = *self;
        let mut left = unseen;
        let mut filling = Vec::new();
        for card in unseen.iter() {
            if best.is_none() || side.count() == size {
                break;
            }
            left.remove(card);
            let mut longer = side;
            longer.push(card);
            if longer.best(size, fog, left) == best {
                side = longer;
                filling.push(card);
            }
        }
        filling
    }

    /// The lanes of the colours in which the side can still be a flush.
    #[inline]
    fn flush_lanes(&self) -> u64 {
        match self.colours {
            0 => LANE * EVERY_LANE,
            one if one.is_power_of_two() => LANE << (10 * one.trailing_zeros()),
            _ => 0,
        }
    }

    /// The sum of the highest run that one of `lanes` can complete.
    #[inline]
    fn best_run(&self, size: u8, troops: u64, lanes: u64) -> Option<u8> {
        if self.has_pair || lanes == 0 {
            return None;
        }
        let values = u64::from(self.values);
        // A run that starts on one of these bits ends by 10, and covers every fixed value.
        let mut starts = LANE >> (size - 1);
        if values != 0 {
            let lowest = 1 << values.trailing_zeros();
            let highest = 1 << values.ilog2();
            starts &= (2 * lowest - 1) & !((highest - 1) >> (size - 1));
        }
        let start = if self.leaders == 0 && !self.has_shield {
            let have = troops | (values * EVERY_LANE);
            let runs = have & have >> 1 & have >> 2 & have >> (size - 1);
            (any_colour(runs & lanes) & starts).checked_ilog2()?
        } else {
            self.best_wild_start(size, troops, lanes, starts)?
        };
        Some(size * (start as u8 + 1) + size * (size - 1) / 2)
    }

    /// The highest of `starts` from which wild cards can stand in for the troops that a run lacks.
    fn best_wild_start(&self, size: u8, troops: u64, lanes: u64, starts: u64) -> Option<u32> {
        let can_run_from = |start: u32| {
            let run = ((1 << size) - 1) << start;
            let gaps = run & !u64::from(self.values);
            let shield_fits = !self.has_shield || gaps & SHIELD_VALUES != 0;
            shield_fits && each_lane(troops, lanes).any(|lane| self.wild_cards_cover(gaps & !lane))
        };
        (0..8)
            .rev()
            .find(|&start| starts >> start & 1 != 0 && can_run_from(start))
    }

    /// Whether the side's wild cards can take all the `missing` values.
    fn wild_cards_cover(&self, missing: u64) -> bool {
        let shield_helps = self.has_shield && missing & SHIELD_VALUES != 0;
        missing.count_ones() <= u32::from(self.leaders) + u32::from(shield_helps)
    }

    /// The sum of the highest set of one value.
    #[inline]
    fn best_of_a_kind(&self, size: u8, troops: u64) -> Option<u8> {
        let fixed = u64::from(self.values);
        if fixed & fixed.wrapping_sub(1) != 0 {
            return None;
        }
        let mut values = if fixed == 0 { LANE } else { fixed };
        if self.has_shield {
            values &= SHIELD_VALUES;
        }
        let need = u32::from(size - self.count());
        while let Some(bit) = values.checked_ilog2() {
            if (troops >> bit & EVERY_LANE).count_ones() >= need {
                return Some(size * (bit as u8 + 1));
            }
            values ^= 1 << bit;
        }
        None
    }

    #[inline]
    fn best_flush(&self, need: u8, troops: u64, lanes: u64) -> Option<u8> {
        each_lane(troops, lanes)
            .filter_map(|lane| self.best_sum(need, lane))
            .max()
    }

    /// The sum with the `need` highest of `troops` added.
    #[inline]
    fn best_sum(&self, need: u8, mut troops: u64) -> Option<u8> {
        let mut sum = self.top_sum;
        for _ in 0..need {
            let bit = any_colour(troops).checked_ilog2()?;
            let highest = troops & EVERY_LANE << bit;
            // Takes out one of the troops of that value.
            troops ^= highest & highest.wrapping_neg();
            sum += bit as u8 + 1;
        }
        Some(sum)
    }
}

/// The values that occur in any lane, as one lane.
#[inline]
fn any_colour(troops: u64) -> u64 {
    let halves = troops | troops >> 30;
    (halves | halves >> 10 | halves >> 20) & LANE
}

/// Each of the lanes of `troops` that `lanes` covers, shifted down.
#[inline]
fn each_lane(troops: u64, mut lanes: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let shift = (lanes != 0).then(|| lanes.trailing_zeros())?;
        lanes ^= LANE << shift;
        Some(troops >> shift & LANE)
    })
}
