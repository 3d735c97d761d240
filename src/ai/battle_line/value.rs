//! The value of a position: the flag network's opinion of each flag, combined, and corrected by the table
//! network.

use super::line::{Line, Outlook};
use super::position_features::{PositionFeatures, sides_of};
use super::{FLAG_NET, TABLE_NET, table_features};
use crate::ai::maths::{log_odds, sigmoid};
use crate::ai::nn::{Features, Row, Weights};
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
    /// What those chances come to.
    pub outlook: Outlook,
    /// The network's second layer, for each open flag.
    pub embeddings: [Row; 9],
}

/// What the table network is told of the flags' embeddings.
#[derive(Default)]
pub struct Pooled {
    /// Their sum, times [`Pooled::SUM_SCALE`].
    pub sum: Row,
    /// Their sum, each times its flag's stake.
    pub at_stake: Row,
    /// The greatest of those terms in each lane, since a turn can deal with only one flag.
    pub most_at_stake: Row,
}

impl Pooled {
    /// Keeps the sum about as large as the other features.
    pub const SUM_SCALE: f32 = 0.25;
}

impl FlagValues {
    /// How far the flags' combined chance is kept from 0 and 1.
    pub const MARGIN: f32 = 0.002;

    /// Runs the flag network on every open flag, but for those that are the same in `earlier`, which has the same
    /// global features.
    pub fn new(
        weights: &Weights,
        position: &Position,
        facts: PositionFeatures,
        earlier: Option<&FlagValues>,
    ) -> FlagValues {
        let mut new = FlagValues {
            facts,
            taken: [0.0; 9],
            soon: [[0.0; 2]; 9],
            outlook: Outlook::default(),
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
        new.outlook = Line::for_seat(new.facts.seat, position.players).outlook(&new.taken);
        new
    }

    /// One of the flag network's outputs at an open flag.
    pub(super) fn output(&self, weights: &Weights, flag: Flag, output: FlagOutput) -> f32 {
        FLAG_NET.output(weights, &self.embeddings[flag.index()], output as usize)
    }

    fn run_flag_net(&mut self, weights: &Weights, flag: Flag) {
        let at = flag.index();
        self.embeddings[at] = FLAG_NET
            .run(weights, &self.facts.flag_features(flag))
            .second;
        self.taken[at] = sigmoid(self.output(weights, flag, FlagOutput::Taken));
        self.soon[at] = [FlagOutput::NearSoon, FlagOutput::FarSoon]
            .map(|output| sigmoid(self.output(weights, flag, output)));
    }

    /// The log-odds that the seat wins, if it is about to draw from `drawing`.
    pub fn value(&self, weights: &Weights, position: &Position, drawing: Option<Deck>) -> f32 {
        let odds = log_odds(self.combined());
        let features = self.table_features(position, odds, drawing);
        odds + TABLE_NET.output(weights, &TABLE_NET.run(weights, &features).second, 0)
    }

    /// The seat's chance by the flags alone.
    pub fn combined(&self) -> f32 {
        Self::MARGIN + (1.0 - 2.0 * Self::MARGIN) * self.outlook.chance
    }

    /// The table network's features. They begin with the three rows of [`Pooled`], half of `odds`, and the two threats.
    #[inline(always)]
    pub fn table_features(
        &self,
        position: &Position,
        odds: f32,
        drawing: Option<Deck>,
    ) -> Features {
        let mut features = Features::new(0..table_features::INPUTS);
        let pooled = self.pooled();
        for row in [&pooled.sum, &pooled.at_stake, &pooled.most_at_stake] {
            for lane in 0..Row::LANES {
                features.number(row.lane(lane));
            }
        }
        features.number(odds / 2.0);
        for threat in Line::for_seat(self.facts.seat, position.players).threats(&self.soon) {
            features.number(threat);
        }
        self.facts.add_table(position, drawing, &mut features);
        self.add_race(position, &mut features);
        features
    }

    /// The embeddings of all flags together.
    #[inline]
    pub fn pooled(&self) -> Pooled {
        let mut pooled = Pooled::default();
        for flag in self.facts.open.iter() {
            let embedding = self.embeddings[flag.index()];
            let at_stake = embedding * self.outlook.stakes[flag.index()];
            pooled.sum = pooled.sum + embedding * Pooled::SUM_SCALE;
            pooled.at_stake = pooled.at_stake + at_stake;
            pooled.most_at_stake = pooled.most_at_stake.max(at_stake);
        }
        pooled
    }
}
