//! Turns taps into a Blox move. What can be tapped next follows from the legal moves that fit so far.

use super::{Remark, Tapped};
use crate::blox::{Colours, Field, Move, Owner, Refusal, View};
use crate::rules::blox::KNOCK_CARDS;
use crate::{Game, Preview};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tap {
    /// A card, by its place in the hand.
    Card(u8),
    Joker,
    Reserve,
    Field(Field),
    Build,
    Change,
    /// The next number of cards for a knock-off, or the next blocks for a tower.
    Amount,
    Confirm,
}

/// Where the figure that acts comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Reserve,
    Field(Field),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Draft {
    pub source: Option<Source>,
    pub to: Option<Field>,
    /// One bit for each place in the hand.
    pub cards: u8,
    pub joker: bool,
    /// The move that waits to be confirmed.
    pub pending: Option<Move>,
}

/// Where a move's figure comes from, and the field that the move is about.
pub fn route(mv: Move) -> Option<(Source, Field)> {
    match mv {
        Move::Enter { to, .. } => Some((Source::Reserve, to)),
        Move::Move { from, to, .. }
        | Move::Demolish { from, to, .. }
        | Move::Knock { from, to, .. } => Some((Source::Field(from), to)),
        Move::Build { field, .. } => Some((Source::Field(field), field)),
        Move::Change { .. } => None,
    }
}

/// What the player may vary in a move, apart from the joker.
fn amount(mv: Move) -> (u8, Colours) {
    match mv {
        Move::Knock { cards, .. } => (cards, Colours::default()),
        Move::Build { blocks, .. } => (0, blocks),
        _ => (0, Colours::default()),
    }
}

/// Saves the joker, and otherwise scores the most.
fn usual(moves: impl Iterator<Item = Move>) -> Option<Move> {
    moves.min_by_key(|&mv| (mv.joker().is_some(), u8::MAX - amount(mv).0))
}

fn next_after<T: Copy + PartialEq>(items: &[T], current: T) -> T {
    items
        .iter()
        .position(|&item| item == current)
        .map_or(current, |at| items[(at + 1) % items.len()])
}

fn legal(game: &Game) -> Vec<Move> {
    let own = |mv: crate::Move| {
        if let crate::Move::Blox(mv) = mv {
            Some(mv)
        } else {
            None
        }
    };
    game.legal_moves().into_iter().filter_map(own).collect()
}

impl Draft {
    /// A draft that only lacks its confirmation.
    pub fn of(mv: Move) -> Draft {
        let (source, to) = route(mv).unzip();
        Draft {
            source,
            to,
            pending: Some(mv),
            ..Draft::default()
        }
    }

    pub fn picked(&self, view: &View) -> Colours {
        let hand = view.hand.unwrap_or_default().iter().enumerate();
        hand.filter(|(place, _)| self.cards >> place & 1 != 0)
            .map(|(_, colour)| colour)
            .collect()
    }

    /// The legal moves on the board that fit all that was picked.
    pub fn fitting(&self, game: &Game, view: &View) -> Vec<Move> {
        let picked = self.picked(view);
        let spends_picked = |preview: Preview| preview.cards.covers(picked);
        let mut moves = legal(game);
        moves.retain(|&mv| {
            route(mv).is_some_and(|(source, to)| {
                self.source.is_none_or(|own| own == source) && self.to.is_none_or(|own| own == to)
            }) && (!self.joker || mv.joker().is_some())
                && (self.cards == 0 || game.preview(mv).is_ok_and(spends_picked))
        });
        moves
    }

    /// The pending move, and the others that differ from it only in how they are paid.
    fn variants(&self, game: &Game) -> Vec<Move> {
        let mut moves = legal(game);
        moves.retain(|&mv| route(mv).is_some() && route(mv) == self.pending.and_then(route));
        moves
    }

    pub fn amounts(&self, game: &Game) -> Vec<(u8, Colours)> {
        let mut amounts = Vec::new();
        for amount in self.variants(game).into_iter().map(amount) {
            if !amounts.contains(&amount) {
                amounts.push(amount);
            }
        }
        amounts
    }

    pub(super) fn tap(&mut self, tap: Tap, game: &Game, view: &View, confirms: bool) -> Tapped {
        let seat = view.turn.unwrap_or_default();
        match (tap, self.pending) {
            (Tap::Confirm, pending) => Ok(pending.map(Into::into)),
            (Tap::Change, _) => Ok(Some(
                Move::Change {
                    cards: self.picked(view),
                }
                .into(),
            )),
            (Tap::Joker, _) if !view.jokers[seat.index()] => Err(Refusal::JokerDown.into()),
            (Tap::Joker, Some(mv)) => self.vary_joker(mv, game),
            (Tap::Joker, None) => self.settle(Draft {
                joker: !self.joker,
                to: None,
                ..*self
            }),
            (Tap::Card(place), _) => self.settle(Draft {
                cards: self.cards ^ 1 << place,
                to: None,
                pending: None,
                ..*self
            }),
            (Tap::Amount, pending) => {
                let next = pending.map(|mv| next_after(&self.amounts(game), amount(mv)));
                let pending = usual(
                    self.variants(game)
                        .into_iter()
                        .filter(|&mv| Some(amount(mv)) == next),
                );
                self.settle(Draft { pending, ..*self })
            }
            (Tap::Reserve, _) if view.reserves[seat.index()] == 0 => {
                Err(Refusal::NoFigureLeft.into())
            }
            (Tap::Reserve, _) => self.pick_source(Source::Reserve, game, view, confirms),
            (Tap::Field(field), _) if view.figures.get(&field) == Some(&Owner::Seat(seat)) => {
                self.pick_source(Source::Field(field), game, view, confirms)
            }
            (Tap::Field(field), _) => self.aim(field, game, view, confirms),
            (Tap::Build, _) => match self.source {
                Some(Source::Field(field)) => self.aim(field, game, view, confirms),
                _ => Err(Remark::PickFigure),
            },
        }
    }

    fn settle(&mut self, draft: Draft) -> Tapped {
        *self = draft;
        Ok(None)
    }

    fn vary_joker(&mut self, mv: Move, game: &Game) -> Tapped {
        let mut ways = self.variants(game);
        ways.retain(|&other| amount(other) == amount(mv));
        match ways.len() {
            0 => self.settle(Draft {
                joker: true,
                ..Draft::default()
            }),
            1 => Err(Remark::JokerNeeded),
            _ => self.settle(Draft {
                pending: Some(next_after(&ways, mv)),
                joker: false,
                ..*self
            }),
        }
    }

    fn pick_source(&mut self, source: Source, game: &Game, view: &View, confirms: bool) -> Tapped {
        let chosen = Draft {
            source: Some(source),
            ..*self
        };
        match self.to {
            Some(to) if self.pending.is_none() && !chosen.fitting(game, view).is_empty() => {
                *self = chosen;
                self.aim(to, game, view, confirms)
            }
            _ => {
                let source = chosen
                    .source
                    .filter(|_| self.source != chosen.source || self.pending.is_some());
                self.settle(Draft {
                    source,
                    to: None,
                    pending: None,
                    ..*self
                })
            }
        }
    }

    fn aim(&mut self, to: Field, game: &Game, view: &View, confirms: bool) -> Tapped {
        let mut aimed = Draft {
            to: Some(to),
            pending: None,
            ..*self
        };
        let moves = aimed.fitting(game, view);
        let Some(mv) = usual(moves.iter().copied()) else {
            let with_other_cards = Draft { cards: 0, ..aimed }.fitting(game, view);
            return Err(if with_other_cards.is_empty() {
                self.why_not(to, game, view)
            } else {
                Remark::OtherCards
            });
        };
        if moves.iter().all(|&other| route(other) == route(mv)) {
            aimed.pending = Some(mv);
            // Nobody should lose the joker, or the choice of how much to spend, by a single tap.
            if !confirms && aimed.amounts(game).len() == 1 && (mv.joker().is_none() || self.joker) {
                return Ok(Some(mv.into()));
            }
        }
        self.settle(aimed)
    }

    /// Asks the rules about the move that the player most likely meant.
    fn why_not(&self, to: Field, game: &Game, view: &View) -> Remark {
        let (seat, joker) = (view.turn.unwrap_or_default(), None);
        let is_empty = !view.towers.contains_key(&to) && !view.figures.contains_key(&to);
        let nearest = || {
            let own = view
                .figures
                .iter()
                .filter(|&(_, &owner)| owner == Owner::Seat(seat));
            let in_line = own.filter_map(|(&from, _)| Some((from.path(to)?.count(), from)));
            in_line.min().map(|(_, from)| Source::Field(from))
        };
        let meant = match self.source.or_else(nearest) {
            None if !is_empty => return Remark::NoFigureInLine,
            None | Some(Source::Reserve) => Move::Enter { to, joker },
            Some(Source::Field(from)) if from == to => {
                let (stock, height) = (view.stocks[seat.index()], view.build_height);
                if stock.total() < height {
                    return Refusal::BuildHeight { height }.into();
                }
                let blocks = stock.iter().take(height.into()).collect();
                let remark = Remark::about(
                    game,
                    Move::Build {
                        field: to,
                        blocks,
                        joker,
                    },
                );
                return if remark == (Refusal::NotOpen { field: to }).into() {
                    remark
                } else {
                    Remark::NoBuildCards
                };
            }
            Some(Source::Field(from)) if is_empty => Move::Move { from, to, joker },
            Some(Source::Field(from)) if view.towers.contains_key(&to) => {
                Move::Demolish { from, to, joker }
            }
            Some(Source::Field(from)) => Move::Knock {
                from,
                to,
                cards: KNOCK_CARDS,
                joker,
            },
        };
        Remark::about(game, meant)
    }
}
