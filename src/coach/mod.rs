//! What teaches: the reasons for a move, the review, the analysis board, lessons and puzzles.

mod analysis;
mod coaching;
mod comment;
mod conceal;
pub mod draft;
mod judgement;
mod lesson;
mod practice;
mod puzzle;
pub mod reason;
mod review;
pub mod words;

pub use analysis::{Analysis, ROUNDS};
pub use coaching::Coaching;
pub use comment::{ABOUT_EQUAL, Comment};
pub use conceal::conceal;
pub use judgement::Judgement;
pub use lesson::{Course, Lesson, LessonRun, RulesDiagram};
pub use practice::{Attempt, Practice};
pub use puzzle::{Goal, Miss, Puzzle, PuzzleRun};
pub use review::{Account, Review, Verdict};
