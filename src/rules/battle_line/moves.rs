//! The moves, and the list of the legal ones.

use arrayvec::ArrayVec;

use super::{Card, Cards, Deck, Flag, Flags, Position, ScoutReturns, Step, Tactic, Terrain};
use crate::rules::Seat;

/// A Battle Line move. A turn is several: a play, then its draw, or Scout's draws and returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// A troop, a wild card, Fog or Mud to a flag.
    Play(Card, Flag),
    /// Scout.
    Scout,
    /// Redeploy: one's own card to another flag, or with `None` to the discards.
    Redeploy(Card, Option<Flag>),
    /// Deserter: an opponent's card to the discards.
    Deserter(Card),
    /// Traitor: an opponent's troop to one's own side of a flag.
    Traitor(Card, Flag),
    /// The top card of a deck.
    Draw(Deck),
    /// A card back on top of its deck, after Scout.
    Return(Card),
    /// No card.
    Pass,
}

impl Move {
    /// The card that the move plays from the hand.
    #[inline]
    pub fn card_played(self) -> Option<Card> {
        match self {
            Move::Play(card, _) => Some(card),
            Move::Scout => Some(Tactic::Scout.card()),
            Move::Redeploy(..) => Some(Tactic::Redeploy.card()),
            Move::Deserter(_) => Some(Tactic::Deserter.card()),
            Move::Traitor(..) => Some(Tactic::Traitor.card()),
            Move::Draw(_) | Move::Return(_) | Move::Pass => None,
        }
    }
}

/// Room for 9 cards at 9 flags, a pass, and 28 cards each for Deserter and, 9 ways, Redeploy and Traitor.
pub type Moves = ArrayVec<Move, { 9 * 9 + 1 + 28 * (1 + 9 + 9) }>;

impl Position {
    #[inline]
    pub(super) fn list_moves(&self, moves: &mut Moves) {
        moves.clear();
        match self.step {
            Step::Over => {}
            Step::Play => self.list_plays(moves),
            Step::Scout if self.scout.draws == 0 => moves.extend(self.returnable().iter().map(Move::Return)),
            Step::Draw | Step::Scout => {
                moves.extend(
                    Deck::ALL.into_iter().filter(|&deck| !self.deck(deck).is_empty()).map(Move::Draw),
                );
            }
        }
    }

    #[inline]
    fn list_plays(&self, moves: &mut Moves) {
        let (hand, free) = (self.hands[self.turn], self.free_flags(self.turn));
        for flag in free.iter() {
            moves.extend(hand.of(Deck::Troop).iter().map(|card| Move::Play(card, flag)));
        }
        if moves.is_empty() {
            moves.push(Move::Pass);
        }
        if hand.tactics != 0 && self.seat_with_fewer_tactics().is_none() {
            hand.of(Deck::Tactic).iter().for_each(|card| self.list_tactic(card, free, moves));
        }
    }

    fn list_tactic(&self, card: Card, free: Flags, moves: &mut Moves) {
        let seat = self.turn;
        let own = |_: Flag| seat;
        let rival = |flag: Flag| flag.rival(seat, self.players);
        match card.as_tactic() {
            Some(Tactic::Fog | Tactic::Mud) => {
                moves.extend(self.open_flags(seat).iter().map(|flag| Move::Play(card, flag)));
            }
            Some(Tactic::Scout) => moves.extend((self.cards_in_decks() > 0).then_some(Move::Scout)),
            Some(Tactic::Redeploy) => self.each_takeable(own, |card, from| {
                moves.extend(free.iter().filter(|&to| to != from).map(|to| Move::Redeploy(card, Some(to))));
                moves.push(Move::Redeploy(card, None));
            }),
            Some(Tactic::Deserter) => self.each_takeable(rival, |card, _| moves.push(Move::Deserter(card))),
            Some(Tactic::Traitor) => self.each_takeable(rival, |card, _| {
                if card.is_troop() {
                    moves.extend(free.iter().map(|to| Move::Traitor(card, to)));
                }
            }),
            _ if card.is_leader() && self.has_played_leader(seat) => {}
            _ => moves.extend(free.iter().map(|flag| Move::Play(card, flag))),
        }
    }

    /// Visits the cards that the mover's tactics can take from the side of `holder` at each flag.
    fn each_takeable(&self, holder: impl Fn(Flag) -> Seat, mut visit: impl FnMut(Card, Flag)) {
        for flag in self.open_flags(self.turn).iter().filter(|&flag| !self.is_locked(flag)) {
            self.flag(flag).sides[holder(flag)].cards().iter().for_each(|&card| visit(card, flag));
        }
    }

    pub(super) fn is_locked(&self, flag: Flag) -> bool {
        self.options.terrain == Terrain::Locks && (self.flag(flag).fog || self.flag(flag).mud)
    }

    /// The cards of the mover's hand that Scout may put back.
    pub(super) fn returnable(&self) -> Cards {
        let hand = self.hands[self.turn];
        let troops_only = self.options.scout_returns == ScoutReturns::Troops && hand.troops != 0;
        if troops_only { hand.of(Deck::Troop) } else { hand }
    }

    /// A seat that keeps the mover from playing a tactic.
    pub(super) fn seat_with_fewer_tactics(&self) -> Option<Seat> {
        let played = |seat: Seat| self.tactics_played[seat].len();
        Seat::all(self.players).find(|&seat| played(seat) < played(self.turn))
    }

    pub(crate) fn has_played_leader(&self, seat: Seat) -> bool {
        self.tactics_played[seat].iter().any(|card| card.is_leader())
    }
}
