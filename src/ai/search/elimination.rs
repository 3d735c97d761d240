//! Successive elimination, after Even-Dar, Mannor and Mansour, "Action Elimination and Stopping Conditions for the
//! Multi-Armed Bandit and Reinforcement Learning Problems" (2006). All candidates play the same deals, so that
//! luck cancels out, and one is eliminated when it has little hope of catching the leader.

use std::ops::Range;

use super::SearchConfig;

/// The deals before any candidate is eliminated.
const FIRST_ROUND: u32 = 8;
/// The deals of a round are a multiple of this, so that two or four threads get equal shares.
const ROUND_UNIT: u32 = 4;
/// A gain in the chance of winning that is not worth searching for.
const NEGLIGIBLE_GAIN: f32 = 0.002;

struct Candidate {
    /// Its number, and so its place in each candidate's `squared_gaps`.
    number: usize,
    /// Whether it stays to the end, however far behind.
    is_protected: bool,
    /// Its chance before any rollout.
    prior: f32,
    total: f64,
    /// For each candidate, the sum over the deals of the squared difference between their results.
    squared_gaps: Vec<f64>,
}

/// The rollouts between two eliminations: each of the candidates, in each of the deals.
pub struct Round {
    /// The numbers of the candidates that are left.
    pub candidates: Vec<usize>,
    /// The numbers of the deals.
    pub deals: Range<u32>,
}

/// Spends rollouts on finding the best of a few candidates.
pub struct SuccessiveElimination {
    rollouts: u32,
    prior_deals: f32,
    confidence: f32,
    unseen_variance: f32,
    deals: u32,
    /// The leader is first, after [`Self::sort`].
    active: Vec<Candidate>,
    /// The numbers of the eliminated, and how far behind the leader each was.
    eliminated: Vec<(usize, f32)>,
}

impl SuccessiveElimination {
    /// One with no candidate. `rollouts` and `prior_deals` take the place of those in `config`.
    pub fn new(rollouts: u32, prior_deals: f32, config: &SearchConfig) -> Self {
        SuccessiveElimination {
            rollouts,
            prior_deals,
            confidence: config.confidence,
            unseen_variance: config.unseen_variance,
            deals: 0,
            active: Vec::new(),
            eliminated: Vec::new(),
        }
    }

    /// Adds a candidate. They are numbered from 0.
    pub fn add(&mut self, prior: f32, is_protected: bool) {
        self.active.push(Candidate {
            number: self.active.len(),
            is_protected,
            prior,
            total: 0.0,
            squared_gaps: Vec::new(),
        });
    }

    /// Runs until one candidate is left and has played `min_deals`, or the rollouts are spent. `play` gives the
    /// candidates' results in each deal of a round, and ends the run by giving fewer deals.
    pub fn run(&mut self, min_deals: u32, mut play: impl FnMut(&Round) -> Vec<Vec<f32>>) {
        let candidates = self.active.len();
        for candidate in &mut self.active {
            candidate.squared_gaps = vec![0.0; candidates];
        }
        let mut left = self.rollouts;
        while (self.active.len() > 1 || self.deals < min_deals) && left >= self.active.len() as u32
        {
            // Rounds grow, so that threads seldom have to wait for each other.
            let deals = match self.deals {
                0 => FIRST_ROUND,
                played => (played / 4).next_multiple_of(ROUND_UNIT),
            };
            let deals = deals.min(left / self.active.len() as u32);
            left -= deals * self.active.len() as u32;
            let round = Round {
                candidates: self.active.iter().map(|one| one.number).collect(),
                deals: self.deals..self.deals + deals,
            };
            for results in play(&round) {
                self.count_deal(&results);
            }
            if self.deals < round.deals.end.max(FIRST_ROUND) {
                return;
            }
            // The field narrows as the rollouts run out, so that the last of them go to the best few.
            let share_left = left as f32 / self.rollouts as f32;
            self.eliminate(2 + (share_left * share_left * candidates as f32) as usize);
        }
    }

    /// Each candidate's number and chance, best first.
    pub fn results(mut self) -> Vec<(usize, f32)> {
        self.sort();
        let best = self.chance(&self.active[0]);
        let active = self
            .active
            .iter()
            .map(|candidate| (candidate.number, self.chance(candidate)));
        let eliminated = self
            .eliminated
            .iter()
            .map(|&(number, behind)| (number, (best - behind).max(0.0)));
        let mut results: Vec<_> = active.chain(eliminated).collect();
        results.sort_by(|one, other| other.1.total_cmp(&one.1));
        results
    }

    fn count_deal(&mut self, results: &[f32]) {
        self.deals += 1;
        for (place, &result) in results.iter().enumerate() {
            let number = self.active[place].number;
            self.active[place].total += f64::from(result);
            for (other, &others_result) in self.active.iter_mut().zip(results) {
                let gap = f64::from(result - others_result);
                other.squared_gaps[number] += gap * gap;
            }
        }
    }

    fn chance(&self, candidate: &Candidate) -> f32 {
        (candidate.total as f32 + self.prior_deals * candidate.prior)
            / (self.deals as f32 + self.prior_deals)
    }

    /// The standard error of the gap between two candidates' chances.
    fn standard_error(&self, one: &Candidate, other: &Candidate) -> f32 {
        let deals = f64::from(self.deals);
        let gap = one.total - other.total;
        let squared_deviations = (other.squared_gaps[one.number] - gap * gap / deals).max(0.0);
        let variance = (squared_deviations + f64::from(self.unseen_variance)) / deals;
        (variance / (deals + f64::from(self.prior_deals))).sqrt() as f32
    }

    fn sort(&mut self) {
        let mut active = std::mem::take(&mut self.active);
        active.sort_by(|one, other| self.chance(other).total_cmp(&self.chance(one)));
        self.active = active;
    }

    /// Eliminates the hopeless, and those for which there is no `room`.
    fn eliminate(&mut self, room: usize) {
        self.sort();
        for place in (1..self.active.len()).rev() {
            let leader = &self.active[0];
            let candidate = &self.active[place];
            let behind = self.chance(leader) - self.chance(candidate);
            let hoped_gain = self.confidence * self.standard_error(leader, candidate) - behind;
            if !candidate.is_protected && (place >= room || hoped_gain < NEGLIGIBLE_GAIN) {
                self.eliminated.push((candidate.number, behind));
                self.active.remove(place);
            }
        }
    }
}
