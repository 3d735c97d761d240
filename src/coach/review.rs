//! What the computer makes of a finished game, gathered a move at a time: first quickly, and then in full.

use crate::engine::{ABOUT_EQUAL, Depth, Judgement};
use crate::{Advice, Game, Move, Seat};

/// The least chance of winning that a mistake gives away.
const MISTAKE: f32 = 0.05;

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
    pub grade: Grade,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Grade {
    Best,
    AboutAsGood,
    /// It is behind the best, but by little, or by no more than the search's noise could explain.
    Doubtful,
    Mistake,
    MissedWin,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// For the start, and after each move so far.
    judgements: Vec<Judgement>,
    /// In the order of the game.
    pub(super) verdicts: Vec<Verdict>,
    /// Who made each move of the game.
    pub(super) movers: Vec<Seat>,
}

impl Verdict {
    /// `before` is the game as it was judged. `None` unless the judgement is of `played`.
    pub fn new(before: &Game, played: Move, judgement: &Judgement) -> Option<Verdict> {
        let advice = judgement.advice(before)?;
        let given = advice.iter().find(|it| it.mv == played)?;
        let loss = (advice[0].chance - given.chance) as f32;
        let grade = match loss {
            _ if judgement.misses_win => Grade::MissedWin,
            _ if advice[0].mv == played => Grade::Best,
            MISTAKE.. if loss - 2.0 * judgement.noise >= ABOUT_EQUAL => Grade::Mistake,
            _ if loss < (ABOUT_EQUAL + judgement.noise).min(MISTAKE) => Grade::AboutAsGood,
            _ => Grade::Doubtful,
        };
        Some(Verdict {
            at: before.move_count(),
            seat: before.turn()?,
            played,
            advice,
            loss,
            grade,
        })
    }

    pub fn is_mistake(&self) -> bool {
        self.grade >= Grade::Mistake
    }
}

impl Review {
    pub fn new(game: &Game) -> Review {
        Review {
            judgements: Vec::new(),
            verdicts: Vec::new(),
            movers: game.movers(),
        }
    }

    /// Takes in the judgement of the next point, or a deeper one of an earlier. `None` if it does not fit the game.
    pub fn put(&mut self, game: &Game, at: usize, judgement: Judgement) -> Option<()> {
        let before = game.at(at).ok()?;
        if judgement.chances.len() != usize::from(game.players()) {
            return None;
        }
        if !judgement.advice(&before)?.is_empty() {
            let verdict = Verdict::new(&before, *game.moves().get(at)?, &judgement)?;
            self.verdicts.retain(|it| it.at != at);
            let place = self.verdicts.partition_point(|it| it.at < at);
            self.verdicts.insert(place, verdict);
        }
        match self.judgements.get_mut(at) {
            Some(earlier) => *earlier = judgement,
            None => self.judgements.push(judgement),
        }
        Some(())
    }

    /// What to judge next. The second look begins with the moves that seem worst, so that the summary settles soon.
    pub fn next_point(&self) -> Option<(usize, Depth)> {
        if !self.is_whole() {
            return Some((self.judgements.len(), Depth::Quick));
        }
        let worst = self
            .unsettled()
            .max_by(|one, other| one.loss.total_cmp(&other.loss))?;
        Some((worst.at, Depth::Full))
    }

    /// Whether every point has had its first look.
    pub fn is_whole(&self) -> bool {
        self.judgements.len() > self.movers.len()
    }

    /// How far the look that is under way has come, from 0 to 1. `None` once both are done.
    pub fn progress(&self) -> Option<f32> {
        Some(match self.next_point()?.1 {
            Depth::Quick => self.judgements.len() as f32 / (self.movers.len() + 1) as f32,
            Depth::Full => 1.0 - self.unsettled().count() as f32 / self.verdicts.len() as f32,
        })
    }

    /// Which of its player's turns the move after `at` moves is part of, from 1.
    pub fn turn_number(&self, at: usize) -> usize {
        let turns = self.movers[..=at].chunk_by(Seat::eq);
        turns.filter(|it| it[0] == self.movers[at]).count()
    }

    pub fn judgements(&self) -> &[Judgement] {
        &self.judgements
    }

    pub fn verdict(&self, at: usize) -> Option<&Verdict> {
        self.verdicts.iter().find(|it| it.at == at)
    }

    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = &Verdict> {
        self.verdicts.iter().filter(|it| it.is_mistake())
    }

    fn unsettled(&self) -> impl Iterator<Item = &Verdict> {
        self.verdicts
            .iter()
            .filter(|it| self.judgements[it.at].depth == Depth::Quick)
    }
}
