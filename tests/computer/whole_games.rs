//! A table of computers always finishes.

use blox_battle_line::battle_line::{self, ClaimTime, Terrain};
use blox_battle_line::blox::{self, Demolish};
use blox_battle_line::internals::rules::{Seed, Stream};
use blox_battle_line::{Game, Level, Seat, Setup};

use crate::search;

/// Every number of players, and every value of every option.
fn setups() -> Vec<Setup> {
    let mut setups = Vec::new();
    for players in 2..=3 {
        for variant in 0..4 {
            let mut options = if variant == 2 {
                battle_line::Options::seven_card()
            } else {
                Default::default()
            };
            options.tactics = Some(variant > 0);
            if variant == 3 {
                options.claim = ClaimTime::TurnStart;
                options.terrain = Terrain::Locks;
            }
            setups.push(Setup::battle_line_with(players, options));
        }
    }
    for players in 2..=4 {
        let mut options = blox::Options::default();
        let fields: Vec<String> = options
            .board
            .to_string()
            .split_whitespace()
            .map(Into::into)
            .collect();
        let scrambled: Vec<&str> = (0..81).map(|at| fields[at * 7 % 81].as_str()).collect();
        options.demolish = Demolish::UpTo;
        options.board = scrambled.join(" ").parse().unwrap();
        setups.extend([Setup::blox(players), Setup::blox_with(players, options)]);
    }
    setups
}

/// Plays to the end, and returns the winners. A seat with no level plays at random.
fn finish(setup: Setup, seed: &str, level_of: impl Fn(Seat) -> Option<Level>) -> Vec<Seat> {
    let mut game = Game::new(setup.seed(seed)).unwrap();
    let mut rng = Seed::from_text(seed).rng(Stream::Computer);
    while let Some(seat) = game.turn() {
        let search = search(12, &format!("{seed} {}", game.move_count()));
        let random = rng.pick(&game.legal_moves());
        game.play(level_of(seat).map_or(random, |level| game.suggest(level, &search).unwrap()))
            .unwrap();
        assert!(
            game.move_count() < 1000,
            "no end in sight:\n{}",
            game.save()
        );
    }
    game.result().unwrap().winners
}

#[test]
fn every_level_finishes_every_kind_of_game() {
    for (number, setup) in setups().into_iter().enumerate() {
        for level in Level::ALL {
            assert!(!finish(setup.clone(), &number.to_string(), |_| Some(level)).is_empty());
        }
    }
}

/// Random moves also lead to tables that the evaluators never saw in training.
#[test]
fn easy_beats_random_moves_and_medium_beats_easy() {
    for (better, worse) in [(Level::Easy, None), (Level::Medium, Some(Level::Easy))] {
        let wins = (0..).zip(setups()).filter(|(number, setup)| {
            let level_of = |seat: Seat| {
                if seat == Seat(number % 2) {
                    Some(better)
                } else {
                    worse
                }
            };
            finish(setup.clone(), &number.to_string(), level_of) == [Seat(number % 2)]
        });
        let wins = wins.count();
        let games = setups().len();
        assert!(3 * wins >= 2 * games, "{better:?} won {wins} of {games}");
    }
}
