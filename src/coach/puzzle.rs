//! Puzzles, which are data: `docs/coach.md` gives the format, and `examples/puzzles` mines and proves them. A mistake
//! that is played again is a puzzle too.

use serde::{Deserialize, Serialize};

use super::{Attempt, Grade, Verdict, activity};
use crate::battle_line::Move::{Claim, Done};
use crate::engine::reason::Fact;
use crate::engine::{Refutation, Task};
use crate::game::{conceal, data};
use crate::i18n::Language;
use crate::referee::Referee;
use crate::rules::Seed;
use crate::{Game, Move, Position};

/// 1 January 1970 was a Thursday.
const FIRST_WEEKDAY: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    Win,
    WinInTwo,
    /// Declare every flag that can be proved.
    Prove,
    /// Leave the rival no win in Battle Line, and no points in Blox.
    Stop,
    Score,
    /// Find a move that is about as good as the best, where one made a mistake. The engine judges each try.
    Improve,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub id: String,
    pub goal: Goal,
    /// From 1 to 3.
    pub grade: u8,
    /// The day of the week, from Monday's 0, on which it may be the day's puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    weekday: Option<u32>,
    position: Position,
    /// Each right move, followed by what is played before the solver's second turn.
    answers: Vec<Vec<String>>,
    /// The move that was played in the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    mistake: Option<String>,
}

/// A puzzle, and how far the solver has come in it.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleRun {
    pub puzzle: Puzzle,
    /// The mistakes that are to be played again after this one.
    pub queue: Vec<Puzzle>,
    /// The day whose puzzle it was when it was opened.
    pub day: Option<u32>,
    /// The mistake that is to be improved on.
    pub mistake: Option<Move>,
    /// What is to be stopped, once the engine has named it.
    pub threat: Option<Refutation>,
    /// The wrong try that shows.
    pub miss: Option<Miss>,
    /// Whether the first turn of a win in two has been played.
    pub is_second_turn: bool,
    /// Whether a wrong move was tried, or the answer asked for.
    pub is_missed: bool,
    /// Once it is solved, any reason that the engine gave for the move.
    pub solved_by: Option<Vec<Fact>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Miss {
    pub tried: Move,
    /// `None` until the engine has answered.
    pub refutation: Option<Refutation>,
}

impl Goal {
    /// Those of the puzzles that the site has.
    pub const LISTED: [Goal; 5] = [
        Goal::Win,
        Goal::Score,
        Goal::Prove,
        Goal::Stop,
        Goal::WinInTwo,
    ];
}

impl Puzzle {
    /// The position of a mistake, as its player knew it.
    pub fn of_mistake(game: &Game, verdict: &Verdict) -> Option<Puzzle> {
        let position = conceal(&game.at(verdict.at).ok()?, &[verdict.seat]);
        Some(Puzzle {
            id: Seed::from_text(&data::write(&position).to_string()).to_string()[..12].to_owned(),
            goal: Goal::Improve,
            grade: 2,
            weekday: None,
            position,
            answers: vec![vec![verdict.advice[0].mv.to_string()]],
            mistake: Some(verdict.played.to_string()),
        })
    }

    pub fn referee(&self, language: Language) -> Option<Referee> {
        activity::against_rivals(&self.position, &self.id, language)
    }

    /// Every device gets the same one on a day, which is counted from 1 January 1970.
    pub fn of_day(puzzles: &[Puzzle], day: u32) -> Option<&Puzzle> {
        let (week, weekday) = ((day + FIRST_WEEKDAY) / 7, (day + FIRST_WEEKDAY) % 7);
        let mut candidates = puzzles.iter().filter(|it| it.weekday == Some(weekday));
        let place = (week as usize).checked_rem(candidates.clone().count())?;
        candidates.nth(place)
    }
}

impl PuzzleRun {
    /// `game` is at the puzzle's position.
    pub fn new(puzzle: Puzzle, game: &Game) -> PuzzleRun {
        PuzzleRun {
            mistake: (puzzle.mistake.as_ref()).and_then(|it| game.parse_move(it).ok()),
            puzzle,
            queue: Vec::new(),
            day: None,
            threat: None,
            miss: None,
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
        let Some(sequel) = self.sequel(game, mv) else {
            self.is_missed = true;
            // No reply is why a score is not the most, or a proof is left out.
            let has_no_reply = matches!(self.goal(), Goal::Score | Goal::Prove);
            self.miss = Some(Miss {
                tried: mv,
                refutation: has_no_reply.then_some(Refutation::Unclear),
            });
            return Attempt::Missed;
        };
        let ends_game = game.preview(mv).is_ok_and(|it| it.result.is_some());
        match (self.goal(), mv) {
            (Goal::WinInTwo, _) => self.is_second_turn = true,
            (Goal::Prove, Move::BattleLine(Claim(_))) if !ends_game => {}
            _ => self.solved_by = Some(Vec::new()),
        }
        Attempt::Right(sequel)
    }

    /// Whether a try improves on the mistake. The review's own verdicts stand, whatever a second search finds.
    pub fn accepts(&self, game: &Game, tried: &Verdict) -> bool {
        let is_good = tried.grade <= Grade::AboutAsGood && Some(tried.played) != self.mistake;
        is_good || self.sequel(game, tried.played).is_some()
    }

    /// What the engine has yet to say of the threat, or of a wrong try.
    pub fn task(&self) -> Option<Task> {
        match (&self.miss, self.goal()) {
            (
                Some(Miss {
                    tried,
                    refutation: None,
                }),
                Goal::WinInTwo,
            ) => Some(Task::Defence(tried.to_string())),
            (
                Some(Miss {
                    tried,
                    refutation: None,
                }),
                _,
            ) => Some(Task::Threat(Some(tried.to_string()))),
            (_, Goal::Stop) if self.threat.is_none() && self.solved_by.is_none() => {
                Some(Task::Threat(None))
            }
            _ => None,
        }
    }

    /// Takes in the answer to the present [`PuzzleRun::task`].
    pub fn answer(&mut self, refutation: Refutation) {
        match self.miss.as_mut().filter(|it| it.refutation.is_none()) {
            Some(miss) => miss.refutation = Some(refutation),
            None => self.threat = Some(refutation),
        }
    }

    /// What is played after a right move. `None` for a wrong one.
    fn sequel(&self, game: &Game, mv: Move) -> Option<Vec<String>> {
        if self.is_second_turn {
            let result = game.preview(mv).ok()?.result?;
            return (result.winners == [game.turn()?]).then(Vec::new);
        }
        if mv == Done.into() && self.goal() == Goal::Prove {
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
