//! Spends rollouts on finding the best of a few entrants. All play the same deals, so that luck cancels out,
//! and one drops out when it has little hope of catching the leader.

use super::maths::insert_ranked;

/// The deals before any entrant drops out.
const FIRST_CUT: u32 = 8;
/// A gain in the chance of winning that is not worth searching for.
const TRIFLE: f32 = 0.002;

struct Runner {
    /// Its number, and so its place in each runner's `squared_gaps`.
    entrant: usize,
    /// Whether it runs to the end, however far behind.
    stays: bool,
    /// The evaluator's own opinion, as a chance.
    prior: f32,
    /// Its result in the deal at hand.
    latest: f32,
    total: f64,
    /// For each entrant, the sum over the deals of the squared difference between their results.
    squared_gaps: Vec<f64>,
}

pub struct Race {
    rollouts: u32,
    prior_weight: f32,
    patience: f32,
    deals: u32,
    /// The leader is first, after [`Race::reorder`].
    running: Vec<Runner>,
    /// The entrants that dropped out, and how far behind the leader each was.
    dropped: Vec<(usize, f32)>,
}

impl Race {
    /// A race with no entrant. [`SearchConfig`](super::Plan) explains the numbers.
    pub fn new(rollouts: u32, prior_weight: f32, patience: f32) -> Race {
        Race {
            rollouts,
            prior_weight,
            patience,
            deals: 0,
            running: Vec::new(),
            dropped: Vec::new(),
        }
    }

    /// Adds an entrant. They are numbered from 0.
    pub fn enter(&mut self, prior: f32, stays: bool) {
        let entrant = self.running.len();
        self.running.push(Runner {
            entrant,
            stays,
            prior,
            latest: 0.0,
            total: 0.0,
            squared_gaps: Vec::new(),
        });
    }

    /// Runs until one entrant is left and has played `fewest_deals`, or the rollouts are spent. `rollout` is
    /// told the entrant and whether a new deal begins, and ends the race by returning `None`.
    pub fn run(&mut self, fewest_deals: u32, rollout: &mut dyn FnMut(usize, bool) -> Option<f32>) {
        let (entrants, mut left) = (self.running.len(), self.rollouts);
        self.running
            .iter_mut()
            .for_each(|runner| runner.squared_gaps = vec![0.0; entrants]);
        while (self.running.len() > 1 || self.deals < fewest_deals)
            && left >= self.running.len() as u32
        {
            left -= self.running.len() as u32;
            for (place, runner) in self.running.iter_mut().enumerate() {
                let Some(result) = rollout(runner.entrant, place == 0) else {
                    return;
                };
                runner.latest = result;
            }
            self.count_deal();
            if self.deals >= FIRST_CUT && self.deals.is_multiple_of(2) {
                // The field narrows as the rollouts run out, so that the last of them go to the best few.
                let share_left = left as f32 / self.rollouts as f32;
                self.cut(2 + (share_left * share_left * entrants as f32) as usize);
            }
        }
    }

    /// Each entrant and its chance, best first.
    pub fn results(mut self) -> Vec<(usize, f32)> {
        self.reorder();
        let best = self.chance(&self.running[0]);
        let finished = self
            .running
            .iter()
            .map(|runner| (runner.entrant, self.chance(runner)));
        let dropped = self
            .dropped
            .iter()
            .map(|&(entrant, behind)| (entrant, (best - behind).max(0.0)));
        let mut results = Vec::new();
        for result in finished.chain(dropped) {
            insert_ranked(&mut results, result, usize::MAX, |result| result.1);
        }
        results
    }

    fn count_deal(&mut self) {
        self.deals += 1;
        for one in 0..self.running.len() {
            let Runner {
                latest, entrant, ..
            } = self.running[one];
            self.running[one].total += f64::from(latest);
            for other in &mut self.running {
                let gap = f64::from(latest - other.latest);
                other.squared_gaps[entrant] += gap * gap;
            }
        }
    }

    fn chance(&self, runner: &Runner) -> f32 {
        (runner.total as f32 + self.prior_weight * runner.prior)
            / (self.deals as f32 + self.prior_weight)
    }

    fn reorder(&mut self) {
        let mut ordered = Vec::new();
        for runner in std::mem::take(&mut self.running) {
            insert_ranked(&mut ordered, runner, usize::MAX, |runner| {
                self.chance(runner)
            });
        }
        self.running = ordered;
    }

    /// Drops the hopeless, and those for which there is no `room`.
    fn cut(&mut self, room: usize) {
        self.reorder();
        let deals = f64::from(self.deals);
        for place in (1..self.running.len()).rev() {
            let (leader, runner) = (&self.running[0], &self.running[place]);
            let (behind, gap) = (
                self.chance(leader) - self.chance(runner),
                leader.total - runner.total,
            );
            let spread = (runner.squared_gaps[leader.entrant] - gap * gap / deals).max(0.0);
            // A few deals may all have missed the one card that tells two moves apart.
            let error =
                ((spread + 0.02) / deals / (deals + f64::from(self.prior_weight))).sqrt() as f32;
            if !runner.stays && (place >= room || self.patience * error - behind < TRIFLE) {
                self.dropped
                    .push((self.running.remove(place).entrant, behind));
            }
        }
    }
}
