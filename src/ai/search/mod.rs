//! Hard's search: the evaluator's best few moves race each other over sampled deals.

use super::evaluator::WON;
use super::maths::sigmoid;
use super::race::Race;
use super::{Evaluator, MoveOf, Ranker, ViewOf};
use crate::rules::{Rng, Rules};

/// The shape of a search.
#[derive(Clone, Copy, Debug)]
pub struct SearchConfig {
    /// Hard's rollouts for a move, with two players. A rollout is one move, followed up in one deal.
    pub rollouts: u32,
    /// The most moves that enter the race.
    pub candidates: usize,
    /// The searcher's own turns in a rollout.
    pub turns: u32,
    /// The moves that a player weighs at each turn of a rollout.
    pub width: usize,
    /// The log-odds at which a rollout stops early.
    pub decided: f32,
    /// The number of deals that the evaluator's own opinion counts as.
    pub prior: f32,
    /// The standard errors by which a move must trail to drop out.
    pub patience: f32,
}

impl SearchConfig {
    /// Hard's rollouts for a move. With more players they are longer, and so fewer.
    pub fn rollouts_for(&self, players: u8) -> u32 {
        self.rollouts / u32::from(players) * 2
    }
}

/// When a search ends, at the latest.
pub struct Budget<'a> {
    /// The most rollouts; `None` for the plan's own number.
    pub rollouts: Option<u32>,
    /// Asked before each rollout.
    pub time_is_up: &'a dyn Fn() -> bool,
}

impl Budget<'_> {
    /// A budget that no clock cuts short.
    pub fn of(rollouts: Option<u32>) -> Budget<'static> {
        Budget {
            rollouts,
            time_is_up: &|| false,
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
    /// The same, with this legal move among them. It stays in the race to the end.
    Compare(M),
}

/// The deals that a chance rests on, if the budget allows.
const DEALS_FOR_A_CHANCE: u32 = 64;
/// A small budget is not spread over more moves than it can tell apart.
const PLAYOUTS_PER_ENTRANT: u32 = 32;
/// A draw, or a step of Scout, gets this part of the rollouts, so that a whole turn takes about one budget.
const PART_FOR_REST_OF_TURN: u32 = 6;

/// The best moves and the chance of winning after each, best first, for the seat whose view and turn it is.
pub fn search<E: Evaluator>(
    evaluator: &E,
    view: &ViewOf<E>,
    question: Question<MoveOf<E>>,
    config: &SearchConfig,
    budget: Budget,
    rng: &mut Rng,
) -> Vec<(MoveOf<E>, f32)> {
    let (mut ranker, position) = (Ranker::new(evaluator), E::Game::imagine(view, rng));
    let (seat, ranked) = (
        position.turn().unwrap_or_default(),
        ranker.rank(&position, usize::MAX),
    );
    let part = if E::begins_turn(&position) {
        1
    } else {
        PART_FOR_REST_OF_TURN
    };
    let rollouts = budget
        .rollouts
        .unwrap_or(config.rollouts_for(position.players()))
        .div_ceil(part);
    let entrants = config
        .candidates
        .min(3 + (rollouts / PLAYOUTS_PER_ENTRANT) as usize);

    // With fewer deals to go by, the evaluator's own opinion counts for more.
    let (mut race, mut moves) = (
        Race::new(rollouts, config.prior * part as f32, config.patience),
        Vec::new(),
    );
    for (place, scored) in ranked.iter().enumerate() {
        let is_given = question == Question::Compare(scored.mv);
        if place < entrants || is_given {
            race.enter(sigmoid(scored.value), is_given);
            moves.push(scored.mv);
        }
    }
    if ranked[0].value != WON {
        let fewest_deals = if question == Question::Move {
            0
        } else {
            DEALS_FOR_A_CHANCE
        };
        let (sampler, mut deal) = (evaluator.sampler(view), position);
        race.run(fewest_deals, &mut |entrant, is_new_deal| {
            if (budget.time_is_up)() {
                return None;
            }
            if is_new_deal {
                deal = sampler(rng);
            }
            let mut after = deal;
            after.play_unchecked(moves[entrant]);
            Some(ranker.rollout(after, seat, config))
        });
    }
    race.results()
        .iter()
        .map(|&(entrant, chance)| (moves[entrant], chance))
        .collect()
}
