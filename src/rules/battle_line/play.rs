//! What a legal move does.

use super::{Card, ClaimTime, Deck, Event, Flag, Move, Position, ScoutLeft, Step, Tactic};
use crate::rules::Seat;

impl Position {
    #[inline]
    pub(super) fn apply(&mut self, mv: Move, emit: &mut impl FnMut(Event)) {
        let seat = self.turn;
        if let Some(card) = mv.card_played() {
            self.hands[seat].remove(card);
            self.passes = 0;
            let laid_at = match mv {
                Move::Play(_, flag) if card.fights() => Some(flag),
                _ => None,
            };
            self.recent_flags.0[seat] = [laid_at, self.recent_flags.0[seat][0]];
            if !card.is_troop() {
                self.tactics_played[seat].push(card);
            }
        }
        match mv {
            Move::Draw(deck) => return self.draw(deck, emit),
            Move::Return(card) => return self.put_back(card, emit),
            Move::Claim(flag) => return self.claim(flag, emit),
            Move::Done => return self.end_turn(emit),
            Move::Pass => emit(Event::Passed { seat }),
            Move::Scout => emit(Event::Scouted { seat }),
            Move::Play(card, flag) => {
                self.lay(card, flag);
                emit(Event::Played { seat, card, flag });
            }
            Move::Redeploy(card, to) => {
                let (from, _) = self.take_card(card, to);
                emit(Event::Redeployed {
                    seat,
                    card,
                    from,
                    to,
                });
            }
            Move::Deserter(card) => {
                let (from, victim) = self.take_card(card, None);
                emit(Event::Deserted {
                    seat,
                    victim,
                    card,
                    from,
                });
            }
            Move::Traitor(card, to) => {
                let (from, victim) = self.take_card(card, Some(to));
                emit(Event::Betrayed {
                    seat,
                    victim,
                    card,
                    from,
                    to,
                });
            }
        }
        self.claim_automatically(ClaimTime::AfterPlay, emit);
        if self.step != Step::Over {
            self.follow_play(mv, emit);
        }
    }

    /// Goes on to what comes after a play or a pass, and its claims.
    #[inline]
    fn follow_play(&mut self, mv: Move, emit: &mut impl FnMut(Event)) {
        match mv {
            Move::Pass => {
                self.passes += 1;
                self.skip_draw(emit);
            }
            Move::Scout => {
                let draws = self.cards_in_decks().min(3) as u8;
                self.scout = ScoutLeft {
                    draws,
                    returns: draws - 1,
                };
                self.step = Step::Scout;
            }
            _ if self.cards_in_decks() == 0 => self.skip_draw(emit),
            _ => self.step = Step::Draw,
        }
    }

    /// Ends a turn that has no draw, unless the mover may still declare claims.
    #[inline]
    fn skip_draw(&mut self, emit: &mut impl FnMut(Event)) {
        if self.options.declares_after_play() {
            self.step = Step::Claim;
        } else {
            self.end_turn(emit);
        }
    }

    #[inline]
    fn lay(&mut self, card: Card, flag: Flag) {
        let state = &mut self.flags[flag.index()];
        if card.fights() {
            state.add(self.turn, card);
            self.complete[self.turn].set(flag, state.is_complete(self.turn));
            self.unseen.remove(card);
        } else if card == Tactic::Fog.card() {
            state.fog = true;
        } else {
            state.mud = true;
            state.first = None;
            for complete in &mut self.complete.0 {
                complete.set(flag, false);
            }
        }
    }

    /// Moves a card from where it lies to the mover's side of `to`, or to the discards. Returns where it lay.
    fn take_card(&mut self, card: Card, to: Option<Flag>) -> (Flag, Seat) {
        let (from, holder) = self
            .find(card)
            .expect("a legal move takes a card that lies at a flag");
        self.flags[from.index()].remove(holder, from.rival(holder, self.players), card);
        self.complete[holder].set(from, false);
        match to {
            Some(flag) => self.lay(card, flag),
            None => self.discard.push(card),
        }
        (from, holder)
    }

    #[inline]
    fn draw(&mut self, deck: Deck, emit: &mut impl FnMut(Event)) {
        let card = match deck {
            Deck::Troop => self.troop_deck.pop(),
            Deck::Tactic => self.tactic_deck.pop(),
        };
        let card = card.expect("a legal draw is from a deck with cards");
        self.hands[self.turn].insert(card);
        emit(Event::Drew {
            seat: self.turn,
            deck,
            card: Some(card),
        });
        self.scout.draws = self.scout.draws.saturating_sub(1);
        if self.scout == ScoutLeft::default() {
            self.end_turn(emit);
        }
    }

    fn put_back(&mut self, card: Card, emit: &mut impl FnMut(Event)) {
        self.hands[self.turn].remove(card);
        match card.deck() {
            Deck::Troop => self.troop_deck.push(card),
            Deck::Tactic => self.tactic_deck.push(card),
        }
        self.scouted.push(card);
        emit(Event::Returned {
            seat: self.turn,
            deck: card.deck(),
            card: Some(card),
        });
        self.scout.returns -= 1;
        if self.scout.returns == 0 {
            self.end_turn(emit);
        }
    }

    #[inline]
    fn end_turn(&mut self, emit: &mut impl FnMut(Event)) {
        if self.passes == self.players {
            return self.settle(emit);
        }
        self.turn = self.turn.next(self.players);
        self.step = Step::Play;
        self.claim_automatically(ClaimTime::TurnStart, emit);
    }
}
