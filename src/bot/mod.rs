//! Computer players. They are handed a view, never the position, and read no clock.

use serde::{Deserialize, Serialize};

use crate::rules::{Rng, Rules, Seat};

/// How well a computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Level {
    /// Plays plausibly, and a newcomer can beat it.
    Easy,
}

/// The move that gains most at once by the game's own count, for the seat whose view this is.
pub fn choose<R: Rules>(view: &R::View, seat: Seat, rng: &mut Rng) -> R::Move {
    let position = R::imagine(view, rng);
    let mut moves = R::Moves::default();
    position.legal_moves(&mut moves);
    let worth = |mv: R::Move, lot: u32| {
        let mut after = position;
        after.play_unchecked(mv);
        (after.standing(seat), lot)
    };
    moves.iter().copied().max_by_key(|&mv| worth(mv, rng.next_u32())).expect("the mover has a legal move")
}
