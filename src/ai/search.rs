//! Hard's search: the judge's best few moves race each other over sampled deals.

use super::judge::WON;
use super::maths::sigmoid;
use super::race::Race;
use super::{Judge, MoveOf, Ranker, ViewOf};
use crate::rules::{Rng, Rules};

/// The shape of a search.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// Hard's playouts for a move, with two players. A playout is one move, followed up in one deal.
    pub playouts: u32,
    /// The most moves that enter the race.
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

impl Plan {
    /// Hard's playouts for a move. With more players they are longer, and so fewer.
    pub fn playouts_for(&self, players: u8) -> u32 {
        self.playouts / u32::from(players) * 2
    }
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
        Budget {
            playouts,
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
/// A draw, or a step of Scout, gets this part of the playouts, so that a whole turn takes about one budget.
const PART_FOR_REST_OF_TURN: u32 = 6;

/// The best moves and the chance of winning after each, best first, for the seat whose view and turn it is.
pub fn search<J: Judge>(
    judge: &J,
    view: &ViewOf<J>,
    question: Question<MoveOf<J>>,
    plan: &Plan,
    budget: Budget,
    rng: &mut Rng,
) -> Vec<(MoveOf<J>, f32)> {
    let (mut ranker, position) = (Ranker::new(judge), J::Game::determinize(view, rng));
    let (seat, ranked) = (
        position.turn().unwrap_or_default(),
        ranker.rank(&position, usize::MAX),
    );
    let part = if J::begins_turn(&position) {
        1
    } else {
        PART_FOR_REST_OF_TURN
    };
    let playouts = budget
        .playouts
        .unwrap_or(plan.playouts_for(position.players()))
        .div_ceil(part);
    let entrants = plan
        .candidates
        .min(3 + (playouts / PLAYOUTS_PER_ENTRANT) as usize);

    // With fewer deals to go by, the judge's own opinion counts for more.
    let (mut race, mut moves) = (
        Race::new(playouts, plan.prior * part as f32, plan.patience),
        Vec::new(),
    );
    for (place, weighed) in ranked.iter().enumerate() {
        let is_given = question == Question::Compare(weighed.mv);
        if place < entrants || is_given {
            race.enter(sigmoid(weighed.worth), is_given);
            moves.push(weighed.mv);
        }
    }
    if ranked[0].worth != WON {
        let fewest_deals = if question == Question::Move {
            0
        } else {
            DEALS_FOR_A_CHANCE
        };
        let (dealer, mut deal) = (judge.dealer(view), position);
        race.run(fewest_deals, &mut |entrant, is_new_deal| {
            if (budget.time_is_up)() {
                return None;
            }
            if is_new_deal {
                deal = dealer(rng);
            }
            let mut after = deal;
            after.play_unchecked(moves[entrant]);
            Some(ranker.play_out(after, seat, plan))
        });
    }
    race.results()
        .iter()
        .map(|&(entrant, chance)| (moves[entrant], chance))
        .collect()
}
