//! The lower levels, which err as people do: they weigh only the moves that catch their eye, and lose track of
//! the cards that are gone.

use super::maths::{insert_ranked, uniform};
use super::taste::appeal;
use super::{Evaluator, MoveOf, Ranker, ScoredMove, Taste};
use crate::rules::Rng;

/// What a lower level lacks.
#[derive(Clone, Copy, Debug)]
pub struct Handicap {
    /// The moves that it notices, and so weighs.
    pub noticed: usize,
    /// The most that chance adds to a move's policy score. A move that trails by more is never noticed first.
    pub noise: f32,
    /// The chance that it forgets a card that is gone.
    pub forgetfulness: f32,
    /// The chance, at each turn, that it thinks of [`MoveClass::Aggressive`] moves at all.
    pub aggression: f32,
}

/// How a lower level treats a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MoveClass {
    /// It may notice the move or not.
    Ordinary,
    /// The move spends something scarce. It is noticed exactly when it is the best, so that it is neither
    /// squandered nor kept for ever.
    Costly,
    /// The move takes one more of something scarce, which a lower level would never get round to using.
    Hoarding,
    /// The move spoils a rival's game more than a beginner enjoys.
    Aggressive,
}

impl Handicap {
    /// One of `ranked`, the moves of `position` in the order of their value to one who forgets nothing.
    pub(super) fn choose<E: Evaluator>(
        &self,
        evaluator: &E,
        mut position: E::Game,
        ranked: &[ScoredMove<MoveOf<E>>],
        tastes: &[Taste<E::Game>],
        rng: &mut Rng,
    ) -> MoveOf<E> {
        let best = ranked[0].mv;
        let is_aggressive = uniform(rng) < self.aggression;
        let may_notice = |&mv: &MoveOf<E>| match E::classify(&position, mv) {
            MoveClass::Ordinary => true,
            MoveClass::Costly | MoveClass::Hoarding => false,
            MoveClass::Aggressive => is_aggressive,
        };
        let moves: Vec<_> = ranked
            .iter()
            .map(|scored| scored.mv)
            .filter(may_notice)
            .collect();

        // A draw at random would look silly, so the rest of a turn is played with care.
        if !E::begins_turn(&position) {
            return moves.first().copied().unwrap_or(best);
        }

        E::forget_cards(&mut position, self.forgetfulness, rng);
        let context = evaluator.prepare(&position);
        let mut noticed = Vec::new();
        let mut ranker = Ranker::new(evaluator);
        for (&mv, score) in moves
            .iter()
            .zip(ranker.policy_scores(&position, &context, &moves))
        {
            let salience = appeal(tastes, &position, mv, |taste| taste.salience);
            let value = score + salience + self.noise * uniform(rng);
            insert_ranked(
                &mut noticed,
                ScoredMove { mv, value },
                self.noticed,
                |scored| scored.value,
            );
        }
        if noticed.is_empty() || E::classify(&position, best) == MoveClass::Costly {
            noticed.push(ranked[0]);
        }

        for scored in &mut noticed {
            scored.value = evaluator.value(&position, &context, scored.mv)
                + appeal(tastes, &position, scored.mv, |taste| taste.bonus);
        }
        noticed.sort_by(|one, other| other.value.total_cmp(&one.value));
        noticed[0].mv
    }
}
