//! The reply that beats a wrong try in a puzzle. It is found from the solver's view, with any card that the rival
//! may hold.

use serde::{Deserialize, Serialize};

use super::reason::battle_line::threats::{may_hold, plays, threat, winning_flag, with_claims};
use super::reason::blox::shots::points;
use super::reason::{blox, legal_moves};
use crate::ai::any_deal;
use crate::rules::battle_line::{self, Cards, Flag};
use crate::rules::{self, Notation, Rules};
use crate::{Move, TableView};

/// Moves are in the notation.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Refutation {
    /// No one reply shows it.
    #[default]
    Unclear,
    /// The rival wins the game at the flag. With no move, it is proved already.
    Wins(Flag, Option<String>),
    Scores(String, u8),
    /// After this reply no card of the solver's hand wins.
    Defends(String),
    /// None would win even with no reply.
    NoThreat,
    /// The flag is not proved, since the other side could become stronger with these.
    Beats(Flag, Cards),
}

impl Refutation {
    /// What the rival can do at once after `tried`, or with none as the table stands.
    pub fn threat(view: &TableView, tried: Option<Move>) -> Option<Refutation> {
        match (view, tried) {
            (TableView::Blox(view), Some(Move::Blox(mv))) => {
                most_points(view, &blox::played(&any_deal(view), mv))
            }
            (TableView::Blox(view), _) => most_points(view, &any_deal(view)),
            (TableView::BattleLine(view), Some(Move::BattleLine(mv))) => {
                let after = with_claims(&any_deal(view), mv);
                win(view, &after).or_else(|| stronger_side(view, &after, mv))
            }
            (TableView::BattleLine(view), _) => win(view, &any_deal(view)),
        }
    }

    /// How the rival keeps the solver from winning in the turn after `tried`.
    pub fn defence(view: &TableView, tried: Move) -> Option<Refutation> {
        let (TableView::BattleLine(view), Move::BattleLine(mv)) = (view, tried) else {
            return None;
        };
        let (solver, after) = (view.turn?, with_claims(&any_deal(view), mv));
        let rival = solver.next(view.players);
        let is_safe = |position: &battle_line::Position| {
            threat(position, solver, after.hands[solver]).is_none()
        };
        let defence = || {
            let mut replies = plays(&after, rival, may_hold(view, rival));
            let (_, reply) =
                replies.find(|(turned, reply)| is_safe(&with_claims(turned, *reply)))?;
            Some(Refutation::Defends(reply.to_string()))
        };
        (win(view, &after))
            .or_else(|| is_safe(&after).then_some(Refutation::NoThreat))
            .or_else(defence)
    }

    /// The rival's move, in the game of `view`.
    pub fn reply(&self, view: &TableView) -> Option<Move> {
        let (Refutation::Wins(_, Some(reply))
        | Refutation::Scores(reply, _)
        | Refutation::Defends(reply)) = self
        else {
            return None;
        };
        match view {
            TableView::Blox(_) => Notation::parse(reply).ok().map(Move::Blox),
            TableView::BattleLine(_) => Notation::parse(reply).ok().map(Move::BattleLine),
        }
    }
}

fn win(view: &battle_line::View, position: &battle_line::Position) -> Option<Refutation> {
    let rival = view.turn?.next(view.players);
    let threat = threat(position, rival, may_hold(view, rival))?;
    let mut replies = plays(position, rival, threat.cards);
    let reply = replies.find(|(turned, mv)| winning_flag(turned, *mv) == Some(threat.flag));
    Some(Refutation::Wins(
        threat.flag,
        reply.map(|it| it.1.to_string()),
    ))
}

fn stronger_side(
    view: &battle_line::View,
    after: &battle_line::Position,
    mv: battle_line::Move,
) -> Option<Refutation> {
    let (battle_line::Move::Play(_, flag), Some(solver)) = (mv, view.turn) else {
        return None;
    };
    let (state, rival) = (after.flag(flag), flag.rival(solver, view.players));
    let is_stronger = state.best(rival, after.unseen) > state.best(solver, after.unseen);
    let is_open = state.is_complete(solver) && !state.is_complete(rival);
    (is_open && is_stronger)
        .then(|| Refutation::Beats(flag, state.best_filling(rival, after.unseen)))
}

/// Of the replies that score most, one without the joker.
fn most_points(view: &rules::blox::View, position: &rules::blox::Position) -> Option<Refutation> {
    let rival = view.turn?.next(view.players);
    let mut turned = *position;
    turned.turn = position.turn().and(Some(rival))?;
    let replies = blox::rival_hands(view).into_iter().flat_map(|(hand, _)| {
        turned.hands[rival] = hand;
        legal_moves(&turned)
    });
    let reply = replies.max_by_key(|&mv| (points(position, mv), mv.joker().is_none()))?;
    let scored = points(position, reply);
    (scored > 0).then(|| Refutation::Scores(reply.to_string(), scored))
}
