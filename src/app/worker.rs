//! What the page asks of the computer's thread, and how it is answered.

use serde::{Deserialize, Serialize};

use crate::ai::Share;
use crate::coach::{Judgement, ROUNDS};
use crate::{Error, Game, Level, Search};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Move(Level),
    Hint,
    /// The review of the point after this many moves.
    Review(usize),
    /// The review of the record's last move, which the coach holds back.
    Check,
    /// One of the analysis board's searches, from the quickest.
    Analysis(usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub(super) ticket: u32,
    pub(super) record: String,
    pub(super) task: Task,
    pub(super) seed: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// In the notation.
    Move(String),
    Judgement(Judgement),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub(super) ticket: u32,
    pub(super) answer: Answer,
}

impl Request {
    /// `millis` only caps the search, on a slow device.
    pub fn answer(&self, millis: f64) -> Result<Reply, Error> {
        self.answer_sharing(millis, None)
    }

    pub(super) fn answer_sharing(
        &self,
        millis: f64,
        share: Option<&mut Share>,
    ) -> Result<Reply, Error> {
        let game = Game::load(&self.record)?;
        let mut search = Search {
            millis: Some(millis),
            seed: Some(self.seed.clone()),
            ..Search::default()
        };
        let answer = match self.task {
            Task::Move(level) => {
                Answer::Move(game.suggest_sharing(level, &search, share)?.to_string())
            }
            Task::Hint => Answer::Judgement(Judgement::analysis(&game, &search)?),
            Task::Review(at) => Answer::Judgement(Judgement::review(&game, at, &search)?),
            Task::Check => {
                Answer::Judgement(Judgement::review(&game, game.move_count() - 1, &search)?)
            }
            Task::Analysis(round) => {
                search.iterations = Some(ROUNDS[round]);
                Answer::Judgement(Judgement::analysis(&game, &search)?)
            }
        };
        let ticket = self.ticket;
        Ok(Reply { ticket, answer })
    }
}
