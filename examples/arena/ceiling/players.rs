//! The players that might beat level 8, each with one thing more than it has.

use blox_battle_line::internals::ai::battle_line::BattleLineEvaluator;
use blox_battle_line::internals::ai::maths::sigmoid;
use blox_battle_line::internals::ai::{
    Budget, Evaluated, Evaluator, Question, Ranker, Search, SearchConfig, SuccessiveElimination,
    rollout_after, share_of_win,
};
use blox_battle_line::internals::rules::battle_line::{Move, Position};
use blox_battle_line::internals::rules::{Rng, Rules, Seed};
use clap::ValueEnum;

/// The troops in the deck from which [`Ceiling::Nested`] differs from level 8.
const NESTED_TROOPS: u8 = 8;
/// It looks again at so many of level 8's best moves, if they are within [`NESTED_GAP`] of the best.
const NESTED_CANDIDATES: usize = 3;
const NESTED_GAP: f32 = 0.05;
/// Its rollouts for one move. Each costs over a hundred plain ones.
const NESTED_ROLLOUTS: u32 = 96;
/// The deals that level 8's chance for a move counts as, beside those rollouts.
const NESTED_PRIOR_DEALS: f32 = 16.0;
/// The search at each turn of such a rollout.
const INNER_ROLLOUTS: u32 = 48;

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Ceiling {
    /// Its search deals the rival's true hand.
    Peeking,
    /// It has ten times the rollouts.
    Tenfold,
    /// From eight troops on, the players in its rollouts search too.
    Nested,
}

impl Ceiling {
    /// Whether it can differ from level 8 in `position`.
    pub fn applies(self, position: &Position) -> bool {
        self != Ceiling::Nested || position.view(None).decks.troop <= NESTED_TROOPS
    }

    /// The chance of winning that its move adds to level 8's, by its own rollouts in fresh deals. `None` if the two
    /// choose the same move.
    pub fn gain(self, position: &Position, rng: &mut Rng) -> Option<f64> {
        let view = position.view(position.turn());
        let search = Search::new(Position::evaluator(), &view);
        let config = search.config;
        let sampler = search.evaluator.sampler(&view);
        let mut ranker = Ranker::new(search.evaluator);
        let mut play_deal = |moves: &[Move], rng: &mut Rng| -> Vec<f32> {
            let deal = match self {
                Ceiling::Peeking => with_decks_shuffled(position, rng),
                _ => sampler(rng),
            };
            let play = |&mv: &Move| match self {
                Ceiling::Nested => searching_rollout(deal, mv, &config, &mut rng.clone()),
                _ => rollout_after(&mut ranker, deal, mv, &config),
            };
            moves.iter().map(play).collect()
        };

        let mut found = search.run(Question::Move, Budget::untimed(None), &mut rng.clone());
        let (plain, best_chance) = found[0];
        let own = match self {
            Ceiling::Tenfold => {
                let budget = Budget::untimed(Some(10 * config.rollouts));
                search.run(Question::Move, budget, rng)[0].0
            }
            Ceiling::Peeking => {
                let context = search.evaluator.prepare(position);
                for (mv, chance) in &mut found {
                    *chance = sigmoid(search.evaluator.value(position, &context, *mv));
                }
                let race = SuccessiveElimination::new(config.rollouts, config.prior_deals, &config);
                best_of(&found, race, |moves| play_deal(moves, rng))
            }
            Ceiling::Nested => {
                found.truncate(NESTED_CANDIDATES);
                found.retain(|&(_, chance)| chance > best_chance - NESTED_GAP);
                let race = SuccessiveElimination::new(NESTED_ROLLOUTS, NESTED_PRIOR_DEALS, &config);
                best_of(&found, race, |moves| play_deal(moves, rng))
            }
        };

        let deals = if self == Ceiling::Nested { 48 } else { 400 };
        let gaps = (0..deals).map(|_| {
            let results = play_deal(&[own, plain], rng);
            f64::from(results[0] - results[1])
        });
        (own != plain).then(|| gaps.sum::<f64>() / f64::from(deals))
    }
}

/// The one that is left of some moves, each with its prior chance.
fn best_of(
    candidates: &[(Move, f32)],
    mut race: SuccessiveElimination,
    mut play_deal: impl FnMut(&[Move]) -> Vec<f32>,
) -> Move {
    for &(_, prior) in candidates {
        race.add(prior, false);
    }
    race.run(0, |round| {
        let moves: Vec<Move> = round
            .candidates
            .iter()
            .map(|&at| candidates[at].0)
            .collect();
        round.deals.clone().map(|_| play_deal(&moves)).collect()
    });
    candidates[race.results()[0].0].0
}

/// `position` with the same hands. The cards that Scout put back keep their places.
fn with_decks_shuffled(position: &Position, rng: &mut Rng) -> Position {
    let mut data = position.to_data();
    for deck in [&mut data.troop_deck, &mut data.tactic_deck]
        .into_iter()
        .flatten()
    {
        let last_known = deck.iter().rposition(|card| data.scouted.contains(card));
        rng.shuffle(&mut deck[last_known.map_or(0, |at| at + 1)..]);
    }
    Position::from_data(&data, Seed(0)).expect("a shuffle leaves a position valid")
}

/// The mover's chance after `mv`, if each seat makes a small search from its own view at every turn.
fn searching_rollout(
    mut position: Position,
    mut mv: Move,
    config: &SearchConfig,
    rng: &mut Rng,
) -> f32 {
    let seat = position.turn().expect("a move has a mover");
    let evaluator = Position::evaluator();
    let mut ranker = Ranker::new(evaluator);
    loop {
        let mover = position.turn();
        position.play_unchecked(mv);
        if let Some(share) = share_of_win(&position, seat) {
            return share;
        }
        if position.turn() != mover {
            BattleLineEvaluator::reverse_decks(&mut position);
        }
        if !BattleLineEvaluator::begins_turn(&position) {
            mv = ranker.policy_move(&position);
            continue;
        }
        let ranked = ranker.rank(&position, config.width);
        if position.turn() == Some(seat) && ranked[0].value.abs() > config.decided {
            return sigmoid(ranked[0].value);
        }
        let view = position.view(position.turn());
        let budget = Budget::untimed(Some(INNER_ROLLOUTS));
        mv = Search::new(evaluator, &view).among(ranked, Question::Move, budget, rng)[0].0;
    }
}
