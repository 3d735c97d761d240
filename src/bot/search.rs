//! Hard's search. The judge's best few moves race each other over sampled deals, the same deals for each,
//! and a move drops out when it has little hope of catching the leader.

use super::judge::WON;
use super::maths::{insert_ranked, sigmoid};
use super::{Judge, MoveOf, Ranker, ViewOf, Weighed};
use crate::rules::{Rng, Rules};

/// The shape of a search.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// Hard's playouts for a move. A playout is one move, followed up in one deal.
    pub playouts: u32,
    /// The moves that enter the race.
    pub candidates: usize,
    /// The searcher's own turns in a playout.
    pub turns: u32,
    /// The moves that a player weighs at each turn of a playout.
    pub width: usize,
    /// The log-odds at which a playout stops early.
    pub decided: f32,
    /// The number of deals that the judge's own opinion counts as.
    pub prior: f32,
    /// The standard errors by which a move must trail to drop out.
    pub patience: f32,
}

/// When a search ends, at the latest.
pub struct Budget<'a> {
    /// The most playouts; `None` for the plan's own number.
    pub playouts: Option<u32>,
    /// Asked before each playout.
    pub time_is_up: &'a dyn Fn() -> bool,
}

impl Budget<'_> {
    /// A budget that no clock cuts short.
    pub fn of(playouts: Option<u32>) -> Budget<'static> {
        Budget { playouts, time_is_up: &|| false }
    }
}

/// What a search is to find out.
#[derive(Clone, Copy, PartialEq)]
pub enum Question<M> {
    /// The best move. The search ends as soon as that is plain.
    Move,
    /// The best moves and their chances.
    Chances,
    /// The same, with this legal move among them. It stays in the race to the end.
    Compare(M),
}

/// The deals before any move drops out.
const FIRST_CUT: u32 = 8;
/// The deals that a chance rests on, if the budget allows.
const DEALS_FOR_A_CHANCE: u32 = 64;
/// A gain in the chance of winning that is not worth searching for.
const TRIFLE: f32 = 0.001;

struct Runner<M> {
    mv: M,
    /// The judge's own opinion, as a chance.
    prior: f32,
    /// Its result in the deal at hand.
    latest: f32,
    total: f64,
    /// Its place at the start, and so in each runner's `squared_gaps`.
    lane: usize,
    /// For each other runner, the sum over the deals of the squared difference between their results.
    squared_gaps: Vec<f64>,
}

struct Race<'a, M> {
    plan: &'a Plan,
    deals: u32,
    /// The leader is first, after [`Race::reorder`].
    running: Vec<Runner<M>>,
    /// The moves that dropped out, and how far behind the leader each was.
    dropped: Vec<(M, f32)>,
}

/// The best moves and the chance of winning after each, best first, for the seat whose view and turn it is.
pub fn search<J: Judge>(
    judge: &J,
    view: &ViewOf<J>,
    question: Question<MoveOf<J>>,
    plan: &Plan,
    budget: Budget,
    rng: &mut Rng,
) -> Vec<(MoveOf<J>, f32)> {
    let (mut ranker, position) = (Ranker::new(judge), J::Game::imagine(view, rng));
    let seat = position.turn().unwrap_or_default();
    let ranked = ranker.rank(&position, usize::MAX);
    let has_won = ranked[0].worth == WON;
    let mut race = Race::new(ranked, question, plan);
    let fewest_deals = if question == Question::Move { 0 } else { DEALS_FOR_A_CHANCE };
    let mut playouts = if has_won { 0 } else { budget.playouts.unwrap_or(plan.playouts) };

    let dealer = judge.dealer(view);
    'race: while race.running.len() > 1 || race.deals < fewest_deals {
        let Some(left) = playouts.checked_sub(race.running.len() as u32) else { break };
        playouts = left;
        let deal = dealer(rng);
        for runner in &mut race.running {
            if (budget.time_is_up)() {
                break 'race;
            }
            let mut after = deal;
            after.play_unchecked(runner.mv);
            runner.latest = ranker.play_out(after, seat, plan);
        }
        race.count_deal();
        if race.deals >= FIRST_CUT && race.deals.is_multiple_of(4) {
            race.cut(question);
        }
    }
    race.results()
}

impl<'a, M: Copy + PartialEq> Race<'a, M> {
    fn new(ranked: &[Weighed<M>], question: Question<M>, plan: &'a Plan) -> Self {
        let mut running = Vec::new();
        for (place, &Weighed { mv, worth }) in ranked.iter().enumerate() {
            if place < plan.candidates || question == Question::Compare(mv) {
                let (prior, lane) = (sigmoid(worth), running.len());
                let squared_gaps = vec![0.0; plan.candidates + 1];
                running.push(Runner { mv, prior, latest: 0.0, total: 0.0, lane, squared_gaps });
            }
        }
        Race { plan, deals: 0, running, dropped: Vec::new() }
    }

    fn count_deal(&mut self) {
        self.deals += 1;
        for one in 0..self.running.len() {
            let Runner { latest, lane, .. } = self.running[one];
            self.running[one].total += f64::from(latest);
            for other in &mut self.running {
                let gap = f64::from(latest - other.latest);
                other.squared_gaps[lane] += gap * gap;
            }
        }
    }

    fn chance(&self, runner: &Runner<M>) -> f32 {
        (runner.total as f32 + self.plan.prior * runner.prior) / (self.deals as f32 + self.plan.prior)
    }

    fn reorder(&mut self) {
        let mut ordered = Vec::new();
        for runner in std::mem::take(&mut self.running) {
            insert_ranked(&mut ordered, runner, usize::MAX, |runner| self.chance(runner));
        }
        self.running = ordered;
    }

    fn cut(&mut self, question: Question<M>) {
        self.reorder();
        let deals = f64::from(self.deals);
        for place in (1..self.running.len()).rev() {
            let (leader, runner) = (&self.running[0], &self.running[place]);
            let (behind, gap) = (self.chance(leader) - self.chance(runner), leader.total - runner.total);
            let spread = (runner.squared_gaps[leader.lane] - gap * gap / deals).max(0.0);
            // A few deals may all have missed the one card that tells two moves apart.
            let error = ((spread + 0.02) / deals / (deals + f64::from(self.plan.prior))).sqrt() as f32;
            if self.plan.patience * error - behind < TRIFLE && question != Question::Compare(runner.mv) {
                self.dropped.push((self.running.remove(place).mv, behind));
            }
        }
    }

    fn results(mut self) -> Vec<(M, f32)> {
        self.reorder();
        let best = self.chance(&self.running[0]);
        let finished = self.running.iter().map(|runner| (runner.mv, self.chance(runner)));
        let dropped = self.dropped.iter().map(|&(mv, behind)| (mv, (best - behind).max(0.0)));
        let mut results = Vec::new();
        for result in finished.chain(dropped) {
            insert_ranked(&mut results, result, usize::MAX, |result| result.1);
        }
        results
    }
}
