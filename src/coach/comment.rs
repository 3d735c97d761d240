//! A search's moves, each with its chance and its reasons.

use super::reason::{Fact, Spot, explain};
use crate::{Advice, Move, TableView};

/// A smaller gap between two chances is within the noise of the search.
pub const ABOUT_EQUAL: f32 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comment {
    pub mv: Move,
    /// The mover's chance of winning after it.
    pub chance: f32,
    /// How far that is behind the best move's.
    pub loss: f32,
    pub merit: Fact,
    /// One that the best move does not share.
    pub drawback: Option<Fact>,
}

impl Comment {
    /// `view` is the mover's, and `advice` has the best move first.
    pub fn on_each(view: &TableView, advice: &[Advice]) -> Vec<Comment> {
        let mut comments = Vec::new();
        let mut shared = None;
        for (rank, candidate) in advice.iter().enumerate() {
            let explanation = explain(view, candidate.mv);
            if rank == 0 {
                shared = explanation.drawback;
            }
            comments.push(Comment {
                mv: candidate.mv,
                chance: candidate.chance as f32,
                loss: (advice[0].chance - candidate.chance) as f32,
                merit: explanation.merit,
                drawback: explanation.drawback.filter(|&it| Some(it) != shared),
            });
        }
        comments
    }

    pub fn is_about_best(&self) -> bool {
        self.loss < ABOUT_EQUAL && self.drawback != Some(Fact::MissesWin)
    }

    /// What on the table its reasons speak of.
    pub fn spots(&self) -> Vec<Spot> {
        let facts = [self.merit].into_iter().chain(self.drawback);
        facts.flat_map(Fact::spots).collect()
    }
}
