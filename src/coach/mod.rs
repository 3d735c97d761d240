//! What teaches: the words for a move's reasons, the review, the analysis board, lessons and puzzles.

mod activity;
mod analysis;
mod coaching;
mod comment;
pub mod draft;
mod lesson;
mod puzzle;
mod review;
mod story;
pub mod words;

pub use activity::{Activity, Attempt};
pub use analysis::Analysis;
pub use coaching::Coaching;
pub use comment::{Comment, Spot};
pub use lesson::{Course, LessonRun, RulesDiagram};
pub use puzzle::{Goal, Puzzle, PuzzleRun};
pub use review::{Grade, Review, Verdict};
