//! Keeps a phase from dragging on. To trade knock-offs, or to wait for a rival to commit itself, can be as good as
//! anything, but it is no fun to sit through.

use super::Context;
use super::target::Kind;
use crate::ai::ScoredMove;
use crate::ai::maths::sigmoid;
use crate::rules::Rules;
use crate::rules::blox::{IDLE_ROUNDS, Move, Position};

/// The rounds without a demolition or a build that pass before a computer hurries.
const PATIENT_ROUNDS: u16 = 4;
/// The chance of winning that it will give up for progress in the last round before the idle limit. Log-odds would not
/// do: in a game that is as good as decided, they differ widely between moves that are equally harmless.
const LAST_SACRIFICE: f32 = 0.6;
/// Moves whose [`progress`] differs by less than this count as alike.
const SIMILAR_PROGRESS: f32 = 0.1;

/// In a phase that has gone idle, keeps only the moves that do most to get it going, of those that cost little.
pub fn drop_stalling_moves(
    position: &Position,
    context: &Context,
    ranked: &mut Vec<ScoredMove<Move>>,
) {
    let rounds = position.idle / u16::from(position.players);
    let overdue = rounds.saturating_sub(PATIENT_ROUNDS);
    if overdue == 0 {
        return;
    }
    let urgency = f32::from(overdue) / f32::from(IDLE_ROUNDS - 1 - PATIENT_ROUNDS);
    let lowest_chance = sigmoid(ranked[0].value) - LAST_SACRIFICE * urgency * urgency;
    ranked.retain(|scored| sigmoid(scored.value) >= lowest_chance);

    let progress = |scored: &ScoredMove<Move>| progress(position, context, scored.mv);
    let most = ranked.iter().map(progress).fold(0.0, f32::max);
    ranked.retain(|scored| progress(scored) >= most - SIMILAR_PROGRESS);
}

/// 2 for a demolition or a build. Otherwise about the chance of one at the mover's next turn.
fn progress(position: &Position, context: &Context, mv: Move) -> f32 {
    if matches!(mv, Move::Demolish { .. } | Move::Build { .. }) {
        return 2.0;
    }
    let seat = position.turn;
    let mut after = *position;
    after.play_unchecked(mv);
    let facts = context.after(position, mv, &after);
    let towers = &facts.prospects[seat].threats[Kind::Tower as usize];
    let at_once = facts.hand.chance(towers.paid | facts.builds(seat));
    let soon = facts.hand.chance(towers.near_paid) + facts.hand.chance(towers.near_almost);
    at_once.max(soon / 4.0)
}
