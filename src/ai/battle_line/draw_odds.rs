//! The chance that a seat gets the cards that a side is missing.

use super::lanes::count;
use super::side_potential::{KINDS, Prospect, SidePotential};
use crate::rules::battle_line::Formation;

const MAX_OUTS: usize = 12;

/// A seat's chance of having any one hidden troop in time.
#[derive(Clone, Copy, Debug)]
pub struct DrawOdds {
    /// That chance.
    pub each: f32,
    /// The chance of getting none of so many troops.
    none_of: [f32; MAX_OUTS + 1],
}

impl DrawOdds {
    /// That of a seat which holds `held` of the `hidden` troops, and shares `deck` of them with `players`.
    pub fn new(held: u8, deck: u8, hidden: u8, players: u8) -> DrawOdds {
        // Few flags can wait for the last card of the deck.
        const PATIENCE: f32 = 0.7;
        let each =
            (f32::from(held) + PATIENCE * f32::from(deck / players)) / f32::from(hidden.max(1));
        let mut none_of = [1.0; MAX_OUTS + 1];
        for outs in 1..none_of.len() {
            none_of[outs] = none_of[outs - 1] * (1.0 - each);
        }
        DrawOdds { each, none_of }
    }

    /// The chance of getting one of so many troops.
    #[inline]
    pub fn any_of(&self, outs: u8) -> f32 {
        1.0 - self.none_of(outs)
    }

    /// The chance that a side ends as each of [`KINDS`], if it holds out for the best.
    pub fn distribution(&self, potential: &SidePotential) -> [f32; 5] {
        let mut distribution = [0.0; 5];
        let mut left = 1.0;
        for (kind, prospect) in potential.prospects.iter().enumerate() {
            if prospect.ways > 0 {
                distribution[kind] = left * self.chance(KINDS[kind], prospect);
                left -= distribution[kind];
            }
        }
        distribution
    }

    #[inline(always)]
    fn none_of(&self, outs: u8) -> f32 {
        self.none_of[usize::from(outs).min(MAX_OUTS)]
    }

    fn chance(
        &self,
        kind: Formation,
        &Prospect {
            missing,
            ways,
            outs,
            ..
        }: &Prospect,
    ) -> f32 {
        let outs = count(outs).min(MAX_OUTS as u8);
        let some_run = |each: f32| {
            let expected = f32::from(ways) * each * each * if missing > 2 { each } else { 1.0 };
            expected / (1.0 + expected * (1.0 - each))
        };
        match (missing, kind) {
            (0, _) | (_, Formation::Sum) => 1.0,
            (1, _) => self.any_of(outs),
            (_, Formation::StraightFlush) => some_run(self.each).min(1.0),
            (_, Formation::Straight) => some_run(self.any_of(outs / (missing + ways - 1))).min(1.0),
            _ => {
                let just_one = f32::from(outs) * self.each * self.none_of(outs - 1);
                (self.any_of(outs) - just_one)
                    * if missing > 2 {
                        self.any_of(outs - 2)
                    } else {
                        1.0
                    }
            }
        }
    }
}
