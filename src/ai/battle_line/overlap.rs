//! Cards that two sides of one seat both count on. Each side looks better alone than it is.

use super::position_features::PositionFeatures;
use super::side_potential::SidePotential;
use crate::ai::nn::Features;

/// The cards that the sides of one flag share with sides elsewhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Overlap {
    /// A card of the hand that brings the near side closer to a strong formation.
    hopeful: bool,
    /// A card of the hand that completes a lesser one.
    fallback: bool,
    /// A hidden card that the near side, or the far side, is waiting for.
    outs: [bool; 2],
}

impl Overlap {
    pub const NONE: Overlap = Overlap {
        hopeful: false,
        fallback: false,
        outs: [false; 2],
    };

    pub fn add_to(self, features: &mut Features) {
        features.flag(self.hopeful);
        features.flag(self.fallback);
        features.flag(self.outs[0]);
        features.flag(self.outs[1]);
    }
}

/// The troops that are in at least one of some sets, and in at least two.
#[derive(Clone, Copy, Default)]
struct Demand {
    once: u64,
    twice: u64,
}

impl Demand {
    fn add(&mut self, troops: u64) {
        self.twice |= self.once & troops;
        self.once |= troops;
    }
}

impl PositionFeatures {
    /// Fills in the overlap of every open flag. An empty side counts on nothing yet.
    pub(super) fn add_overlaps(&mut self) {
        let mut held = Demand::default();
        let mut hidden = [Demand::default(); 2];
        for flag in self.open.iter() {
            let contest = &self.contests[flag.index()];
            let reserved = &self.reserved[flag.index()];
            if contest.empty_sides == 0 {
                held.add(reserved.hopeful | reserved.fallback);
            }
            for (demand, side) in hidden.iter_mut().zip(&contest.sides) {
                demand.add(awaited(side));
            }
        }
        for flag in self.open.iter() {
            let contest = &mut self.contests[flag.index()];
            let reserved = &self.reserved[flag.index()];
            let is_begun = contest.empty_sides == 0;
            contest.overlap = Overlap {
                hopeful: is_begun && reserved.hopeful & held.twice != 0,
                fallback: is_begun && reserved.fallback & held.twice != 0,
                outs: [0, 1].map(|side| awaited(&contest.sides[side]) & hidden[side].twice != 0),
            };
        }
    }
}

/// The hidden troops that would fill the last place of `side` with a straight flush or three of a kind.
fn awaited(side: &SidePotential) -> u64 {
    match side.need {
        1 => side.prospects[0].outs | side.prospects[1].outs,
        _ => 0,
    }
}
