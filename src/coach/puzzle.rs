//! Puzzles, which are data: `docs/coach.md` gives the format, and `examples/puzzles` mines and proves them.

use serde::Deserialize;

use super::reason::{Fact, battle_line, explain};
use super::{Attempt, activity};
use crate::battle_line::Move::{Claim, Done};
use crate::i18n::Language;
use crate::referee::Referee;
use crate::{Game, Move, Position};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    Win,
    WinInTwo,
    /// Declare every flag that can be proved.
    Prove,
    /// Leave the rival no win in Battle Line, and no points in Blox.
    Stop,
    Score,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Puzzle {
    pub id: String,
    pub goal: Goal,
    /// From 1 to 3.
    pub grade: u8,
    position: Position,
    /// Each right move, followed by what is played before the solver's second turn.
    answers: Vec<Vec<String>>,
}

/// A puzzle, and how far the solver has come in it.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleRun {
    pub puzzle: Puzzle,
    /// The day whose puzzle it was when it was opened.
    pub day: Option<u32>,
    /// Whether the first turn of a win in two has been played.
    pub is_second_turn: bool,
    /// Whether a wrong move was tried, or the answer asked for.
    pub is_missed: bool,
    /// Once it is solved, what the last move did.
    pub solved_by: Option<Fact>,
}

/// Why a move does not solve a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Miss {
    pub goal: Goal,
    /// How the rival would win, where that is the point.
    pub threat: Option<Fact>,
}

impl Goal {
    pub const ALL: [Goal; 5] = [
        Goal::Win,
        Goal::Score,
        Goal::Prove,
        Goal::Stop,
        Goal::WinInTwo,
    ];
}

impl Puzzle {
    pub fn referee(&self, language: Language) -> Option<Referee> {
        activity::against_rival(&self.position, &self.id, language)
    }

    /// Every device gets the same one on a day, which is counted from 1 January 1970.
    pub fn of_day(puzzles: &[Puzzle], day: u32) -> Option<&Puzzle> {
        puzzles.get((day as usize).checked_rem(puzzles.len())?)
    }
}

impl PuzzleRun {
    pub fn new(puzzle: Puzzle) -> PuzzleRun {
        PuzzleRun {
            puzzle,
            day: None,
            is_second_turn: false,
            is_missed: false,
            solved_by: None,
        }
    }

    /// What is asked for now.
    pub fn goal(&self) -> Goal {
        match self.is_second_turn {
            true => Goal::Win,
            false => self.puzzle.goal,
        }
    }

    pub fn solution(&self, game: &Game) -> Option<Move> {
        let mut moves = game.legal_moves().into_iter();
        moves.find(|&mv| self.sequel(game, mv).is_some())
    }

    pub fn attempt(&mut self, game: &Game, mv: Move) -> Attempt {
        let view = game.view(game.turn()).expect("the mover is a seat");
        let explanation = explain(&view.table, mv);
        let goal = self.goal();
        let Some(sequel) = self.sequel(game, mv) else {
            self.is_missed = true;
            let is_threat =
                |fact: &Fact| matches!(fact, Fact::BattleLine(battle_line::Fact::Allows(_)));
            let threat = explanation.drawback.filter(is_threat);
            return Attempt::Missed(Miss { goal, threat });
        };
        let ends_game = game.preview(mv).is_ok_and(|it| it.result.is_some());
        match (goal, mv) {
            (Goal::WinInTwo, _) => self.is_second_turn = true,
            (Goal::Prove, Move::BattleLine(Claim(_))) if !ends_game => {}
            _ => self.solved_by = Some(explanation.merit),
        }
        Attempt::Right(sequel)
    }

    /// What is played after a right move. `None` for a wrong one.
    fn sequel(&self, game: &Game, mv: Move) -> Option<Vec<String>> {
        if self.is_second_turn {
            let result = game.preview(mv).ok()?.result?;
            return (result.winners == [game.turn()?]).then(Vec::new);
        }
        if mv == Done.into() {
            return (game.legal_moves().len() == 1).then(Vec::new);
        }
        let notation = mv.to_string();
        let mut lines = self
            .puzzle
            .answers
            .iter()
            .filter_map(|line| line.split_first());
        Some(lines.find(|(first, _)| **first == notation)?.1.to_vec())
    }
}
