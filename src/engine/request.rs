//! A request for one task, the part of it that one worker is assigned, and the answers to both.

use serde::{Deserialize, Serialize};

use super::{Commentary, Course, Depth, Judgement, Refutation};
use crate::ai::battle_line::flag_chances;
use crate::ai::{DealResults, Share};
use crate::{Error, Game, Level, Search, Seat, TableView};

/// The rollouts of each of the analysis board's searches. Each takes the place of the one before.
pub const ANALYSIS_ROUNDS: [u32; 4] = [100, 400, 1600, 6400];

/// A seat's chance of taking each flag that it fights over.
pub type FlagChances = [Option<f32>; 9];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Move(Level),
    Hint,
    /// The review of the point after this many moves.
    Review(usize, Depth),
    /// The reasons for a judgement of the point after this many moves.
    Explain(usize, Judgement),
    /// What the rival could do at once, after a move in the notation or with none.
    Threat(Option<String>),
    /// How the rival would keep a move from winning in two.
    Defence(String),
    /// The review of the record's last move, which the coach holds back.
    Check,
    /// One of the analysis board's searches, from the quickest.
    Analysis(usize),
    /// The odds at the flags, from this seat's view.
    Odds(Seat),
    /// How the finished game went for this seat.
    Course(Seat),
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
    Commentary(Commentary),
    Advice(Judgement, Commentary),
    Refutation(Refutation),
    Odds(FlagChances),
    Course(Course),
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
        let now = game.move_count();
        let explained = |at: usize, judgement: Judgement| {
            Commentary::new(&game, at, &judgement).map(|it| Answer::Advice(judgement, it))
        };
        let movers_view = || game.view(game.turn()).map(|view| view.table);
        let answer = match self.request.task {
            Task::Move(level) => Answer::Move(
                game.suggest_sharing(level, &search, self.share.as_mut())?
                    .to_string(),
            ),
            Task::Hint => explained(now, Judgement::hint(&game, &search)?)?,
            Task::Review(at, depth) => {
                Answer::Judgement(Judgement::review(&game, at, depth, &search)?)
            }
            Task::Explain(at, judgement) => {
                Answer::Commentary(Commentary::new(&game, at, &judgement)?)
            }
            Task::Check => explained(
                now - 1,
                Judgement::review(&game, now - 1, Depth::Full, &search)?,
            )?,
            Task::Analysis(round) => {
                search.iterations = Some(ANALYSIS_ROUNDS[round]);
                explained(now, Judgement::analysis(&game, &search)?)?
            }
            Task::Threat(tried) => {
                let tried = tried.map(|it| game.parse_move(&it)).transpose()?;
                Answer::Refutation(Refutation::threat(&movers_view()?, tried).unwrap_or_default())
            }
            Task::Defence(tried) => Answer::Refutation(
                Refutation::defence(&movers_view()?, game.parse_move(&tried)?).unwrap_or_default(),
            ),
            Task::Course(seat) => Answer::Course(Course::of(&game, seat)?),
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
