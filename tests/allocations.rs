//! Listing, checking and playing moves takes nothing from the heap.
#![cfg(test)]

use std::hint::black_box;

use allocation_counter::measure;
use blox_battle_line::internals::rules::{Rules, Seed, Stream, battle_line, blox};

fn assert_play_never_allocates<R: Rules>(options: R::Options) {
    let mut rng = Seed(0).rng(Stream::Computer);
    for (game, players) in (0..300).zip(R::PLAYERS.cycle()) {
        let mut position = R::deal(players, &options, Seed(game)).unwrap();
        let playing = measure(|| {
            let mut moves = R::Moves::default();
            while position.turn().is_some() {
                position.legal_moves(&mut moves);
                position.try_play(rng.pick(&moves)).unwrap();
            }
        });
        assert_eq!(playing.count_total, 0, "game {game}");
        let viewing = measure(|| drop(black_box(position.view(None))));
        assert!(viewing.count_total > 0, "the counter misses a view's lists");
    }
}

#[test]
fn battle_line() {
    let mut options = battle_line::Options::default();
    options.tactics = Some(true);
    assert_play_never_allocates::<battle_line::Position>(options);
}

#[test]
fn blox() {
    assert_play_never_allocates::<blox::Position>(blox::Options::default());
}
