//! What the page asks of the computer's thread, and how it is answered.

use serde::{Deserialize, Serialize};

use crate::coach::Judgement;
use crate::{Error, Game, Level, Search};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Move(Level),
    Hint,
    /// The review of the point after this many moves.
    Review(usize),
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
    Review(Judgement),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub(super) ticket: u32,
    pub(super) answer: Answer,
}

impl Request {
    /// `millis` only caps the search, on a slow device.
    pub fn answer(&self, millis: f64) -> Result<Reply, Error> {
        let game = Game::load(&self.record)?;
        let search = Search {
            millis: Some(millis),
            seed: Some(self.seed.clone()),
            ..Search::default()
        };
        let suggest = |level| {
            game.suggest(level, &search)
                .map(|mv| Answer::Move(mv.to_string()))
        };
        let answer = match self.task {
            Task::Move(level) => suggest(level)?,
            Task::Hint => suggest(Level::Hard)?,
            Task::Review(at) => Answer::Review(Judgement::new(&game, at, &search)?),
        };
        let ticket = self.ticket;
        Ok(Reply { ticket, answer })
    }
}
