//! The gradients against finite differences, and a run's files.

use std::ops::Range;

use blox_battle_line::internals::ai::nn::{Network, PolicyNet, Row};
use blox_battle_line::internals::ai::{Evaluated, Evaluator, MoveOf, Ranker, battle_line, blox};
use blox_battle_line::internals::rules::{self, Rng, Rules, Seed, Stream};
use clap::Parser;

use crate::gradient::Gradient;
use crate::loss::cross_entropy;
use crate::self_play::Trainable;
use crate::{Arguments, train};

/// The rows of each layer of `network`.
fn layers<const WIDTH: usize>(network: Network<WIDTH>) -> Vec<Range<usize>> {
    let first = network.first[0].start..network.second.start;
    let others = [network.second, network.outputs].map(|layer| layer.start..layer.end);
    [first].into_iter().chain(others).collect()
}

fn policy_layers(net: PolicyNet) -> [Range<usize>; 2] {
    [net.layer.start..net.layer.end, net.output..net.output + 1]
}

fn rng() -> Rng {
    Seed(0).rng(Stream::Computer)
}

/// The positions and the moves of a game that `evaluator` plays against itself.
fn a_game<E: Trainable>(evaluator: &E) -> (Vec<E::Game>, Vec<MoveOf<E>>) {
    let mut position = E::deal(None, &mut rng());
    let mut positions = vec![position];
    let mut moves = Vec::new();
    while position.turn().is_some() {
        let mv = Ranker::new(evaluator).rank(&position, 2)[0].mv;
        position.play_unchecked(mv);
        positions.push(position);
        moves.push(mv);
    }
    (positions, moves)
}

/// A part of an evaluator, with a loss of its own. One part may read what another makes, but does not train it.
#[derive(Clone, Copy, Debug)]
enum Part {
    Value,
    Belief,
    Policy,
}

/// The loss of `part` over some moves of a game, and its gradient.
fn loss_and_gradient<E: Trainable>(
    part: Part,
    weights: &[Row],
    game: &[E::Game],
    played: &[MoveOf<E>],
) -> (f64, Vec<Row>) {
    let evaluator = E::new(weights.to_vec().into());
    let mut gradient = Gradient::new(weights);
    for ply in (0..played.len() - 1).step_by(3) {
        let position = &game[ply];
        match part {
            Part::Value => evaluator.learn_value(&game[ply..], played[ply], 0.9, &mut gradient),
            Part::Belief => evaluator.learn_belief(position, &mut gradient),
            Part::Policy => {
                let mut moves = <E::Game as Rules>::Moves::default();
                position.legal_moves(&mut moves);
                let targets: Vec<f32> = moves
                    .iter()
                    .map(|&mv| f32::from(mv == played[ply]))
                    .collect();
                gradient.add_policy_net(
                    E::POLICY,
                    |sink| {
                        evaluator.encode_moves(position, &evaluator.prepare(position), &moves, sink)
                    },
                    |scores| cross_entropy(scores, &targets),
                );
            }
        }
    }
    (gradient.loss, gradient.rows)
}

/// Takes a small step along each layer's gradient, which must change the loss by as much as the gradient says.
fn check_gradient<R: Evaluated<Evaluator: Trainable>>(
    part: Part,
    layers: impl IntoIterator<Item = Range<usize>>,
) {
    // A smaller step would be lost in the rounding of the fixed-point layers.
    const STEP: f32 = 0.05;
    let weights = R::evaluator().weights();
    let (game, moves) = a_game(R::evaluator());
    let (_, gradient) = loss_and_gradient::<R::Evaluator>(part, weights, &game, &moves);
    for layer in layers {
        let squares = gradient[layer.clone()].iter().map(|row| row.dot(*row));
        let length = squares.sum::<f32>().sqrt();
        let loss_after = |step: f32| {
            let mut moved = weights.to_vec();
            for row in layer.clone() {
                moved[row] = moved[row] + gradient[row] * (step / length);
            }
            loss_and_gradient::<R::Evaluator>(part, &moved, &game, &moves).0
        };
        let slope = (loss_after(STEP) - loss_after(-STEP)) as f32 / (2.0 * STEP);
        assert!(
            (slope / length - 1.0).abs() < 0.05,
            "{part:?}, rows {layer:?}: {slope}, not {length}"
        );
    }
}

#[test]
fn the_gradient_of_battle_line_matches_finite_differences() {
    use battle_line::{BELIEF, BattleLineEvaluator, FLAG_NET, TABLE_NET};
    use rules::battle_line::Position;
    check_gradient::<Position>(Part::Value, layers(FLAG_NET));
    check_gradient::<Position>(Part::Value, layers(TABLE_NET));
    check_gradient::<Position>(Part::Belief, policy_layers(BELIEF));
    check_gradient::<Position>(Part::Policy, policy_layers(BattleLineEvaluator::POLICY));
}

#[test]
fn the_gradient_of_blox_matches_finite_differences() {
    use blox::{BELIEF, BloxEvaluator, NET};
    use rules::blox::Position;
    check_gradient::<Position>(Part::Value, layers(NET));
    check_gradient::<Position>(Part::Belief, Some(BELIEF.start..BELIEF.end));
    check_gradient::<Position>(Part::Policy, policy_layers(BloxEvaluator::POLICY));
}

#[test]
fn a_run_keeps_the_weights_it_starts_from_and_resumes() {
    const SHIPPED: &str = "src/ai/blox/weights.bin";
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    for games in ["1", "2"] {
        let words = [
            "train", "blox", path, "--from", SHIPPED, "--rate", "0", "--batch", "1", "--games",
            games,
        ];
        train::<blox::BloxEvaluator>(&Arguments::parse_from(words)).unwrap();
    }
    let curve = std::fs::read_to_string(folder.path().join("curve.log")).unwrap();
    assert_eq!(curve.lines().count(), 2, "{curve}");
    assert_eq!(
        crate::Checkpoint::load(folder.path())
            .unwrap()
            .unwrap()
            .games,
        2
    );

    let written = std::fs::read(folder.path().join("weights.bin")).unwrap();
    assert!(
        written == std::fs::read(SHIPPED).unwrap(),
        "the weights changed"
    );
}
