//! The moves, and the list of the legal ones.

use arrayvec::ArrayVec;

use super::{Card, Cards, Deck, Flag, Flags, Position, ScoutReturns, Step, Tactic, Terrain};
use crate::rules::{Seat, add};

/// A Battle Line move. A turn is several: a play, then its draw, or Scout's draws and returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(align(4))]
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
    /// With declared claims: a flag that the seat can prove.
    Claim(Flag),
    /// With declared claims: the end of a turn that has no draw.
    Done,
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
            Move::Draw(_) | Move::Return(_) | Move::Pass | Move::Claim(_) | Move::Done => None,
        }
    }
}

/// Room for 9 cards at 9 flags, a pass, 9 claims, and 28 cards each for Deserter and, 9 ways, Redeploy and Traitor.
pub type Moves = ArrayVec<Move, { 9 * 9 + 1 + 9 + 28 * (1 + 9 + 9) }>;

impl Position {
    #[inline]
    pub(super) fn list_moves(&self, moves: &mut Moves) {
        moves.clear();
        match self.step {
            Step::Over => {}
            Step::Play => self.list_plays(moves),
            Step::Claim => add(moves, Move::Done),
            Step::Scout if self.scout.draws == 0 => {
                for card in self.returnable().iter() {
                    add(moves, Move::Return(card));
                }
            }
            Step::Draw | Step::Scout => {
                if !self.troop_deck.is_empty() {
                    add(moves, Move::Draw(Deck::Troop));
                }
                if !self.tactic_deck.is_empty() {
                    add(moves, Move::Draw(Deck::Tactic));
                }
            }
        }
        if self.may_declare() {
            for flag in self.provable_flags().iter() {
                add(moves, Move::Claim(flag));
            }
        }
    }

    #[inline]
    fn list_plays(&self, moves: &mut Moves) {
        let hand = self.hands[self.turn];
        let free = self.free_flags(self.turn);
        if hand.troops == 0 || free.0 == 0 {
            add(moves, Move::Pass);
        } else {
            list_troops(hand.of(Deck::Troop), free, moves);
        }
        if hand.tactics != 0 && self.seat_with_fewer_tactics().is_none() {
            for card in hand.of(Deck::Tactic).iter() {
                self.list_tactic(card, free, moves);
            }
        }
    }

    fn list_tactic(&self, card: Card, free: Flags, moves: &mut Moves) {
        let seat = self.turn;
        let flags = match card.as_tactic() {
            Some(Tactic::Scout) if self.cards_in_decks() > 0 => return add(moves, Move::Scout),
            Some(Tactic::Scout) => return,
            Some(tactic @ (Tactic::Redeploy | Tactic::Deserter | Tactic::Traitor)) => {
                return self.list_takings(tactic, free, moves);
            }
            Some(Tactic::Fog | Tactic::Mud) => self.open_flags(seat),
            _ if card.is_leader() && self.has_played_leader(seat) => return,
            _ => free,
        };
        for flag in flags.iter() {
            add(moves, Move::Play(card, flag));
        }
    }

    /// Lists the moves of Redeploy, Deserter or Traitor.
    fn list_takings(&self, tactic: Tactic, free: Flags, moves: &mut Moves) {
        let seat = self.turn;
        for from in self.open_flags(seat).iter() {
            if self.is_locked(from) {
                continue;
            }
            let holder = if tactic == Tactic::Redeploy {
                seat
            } else {
                from.rival(seat, self.players)
            };
            for &card in self.flag(from).sides[holder].cards() {
                match tactic {
                    Tactic::Redeploy => {
                        for to in free.iter().filter(|&to| to != from) {
                            add(moves, Move::Redeploy(card, Some(to)));
                        }
                        add(moves, Move::Redeploy(card, None));
                    }
                    Tactic::Deserter => add(moves, Move::Deserter(card)),
                    Tactic::Traitor if card.is_troop() => {
                        for to in free.iter() {
                            add(moves, Move::Traitor(card, to));
                        }
                    }
                    _ => {}
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn is_locked(&self, flag: Flag) -> bool {
        self.options.terrain == Terrain::Locks && (self.flag(flag).fog || self.flag(flag).mud)
    }

    /// The cards of the mover's hand that Scout may put back.
    pub(super) fn returnable(&self) -> Cards {
        let hand = self.hands[self.turn];
        let troops_only = self.options.scout_returns == ScoutReturns::Troops && hand.troops != 0;
        if troops_only {
            hand.of(Deck::Troop)
        } else {
            hand
        }
    }

    /// A seat that keeps the mover from playing a tactic.
    pub(super) fn seat_with_fewer_tactics(&self) -> Option<Seat> {
        let played = |seat: Seat| self.tactics_played[seat].len();
        Seat::all(self.players).find(|&seat| played(seat) < played(self.turn))
    }

    pub(crate) fn has_played_leader(&self, seat: Seat) -> bool {
        self.tactics_played[seat]
            .iter()
            .any(|card| card.is_leader())
    }
}

/// Fills the empty list with each of the troops at each of the flags. There is at least one troop.
#[inline]
fn list_troops(troops: Cards, flags: Flags, moves: &mut Moves) {
    let mut cards = [Card::default(); 9];
    for (place, card) in cards.iter_mut().zip(troops.iter()) {
        *place = card;
    }
    // Making room once, and then writing into it, is quicker than adding move by move.
    let room = &[Move::Pass; 9 * 9][..troops.len() * flags.count() as usize];
    assert!(
        moves.try_extend_from_slice(room).is_ok(),
        "a list has room for all legal moves"
    );
    for (row, flag) in moves.chunks_exact_mut(troops.len()).zip(flags.iter()) {
        for (mv, &card) in row.iter_mut().zip(&cards) {
            *mv = Move::Play(card, flag);
        }
    }
}
