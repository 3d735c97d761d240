//! A request for one task, the part of it that one worker is assigned, and the answers to both.

use serde::{Deserialize, Serialize};

use super::Judgement;
use crate::ai::battle_line::flag_chances;
use crate::ai::{DealResults, Share};
use crate::{Error, Game, Level, Search, Seat, TableView};

/// The rollouts of each of the analysis board's searches. Each takes the place of the one before.
pub const ANALYSIS_ROUNDS: [u32; 4] = [100, 400, 1600, 6400];

/// A seat's chance of taking each flag that it fights over.
pub type FlagChances = [Option<f32>; 9];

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
    /// The odds at the flags, from this seat's view.
    Odds(Seat),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// Comes back in the reply, so that the page can tell a stale one.
    pub ticket: u32,
    pub record: String,
    pub task: Task,
    pub seed: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// In the notation.
    Move(String),
    Judgement(Judgement),
    Odds(FlagChances),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub ticket: u32,
    pub answer: Answer,
}

/// What one worker is to do.
#[derive(Serialize, Deserialize)]
pub struct Assignment {
    pub request: Request,
    /// The clock only caps a search, on a slow device.
    pub millis: f64,
    /// `None` for a worker that is on its own.
    pub share: Option<Share>,
}

/// What a worker sends back.
#[derive(Serialize, Deserialize)]
pub struct Contribution {
    /// The best answer without the deals of this round.
    pub reply: Reply,
    pub played: Vec<DealResults>,
}

impl Assignment {
    pub fn alone(request: Request, millis: f64) -> Assignment {
        Assignment {
            request,
            millis,
            share: None,
        }
    }

    pub fn carry_out(mut self) -> Result<Contribution, Error> {
        let game = Game::load(&self.request.record)?;
        let mut search = Search {
            millis: Some(self.millis),
            seed: Some(self.request.seed),
            ..Search::default()
        };
        let answer = match self.request.task {
            Task::Move(level) => Answer::Move(
                game.suggest_sharing(level, &search, self.share.as_mut())?
                    .to_string(),
            ),
            Task::Hint => Answer::Judgement(Judgement::analysis(&game, &search)?),
            Task::Review(at) => Answer::Judgement(Judgement::review(&game, at, &search)?),
            Task::Check => {
                Answer::Judgement(Judgement::review(&game, game.move_count() - 1, &search)?)
            }
            Task::Analysis(round) => {
                search.iterations = Some(ANALYSIS_ROUNDS[round]);
                Answer::Judgement(Judgement::analysis(&game, &search)?)
            }
            Task::Odds(seat) => Answer::Odds(match game.view(Some(seat))?.table {
                TableView::BattleLine(view) => flag_chances(&view),
                TableView::Blox(_) => FlagChances::default(),
            }),
        };
        Ok(Contribution {
            reply: Reply {
                ticket: self.request.ticket,
                answer,
            },
            played: self.share.map_or(Vec::new(), |share| share.played),
        })
    }
}
