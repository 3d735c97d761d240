//! How the evaluator of Blox learns.

use blox_battle_line::internals::ai::Evaluator;
use blox_battle_line::internals::ai::blox::{
    BELIEF, BloxEvaluator, NET, POINTS_PER_OUTPUT, encode_hands,
};
use blox_battle_line::internals::ai::nn::Row;
use blox_battle_line::internals::rules::blox::{Demolish, Move, Options, Position};
use blox_battle_line::internals::rules::{Rng, Rules, Seat, Seed};

use crate::gradient::Gradient;
use crate::loss::{cross_entropy, logistic, squared};
use crate::self_play::Trainable;

/// How much the next turns' points count beside the game's result.
const POINTS_WEIGHT: f32 = 0.004;
/// The hands dealt by chance, from which the belief must tell the real one.
const DECOYS: usize = 5;

impl Trainable for BloxEvaluator {
    const BELIEF_EVERY: u32 = 64;
    const REPLAYS: u32 = 1;

    fn deal(rng: &mut Rng) -> Position {
        let mut options = Options::default();
        if rng.below(8) == 0 {
            options.demolish = Demolish::UpTo;
        }
        let players = rng.pick(&[2, 2, 2, 2, 2, 2, 3, 4]);
        Position::deal(players, &options, Seed(rng.next_u32().into()))
            .expect("these options are valid")
    }

    fn epsilon(_: &Position) -> u32 {
        3
    }

    fn learn_value(&self, game: &[Position], mv: Move, target: f32, gradient: &mut Gradient) {
        let (features, score) = self.prepare(&game[0]).features(&game[0], mv, &game[1]);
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

    fn learn_belief(position: &Position, gradient: &mut Gradient, rng: &mut Rng) {
        let players = position.players();
        let seat = position.turn().expect("a choice has a mover");
        let rival = Seat((seat.0 + 1 + rng.below(u32::from(players) - 1) as u8) % players);
        let hand_in = |position: &Position| {
            position
                .view(Some(rival))
                .hand
                .expect("a seat sees its hand")
        };

        let view = position.view(Some(seat));
        let mut hands = vec![hand_in(position)];
        hands.extend((0..DECOYS).map(|_| hand_in(&Position::determinize(&view, rng))));
        let mut targets = [0.0; 1 + DECOYS];
        targets[0] = 1.0;
        gradient.add_policy_net(
            BELIEF,
            |sink| encode_hands(position, rival, &hands, sink),
            |scores| cross_entropy(scores, &targets),
        );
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
