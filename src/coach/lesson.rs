//! Lessons, which are data: `docs/lessons.md` gives the format.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::i18n::{Language, Translated, say};
use crate::referee::{Referee, TableConfig};
use crate::rules::Seed;
use crate::{Game, Level, Move, Position};

/// One game's file of lessons and diagrams.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Course {
    pub diagrams: BTreeMap<String, RulesDiagram>,
    pub lessons: Vec<Lesson>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct RulesDiagram {
    pub position: Position,
    /// Two corner fields, or the first and the last flag.
    pub show: [String; 2],
    #[serde(rename = "move")]
    pub mv: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Lesson {
    pub id: String,
    pub title: Translated,
    position: Position,
    steps: Vec<Step>,
    why: Translated,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
struct Step {
    say: Translated,
    accept: Vec<String>,
    #[serde(default)]
    wrong: Vec<Mistake>,
    otherwise: Translated,
    #[serde(default)]
    then: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
struct Mistake {
    moves: Vec<String>,
    say: Translated,
}

/// A lesson, and how far the learner has come in it.
#[derive(Clone, Debug, PartialEq)]
pub struct LessonRun {
    pub lesson: Lesson,
    step: usize,
}

/// What a lesson makes of the learner's move.
pub enum Attempt {
    /// The move is played, and then these, in the notation.
    Right(Vec<String>),
    Wrong(Translated),
}

impl Lesson {
    /// The learner plays seat 0.
    pub fn referee(&self, language: Language) -> Option<Referee> {
        let names = vec![say!(language, LEARNER), say!(language, RIVAL)];
        let seed = Seed::from_text(&self.id);
        let game = Game::from_named_position(&self.position, Some(names), seed).ok()?;
        Referee::new(game, TableConfig::new(vec![None, Some(Level::Easy)]))
    }
}

impl LessonRun {
    pub fn new(lesson: Lesson) -> LessonRun {
        LessonRun { lesson, step: 0 }
    }

    pub fn is_done(&self) -> bool {
        self.step().is_none()
    }

    /// What to do now, or at the end why it was right.
    pub fn words(&self) -> &Translated {
        self.step().map_or(&self.lesson.why, |step| &step.say)
    }

    /// The move that the step asks for, in the notation.
    pub fn solution(&self) -> Option<&str> {
        Some(self.step()?.accept.first()?)
    }

    /// `None` when no step is left.
    pub fn attempt(&mut self, mv: Move) -> Option<Attempt> {
        let step = self.lesson.steps.get(self.step)?;
        let notation = mv.to_string();
        if matches_any(&step.accept, &notation) {
            self.step += 1;
            return Some(Attempt::Right(step.then.clone()));
        }
        let known = (step.wrong.iter()).find(|mistake| matches_any(&mistake.moves, &notation));
        let answer = known.map_or(&step.otherwise, |mistake| &mistake.say);
        Some(Attempt::Wrong(answer.clone()))
    }

    fn step(&self) -> Option<&Step> {
        self.lesson.steps.get(self.step)
    }
}

/// A pattern is a move, or the start of one followed by `*`.
fn matches_any(patterns: &[String], mv: &str) -> bool {
    patterns
        .iter()
        .any(|pattern| match pattern.strip_suffix('*') {
            Some(start) => mv.starts_with(start),
            None => pattern == mv,
        })
}
