//! Monte Carlo search by truncated rollouts, after Tesauro and Galperin, "On-line Policy Improvement using
//! Monte-Carlo Search" (1996). The evaluator's best few moves are each played on in the same sampled deals.
//!
//! The players in a rollout see only their own cards, so the search never counts on knowing a hidden one.
//!
//! It is no information-set tree search (ISMCTS): in the same time, an untuned one wins under half its games of Battle
//! Line against rollouts. It solves no endgames either. With the troop deck empty, rollouts already win what a solver
//! would, and with six troops left a solver mostly cannot finish one deal in the time of a turn.

mod duel;
mod elimination;
mod forecast;
mod rollout;
mod share;

pub use duel::Duel;
pub use elimination::{Round, SuccessiveElimination};
pub use forecast::chance_of;
pub use rollout::rollout_after;
pub use share::{DealResults, Share};

use super::evaluator::any_deal;
use super::maths::sigmoid;
use super::{Evaluator, MoveOf, Ranker, ScoredMove, ViewOf, WON};
use crate::rules::{Rng, Seed, Stream};

/// The deals that a chance rests on, if the budget allows.
const DEALS_FOR_A_CHANCE: u32 = 64;
/// A small budget is not spread over more moves than it can tell apart.
const ROLLOUTS_PER_CANDIDATE: u32 = 24;
/// The rollouts are divided by this for a draw or a step of Scout, so that a whole turn takes about one budget.
const DIVISOR_WITHIN_A_TURN: u32 = 6;
/// The most candidates of one [`Evaluator::family`].
const MAX_OF_A_FAMILY: usize = 3;

/// The shape of a search.
#[derive(Clone, Copy, Debug)]
pub struct SearchConfig {
    /// The top level's rollouts. A rollout is one move, played on in one deal.
    pub rollouts: u32,
    /// The most moves that are rolled out.
    pub candidates: usize,
    /// The searcher's own turns in a rollout.
    pub turns: u32,
    /// The moves that a player values at each turn of a rollout.
    pub width: usize,
    /// The log-odds at which a rollout stops early.
    pub decided: f32,
    /// The number of deals that a move's own value counts as.
    pub prior_deals: f32,
    /// The standard errors by which a move must trail to be eliminated.
    pub confidence: f32,
    /// Added to a sum of squared gaps: a few deals may all have missed the one card that tells two moves apart.
    pub unseen_variance: f32,
}

/// When a search ends, at the latest.
pub struct Budget<'a> {
    /// The most rollouts; `None` for [`SearchConfig::rollouts`].
    pub rollouts: Option<u32>,
    /// Asked before each rollout.
    pub time_is_up: &'a dyn Fn() -> bool,
    /// This thread's part, if several share the search.
    pub share: Option<&'a mut Share>,
}

impl Budget<'_> {
    /// A budget that no clock cuts short.
    pub fn untimed(rollouts: Option<u32>) -> Budget<'static> {
        Budget {
            rollouts,
            time_is_up: &|| false,
            share: None,
        }
    }
}

/// What a search is to find out.
#[derive(Clone, Copy, PartialEq)]
pub enum Question<M> {
    /// The best move. The search ends as soon as that is plain.
    Move,
    /// The best moves and their chances.
    Chances,
    /// The same, with this legal move among them. It is never eliminated.
    Compare(M),
}

/// A search for the seat whose view and turn it is.
pub struct Search<'a, E: Evaluator> {
    /// What knows the game.
    pub evaluator: &'a E,
    /// What the seat knows.
    pub view: &'a ViewOf<E>,
    /// How to search.
    pub config: SearchConfig,
}

impl<'a, E: Evaluator> Search<'a, E> {
    /// The top level's search.
    pub fn new(evaluator: &'a E, view: &'a ViewOf<E>) -> Self {
        let config = E::search_config(&any_deal(view));
        Search {
            evaluator,
            view,
            config,
        }
    }

    /// The best moves and the chance of winning after each, best first.
    pub fn run(
        &self,
        question: Question<MoveOf<E>>,
        budget: Budget,
        rng: &mut Rng,
    ) -> Vec<(MoveOf<E>, f32)> {
        let mut ranker = Ranker::new(self.evaluator);
        self.among(
            ranker.rank(&any_deal(self.view), usize::MAX),
            question,
            budget,
            rng,
        )
    }

    /// The same as [`Search::run`], but among some moves only, given in the order of their value.
    pub fn among(
        &self,
        ranked: &[ScoredMove<MoveOf<E>>],
        question: Question<MoveOf<E>>,
        budget: Budget,
        rng: &mut Rng,
    ) -> Vec<(MoveOf<E>, f32)> {
        let divisor = if E::begins_turn(&any_deal(self.view)) {
            1
        } else {
            DIVISOR_WITHIN_A_TURN
        };
        let rollouts = budget
            .rollouts
            .unwrap_or(self.config.rollouts)
            .div_ceil(divisor);
        let candidates = self.candidates(ranked, question, rollouts);

        // With fewer deals to go by, a move's own value counts for more.
        let prior_deals = self.config.prior_deals * divisor as f32;
        let mut elimination = SuccessiveElimination::new(rollouts, prior_deals, &self.config);
        for candidate in &candidates {
            elimination.add(
                sigmoid(candidate.value),
                question == Question::Compare(candidate.mv),
            );
        }
        if ranked[0].value != WON {
            let min_deals = if question == Question::Move {
                0
            } else {
                DEALS_FOR_A_CHANCE
            };
            self.roll_out(&candidates, &mut elimination, min_deals, budget, rng);
        }
        let results = elimination.results().into_iter();
        results
            .map(|(candidate, chance)| (candidates[candidate].mv, chance))
            .collect()
    }

    /// Plays the rounds that `elimination` asks for.
    fn roll_out(
        &self,
        candidates: &[ScoredMove<MoveOf<E>>],
        elimination: &mut SuccessiveElimination,
        min_deals: u32,
        mut budget: Budget,
        rng: &mut Rng,
    ) {
        let sampler = self.evaluator.sampler(self.view);
        let mut ranker = Ranker::new(self.evaluator);
        let seed = u128::from(rng.next_u32()) << 32;
        elimination.run(min_deals, |round| {
            let play_deal = |number: u32| {
                let deal = sampler(&mut Seed(seed | u128::from(number)).rng(Stream::Computer));
                let play = |&candidate: &usize| {
                    let mv = candidates[candidate].mv;
                    (!(budget.time_is_up)())
                        .then(|| rollout_after(&mut ranker, deal, mv, &self.config))
                };
                round.candidates.iter().map(play).collect()
            };
            match &mut budget.share {
                Some(share) => share.round(round.deals.clone(), play_deal),
                None => round.deals.clone().map_while(play_deal).collect(),
            }
        });
    }

    /// The moves to roll out: the best, but few of any one family, so that different ideas get a hearing.
    fn candidates(
        &self,
        ranked: &[ScoredMove<MoveOf<E>>],
        question: Question<MoveOf<E>>,
        rollouts: u32,
    ) -> Vec<ScoredMove<MoveOf<E>>> {
        let affordable = 3 + (rollouts / ROLLOUTS_PER_CANDIDATE) as usize;
        let room = self.config.candidates.min(affordable);
        let mut candidates: Vec<ScoredMove<MoveOf<E>>> = Vec::new();
        for &scored in ranked {
            let family = E::family(scored.mv);
            let relatives = candidates
                .iter()
                .filter(|other| family.is_some() && E::family(other.mv) == family);
            let has_room = candidates.len() < room && relatives.count() < MAX_OF_A_FAMILY;
            if has_room || question == Question::Compare(scored.mv) {
                candidates.push(scored);
            }
        }
        candidates
    }
}
