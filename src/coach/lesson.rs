//! Lessons, which are data: `docs/lessons.md` gives the format.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Attempt, activity};
use crate::i18n::{Language, Translated};
use crate::referee::Referee;
use crate::{Move, Position};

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
    /// Whether the learner knows enough after it for a first game.
    #[serde(default, rename = "enough")]
    pub is_enough: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
struct Step {
    say: Translated,
    accept: Vec<String>,
    /// Whether the taps of the first accepted move are pointed out.
    #[serde(default)]
    point: bool,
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

impl Lesson {
    /// The learner plays seat 0.
    pub fn referee(&self, language: Language) -> Option<Referee> {
        activity::against_rivals(&self.position, &self.id, language)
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

    /// The solution, if its taps are to be pointed out.
    pub fn guide(&self) -> Option<&str> {
        self.solution()
            .filter(|_| self.step().is_some_and(|step| step.point))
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
