use serde_json::Value;

use crate::{Error, Game, Move, Refusal, battle_line, blox};

/// Why a tap did nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    Refused(Refusal),
    PickFigure,
    NoFigureInLine,
    /// The move is legal, but not with the cards that were picked.
    OtherCards,
    JokerNeeded,
    NoBuildCards,
    /// The picked card has nowhere to go.
    NoUse,
    /// A lesson's answer to a wrong try, in each language.
    Lesson(Value),
}

impl Remark {
    /// What the rules have against a move.
    pub(super) fn about(game: &Game, mv: impl Into<Move>) -> Remark {
        match game.preview(mv) {
            Err(Error::IllegalMove { refusal, .. }) => Remark::Refused(refusal),
            _ => Remark::OtherCards,
        }
    }
}

impl From<blox::Refusal> for Remark {
    fn from(refusal: blox::Refusal) -> Remark {
        Remark::Refused(refusal.into())
    }
}

impl From<battle_line::Refusal> for Remark {
    fn from(refusal: battle_line::Refusal) -> Remark {
        Remark::Refused(refusal.into())
    }
}
