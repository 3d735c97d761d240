//! What a table is for.

use super::{Analysis, LessonRun, PuzzleRun, Review};
use crate::i18n::{Language, Translated, say};
use crate::referee::{Referee, TableConfig, UndoRule};
use crate::rules::Seed;
use crate::{Game, Level, Move, Position, Seat};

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
    /// The puzzle has noted it.
    Missed,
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

    pub fn puzzle(&self) -> Option<&PuzzleRun> {
        match self {
            Activity::Puzzle(run) => Some(run),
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

/// A game in which the learner is to move. `seed` deals what the position leaves out.
pub(super) fn against_rivals(
    position: &Position,
    seed: &str,
    language: Language,
) -> Option<Referee> {
    let (learner, players) = match position {
        Position::Blox(data) => (data.turn, data.players),
        Position::BattleLine(data) => (data.turn, data.players),
    };
    let player = |seat: Seat| match seat == learner {
        true => (say!(language, "learner"), None),
        false => (say!(language, "rival"), Some(Level::Easy)),
    };
    let (names, computers) = Seat::all(players).map(player).unzip();
    let game = Game::from_named_position(position, Some(names), Seed::from_text(seed)).ok()?;
    Referee::new(
        game,
        TableConfig {
            undo: UndoRule::Never,
            ..TableConfig::new(computers)
        },
    )
}
