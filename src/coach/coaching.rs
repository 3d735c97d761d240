//! What the coach has to say of the position that a device shows.

use super::Comment;
use crate::{Move, TableView};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Coaching {
    /// On the best moves, best first: for a hint, a point of a review, or the analysis board.
    pub comments: Vec<Comment>,
    /// The one whose reasons are marked on the table.
    pub pointed: Option<Comment>,
    /// In a review, the move that was played. In a first game, the one that the coach is holding back.
    pub played: Option<Comment>,
    /// In a review, the move that follows, whether or not it was a choice.
    pub next_move: Option<Move>,
    /// In a review, what the mover knew.
    pub mover_view: Option<TableView>,
    /// Whether the analysis board's search goes on.
    pub is_thinking: bool,
    /// The move whose taps a lesson points out one by one.
    pub guide: Option<Move>,
}

impl Coaching {
    /// The worse move that the best is compared with.
    pub fn foil(&self) -> Option<&Comment> {
        self.comments.iter().find(|it| it.is_foil)
    }
}
