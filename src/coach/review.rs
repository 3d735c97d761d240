//! What the computer makes of a finished game, gathered a move at a time.

use serde::{Deserialize, Serialize};

use crate::i18n::{self, Language, say};
use crate::{Error, Game, Move, Search, Seat};

/// A smaller loss is within the noise of the search.
const MIN_LOSS: f32 = 0.02;
const MAX_COSTLIEST: usize = 3;

/// The worker's word on one point of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    /// Each seat's chance of winning.
    chances: Vec<f32>,
    /// The best move there, in the notation, and how much the move played gave away.
    better: Option<(String, f32)>,
}

/// A move for which there was a better one, judged by what its player could know.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// The number of moves before it.
    pub at: usize,
    pub seat: Seat,
    pub played: Move,
    pub best: Move,
    /// The chance of winning that it gave away.
    pub loss: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// Each seat's chance of winning, at the start and after each move so far.
    pub chances: Vec<Vec<f32>>,
    /// Each seat's costliest moves, the worst first.
    costliest: [Vec<Verdict>; 4],
    pub is_running: bool,
}

impl Judgement {
    /// Judges the point after `at` moves, and the move that follows it.
    pub fn new(game: &Game, at: usize, search: &Search) -> Result<Judgement, Error> {
        let before = game.at(at)?;
        let had_choice = before.legal_moves().len() > 1;
        let played = game.moves().get(at).copied().filter(|_| had_choice);
        let comparison = played.map(|mv| before.compare(mv, search)).transpose()?;
        Ok(Judgement {
            chances: before.chances().iter().map(|&it| it as f32).collect(),
            better: comparison.map(|it| {
                let loss = it.best.chance - it.given.chance;
                (it.best.mv.to_string(), loss as f32)
            }),
        })
    }

    fn verdict(&self, game: &Game, at: usize) -> Option<Verdict> {
        let (best, loss) = self.better.as_ref()?;
        Some(Verdict {
            at,
            seat: game.at(at).ok()?.turn()?,
            played: *game.moves().get(at)?,
            best: game.parse_move(best).ok()?,
            loss: *loss,
        })
    }
}

impl Verdict {
    pub fn words(&self, language: Language) -> String {
        let played = i18n::instruction(language, self.played);
        let best = i18n::instruction(language, self.best);
        say!(language, VERDICT, played, best, i18n::percent(self.loss))
    }
}

impl Review {
    /// Takes in the judgement of the next point.
    pub fn add(&mut self, game: &Game, judgement: Judgement) {
        let at = self.chances.len();
        if let Some(verdict) = judgement.verdict(game, at).filter(|it| it.loss >= MIN_LOSS) {
            let costliest = &mut self.costliest[verdict.seat.index()];
            costliest.push(verdict);
            costliest.sort_by(|one, other| other.loss.total_cmp(&one.loss));
            costliest.truncate(MAX_COSTLIEST);
        }
        self.chances.push(judgement.chances);
        self.is_running &= at < game.move_count();
    }

    pub fn costliest(&self, seat: Seat) -> &[Verdict] {
        &self.costliest[seat.index()]
    }

    pub fn better_at(&self, at: usize) -> Option<&Verdict> {
        self.costliest.iter().flatten().find(|it| it.at == at)
    }
}
