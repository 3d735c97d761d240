//! What a legal move does.

use super::{
    Colour, Colours, Event, Field, IDLE_ROUNDS, LAST_PHASE, LastTurn, Move, Owner, Period,
    Position, Tower,
};
use crate::rules::{Seat, Stream};

impl Position {
    /// The colours that a move is paid in, the joker's share included.
    #[inline]
    pub(crate) fn cost(&self, mv: Move) -> Colours {
        match mv {
            Move::Enter { to, .. } | Move::Move { to, .. } => self.options.board.colour(to).into(),
            Move::Demolish { to, .. } => self.towers[to.index()].colours(),
            Move::Knock { to, cards, .. } => Colours::repeat(self.options.board.colour(to), cards),
            Move::Build { blocks: cards, .. } | Move::Change { cards } => cards,
        }
    }

    /// The cards that a move takes from the hand.
    #[inline]
    pub(crate) fn cards_spent(&self, mv: Move) -> Colours {
        self.cost(mv) - mv.joker().map(Colours::from).unwrap_or_default()
    }

    /// `next_deck`, with its top card last, is what a reshuffle makes of the discards. With `None` the seed decides.
    #[inline]
    pub(crate) fn apply(
        &mut self,
        mv: Move,
        next_deck: Option<&[Colour]>,
        emit: &mut impl FnMut(Event),
    ) {
        let seat = self.turn;
        let cards = self.cards_spent(mv);
        self.hands[seat] = self.hands[seat] - cards;
        self.discard = self.discard + cards;
        self.jokers[seat] &= mv.joker().is_none();
        self.last_turns.0[seat] = LastTurn::new(mv, cards);
        self.idle = self.idle.saturating_add(1);
        let action = self.act(mv, cards);
        emit(action);
        self.refill(cards.total(), next_deck, emit);
        self.advance_phase(emit);
        self.turn = seat.next(self.players);
        if self.stage == Period::LastRound && self.turn == Seat(0) {
            self.stage = Period::Over;
        }
    }

    /// Does on the board what has been paid for.
    #[inline]
    fn act(&mut self, mv: Move, cards: Colours) -> Event {
        let seat = self.turn;
        match mv {
            Move::Enter { to, joker } => {
                self.toggle_figure(to, Owner::Seat(seat));
                Event::Entered {
                    seat,
                    to,
                    cards,
                    joker,
                }
            }
            Move::Move { from, to, joker } => {
                self.walk(from, to);
                Event::Moved {
                    seat,
                    from,
                    to,
                    cards,
                    joker,
                }
            }
            Move::Demolish { from, to, joker } => {
                let tower = self.remove_tower(to);
                self.walk(from, to);
                self.stocks[seat] = self.stocks[seat] + tower.colours();
                self.idle = 0;
                Event::Demolished {
                    seat,
                    from,
                    to,
                    tower,
                    points: self.score(tower.height()),
                    cards,
                    joker,
                }
            }
            Move::Build {
                field,
                blocks,
                joker,
            } => {
                let tower = Tower::stack(blocks.iter());
                self.toggle_figure(field, Owner::Seat(seat));
                self.put_tower(field, tower);
                self.stocks[seat] = self.stocks[seat] - blocks;
                self.idle = 0;
                Event::Built {
                    seat,
                    field,
                    tower,
                    points: self.score(tower.height()),
                    cards,
                    joker,
                }
            }
            Move::Knock {
                from,
                to,
                cards: count,
                joker,
            } => {
                let victim = self.owner(to).expect("a legal knock-off has a victim");
                self.toggle_figure(to, victim);
                self.walk(from, to);
                Event::Knocked {
                    seat,
                    from,
                    to,
                    victim,
                    points: self.score(count),
                    cards,
                    joker,
                }
            }
            Move::Change { .. } => {
                self.jokers[seat] = true;
                Event::Changed { seat, cards }
            }
        }
    }

    #[inline]
    fn walk(&mut self, from: Field, to: Field) {
        self.toggle_figure(from, Owner::Seat(self.turn));
        self.toggle_figure(to, Owner::Seat(self.turn));
    }

    #[inline]
    fn score(&mut self, points: u8) -> u8 {
        self.scores[self.turn] = self.scores[self.turn].saturating_add(points.into());
        points
    }

    #[inline]
    fn refill(&mut self, count: u8, next_deck: Option<&[Colour]>, emit: &mut impl FnMut(Event)) {
        let mut drawn = Colours::default();
        for _ in 0..count {
            if self.deck.is_empty() {
                self.reshuffle(next_deck);
                emit(Event::Reshuffled);
            }
            let card = self
                .deck
                .pop()
                .expect("the cards just played are there to draw");
            drawn = drawn + card.into();
        }
        self.hands[self.turn] = self.hands[self.turn] + drawn;
        if count > 0 {
            emit(Event::Drew {
                seat: self.turn,
                count,
                cards: Some(drawn),
            });
        }
    }

    fn reshuffle(&mut self, next_deck: Option<&[Colour]>) {
        self.deck = std::mem::take(&mut self.discard).iter().collect();
        match next_deck {
            Some(order) => self.deck.copy_from_slice(order),
            None => self
                .seed
                .rng(Stream::Reshuffle(self.shuffles))
                .shuffle(&mut self.deck),
        }
        self.shuffles = self.shuffles.wrapping_add(1);
    }

    #[inline]
    fn advance_phase(&mut self, emit: &mut impl FnMut(Event)) {
        while self.stage == Period::Phases {
            let cleared = self.towers_of_height[usize::from(self.phase)] <= 1;
            let stalled = !cleared && self.idle >= IDLE_ROUNDS * u16::from(self.players);
            if !cleared && !stalled {
                break;
            }
            if self.phase == LAST_PHASE {
                self.stage = Period::LastRound;
                emit(Event::LastRound { stalled });
            } else {
                self.phase += 1;
                self.idle = 0;
                emit(Event::Phase {
                    phase: self.phase,
                    stalled,
                });
            }
        }
    }
}
