//! The rules against a plain reference, and under random play. `docs/testing.md` has the long run.
#![cfg(test)]

mod blox_moves;
mod boards;
mod declared;
mod plain;
mod positions;
mod proofs;
mod random_play;

use blox_battle_line::internals::rules::{Rng, Seed, Stream};

fn rng(seed: &str) -> Rng {
    Seed::from_text(seed).rng(Stream::Computer)
}

fn one_in(odds: u32, rng: &mut Rng) -> bool {
    rng.below(odds) == 0
}
