//! One deal, played on without search.

use super::SearchConfig;
use crate::ai::maths::sigmoid;
use crate::ai::{Evaluator, Ranker, share_of_win};
use crate::rules::{Rules, Seat};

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
            position.play_unchecked(mv);
            continue;
        }
        let best = ranker.rank(&position, config.width)[0];
        if mover == seat {
            turns_left -= 1;
            if turns_left == 0 || best.value.abs() > config.decided {
                return sigmoid(best.value);
            }
        }
        position.play_unchecked(best.mv);
    }
    share_of_win(&position, seat).expect("the game is over")
}
