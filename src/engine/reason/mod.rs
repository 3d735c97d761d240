//! Why one move is better than another, as facts that can be checked.
//!
//! The search says which of two moves is better. A reason compares the positions after them, from the mover's view
//! alone, and tells the difference that weighs most. The page has the facts' types, and puts them into words.

pub mod battle_line;
pub mod blox;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::rules::Rules;
use crate::{Move, Seat, TableView};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fact {
    Wins,
    /// Another move would win at once.
    MissesWin,
    /// The move is the worse, and nothing that a reason looks at tells why.
    Trails,
    BattleLine(battle_line::Fact),
    Blox(blox::Fact),
}

/// Why a move is better than `worse`, or with no such move, what it does. `view` is the mover's.
pub fn merits(view: &TableView, mv: Move, worse: Option<Move>) -> Vec<Fact> {
    if wins(view, mv) {
        return vec![Fact::Wins];
    }
    match (view, mv, worse.unwrap_or(mv)) {
        (TableView::Blox(view), Move::Blox(mv), Move::Blox(worse)) => {
            let facts = blox::merits(view, mv, worse).into_iter();
            facts.map(Fact::Blox).collect()
        }
        (TableView::BattleLine(view), Move::BattleLine(mv), Move::BattleLine(worse)) => {
            let facts = battle_line::Contrast::new(view, mv, worse).merits();
            facts.into_iter().map(Fact::BattleLine).collect()
        }
        _ => unreachable!("a legal move belongs to its game"),
    }
}

/// Why a move is worse than `better`.
pub fn drawbacks(view: &TableView, mv: Move, better: Move) -> Vec<Fact> {
    if misses_win(view, mv) {
        return vec![Fact::MissesWin];
    }
    let facts: Vec<Fact> = match (view, mv, better) {
        (TableView::Blox(view), Move::Blox(mv), Move::Blox(better)) => {
            let facts = blox::drawbacks(view, mv, better).into_iter();
            facts.map(Fact::Blox).collect()
        }
        (TableView::BattleLine(view), Move::BattleLine(mv), Move::BattleLine(better)) => {
            let facts = battle_line::Contrast::new(view, better, mv).drawbacks();
            facts.into_iter().map(Fact::BattleLine).collect()
        }
        _ => unreachable!("a legal move belongs to its game"),
    };
    match facts.is_empty() {
        true => vec![Fact::Trails],
        false => facts,
    }
}

/// Whether the mover could win at once, and this move lets that go.
pub fn misses_win(view: &TableView, mv: Move) -> bool {
    // The claim that wins can still follow another.
    let is_claim = matches!(mv, Move::BattleLine(crate::battle_line::Move::Claim(_)));
    let wins = winning_moves(view);
    !is_claim && !wins.is_empty() && !wins.contains(&mv)
}

fn wins(view: &TableView, mv: Move) -> bool {
    winning_moves(view).contains(&mv)
}

fn winning_moves(view: &TableView) -> Vec<Move> {
    match view {
        TableView::Blox(view) => blox::winning_moves(view).map(Move::from).collect(),
        TableView::BattleLine(view) => battle_line::winning_moves(view).map(Move::from).collect(),
    }
}

pub(super) fn legal_moves<R: Rules>(position: &R) -> Vec<R::Move> {
    let mut moves = R::Moves::default();
    position.legal_moves(&mut moves);
    moves.to_vec()
}

fn has_won(position: &impl Rules, seat: Seat) -> bool {
    (position.outcome()).is_some_and(|outcome| outcome.winners == [seat])
}

fn percent(chance: f32) -> u8 {
    (100.0 * chance).round() as u8
}
