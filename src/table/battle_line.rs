//! Turns taps into a Battle Line move. What can be tapped next follows from the legal moves that fit so far.

use super::{Remark, Tapped};
use crate::Game;
use crate::battle_line::{Card, Deck, Flag, Move, Refusal, Step, Tactic, View};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tap {
    Hand(Card),
    /// A card that lies at a flag.
    Fielded(Card),
    Flag(Flag),
    Deck(Deck),
    Discard,
    Scout,
    Pass,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Draft {
    /// The card picked in the hand.
    pub card: Option<Card>,
    /// The card at a flag that the picked tactic takes.
    pub taken: Option<Card>,
}

/// The taps that make a move, in order.
pub fn taps(mv: Move) -> Vec<Tap> {
    let rest = match mv {
        Move::Play(_, flag) => [Some(Tap::Flag(flag)), None],
        Move::Scout => [Some(Tap::Scout), None],
        Move::Redeploy(card, to) => [
            Some(Tap::Fielded(card)),
            Some(to.map_or(Tap::Discard, Tap::Flag)),
        ],
        Move::Deserter(card) => [Some(Tap::Fielded(card)), None],
        Move::Traitor(card, to) => [Some(Tap::Fielded(card)), Some(Tap::Flag(to))],
        Move::Draw(deck) => [Some(Tap::Deck(deck)), None],
        Move::Return(card) => [Some(Tap::Hand(card)), Some(Tap::Deck(card.deck()))],
        Move::Pass | Move::Claim(_) | Move::Done => [Some(Tap::Pass), None],
    };
    mv.card_played()
        .map(Tap::Hand)
        .into_iter()
        .chain(rest.into_iter().flatten())
        .collect()
}

/// Each legal move, with the taps that make it.
fn legal(game: &Game) -> Vec<(Move, Vec<Tap>)> {
    let own = |mv: crate::Move| {
        if let crate::Move::BattleLine(mv) = mv {
            Some((mv, taps(mv)))
        } else {
            None
        }
    };
    game.legal_moves().into_iter().filter_map(own).collect()
}

impl Draft {
    fn taps(&self) -> Vec<Tap> {
        self.card
            .map(Tap::Hand)
            .into_iter()
            .chain(self.taken.map(Tap::Fielded))
            .collect()
    }

    pub fn tactic(&self) -> Option<Tactic> {
        self.card.and_then(Card::as_tactic)
    }

    /// Whether the picked card is one that takes a card from a flag.
    pub fn takes(&self) -> bool {
        matches!(
            self.tactic(),
            Some(Tactic::Redeploy | Tactic::Deserter | Tactic::Traitor)
        )
    }

    /// The taps that lead on from here to a legal move.
    pub fn next_taps(&self, game: &Game) -> Vec<Tap> {
        let so_far = self.taps();
        legal(game)
            .iter()
            .filter_map(|(_, taps)| taps.strip_prefix(&so_far[..])?.first().copied())
            .collect()
    }

    pub(super) fn tap(&mut self, tap: Tap, game: &Game, view: &View) -> Tapped {
        let mut made = self.taps();
        made.push(tap);
        if let Some(&(mv, _)) = legal(game).iter().find(|(_, taps)| *taps == made) {
            return Ok(Some(mv.into()));
        }
        let owes_draw = view.step == Step::Draw || view.scout.is_some_and(|left| left.draws > 0);
        let meant = match (tap, self.card) {
            (Tap::Deck(deck), None) if owes_draw || view.step == Step::Play => Move::Draw(deck),
            _ if owes_draw => return Err(Refusal::MustDraw.into()),
            (Tap::Hand(card), picked) => {
                *self = Draft {
                    card: Some(card).filter(|_| picked != Some(card)),
                    taken: None,
                };
                let is_stuck = self.card.is_some() && self.next_taps(game).is_empty();
                return if is_stuck {
                    Err(why_stuck(card, game, view))
                } else {
                    Ok(None)
                };
            }
            _ if view.step == Step::Scout => return Err(Refusal::MustReturn.into()),
            (Tap::Fielded(card), _) => {
                let taking = Draft {
                    taken: Some(card),
                    ..*self
                };
                if !taking.next_taps(game).is_empty() {
                    *self = Draft {
                        taken: taking.taken.filter(|_| *self != taking),
                        ..taking
                    };
                    return Ok(None);
                }
                match self.tactic() {
                    Some(Tactic::Redeploy) => Move::Redeploy(card, None),
                    Some(Tactic::Traitor) => Move::Traitor(card, flag_of(card, view)),
                    _ => Move::Deserter(card),
                }
            }
            (Tap::Flag(flag), Some(card)) => match (self.tactic(), self.taken) {
                (Some(Tactic::Redeploy), Some(taken)) => Move::Redeploy(taken, Some(flag)),
                (_, Some(taken)) => Move::Traitor(taken, flag),
                _ => Move::Play(card, flag),
            },
            _ => return Err(Refusal::MustPlay.into()),
        };
        Err(Remark::about(game, meant))
    }
}

fn flag_of(card: Card, view: &View) -> Flag {
    let holds = |flag: &Flag| {
        view.flags[flag.index()]
            .sides
            .iter()
            .any(|side| side.cards.contains(&card))
    };
    Flag::all().find(holds).unwrap_or(Flag(0))
}

/// Why no move uses a card of the hand.
fn why_stuck(card: Card, game: &Game, view: &View) -> Remark {
    let meant = match view.step {
        Step::Scout => Move::Return(card),
        _ if card == Tactic::Scout.card() => Move::Scout,
        _ => Move::Play(card, Flag(0)),
    };
    match Remark::about(game, meant) {
        Remark::Refused(crate::Refusal::BattleLine(
            Refusal::NotForFlag { .. }
            | Refusal::OutsideFront { .. }
            | Refusal::FlagClaimed { .. }
            | Refusal::SideFull { .. },
        )) => Remark::NoUse,
        remark => remark,
    }
}
