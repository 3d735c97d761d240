//! The evaluator of Blox. It starts from the score, works out what each seat stands in line with and can pay for,
//! and has a network say how many points that is worth.

mod belief;
mod counts;
mod hand_odds;
mod ladder;
mod map;
mod policy;
mod position_features;
mod stalling;
mod target;
mod value;

use std::sync::LazyLock;

use belief::Belief;
pub use belief::encode_hands;
use hand_odds::HandOdds;
pub use ladder::LADDER;
use map::Map;
use position_features::PositionFeatures;
pub use value::ScoreOdds;

use super::evaluator::{any_deal, terminal_value};
use super::nn::{Features, Network, OptionSink, PolicyNet, Row, read_weights};
use super::{Evaluated, Evaluator, Ladder, MoveClass, ScoredMove, SearchConfig};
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
    pub fn features(
        &self,
        position: &Position,
        mv: Move,
        after: &Position,
    ) -> (Features, ScoreOdds) {
        let score = ScoreOdds::new(after, position.turn);
        (self.facts_after(position, mv, after).features(score), score)
    }

    /// What the mover knows of `after`, before it sees the cards that it has drawn.
    #[inline]
    fn facts_after<'a>(
        &self,
        position: &Position,
        mv: Move,
        after: &'a Position,
    ) -> PositionFeatures<'a> {
        let seat = position.turn;
        let mut map = self.map.clone();
        // Whatever a move changes, a figure of the mover comes or goes there.
        let old = position.figures[seat];
        let new = after.figures[seat];
        for field in ((old | new) & !(old & new)).iter() {
            map.update(after, seat, field);
        }
        map.mark_reach(after);
        let kept = self.hand.kept.beyond(position.cards_spent(mv).into());
        PositionFeatures::new(after, &map, seat, self.hand.with(kept, after.jokers[seat]))
    }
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

    const LADDER: Ladder = LADDER;
    const POLICY: PolicyNet = PolicyNet::at(BELIEF.output + 1, policy::INPUTS);

    fn new(weights: Vec<Row>) -> BloxEvaluator {
        BloxEvaluator { weights }
    }

    fn weights(&self) -> &[Row] {
        &self.weights
    }

    fn prepare(&self, position: &Position) -> Context {
        Context {
            map: Map::new(position),
            hand: HandOdds::for_mover(position),
        }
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
            let (features, score) = context.features(position, mv, &after);
            self.odds(score, &NET.run(&self.weights, &features).second)
        })
    }

    fn sampler(&self, view: &View) -> impl Fn(&mut Rng) -> Position {
        let seat = view.seat.expect("only a seat has a belief");
        let belief = Belief::new(&self.weights, &any_deal(view), seat);
        move |rng| {
            let mut position = Position::determinize(view, rng);
            belief.resample(&mut position, rng);
            position
        }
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
            LazyLock::new(|| BloxEvaluator::new(read_weights(include_bytes!("weights.bin"))));
        &EVALUATOR
    }
}
