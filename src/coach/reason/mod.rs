//! Why a move is good or bad, as facts that the rules can confirm.
//!
//! The search says how good a move is, and these say what it does. They are worked out from the mover's view
//! alone, by comparing the position before the move with the one after it.

pub mod battle_line;
pub mod blox;
#[cfg(test)]
mod tests;

use crate::battle_line::{Card, Flag};
use crate::blox::Field;
use crate::rules::Rules;
use crate::{Move, Seat, TableView};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Explanation {
    /// The best that can be said of the move.
    pub merit: Fact,
    /// The worst, if there is anything.
    pub drawback: Option<Fact>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    Wins,
    /// Another move would win at once.
    MissesWin,
    BattleLine(battle_line::Fact),
    Blox(blox::Fact),
}

/// Something on the table that a fact is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    Flag(Flag),
    Card(Card),
    Field(Field),
}

/// `view` is the mover's, and `mv` is legal.
pub fn explain(view: &TableView, mv: Move) -> Explanation {
    match (view, mv) {
        (TableView::Blox(view), Move::Blox(mv)) => blox::explain(view, mv),
        (TableView::BattleLine(view), Move::BattleLine(mv)) => battle_line::explain(view, mv),
        _ => unreachable!("a legal move belongs to its game"),
    }
}

impl Fact {
    pub fn spots(self) -> Vec<Spot> {
        match self {
            Fact::Wins | Fact::MissesWin => Vec::new(),
            Fact::BattleLine(fact) => fact.spots(),
            Fact::Blox(fact) => fact.field().map(Spot::Field).into_iter().collect(),
        }
    }
}

fn legal_moves<R: Rules>(position: &R) -> R::Moves {
    let mut moves = R::Moves::default();
    position.legal_moves(&mut moves);
    moves
}

fn has_won(position: &impl Rules, seat: Seat) -> bool {
    (position.outcome()).is_some_and(|outcome| outcome.winners == [seat])
}
