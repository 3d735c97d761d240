//! The loops that are measured: uniformly random legal moves, from the deal to the result.

use blox_battle_line::internals::rules::{Rules, Seed, Stream, battle_line, blox};

/// A loop's name, and the function that plays so many games of it and returns their number of moves.
pub type Loop = (&'static str, fn(u32) -> u32);

pub const LOOPS: [Loop; 4] = [
    ("battle-line-troops", |games| play_battle_line(false, games)),
    ("battle-line-tactics", |games| play_battle_line(true, games)),
    ("blox-2", |games| {
        play::<blox::Position>(2, &blox::Options::default(), games)
    }),
    ("blox-4", |games| {
        play::<blox::Position>(4, &blox::Options::default(), games)
    }),
];

fn play_battle_line(tactics: bool, games: u32) -> u32 {
    let mut options = battle_line::Options::default();
    options.tactics = Some(tactics);
    play::<battle_line::Position>(2, &options, games)
}

fn play<R: Rules>(players: u8, options: &R::Options, games: u32) -> u32 {
    let mut rng = Seed(0).rng(Stream::Computer);
    let mut moves = R::Moves::default();
    let mut played = 0;
    for game in 0..games {
        let mut position =
            R::deal(players, options, Seed(game.into())).expect("the set-up is valid");
        while position.turn().is_some() {
            position.legal_moves(&mut moves);
            position.play_unchecked(rng.pick(&moves));
            played += 1;
        }
    }
    played
}
