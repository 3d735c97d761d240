//! What the computer makes of a finished game, gathered a move at a time.

use super::ABOUT_EQUAL;
use crate::engine::Judgement;
use crate::{Advice, Game, Move, Seat};

const MAX_COSTLIEST: usize = 3;

/// A move for which there was a choice, judged by what its player could know.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// The number of moves before it.
    pub at: usize,
    pub seat: Seat,
    pub played: Move,
    /// The best few moves and the one played, best first. Never empty.
    pub advice: Vec<Advice>,
    /// The chance of winning that it gave away.
    pub loss: f32,
}

/// How a seat's chance of winning got from its even share to where it ended. The parts add up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Account {
    pub start: f32,
    /// What the seat's own choices gave away. It is not positive.
    pub own_choices: f32,
    /// Its share of what the others' choices gave away.
    pub other_choices: f32,
    /// What no choice explains: the deal and the draws.
    pub luck: f32,
    pub end: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// For the start, and after each move so far.
    judgements: Vec<Judgement>,
    verdicts: Vec<Verdict>,
    pub is_running: bool,
}

impl Verdict {
    pub fn is_mistake(&self) -> bool {
        self.loss >= ABOUT_EQUAL
    }
}

impl Review {
    /// Takes in the judgement of the next point. `None` if it does not fit the game.
    pub fn add(&mut self, game: &Game, judgement: Judgement) -> Option<()> {
        let at = self.judgements.len();
        let before = game.at(at).ok()?;
        let advice = judgement.advice(&before)?;
        if judgement.chances.len() != usize::from(game.players()) {
            return None;
        }
        if let Some(best) = advice.first() {
            let played = *game.moves().get(at)?;
            let given = advice.iter().find(|it| it.mv == played)?;
            self.verdicts.push(Verdict {
                at,
                seat: before.turn()?,
                played,
                loss: (best.chance - given.chance) as f32,
                advice,
            });
        }
        self.judgements.push(judgement);
        self.is_running &= at < game.move_count();
        Some(())
    }

    pub fn judgements(&self) -> &[Judgement] {
        &self.judgements
    }

    /// Each seat's chance of winning, at the start and after each move so far.
    pub fn chances(&self) -> Vec<Vec<f32>> {
        self.judgements
            .iter()
            .map(|it| it.chances.clone())
            .collect()
    }

    pub fn verdict(&self, at: usize) -> Option<&Verdict> {
        self.verdicts.iter().find(|it| it.at == at)
    }

    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = &Verdict> {
        self.verdicts.iter().filter(|it| it.is_mistake())
    }

    /// A seat's worst few mistakes, the worst first.
    pub fn costliest(&self, seat: Seat) -> Vec<&Verdict> {
        let mut costliest: Vec<&Verdict> = Vec::new();
        for verdict in self.mistakes().filter(|it| it.seat == seat) {
            let place = costliest.partition_point(|it| it.loss >= verdict.loss);
            costliest.insert(place, verdict);
            costliest.truncate(MAX_COSTLIEST);
        }
        costliest
    }

    /// For the game as far as it is reviewed. What a mistake gives away goes to the others by their chances.
    pub fn account(&self, seat: Seat) -> Option<Account> {
        let last = &self.judgements.last()?.chances;
        let mut own_choices = 0.0;
        let mut other_choices = 0.0;
        for mistake in self.mistakes() {
            let chances = &self.judgements[mistake.at].chances;
            // A seat that is written off can still be handed the game.
            let weight = |seat: Seat| chances[seat.index()].max(0.001);
            let gainers = Seat::all(last.len() as u8).filter(|&it| it != mistake.seat);
            if mistake.seat == seat {
                own_choices -= mistake.loss;
            } else {
                other_choices += mistake.loss * weight(seat) / gainers.map(weight).sum::<f32>();
            }
        }
        let start = 1.0 / last.len() as f32;
        let end = last[seat.index()];
        Some(Account {
            start,
            own_choices,
            other_choices,
            luck: end - start - own_choices - other_choices,
            end,
        })
    }
}
