//! One harness that plays seeded random games of both kinds, under every set-up.
//!
//! Every game gets the cheap checks. The first game of each set-up, and every 499th, also gets the costly ones.

mod battle_line;
mod blox;
mod claims;
mod round_trips;

use std::collections::{BTreeSet, HashSet};
use std::fmt::Debug;
use std::hash::Hash;

use blox_battle_line::internals::rules::{Rng, Rules, Seat, Seed};
use blox_battle_line::{Game, Happening, Move, Position, Setup};

use crate::{one_in, rng};

/// A prime, so that the sample goes through all set-ups.
const SAMPLE_STRIDE: u32 = 499;

/// What the harness needs to know of a game.
pub trait Subject:
    Rules<Move: Hash + Into<Move>, Event: Into<Happening>, Data: Into<Position>>
{
    /// How many combinations of players and options there are.
    const SETUPS: u32;
    /// More moves than the rules let a game have.
    const TOO_LONG: usize;
    /// Events, and reasons of results, that the sample must meet for its checks to mean much.
    const TO_MEET: &str;

    /// The set-up of a game. Numbers in a row go through all of them.
    fn setup(number: u32, rng: &mut Rng) -> (u8, Self::Options);
    fn api_setup(players: u8, options: Self::Options) -> Setup;
    /// Whether a move is one that uniformly random play makes too seldom.
    fn is_rare(mv: Self::Move) -> bool;
    /// Asserts that no card or block has appeared or vanished, and that the hands have their size.
    fn check_pieces(&self);
    /// Holds the rules that only this game has against the plain reference, given the legal moves.
    fn check_against_reference(&self, _legal: &[Self::Move]) {}
    /// All the legal moves, and many more that are nearly legal or not at all.
    fn conceivable_moves(&self) -> Vec<Self::Move>;
    /// A position and a move that `viewer` cannot tell from these, with the hidden cards mixed up.
    fn twin(&self, mv: Self::Move, viewer: Option<Seat>, rng: &mut Rng) -> (Self, Self::Move);
}

#[test]
fn battle_line() {
    play_games::<blox_battle_line::internals::rules::battle_line::Position>();
}

#[test]
fn blox() {
    play_games::<blox_battle_line::internals::rules::blox::Position>();
}

#[derive(Default)]
struct Tally {
    moves: usize,
    sampled_games: usize,
    sampled_moves: usize,
    /// Twins that differ from their original.
    true_twins: usize,
    met: BTreeSet<String>,
}

impl Tally {
    fn meet(&mut self, variant: impl Debug) {
        self.met
            .extend(format!("{variant:?}").split(' ').next().map(str::to_owned));
    }
}

fn play_games<R: Subject>() {
    // `GAMES` counts the games of both kinds.
    let games = std::env::var("GAMES").map_or(5000, |games| {
        games.parse::<u32>().expect("GAMES is a number")
    }) / 2;
    let mut tally = Tally::default();
    for number in 0..games {
        let played = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            play_game::<R>(number, &mut tally)
        }));
        assert!(played.is_ok(), "the game with the seed \"{number}\" failed");
    }
    let Tally {
        moves,
        sampled_games,
        sampled_moves,
        true_twins,
        met,
    } = tally;
    println!(
        "{games} games of {moves} moves; all checks on {sampled_games} games of {sampled_moves} moves"
    );
    let missed: Vec<&str> = R::TO_MEET
        .split_whitespace()
        .filter(|&name| !met.contains(name))
        .collect();
    assert!(missed.is_empty(), "the sample never met {missed:?}");
    assert!(
        true_twins > sampled_moves / 2,
        "only {true_twins} twins differed"
    );
}

fn play_game<R: Subject>(number: u32, tally: &mut Tally) {
    let seed = number.to_string();
    let mut rng = rng(&seed);
    let (players, options) = R::setup(number, &mut rng);
    let mut position = R::deal(players, &options, Seed::from_text(&seed)).unwrap();
    let sampled = number < R::SETUPS || number.is_multiple_of(SAMPLE_STRIDE);
    let mut game = sampled.then(|| Game::new(R::api_setup(players, options).seed(&seed)).unwrap());
    let favours_rare = one_in(2, &mut rng);

    let mut moves = R::Moves::default();
    for count in 0.. {
        assert!(count < R::TOO_LONG, "the game does not end");
        position.legal_moves(&mut moves);
        let over = position.turn().is_none();
        assert_eq!(
            (moves.is_empty(), position.outcome().is_some()),
            (over, over),
            "{position:?}"
        );
        if sampled || over || one_in(8, &mut rng) {
            position.check_pieces();
        }
        if sampled && (over || one_in(4, &mut rng)) {
            check_acceptance(&position, &moves);
        }
        if sampled {
            position.check_against_reference(&moves);
        }
        if over {
            break;
        }
        let mv = choose::<R>(&moves, favours_rare, &mut rng);
        if let Some(game) = &mut game {
            round_trips::check_text(&position, &moves, &seed);
            check_secrets(&position, mv, &mut rng, tally);
            round_trips::check_play_and_undo(game, &position, mv, &mut rng);
            tally.sampled_moves += 1;
        }
        position
            .try_play(mv)
            .unwrap_or_else(|refusal| panic!("{mv} is listed, but {refusal}"));
        tally.moves += 1;
    }
    if let Some(game) = game {
        round_trips::check_text(&position, &moves, &seed);
        round_trips::check_record(&game);
        assert_eq!(game.result(), position.outcome());
        tally.meet(position.outcome().unwrap().reason);
        tally.sampled_games += 1;
    }
}

fn choose<R: Subject>(moves: &[R::Move], favours_rare: bool, rng: &mut Rng) -> R::Move {
    let tries = if favours_rare { 12 } else { 0 };
    (0..tries)
        .map(|_| rng.pick(moves))
        .find(|&mv| R::is_rare(mv))
        .unwrap_or_else(|| rng.pick(moves))
}

/// A move is accepted exactly when it is listed, and none is listed twice.
pub fn check_acceptance<R: Subject>(position: &R, moves: &[R::Move]) {
    let mut accepted = position.conceivable_moves();
    accepted.retain(|&mv| position.check(mv).is_ok());
    let listed: HashSet<R::Move> = moves.iter().copied().collect();
    assert_eq!(listed.len(), moves.len(), "{moves:?}");
    assert_eq!(
        accepted.into_iter().collect::<HashSet<R::Move>>(),
        listed,
        "{position:?}"
    );
}

/// What a seat cannot know makes no difference to what it sees before, during and after a move.
fn check_secrets<R: Subject>(position: &R, mv: R::Move, rng: &mut Rng, tally: &mut Tally) {
    let players = position.players();
    let viewer =
        Some(Seat(rng.below(u32::from(players) + 1) as u8)).filter(|seat| seat.0 < players);
    let watch = |mut position: R, mv: R::Move| {
        let (before, mut events) = (position.view(viewer), Vec::new());
        position.check(mv).unwrap();
        position.play_with(mv, &mut |event| events.push(R::redact(event, viewer)));
        (before, events, position.view(viewer))
    };
    let (twin, twin_move) = position.twin(mv, viewer, rng);
    let seen = watch(*position, mv);
    assert_eq!(seen, watch(twin, twin_move), "{mv}, seen by {viewer:?}");
    tally.true_twins += usize::from(twin.to_data() != position.to_data());

    let (view, events, _) = seen;
    let determinized = R::determinize(&view, rng);
    determinized.check_pieces();
    assert_eq!(determinized.view(viewer), view);
    events.into_iter().for_each(|event| tally.meet(event));
}
