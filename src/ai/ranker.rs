//! Play that does not search: Easy, Medium, and the players in Hard's rollouts.

use super::evaluator::{MoveOf, WON};
use super::maths::{insert_ranked, sigmoid};
use super::nn::Scorer;
use super::{Evaluator, SearchConfig, share_of_win};
use crate::rules::{Rng, Rules, Seat};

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
    shortlist: Vec<ScoredMove<MoveOf<E>>>,
    ranked: Vec<ScoredMove<MoveOf<E>>>,
}

impl<'a, E: Evaluator> Ranker<'a, E> {
    /// A ranker that asks `evaluator`.
    pub fn new(evaluator: &'a E) -> Self {
        let scorer = Scorer::new(evaluator.weights(), E::POLICY);
        Ranker {
            evaluator,
            moves: Default::default(),
            scorer,
            shortlist: Vec::new(),
            ranked: Vec::new(),
        }
    }

    /// The `width` most appealing moves, by their worth, best first. The game is not over.
    pub fn rank(&mut self, position: &E::Game, width: usize) -> &[ScoredMove<MoveOf<E>>] {
        let context = self.evaluator.prepare(position);
        position.legal_moves(&mut self.moves);
        self.draw_up_shortlist(position, &context, width);
        self.ranked.clear();
        for &ScoredMove { mv, .. } in &self.shortlist {
            let scored = ScoredMove {
                mv,
                value: self.evaluator.value(position, &context, mv),
            };
            insert_ranked(&mut self.ranked, scored, width, |scored| scored.value);
        }
        &self.ranked
    }

    /// The most appealing move.
    pub fn first_thought(&mut self, position: &E::Game) -> MoveOf<E> {
        position.legal_moves(&mut self.moves);
        if let [only] = self.moves[..] {
            return only;
        }
        self.draw_up_shortlist(position, &self.evaluator.prepare(position), 1);
        self.shortlist[0].mv
    }

    /// Easy's move: a win if there is one, and otherwise a first impression, blurred by up to `blur`.
    pub fn casual(&mut self, position: &E::Game, blur: f32, rng: &mut Rng) -> MoveOf<E> {
        let best = self.rank(position, usize::MAX)[0];
        if best.value == WON {
            return best.mv;
        }
        self.score_appeals(position, &self.evaluator.prepare(position));
        let mut choice = (best.mv, f32::MIN);
        for (&mv, appeal) in self.moves.iter().zip(&self.scorer.scores) {
            let blurred = appeal + blur * rng.below(1024) as f32 / 1024.0;
            if blurred > choice.1 {
                choice = (mv, blurred);
            }
        }
        choice.0
    }

    fn score_appeals(&mut self, position: &E::Game, context: &E::Context) {
        self.scorer.clear();
        self.evaluator
            .encode_moves(position, context, &self.moves, &mut self.scorer);
    }

    fn draw_up_shortlist(&mut self, position: &E::Game, context: &E::Context, width: usize) {
        self.shortlist.clear();
        if self.moves.len() <= width {
            return self
                .shortlist
                .extend(self.moves.iter().map(|&mv| ScoredMove { mv, value: 0.0 }));
        }
        self.score_appeals(position, context);
        let mut bar = f32::MIN;
        for (&mv, &value) in self.moves.iter().zip(&self.scorer.scores) {
            if value > bar {
                insert_ranked(
                    &mut self.shortlist,
                    ScoredMove { mv, value },
                    width,
                    |scored| scored.value,
                );
                bar = self.shortlist.get(width - 1).map_or(bar, |last| last.value);
            }
        }
    }

    /// Plays on, every seat by its own lights, until `seat` has begun `config.turns` turns or the game is as
    /// good as decided. Returns the chance that `seat` then wins.
    pub fn rollout(&mut self, mut position: E::Game, seat: Seat, config: &SearchConfig) -> f32 {
        let mut turns_left = config.turns;
        while let Some(mover) = position.turn() {
            if !E::begins_turn(&position) {
                let mv = self.first_thought(&position);
                position.play_unchecked(mv);
                continue;
            }
            let best = self.rank(&position, config.width)[0];
            if mover == seat {
                turns_left -= 1;
                if turns_left == 0 || best.value.abs() > config.decided {
                    return sigmoid(best.value);
                }
            }
            position.play_unchecked(best.mv);
        }
        share_of_win(&position, seat).unwrap_or_default()
    }
}
