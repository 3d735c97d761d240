//! What can be on the table in place of a game. None of it is among the saved games.

use super::{Analysis, LessonRun, Miss, PuzzleRun};
use crate::i18n::{Language, Translated, say};
use crate::referee::{Referee, TableConfig};
use crate::rules::Seed;
use crate::{Game, Level, Move, Position};

#[derive(Clone, Debug, PartialEq)]
pub enum Practice {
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

impl Practice {
    /// Whether it asks for certain moves, and refuses the others.
    pub fn is_exercise(&self) -> bool {
        !matches!(self, Practice::Analysis(_))
    }

    pub fn is_done(&self) -> bool {
        match self {
            Practice::Lesson(run) => run.is_done(),
            Practice::Puzzle(run) => run.solved_by.is_some(),
            Practice::Analysis(_) => false,
        }
    }

    /// A move that an exercise would accept now.
    pub fn solution(&self, game: &Game) -> Option<Move> {
        match self {
            Practice::Lesson(run) => game.parse_move(run.solution()?).ok(),
            Practice::Puzzle(run) => run.solution(game),
            Practice::Analysis(_) => None,
        }
    }

    /// `None` where no move is asked for.
    pub fn attempt(&mut self, game: &Game, mv: Move) -> Option<Attempt> {
        match self {
            Practice::Lesson(run) => run.attempt(mv),
            Practice::Puzzle(run) => Some(run.attempt(game, mv)),
            Practice::Analysis(_) => None,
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
    Referee::new(game, TableConfig::new(computers))
}
