//! One deal, played on without search.

use super::SearchConfig;
use crate::ai::maths::sigmoid;
use crate::ai::{Evaluator, MoveOf, Ranker, share_of_win};
use crate::rules::{Rules, Seat};

/// The mover's chance in a [`rollout`] that begins with `mv`.
pub fn rollout_after<E: Evaluator>(
    ranker: &mut Ranker<E>,
    mut position: E::Game,
    mv: MoveOf<E>,
    config: &SearchConfig,
) -> f32 {
    let seat = position.turn().expect("a move has a mover");
    play::<E>(&mut position, mv);
    rollout(ranker, position, seat, config)
}

/// Plays on until `seat` has begun `config.turns` turns or the game is as good as decided, and returns the chance
/// that `seat` then wins. Every seat plays from its own knowledge alone.
pub fn rollout<E: Evaluator>(
    ranker: &mut Ranker<E>,
    mut position: E::Game,
    seat: Seat,
    config: &SearchConfig,
) -> f32 {
    let mut turns_left = config.turns;
    while let Some(mover) = position.turn() {
        if !E::begins_turn(&position) {
            let mv = ranker.policy_move(&position);
            play::<E>(&mut position, mv);
            continue;
        }
        let best = ranker.rank(&position, config.width)[0];
        if mover == seat {
            turns_left -= 1;
            if turns_left == 0 || best.value.abs() > config.decided {
                return sigmoid(best.value);
            }
        }
        play::<E>(&mut position, best.mv);
    }
    share_of_win(&position, seat).expect("the game is over")
}

/// Seats draw from opposite ends of a deck. So a seat gets the same cards after every candidate, however many its
/// rival takes, and more of the luck cancels out.
fn play<E: Evaluator>(position: &mut E::Game, mv: MoveOf<E>) {
    let mover = position.turn();
    position.play_unchecked(mv);
    if position.turn() != mover {
        E::reverse_decks(position);
    }
}
