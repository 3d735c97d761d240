//! What the computer makes of a finished game, gathered a move at a time.

use serde_json::{Value, json};

use crate::ai::maths::insert_ranked;
use crate::{Error, Game, Move, Search, Seat};

/// A smaller loss is within the noise of the search.
const LEAST_LOSS: f32 = 0.02;
const COSTLIEST: usize = 3;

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

impl Review {
    /// Judges the point after `at` moves, and the move that follows it. The answer is plain data, since it
    /// comes from the worker.
    pub fn judge(game: &Game, at: usize, search: &Search) -> Result<Value, Error> {
        let before = game.at(at)?;
        let played = game
            .moves()
            .get(at)
            .copied()
            .filter(|_| before.legal_moves().len() > 1);
        let comparison = played.map(|mv| before.compare(mv, search)).transpose()?;
        let (best, loss) = comparison
            .map(|it| (it.best.mv.to_string(), it.best.chance - it.given.chance))
            .unzip();
        Ok(json!([best, loss, before.chances()]))
    }

    /// Takes in the answer of [`Review::judge`] for the next point.
    fn add(&mut self, game: &Game, answer: &Value) {
        let (at, number) = (self.chances.len(), |value: &Value| {
            value.as_f64().unwrap_or_default() as f32
        });
        self.chances.push(
            (0..game.players().into())
                .map(|seat: usize| number(&answer[2][seat]))
                .collect(),
        );
        self.is_running &= at < game.move_count();
        let verdict = || {
            let (seat, played) = (game.at(at).ok()?.turn()?, *game.moves().get(at)?);
            let best = game.parse_move(answer[0].as_str()?).ok()?;
            Some(Verdict {
                at,
                seat,
                played,
                best,
                loss: number(&answer[1]),
            })
        };
        if let Some(verdict) = verdict().filter(|verdict| verdict.loss >= LEAST_LOSS) {
            insert_ranked(
                &mut self.costliest[verdict.seat.index()],
                verdict,
                COSTLIEST,
                |verdict| verdict.loss,
            );
        }
    }

    pub fn costliest(&self, seat: Seat) -> &[Verdict] {
        &self.costliest[seat.index()]
    }

    pub fn better_at(&self, at: usize) -> Option<&Verdict> {
        self.costliest
            .iter()
            .flatten()
            .find(|verdict| verdict.at == at)
    }
}

impl super::Table {
    pub fn add_to_review(&mut self, answer: &Value) {
        if let Some(review) = &mut self.review {
            review.add(&self.game, answer);
        }
    }
}
