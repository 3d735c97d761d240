//! Hidden cards and the order of the decks cannot change a computer's mind.

use blox_battle_line::internals::ai::nn::Scorer;
use blox_battle_line::internals::ai::{Evaluated, Evaluator, Ranker};
use blox_battle_line::internals::rules::{Seed, Stream, battle_line, blox};
use blox_battle_line::{Game, Level, Position};

use crate::search;

/// Visits each position of a game between Mediums, with a twin whose hidden cards are dealt anew.
fn each_pair_of_twins<R: Evaluated>(
    players: u8,
    options: &R::Options,
    seed: u128,
    mut visit: impl FnMut(&R, &R),
) {
    let mut position = R::deal(players, options, Seed(seed)).unwrap();
    let mut rng = Seed(seed).rng(Stream::Computer);
    while let Some(seat) = position.turn() {
        visit(
            &position,
            &R::determinize(&position.view(Some(seat)), &mut rng),
        );
        position.play_unchecked(Ranker::new(R::evaluator()).rank(&position, 4)[0].mv);
    }
}

fn check_answers<R: Evaluated<Data: Into<Position>>>(players: u8) {
    let mut seen = 0;
    let mut different = 0;
    each_pair_of_twins::<R>(players, &Default::default(), 1, |one, other| {
        seen += 1;
        if seen % 9 != 0 {
            return;
        }
        different += u32::from(one.to_data() != other.to_data());
        let [one, other] = [(one, "one"), (other, "other")].map(|(position, seed)| {
            Game::from_position(&position.to_data().into(), Some(seed)).unwrap()
        });
        let search = search(60, "secrets");
        for level in Level::ALL {
            assert_eq!(
                one.suggest(level, &search).unwrap(),
                other.suggest(level, &search).unwrap()
            );
        }
        assert_eq!(
            one.analyse(&search).unwrap(),
            other.analyse(&search).unwrap()
        );
    });
    assert!(different >= 5, "only {different} twins differed");
}

#[test]
fn twins_get_the_same_move_and_analysis() {
    for players in 2..=3 {
        check_answers::<battle_line::Position>(players);
    }
    for players in 2..=4 {
        check_answers::<blox::Position>(players);
    }
}

/// The players in a rollout are handed whole positions, so the evaluator itself must not peek.
fn check_evaluator<R: Evaluated>(players: u8, options: &R::Options, seed: u128) {
    let evaluator = R::evaluator();
    let opinions = |position: &R| {
        let context = evaluator.prepare(position);
        let mut moves = R::Moves::default();
        let mut scorer = Scorer::new(evaluator.weights(), R::Evaluator::POLICY);
        position.legal_moves(&mut moves);
        evaluator.encode_moves(position, &context, &moves, &mut scorer);
        let values: Vec<f32> = moves
            .iter()
            .map(|&mv| evaluator.value(position, &context, mv))
            .collect();
        assert!(
            values
                .iter()
                .chain(&scorer.scores)
                .all(|number| number.is_finite())
        );
        (scorer.scores, values)
    };
    each_pair_of_twins::<R>(players, options, seed, |one, other| {
        assert_eq!(opinions(one), opinions(other))
    });
}

#[test]
fn the_evaluator_reads_nothing_hidden() {
    let mut options = battle_line::Options::default();
    options.tactics = Some(true);
    for seed in 0..12 {
        check_evaluator::<battle_line::Position>(2 + seed as u8 % 2, &options, seed);
    }
    for players in 2..=4 {
        check_evaluator::<blox::Position>(players, &Default::default(), 0);
    }
}

fn check_sampler<R: Evaluated>(players: u8) {
    let mut rng = Seed(0).rng(Stream::Computer);
    each_pair_of_twins::<R>(players, &Default::default(), 2, |position, _| {
        let view = position.view(position.turn());
        let deal = R::evaluator().sampler(&view)(&mut rng);
        assert_eq!(deal.view(position.turn()), view);
        R::from_data(&deal.to_data(), Seed(0)).unwrap();
    });
}

#[test]
fn the_deals_of_a_search_fit_the_view() {
    for players in 2..=3 {
        check_sampler::<battle_line::Position>(players);
    }
    for players in 2..=4 {
        check_sampler::<blox::Position>(players);
    }
}
