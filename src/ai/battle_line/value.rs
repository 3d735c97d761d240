//! The value of a position: the flag network's opinion of each flag, combined, and corrected by the table
//! network.

use super::line::Line;
use super::position_features::{PositionFeatures, sides_of};
use super::{FLAG_NET, TABLE_NET, table_features};
use crate::ai::maths::{log_odds, sigmoid};
use crate::ai::nn::{Features, Row};
use crate::rules::battle_line::{Deck, Flag, Position};

/// The outputs of the flag network, all of them log-odds.
#[derive(Clone, Copy)]
pub enum FlagOutput {
    /// That the near side takes the flag, as it serves the chance of the game best.
    Taken,
    /// That the near side claims it in time for a breakthrough.
    NearSoon,
    /// That the far side does.
    FarSoon,
    /// That the near side takes it, if anyone does before the game ends: the chance that people are shown.
    Shown,
}

/// The flag network's opinion of each flag.
#[derive(Clone, Debug)]
pub struct FlagValues {
    /// What the opinion rests on.
    pub facts: PositionFeatures,
    /// Each near side's chance of its flag.
    pub taken: [f32; 9],
    /// The chances that the near and the far side claim soon.
    pub soon: [[f32; 2]; 9],
    /// The network's second layer, for each open flag.
    embeddings: [Row; 9],
}

impl FlagValues {
    /// What the sum of the flags' second layers is multiplied by, as the table network's first inputs.
    pub const POOLING: f32 = 0.25;
    /// How far the flags' combined chance is kept from 0 and 1.
    pub const MARGIN: f32 = 0.002;

    /// Runs the flag network on every open flag, but for those that are the same in `earlier`, which has the same
    /// global features.
    pub fn new(
        weights: &[Row],
        position: &Position,
        facts: PositionFeatures,
        earlier: Option<&FlagValues>,
    ) -> FlagValues {
        let mut new = FlagValues {
            facts,
            taken: [0.0; 9],
            soon: [[0.0; 2]; 9],
            embeddings: Default::default(),
        };
        // Empty flags are mostly alike, so the last one's result may serve for the next.
        let mut last_empty: Option<usize> = None;
        for flag in Flag::all() {
            let at = flag.index();
            let contest = &new.facts.contests[at];
            if !new.facts.open.contains(flag) {
                let [near, _] = sides_of(flag, new.facts.seat, position.players);
                new.taken[at] = f32::from(position.won[near].contains(flag));
                new.soon[at] = [new.taken[at], 1.0 - new.taken[at]];
            } else if let Some(old) = earlier.filter(|old| old.facts.contests[at] == *contest) {
                new.taken[at] = old.taken[at];
                new.soon[at] = old.soon[at];
                new.embeddings[at] = old.embeddings[at];
            } else if let Some(twin) =
                last_empty.filter(|&twin| new.facts.contests[twin] == *contest)
            {
                new.taken[at] = new.taken[twin];
                new.soon[at] = new.soon[twin];
                new.embeddings[at] = new.embeddings[twin];
            } else {
                if contest.empty_sides > 0 && contest.sides[1].laid == 0 {
                    last_empty = Some(at);
                }
                new.run_flag_net(weights, flag);
            }
        }
        new
    }

    /// One of the flag network's outputs at an open flag, as a chance.
    pub(super) fn chance(&self, weights: &[Row], flag: Flag, output: FlagOutput) -> f32 {
        sigmoid(FLAG_NET.output(weights, &self.embeddings[flag.index()], output as usize))
    }

    fn run_flag_net(&mut self, weights: &[Row], flag: Flag) {
        let at = flag.index();
        self.embeddings[at] = FLAG_NET
            .run(weights, &self.facts.flag_features(flag))
            .second;
        self.taken[at] = self.chance(weights, flag, FlagOutput::Taken);
        self.soon[at] = [FlagOutput::NearSoon, FlagOutput::FarSoon]
            .map(|output| self.chance(weights, flag, output));
    }

    /// The log-odds that the seat wins, if it is about to draw from `drawing`.
    pub fn value(&self, weights: &[Row], position: &Position, drawing: Option<Deck>) -> f32 {
        let odds = log_odds(self.combined(position));
        let features = self.table_features(position, odds, drawing);
        odds + TABLE_NET.output(weights, &TABLE_NET.run(weights, &features).second, 0)
    }

    /// The seat's chance by the flags alone.
    pub fn combined(&self, position: &Position) -> f32 {
        let chance = Line::for_seat(self.facts.seat, position.players).chance(&self.taken);
        Self::MARGIN + (1.0 - 2.0 * Self::MARGIN) * chance
    }

    /// How much the seat's chance by the flags alone rises with its chance at each open flag.
    pub fn stakes(&self, position: &Position) -> [f32; 9] {
        let line = Line::for_seat(self.facts.seat, position.players);
        let mut stakes = [0.0; 9];
        let chance = line.chance(&self.taken);
        for flag in self.facts.open.iter() {
            // The chance is linear in each flag's, so a step of 1 gives the slope.
            let mut raised = self.taken;
            raised[flag.index()] += 1.0;
            stakes[flag.index()] = line.chance(&raised) - chance;
        }
        stakes
    }

    /// The table network's features. The first are the flags' embeddings, half of `odds`, and the two threats.
    #[inline(always)]
    pub fn table_features(
        &self,
        position: &Position,
        odds: f32,
        drawing: Option<Deck>,
    ) -> Features {
        let mut features = Features::new(0..table_features::INPUTS);
        let pooled = self
            .embeddings
            .iter()
            .fold(Row::default(), |sum, &embeddings| sum + embeddings)
            * Self::POOLING;
        for lane in 0..Row::LANES {
            features.number(pooled.lane(lane));
        }
        features.number(odds / 2.0);
        for threat in Line::for_seat(self.facts.seat, position.players).threats(&self.soon) {
            features.number(threat);
        }
        self.facts.add_table(position, drawing, &mut features);
        self.add_race(position, &mut features);
        features
    }
}
