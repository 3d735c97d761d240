//! What a table is for.

use super::{Analysis, LessonRun, Miss, PuzzleRun, Review};
use crate::i18n::{Language, Translated, say};
use crate::referee::{Referee, TableConfig, UndoRule};
use crate::rules::Seed;
use crate::{Game, Level, Move, Position};

#[derive(Clone, Debug, PartialEq)]
pub enum Activity {
    /// With its review, once that has begun. Only a game is ever saved.
    Game(Option<Review>),
    Lesson(LessonRun),
    Puzzle(PuzzleRun),
    Analysis(Analysis),
}

/// What a lesson or a puzzle makes of a move.
pub enum Attempt {
    /// The move is played, and then these, in the notation.
    Right(Vec<String>),
    /// A lesson's answer.
    Wrong(Translated),
    Missed(Miss),
}

impl Activity {
    pub fn is_game(&self) -> bool {
        matches!(self, Activity::Game(_))
    }

    pub fn review(&self) -> Option<&Review> {
        match self {
            Activity::Game(review) => review.as_ref(),
            _ => None,
        }
    }

    pub fn lesson(&self) -> Option<&LessonRun> {
        match self {
            Activity::Lesson(run) => Some(run),
            _ => None,
        }
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        match self {
            Activity::Analysis(analysis) => Some(analysis),
            _ => None,
        }
    }
    /// Whether it asks for certain moves, and refuses the others.
    pub fn is_exercise(&self) -> bool {
        matches!(self, Activity::Lesson(_) | Activity::Puzzle(_))
    }

    pub fn is_done(&self) -> bool {
        match self {
            Activity::Lesson(run) => run.is_done(),
            Activity::Puzzle(run) => run.solved_by.is_some(),
            Activity::Game(_) | Activity::Analysis(_) => false,
        }
    }

    /// A move that an exercise would accept now.
    pub fn solution(&self, game: &Game) -> Option<Move> {
        match self {
            Activity::Lesson(run) => game.parse_move(run.solution()?).ok(),
            Activity::Puzzle(run) => run.solution(game),
            Activity::Game(_) | Activity::Analysis(_) => None,
        }
    }

    /// `None` where no move is asked for.
    pub fn attempt(&mut self, game: &Game, mv: Move) -> Option<Attempt> {
        match self {
            Activity::Lesson(run) => run.attempt(mv),
            Activity::Puzzle(run) => Some(run.attempt(game, mv)),
            Activity::Game(_) | Activity::Analysis(_) => None,
        }
    }
}

/// A game for two in which the learner is to move. `seed` deals what the position leaves out.
pub(super) fn against_rival(
    position: &Position,
    seed: &str,
    language: Language,
) -> Option<Referee> {
    let learner = match position {
        Position::Blox(data) => data.turn,
        Position::BattleLine(data) => data.turn,
    };
    let mut names = vec![say!(language, "learner"), say!(language, "rival")];
    let mut computers = vec![None, Some(Level::Easy)];
    if learner.0 == 1 {
        names.reverse();
        computers.reverse();
    }
    let game = Game::from_named_position(position, Some(names), Seed::from_text(seed)).ok()?;
    Referee::new(
        game,
        TableConfig {
            undo: UndoRule::Never,
            ..TableConfig::new(computers)
        },
    )
}
