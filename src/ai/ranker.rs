//! Play that does not search: Easy, Medium, and the players in Hard's playouts.

use super::judge::{MoveOf, WON};
use super::maths::{insert_ranked, sigmoid};
use super::net::Scorer;
use super::{Judge, Plan, share_of_win};
use crate::rules::{Rng, Rules, Seat};

/// A move and its [`Judge::worth`].
#[derive(Clone, Copy, Debug)]
pub struct Weighed<M> {
    /// The move.
    pub mv: M,
    /// The log-odds of winning after it.
    pub worth: f32,
}

/// Puts moves in order, and keeps its lists from one position to the next.
pub struct Ranker<'a, J: Judge> {
    judge: &'a J,
    moves: <J::Game as Rules>::Moves,
    appeals: Scorer<'a>,
    shortlist: Vec<Weighed<MoveOf<J>>>,
    ranked: Vec<Weighed<MoveOf<J>>>,
}

impl<'a, J: Judge> Ranker<'a, J> {
    /// A ranker that asks `judge`.
    pub fn new(judge: &'a J) -> Self {
        let appeals = Scorer::new(judge.weights(), J::INSTINCT);
        Ranker {
            judge,
            moves: Default::default(),
            appeals,
            shortlist: Vec::new(),
            ranked: Vec::new(),
        }
    }

    /// The `width` most appealing moves, by their worth, best first. The game is not over.
    pub fn rank(&mut self, position: &J::Game, width: usize) -> &[Weighed<MoveOf<J>>] {
        let study = self.judge.study(position);
        position.legal_moves(&mut self.moves);
        self.draw_up_shortlist(position, &study, width);
        self.ranked.clear();
        for &Weighed { mv, .. } in &self.shortlist {
            let weighed = Weighed {
                mv,
                worth: self.judge.worth(position, &study, mv),
            };
            insert_ranked(&mut self.ranked, weighed, width, |weighed| weighed.worth);
        }
        &self.ranked
    }

    /// The most appealing move.
    pub fn first_thought(&mut self, position: &J::Game) -> MoveOf<J> {
        position.legal_moves(&mut self.moves);
        if let [only] = self.moves[..] {
            return only;
        }
        self.draw_up_shortlist(position, &self.judge.study(position), 1);
        self.shortlist[0].mv
    }

    /// Easy's move: a win if there is one, and otherwise a first impression, blurred by up to `blur`.
    pub fn casual(&mut self, position: &J::Game, blur: f32, rng: &mut Rng) -> MoveOf<J> {
        let best = self.rank(position, usize::MAX)[0];
        if best.worth == WON {
            return best.mv;
        }
        self.score_appeals(position, &self.judge.study(position));
        let mut choice = (best.mv, f32::MIN);
        for (&mv, appeal) in self.moves.iter().zip(&self.appeals.scores) {
            let blurred = appeal + blur * rng.below(1024) as f32 / 1024.0;
            if blurred > choice.1 {
                choice = (mv, blurred);
            }
        }
        choice.0
    }

    fn score_appeals(&mut self, position: &J::Game, study: &J::Study) {
        self.appeals.clear();
        self.judge
            .describe(position, study, &self.moves, &mut self.appeals);
    }

    fn draw_up_shortlist(&mut self, position: &J::Game, study: &J::Study, width: usize) {
        self.shortlist.clear();
        if self.moves.len() <= width {
            return self
                .shortlist
                .extend(self.moves.iter().map(|&mv| Weighed { mv, worth: 0.0 }));
        }
        self.score_appeals(position, study);
        let mut bar = f32::MIN;
        for (&mv, &worth) in self.moves.iter().zip(&self.appeals.scores) {
            if worth > bar {
                insert_ranked(
                    &mut self.shortlist,
                    Weighed { mv, worth },
                    width,
                    |weighed| weighed.worth,
                );
                bar = self.shortlist.get(width - 1).map_or(bar, |last| last.worth);
            }
        }
    }

    /// Plays on, every seat by its own lights, until `seat` has begun `plan.turns` turns or the game is as
    /// good as decided. Returns the chance that `seat` then wins.
    pub fn play_out(&mut self, mut position: J::Game, seat: Seat, plan: &Plan) -> f32 {
        let mut turns_left = plan.turns;
        while let Some(mover) = position.turn() {
            if !J::begins_turn(&position) {
                let mv = self.first_thought(&position);
                position.play_unchecked(mv);
                continue;
            }
            let best = self.rank(&position, plan.width)[0];
            if mover == seat {
                turns_left -= 1;
                if turns_left == 0 || best.worth.abs() > plan.decided {
                    return sigmoid(best.worth);
                }
            }
            position.play_unchecked(best.mv);
        }
        share_of_win(&position, seat).unwrap_or_default()
    }
}
