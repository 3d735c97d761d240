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
fn layers(network: Network) -> Vec<Range<usize>> {
    let layers = network
        .first
        .into_iter()
        .chain([network.second, network.outputs]);
    layers.map(|layer| layer.start..layer.end).collect()
}

fn policy_layers(net: PolicyNet) -> [Range<usize>; 2] {
    [net.layer.start..net.layer.end, net.output..net.output + 1]
}

fn rng() -> Rng {
    Seed(0).rng(Stream::Computer)
}

/// The positions and the moves of a game that `evaluator` plays against itself.
fn a_game<E: Trainable>(evaluator: &E) -> (Vec<E::Game>, Vec<MoveOf<E>>) {
    let mut position = E::deal(&mut rng());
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

/// The loss of value, belief and policy over some moves of a game, and its gradient. The policy reads what the
/// value makes of the flags but does not train it, so its features come from `frozen`.
fn loss_and_gradient<E: Trainable>(
    frozen: &E,
    weights: &[Row],
    game: &[E::Game],
    played: &[MoveOf<E>],
) -> (f64, Vec<Row>) {
    let evaluator = E::new(weights.to_vec());
    let mut gradient = Gradient::new(weights);
    for ply in (0..played.len() - 1).step_by(7) {
        let position = &game[ply];
        evaluator.learn_value(&game[ply..], played[ply], 0.9, &mut gradient);
        E::learn_belief(position, &mut gradient, &mut rng());

        let mut moves = <E::Game as Rules>::Moves::default();
        position.legal_moves(&mut moves);
        let targets: Vec<f32> = moves
            .iter()
            .map(|&mv| f32::from(mv == played[ply]))
            .collect();
        gradient.add_policy_net(
            E::POLICY,
            |sink| frozen.encode_moves(position, &frozen.prepare(position), &moves, sink),
            |scores| cross_entropy(scores, &targets),
        );
    }
    (gradient.loss, gradient.rows)
}

/// Takes a small step along each layer's gradient, which must change the loss by as much as the gradient says.
fn check_gradient<R: Evaluated<Evaluator: Trainable>>(layers: Vec<Range<usize>>) {
    const STEP: f32 = 0.0005;
    let weights = R::evaluator().weights();
    let (game, moves) = a_game(R::evaluator());
    let (loss, gradient) = loss_and_gradient(R::evaluator(), weights, &game, &moves);
    for layer in layers {
        let length = gradient[layer.clone()]
            .iter()
            .map(|row| row.dot(*row))
            .sum::<f32>()
            .sqrt();
        let loss_after = |step: f32| {
            let mut moved = weights.to_vec();
            for row in layer.clone() {
                moved[row] = moved[row] + gradient[row] * (step / length);
            }
            loss_and_gradient(R::evaluator(), &moved, &game, &moves).0
        };
        // Some features switch at a threshold of a flag's chance, and a step to one side may cross one.
        let [above, below] = [STEP, -STEP].map(|step| (loss_after(step) - loss) as f32 / step);
        let slopes = [(above + below) / 2.0, above, below];
        let matches = |slope: &f32| (slope / length - 1.0).abs() < 0.05;
        assert!(
            slopes.iter().any(matches),
            "rows {layer:?}: {slopes:?}, not {length}"
        );
    }
}

#[test]
fn the_gradient_of_battle_line_matches_finite_differences() {
    let mut rows = layers(battle_line::FLAG_NET);
    rows.extend(layers(battle_line::TABLE_NET));
    rows.extend(policy_layers(battle_line::BELIEF));
    rows.extend(policy_layers(battle_line::BattleLineEvaluator::POLICY));
    check_gradient::<rules::battle_line::Position>(rows);
}

#[test]
fn the_gradient_of_blox_matches_finite_differences() {
    let mut rows = layers(blox::NET);
    rows.extend(policy_layers(blox::BELIEF));
    rows.extend(policy_layers(blox::BloxEvaluator::POLICY));
    check_gradient::<rules::blox::Position>(rows);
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
