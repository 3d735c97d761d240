//! The evaluator of Battle Line. It works out what each side can become, has a network turn that into the chance
//! of each flag, and combines the flags into the chance of the game.

mod belief;
mod draw_odds;
mod fit;
mod flag_chances;
mod flag_features;
mod global_features;
pub mod habits;
mod ladder;
mod lanes;
mod line;
mod neighbours;
mod overlap;
mod policy;
mod position_features;
mod race_features;
mod side_potential;
mod table_features;
mod value;

use std::sync::LazyLock;

use belief::Belief;
pub use belief::{encode_hidden, hidden_troops};
pub use flag_chances::flag_chances;
pub use ladder::LADDER;
pub use line::Line;
pub use position_features::{PositionFeatures, owners, sides_of};
pub use value::{FlagOutput, FlagValues, Pooled};

use super::evaluator::{any_deal, terminal_value};
use super::nn::{Calibration, Network, OptionSink, PolicyNet, Weights, read_weights};
use super::{Evaluated, Evaluator, Habit, Ladder, MoveClass, SearchConfig};
use crate::rules::battle_line::{Move, Position, Step, View};
use crate::rules::{Rng, Rules};

/// Weighs one flag. Its outputs are the [`FlagOutput`]s.
pub const FLAG_NET: Network<10> = Network::at(0, flag_features::INPUTS, 4);
/// Corrects the log-odds that the flags give.
pub const TABLE_NET: Network<4> = Network::at(FLAG_NET.outputs.end, table_features::INPUTS, 1);
/// Guesses a rival's hand.
pub const BELIEF: PolicyNet = PolicyNet::at(TABLE_NET.outputs.end, belief::INPUTS);

static WEIGHTS: &[u8] = include_bytes!("weights.bin");

/// The evaluator.
pub struct BattleLineEvaluator {
    weights: Weights,
}

impl BattleLineEvaluator {
    /// The flags of `position`, as its mover sees them.
    fn flag_values(&self, position: &Position) -> FlagValues {
        FlagValues::new(
            &self.weights,
            position,
            PositionFeatures::new(position, position.turn),
            None,
        )
    }
}

impl Evaluator for BattleLineEvaluator {
    type Game = Position;
    /// `None` before a draw, which a rollout makes by policy alone.
    type Context = Option<FlagValues>;

    const LADDER: Ladder<Position> = LADDER;
    const HABITS: &[Habit<Position>] = habits::ALL;
    const POLICY: PolicyNet = PolicyNet::at(BELIEF.output + 1, policy::INPUTS);

    fn new(weights: Weights) -> BattleLineEvaluator {
        BattleLineEvaluator { weights }
    }

    fn weights(&self) -> &Weights {
        &self.weights
    }

    fn prepare(&self, position: &Position) -> Option<FlagValues> {
        (position.step != Step::Draw && position.scout.draws == 0)
            .then(|| self.flag_values(position))
    }

    fn encode_moves(
        &self,
        position: &Position,
        context: &Option<FlagValues>,
        moves: &[Move],
        sink: &mut dyn OptionSink,
    ) {
        match context {
            Some(flags) => policy::encode_moves(position, flags, moves, sink),
            None => policy::encode_draws(position, moves, sink),
        }
    }

    fn value(&self, position: &Position, context: &Option<FlagValues>, mv: Move) -> f32 {
        if let Move::Draw(deck) = mv {
            return self
                .flag_values(position)
                .value(&self.weights, position, Some(deck));
        }
        let seat = position.turn;
        let mut after = *position;
        after.play_unchecked(mv);
        terminal_value(&after, seat).unwrap_or_else(|| {
            let (facts, earlier) = match (mv, context) {
                (Move::Play(card, flag), Some(earlier)) if card.is_troop() => {
                    (earlier.facts.after_troop(&after, flag), Some(earlier))
                }
                _ => (PositionFeatures::new(&after, seat), None),
            };
            FlagValues::new(&self.weights, &after, facts, earlier).value(
                &self.weights,
                &after,
                None,
            )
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

    fn reverse_decks(position: &mut Position) {
        for deck in [&mut position.troop_deck[..], &mut position.tactic_deck[..]] {
            if !position.scouted.iter().any(|card| deck.contains(card)) {
                deck.reverse();
            }
        }
    }

    fn begins_turn(position: &Position) -> bool {
        position.step == Step::Play
    }

    fn search_config(position: &Position) -> SearchConfig {
        ladder::search_config(position)
    }

    fn family(mv: Move) -> Option<u8> {
        match mv {
            Move::Play(card, _) if card.is_troop() => Some(card.0),
            Move::Redeploy(card, _) | Move::Traitor(card, _) => Some(card.0),
            _ => None,
        }
    }

    fn classify(position: &Position, mv: Move) -> MoveClass {
        ladder::classify(position, mv)
    }

    fn forget_cards(position: &mut Position, forgetfulness: f32, rng: &mut Rng) {
        ladder::forget_cards(position, forgetfulness, rng);
    }
}

impl Evaluated for Position {
    type Evaluator = BattleLineEvaluator;

    fn evaluator() -> &'static BattleLineEvaluator {
        static EVALUATOR: LazyLock<BattleLineEvaluator> =
            LazyLock::new(|| BattleLineEvaluator::new(read_weights(WEIGHTS).into()));
        &EVALUATOR
    }

    fn calibration(players: u8) -> Calibration {
        Calibration::read(WEIGHTS, players)
    }
}
