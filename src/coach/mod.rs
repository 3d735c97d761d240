//! What teaches: the reasons for a move, the review, the analysis board, lessons and puzzles.

mod activity;
mod analysis;
mod coaching;
mod comment;
pub mod draft;
mod lesson;
mod puzzle;
pub mod reason;
mod review;
pub mod words;

pub use activity::{Activity, Attempt};
pub use analysis::Analysis;
pub use coaching::Coaching;
pub use comment::{ABOUT_EQUAL, Comment};
pub use lesson::{Course, LessonRun, RulesDiagram};
pub use puzzle::{Goal, Miss, Puzzle, PuzzleRun};
pub use review::{Account, Review, Verdict};
