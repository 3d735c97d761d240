//! Puts moves in order without searching: the policy draws up a shortlist, and the value ranks it.

use super::maths::insert_ranked;
use super::nn::Scorer;
use super::{Evaluator, MoveOf};
use crate::rules::Rules;

/// A move and its [`Evaluator::value`].
#[derive(Clone, Copy, Debug)]
pub struct ScoredMove<M> {
    /// The move.
    pub mv: M,
    /// The log-odds of winning after it.
    pub value: f32,
}

/// Puts moves in order, and keeps its lists from one position to the next.
pub struct Ranker<'a, E: Evaluator> {
    evaluator: &'a E,
    moves: <E::Game as Rules>::Moves,
    scorer: Scorer<'a>,
    shortlist: Vec<(MoveOf<E>, f32)>,
    ranked: Vec<ScoredMove<MoveOf<E>>>,
}

impl<'a, E: Evaluator> Ranker<'a, E> {
    /// A ranker that asks `evaluator`.
    pub fn new(evaluator: &'a E) -> Self {
        Ranker {
            evaluator,
            moves: Default::default(),
            scorer: Scorer::new(evaluator.weights(), E::POLICY),
            shortlist: Vec::new(),
            ranked: Vec::new(),
        }
    }

    /// The `width` moves that the policy likes best, in the order of their value. The game is not over.
    pub fn rank(&mut self, position: &E::Game, width: usize) -> &[ScoredMove<MoveOf<E>>] {
        let context = self.evaluator.prepare(position);
        position.legal_moves(&mut self.moves);
        self.make_shortlist(position, &context, width);
        self.ranked.clear();
        for &(mv, _) in &self.shortlist {
            let value = self.evaluator.value(position, &context, mv);
            insert_ranked(
                &mut self.ranked,
                ScoredMove { mv, value },
                width,
                |scored| scored.value,
            );
        }
        &self.ranked
    }

    /// The move that the policy likes best.
    pub fn policy_move(&mut self, position: &E::Game) -> MoveOf<E> {
        position.legal_moves(&mut self.moves);
        if let [only] = self.moves[..] {
            return only;
        }
        self.make_shortlist(position, &self.evaluator.prepare(position), 1);
        self.shortlist[0].0
    }

    /// The policy's score for each of `moves`.
    pub fn policy_scores(
        &mut self,
        position: &E::Game,
        context: &E::Context,
        moves: &[MoveOf<E>],
    ) -> &[f32] {
        self.scorer.clear();
        self.evaluator
            .encode_moves(position, context, moves, &mut self.scorer);
        &self.scorer.scores
    }

    fn make_shortlist(&mut self, position: &E::Game, context: &E::Context, width: usize) {
        self.shortlist.clear();
        if self.moves.len() <= width {
            self.shortlist
                .extend(self.moves.iter().map(|&mv| (mv, 0.0)));
            return;
        }
        self.scorer.clear();
        self.evaluator
            .encode_moves(position, context, &self.moves, &mut self.scorer);
        let mut score_to_beat = f32::MIN;
        for (&mv, &score) in self.moves.iter().zip(&self.scorer.scores) {
            if score > score_to_beat {
                insert_ranked(&mut self.shortlist, (mv, score), width, |entry| entry.1);
                if let Some(last) = self.shortlist.get(width - 1) {
                    score_to_beat = last.1;
                }
            }
        }
    }
}
