//! The evaluator of Blox. It starts from the score, works out what each seat stands in line with and can pay for,
//! and has a network say how many points that is worth.

mod counts;
mod policy;
mod value;
mod belief;
mod map;
mod hand_odds;
mod position_features;
mod target;

use std::sync::LazyLock;

pub use value::ScoreOdds;
use belief::Belief;
pub use belief::encode_hands;
use map::Map;
use hand_odds::HandOdds;
use position_features::PositionFeatures;

use super::evaluator::{any_deal, terminal_value};
use super::nn::{PolicyNet, OptionSink, Features, Network, Row, read_weights};
use super::{Evaluator, Evaluated, SearchConfig};
use crate::rules::blox::{Move, Position, View};
use crate::rules::{Rng, Rules};

/// Weighs a position. Its first output is in [`POINTS_PER_OUTPUT`], and its second in log-odds. The other
/// three foretell the next turns' points, which only helps it to learn.
pub const NET: Network = Network::at(0, value::INPUTS, 5);
/// Guesses a rival's hand.
pub const BELIEF: PolicyNet = PolicyNet::at(NET.outputs.end, belief::INPUTS);
/// The unit of the network's first output.
pub const POINTS_PER_OUTPUT: f32 = 4.0;

/// The evaluator.
pub struct BloxEvaluator {
    weights: Vec<Row>,
}

/// The board and the mover's hand.
pub struct Context {
    map: Map,
    hand: HandOdds,
}

impl Context {
    /// The network's features for `mv`, which leads from `position` to `after`, and what the score says then.
    #[inline]
    pub fn features(&self, position: &Position, mv: Move, after: &Position) -> (Features, ScoreOdds) {
        let (seat, mut map) = (position.turn, self.map.clone());
        // Whatever a move changes, a figure of the mover comes or goes there.
        let (old, new) = (position.figures[seat], after.figures[seat]);
        ((old | new) & !(old & new))
            .iter()
            .for_each(|field| map.update(after, seat, field));
        map.mark_reach(after);
        let kept = self.hand.kept.beyond(position.cards_spent(mv).into());
        let (hand, score) = (
            self.hand.with(kept, after.jokers[seat]),
            ScoreOdds::new(after, seat),
        );
        (PositionFeatures::new(after, &map, seat, hand).features(score), score)
    }
}

impl BloxEvaluator {
    /// The log-odds of winning, from the score and the activity of the network's second layer.
    pub fn odds(&self, score: ScoreOdds, second: &Row) -> f32 {
        let points = POINTS_PER_OUTPUT * NET.output(&self.weights, second, 0);
        score.odds + score.per_point * points + NET.output(&self.weights, second, 1)
    }
}

impl Evaluator for BloxEvaluator {
    type Game = Position;
    type Context = Context;

    const SEARCH: SearchConfig = SearchConfig {
        rollouts: 2800,
        candidates: 16,
        turns: 3,
        width: 4,
        decided: 4.0,
        prior: 6.0,
        patience: 1.8,
    };
    const POLICY: PolicyNet = PolicyNet::at(BELIEF.output + 1, policy::INPUTS);
    const CARELESSNESS: f32 = 10.0;

    fn new(weights: Vec<Row>) -> BloxEvaluator {
        BloxEvaluator { weights }
    }

    fn weights(&self) -> &[Row] {
        &self.weights
    }

    fn prepare(&self, position: &Position) -> Context {
        Context {
            map: Map::new(position),
            hand: HandOdds::of_mover(position),
        }
    }

    fn encode_moves(&self, position: &Position, context: &Context, moves: &[Move], sink: &mut dyn OptionSink) {
        policy::encode_moves(position, context, moves, sink);
    }

    fn value(&self, position: &Position, context: &Context, mv: Move) -> f32 {
        let mut after = *position;
        after.play_unchecked(mv);
        terminal_value(&after, position.turn).unwrap_or_else(|| {
            let (features, score) = context.features(position, mv, &after);
            self.odds(score, &NET.run(&self.weights, &features).second)
        })
    }

    fn sampler(&self, view: &View) -> impl Fn(&mut Rng) -> Position {
        let belief = Belief::new(
            &self.weights,
            &any_deal(view),
            view.seat.unwrap_or_default(),
        );
        move |rng| {
            let mut position = Position::imagine(view, rng);
            belief.resample(&mut position, rng);
            position
        }
    }

    fn begins_turn(_: &Position) -> bool {
        true
    }
}

impl Evaluated for Position {
    type Evaluator = BloxEvaluator;

    fn evaluator() -> &'static BloxEvaluator {
        static EVALUATOR: LazyLock<BloxEvaluator> =
            LazyLock::new(|| BloxEvaluator::new(read_weights(include_bytes!("weights.bin"))));
        &EVALUATOR
    }
}
