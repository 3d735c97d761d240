//! What a computer knows of a game, and play that does not look ahead.

use super::Plan;
use super::maths::{insert_ranked, log_odds, sigmoid};
use crate::rules::{Rng, Rules, Seat};

type MoveOf<J> = <<J as Judge>::Game as Rules>::Move;

/// Knows one game. Its methods read only what the mover may know, so that the players in a playout do not
/// see each other's cards.
pub trait Judge {
    /// The game.
    type Game: Rules;

    /// How Hard searches.
    const PLAN: Plan;
    /// How far Easy strays, in the units of [`Judge::appeal`].
    const CARELESSNESS: f32;

    /// A first impression of each move, far quicker than [`Judge::worth`]. More is better.
    fn appeal(&self, position: &Self::Game, moves: &[MoveOf<Self>], appeals: &mut Vec<f32>);
    /// The log-odds that the mover wins after `mv`, before it has seen any card that it draws.
    fn worth(&self, position: &Self::Game, mv: MoveOf<Self>) -> f32;
    /// Whether the mover is at the start of its turn.
    fn begins_turn(position: &Self::Game) -> bool;
}

/// A game that has a trained judge.
pub trait Judged: Rules {
    /// The judge's type.
    type Judge: Judge<Game = Self> + 'static;

    /// The judge that the crate ships.
    fn judge() -> &'static Self::Judge;
}

/// A move and its [`Judge::worth`].
#[derive(Clone, Copy, Debug)]
pub struct Weighed<M> {
    /// The move.
    pub mv: M,
    /// The log-odds of winning after it.
    pub worth: f32,
}

/// The worth of a move that wins outright: more than any estimate.
pub(super) const WON: f32 = 1000.0;

/// The part of the win that falls to `seat`, once the game is over.
pub fn share_of_win<R: Rules>(position: &R, seat: Seat) -> Option<f32> {
    position.turn().is_none().then(|| {
        let own = position.standing(seat);
        let others = Seat::all(position.players()).map(|other| position.standing(other));
        if others.clone().any(|other| other > own) {
            0.0
        } else {
            1.0 / others.filter(|&other| other == own).count() as f32
        }
    })
}

/// The [`Judge::worth`] of a move by `seat` that led to `after`, if it ended the game.
pub(super) fn final_worth<R: Rules>(after: &R, seat: Seat) -> Option<f32> {
    share_of_win(after, seat).map(|share| match share {
        0.0 => -WON,
        1.0 => WON,
        _ => log_odds(share),
    })
}

/// Puts moves in order, and keeps its lists from one position to the next.
pub struct Ranker<'a, J: Judge> {
    judge: &'a J,
    moves: <J::Game as Rules>::Moves,
    appeals: Vec<f32>,
    shortlist: Vec<Weighed<MoveOf<J>>>,
    ranked: Vec<Weighed<MoveOf<J>>>,
}

impl<'a, J: Judge> Ranker<'a, J> {
    /// A ranker that asks `judge`.
    pub fn new(judge: &'a J) -> Self {
        let (appeals, shortlist, ranked) = (Vec::new(), Vec::new(), Vec::new());
        Ranker { judge, moves: Default::default(), appeals, shortlist, ranked }
    }

    /// The `width` most appealing moves, by their worth, best first. The game is not over.
    pub fn rank(&mut self, position: &J::Game, width: usize) -> &[Weighed<MoveOf<J>>] {
        self.draw_up_shortlist(position, width);
        self.ranked.clear();
        for &Weighed { mv, .. } in &self.shortlist {
            let weighed = Weighed { mv, worth: self.judge.worth(position, mv) };
            insert_ranked(&mut self.ranked, weighed, width, |weighed| weighed.worth);
        }
        &self.ranked
    }

    /// The most appealing move.
    pub(super) fn first_thought(&mut self, position: &J::Game) -> MoveOf<J> {
        self.draw_up_shortlist(position, 1);
        self.shortlist[0].mv
    }

    /// Easy's move: a win if there is one, and otherwise a first impression, blurred by chance.
    pub(super) fn casual(&mut self, position: &J::Game, rng: &mut Rng) -> MoveOf<J> {
        let best = self.rank(position, usize::MAX)[0];
        if best.worth == WON {
            return best.mv;
        }
        self.judge.appeal(position, &self.moves, &mut self.appeals);
        let mut choice = (best.mv, f32::MIN);
        for (&mv, appeal) in self.moves.iter().zip(&self.appeals) {
            let blurred = appeal + J::CARELESSNESS * rng.below(1024) as f32 / 1024.0;
            if blurred > choice.1 {
                choice = (mv, blurred);
            }
        }
        choice.0
    }

    fn draw_up_shortlist(&mut self, position: &J::Game, width: usize) {
        position.legal_moves(&mut self.moves);
        self.shortlist.clear();
        if self.moves.len() <= width {
            return self.shortlist.extend(self.moves.iter().map(|&mv| Weighed { mv, worth: 0.0 }));
        }
        self.judge.appeal(position, &self.moves, &mut self.appeals);
        let mut bar = f32::MIN;
        for (&mv, &worth) in self.moves.iter().zip(&self.appeals) {
            if worth > bar {
                insert_ranked(&mut self.shortlist, Weighed { mv, worth }, width, |weighed| weighed.worth);
                bar = self.shortlist.get(width - 1).map_or(bar, |last| last.worth);
            }
        }
    }

    /// Plays on, every seat by its own lights, until `seat` has begun `plan.turns` turns or the game is as
    /// good as decided. Returns the chance that `seat` then wins.
    pub(super) fn play_out(&mut self, mut position: J::Game, seat: Seat, plan: &Plan) -> f32 {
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
