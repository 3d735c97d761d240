//! What teaches: lessons, and the review of a finished game.

mod lesson;
mod review;

pub use lesson::{Attempt, Course, Lesson, LessonRun, RulesDiagram};
pub use review::{Judgement, Review};
