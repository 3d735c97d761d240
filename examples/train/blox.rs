//! How the evaluator of Blox learns.

use blox_battle_line::internals::ai::Evaluator;
use blox_battle_line::internals::ai::blox::{
    BELIEF, BloxEvaluator, NET, POINTS_PER_OUTPUT, ScoreOdds, hand_number,
};
use blox_battle_line::internals::ai::nn::Row;
use blox_battle_line::internals::rules::blox::{Demolish, Move, Options, Position};
use blox_battle_line::internals::rules::{Rng, Rules, Seat, Seed};

use crate::gradient::Gradient;
use crate::loss::{logistic, squared};
use crate::self_play::Trainable;

/// How much the next turns' points count beside the game's result.
const POINTS_WEIGHT: f32 = 0.004;

impl Trainable for BloxEvaluator {
    const BELIEF_EVERY: u32 = 16;
    const REPLAYS: u32 = 1;

    fn deal(players: Option<u8>, rng: &mut Rng) -> Position {
        let mut options = Options::default();
        if rng.below(8) == 0 {
            options.demolish = Demolish::UpTo;
        }
        let players = players.unwrap_or(rng.pick(&[2, 2, 2, 2, 2, 2, 3, 4]));
        Position::deal(players, &options, Seed(rng.next_u32().into()))
            .expect("these options are valid")
    }

    fn epsilon(_: &Position) -> u32 {
        3
    }

    fn learn_value(&self, game: &[Position], mv: Move, target: f32, gradient: &mut Gradient) {
        let score = ScoreOdds::new(&game[1], game[0].turn().expect("a move has a mover"));
        let context = self.prepare(&game[0]);
        let features = context.after(&game[0], mv, &game[1]).features(score);
        let activations = NET.run(self.weights(), &features);
        let d_value = gradient.count(1.0, logistic(self.odds(score, &activations.second), target));

        let mut d_outputs = vec![d_value * score.per_point * POINTS_PER_OUTPUT, d_value];
        for points in points_to_come(game) {
            let predicted = NET.output(self.weights(), &activations.second, d_outputs.len());
            d_outputs.push(gradient.count(
                POINTS_WEIGHT,
                squared(predicted, points / POINTS_PER_OUTPUT),
            ));
        }
        gradient.add_network(&NET, &features, &activations, &d_outputs, Row::default());
    }

    fn learn_belief(&self, position: &Position, gradient: &mut Gradient) {
        let context = self.prepare(position);
        for (rival, evidence) in context.evidence(position) {
            let hand = position.view(Some(rival)).hand;
            let hand = hand_number(hand.expect("a seat sees its hand"));
            let belief = &context.beliefs[rival];
            gradient.loss -= f64::from(belief.weight(hand).ln());
            let d_logarithms = Row::from_fn(|lane| {
                let clue = evidence.clues[lane];
                belief.chance(clue) - f32::from(clue.contains(hand))
            });
            gradient.add_layer(BELIEF, &evidence.features, d_logarithms);
        }
    }
}

/// After the first move: the mover's points in one round, the next seat's, and the mover's gain on it in four.
fn points_to_come(game: &[Position]) -> [f32; 3] {
    let players = game[0].players();
    let seat = game[0].turn().expect("a move has a mover");
    let next = Seat((seat.0 + 1) % players);
    let score = |position: &Position, seat: Seat| (position.standing(seat) >> 8) as f32;
    let points = |seat: Seat, rounds: usize| {
        let later = (1 + rounds * usize::from(players)).min(game.len() - 1);
        score(&game[later], seat) - score(&game[1], seat)
    };
    [
        points(seat, 1),
        points(next, 1),
        points(seat, 4) - points(next, 4),
    ]
}
