//! The evaluator of Blox. It starts from the score, works out what each seat stands in line with and can pay for,
//! and has a network say how many points that is worth.

mod belief;
mod context;
pub mod habits;
mod hand_odds;
mod hand_set;
mod ladder;
mod lines;
mod policy;
mod position_features;
mod score_odds;
mod stalling;
mod surroundings;
mod target;
mod target_index;
#[cfg(test)]
mod tests;
mod threats;

use std::sync::LazyLock;

pub use context::Context;
pub use hand_set::hand_number;
pub use ladder::LADDER;
pub use score_odds::ScoreOdds;

use super::evaluator::{any_deal, terminal_value};
use super::nn::{Calibration, Layer, Network, OptionSink, PolicyNet, Row, Weights, read_weights};
use super::{Evaluated, Evaluator, Habit, Ladder, MoveClass, ScoredMove, SearchConfig};
use crate::rules::blox::{Move, Position, View};
use crate::rules::{Rng, Rules};

/// Weighs a position. Its first output is in [`POINTS_PER_OUTPUT`], and its second in log-odds. The other
/// three foretell the next turns' points, which only helps it to learn.
pub const NET: Network<6> = Network::at(0, position_features::INPUTS, 5);
/// Guesses a rival's hand.
pub const BELIEF: Layer = Layer::at(NET.outputs.end, belief::INPUTS);
/// The unit of the network's first output.
pub const POINTS_PER_OUTPUT: f32 = 4.0;

static WEIGHTS: &[u8] = include_bytes!("weights.bin");

/// The evaluator.
pub struct BloxEvaluator {
    weights: Weights,
}

impl BloxEvaluator {
    /// The log-odds of winning, from the score and the activations of the network's second layer.
    pub fn odds(&self, score: ScoreOdds, second: &Row) -> f32 {
        let points = POINTS_PER_OUTPUT * NET.output(&self.weights, second, 0);
        score.odds + score.per_point * points + NET.output(&self.weights, second, 1)
    }
}

impl Evaluator for BloxEvaluator {
    type Game = Position;
    type Context = Context;

    const LADDER: Ladder<Position> = LADDER;
    const HABITS: &[Habit<Position>] = habits::ALL;
    const POLICY: PolicyNet = PolicyNet::at(BELIEF.end, policy::INPUTS);

    fn new(weights: Weights) -> BloxEvaluator {
        BloxEvaluator { weights }
    }

    fn weights(&self) -> &Weights {
        &self.weights
    }

    fn prepare(&self, position: &Position) -> Context {
        Context::new(&self.weights, position)
    }

    fn encode_moves(
        &self,
        position: &Position,
        context: &Context,
        moves: &[Move],
        sink: &mut dyn OptionSink,
    ) {
        policy::encode_moves(position, context, moves, sink);
    }

    fn value(&self, position: &Position, context: &Context, mv: Move) -> f32 {
        let mut after = *position;
        after.play_unchecked(mv);
        terminal_value(&after, position.turn).unwrap_or_else(|| {
            let score = ScoreOdds::new(&after, position.turn);
            let features = context.after(position, mv, &after).features(score);
            self.odds(score, &NET.run(&self.weights, &features).second)
        })
    }

    fn sampler(&self, view: &View) -> impl Fn(&mut Rng) -> Position {
        let mut seen: Position = any_deal(view);
        seen.turn = view.seat.expect("only a seat has a belief");
        let likelihoods: Vec<_> = (self.prepare(&seen).evidence(&seen))
            .map(|(rival, evidence)| (rival, evidence.likelihoods(&self.weights)))
            .collect();
        move |rng| {
            let mut position = Position::determinize(view, rng);
            for (rival, likelihoods) in &likelihoods {
                belief::resample(&mut position, *rival, likelihoods, rng);
            }
            position
        }
    }

    fn reverse_decks(position: &mut Position) {
        position.deck.reverse();
    }

    fn begins_turn(_: &Position) -> bool {
        true
    }

    fn search_config(position: &Position) -> SearchConfig {
        ladder::search_config(position)
    }

    fn drop_stalling_moves(&self, position: &Position, ranked: &mut Vec<ScoredMove<Move>>) {
        stalling::drop_stalling_moves(position, &self.prepare(position), ranked);
    }

    fn classify(position: &Position, mv: Move) -> MoveClass {
        ladder::classify(position, mv)
    }

    fn forget_cards(position: &mut Position, forgetfulness: f32, rng: &mut Rng) {
        ladder::forget_cards(position, forgetfulness, rng);
    }
}

impl Evaluated for Position {
    type Evaluator = BloxEvaluator;

    fn evaluator() -> &'static BloxEvaluator {
        static EVALUATOR: LazyLock<BloxEvaluator> =
            LazyLock::new(|| BloxEvaluator::new(read_weights(WEIGHTS).into()));
        &EVALUATOR
    }

    fn calibration(players: u8) -> Calibration {
        Calibration::read(WEIGHTS, players)
    }
}
