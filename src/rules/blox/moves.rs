//! The moves, and the list of the legal ones.

use arrayvec::ArrayVec;

use super::{
    Colour, Colours, Direction, FIGURES, Field, Fields, KNOCK_CARDS, Period, Position, STOCK_LIMIT,
};
use crate::rules::add;

/// A Blox move, which is a whole turn. `joker` is the colour that the joker stands for, if it is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Move {
    /// A figure comes over an edge, and stops on `to`.
    Enter { to: Field, joker: Option<Colour> },
    /// A figure goes to the first field of a colour.
    Move {
        from: Field,
        to: Field,
        joker: Option<Colour>,
    },
    /// A figure goes to a tower, and takes its blocks.
    Demolish {
        from: Field,
        to: Field,
        joker: Option<Colour>,
    },
    /// Blocks from the stock make a tower where a figure stands.
    Build {
        field: Field,
        blocks: Colours,
        joker: Option<Colour>,
    },
    /// A figure knocks another off, with `cards` cards, the joker counted.
    Knock {
        from: Field,
        to: Field,
        cards: u8,
        joker: Option<Colour>,
    },
    /// Cards are changed, and the joker turns face up.
    Change { cards: Colours },
}

impl Move {
    /// The colour that the joker stands for, if the move uses it.
    #[inline]
    pub fn joker(self) -> Option<Colour> {
        match self {
            Move::Enter { joker, .. }
            | Move::Move { joker, .. }
            | Move::Demolish { joker, .. }
            | Move::Build { joker, .. }
            | Move::Knock { joker, .. } => joker,
            Move::Change { .. } => None,
        }
    }
}

/// Room for 81 fields to enter, each with and without the joker; 23 ways to change cards; and for each
/// figure 16 such fields to move to, 7 ways to hit what it meets in each direction, and 35 builds.
pub type Moves = ArrayVec<Move, { 2 * 81 + 23 + 4 * (2 * 16 + 4 * 7 + 35) }>;

impl Position {
    #[inline]
    pub(super) fn list_moves(&self, moves: &mut Moves) {
        moves.clear();
        if self.stage == Period::Over {
            return;
        }
        let figures = self.figures[self.turn];
        if figures.count() < FIGURES {
            self.list_entries(moves);
        }
        for from in figures.iter() {
            for direction in Direction::ALL {
                self.list_along(from, direction, moves);
            }
        }
        if !figures.is_empty() && self.stocks[self.turn].total() >= self.build_height() {
            self.list_builds(moves);
        }
        self.hands[self.turn].each_part(|cards| add(moves, Move::Change { cards }));
    }

    #[inline]
    fn list_entries(&self, moves: &mut Moves) {
        let entries = self.all_entries();
        for colour in Colour::ALL {
            let can_pay = self.hands[self.turn].count(colour) > 0 || self.jokers[self.turn];
            if can_pay {
                for to in (entries & self.coloured[colour as usize]).iter() {
                    self.each_single_payment(colour, |joker| add(moves, Move::Enter { to, joker }));
                }
            }
        }
    }

    /// Lists all that the figure on `from` can do in one direction.
    #[inline]
    fn list_along(&self, from: Field, direction: Direction, moves: &mut Moves) {
        let mut crossed = Colours::default();
        for to in from.ray(direction) {
            if self.occupied.contains(to) {
                return self.list_attacks(from, to, crossed, moves);
            }
            let colour = self.options.board.colour(to);
            if crossed.count(colour) == 0 {
                crossed = crossed + colour.into();
                self.each_single_payment(colour, |joker| {
                    add(moves, Move::Move { from, to, joker })
                });
            }
        }
    }

    /// Lists the ways to demolish or knock off what stands on `to`, over a path with the colours `crossed`.
    #[inline]
    fn list_attacks(&self, from: Field, to: Field, crossed: Colours, moves: &mut Moves) {
        let tower = self.towers[to.index()];
        if tower.height() > 0 {
            if self.may_demolish(tower.height())
                && self.stocks[self.turn].total() < STOCK_LIMIT
                && tower.blocks().all(|block| crossed.count(block) == 0)
            {
                self.each_payment(tower.colours(), |joker| {
                    add(moves, Move::Demolish { from, to, joker })
                });
            }
            return;
        }
        let colour = self.options.board.colour(to);
        if crossed.count(colour) == 0 && !self.figures[self.turn].contains(to) {
            let with_joker = self.hands[self.turn].count(colour) + 1;
            for cards in KNOCK_CARDS..with_joker + 1 {
                let knock = |joker| Move::Knock {
                    from,
                    to,
                    cards,
                    joker,
                };
                self.each_payment(Colours::repeat(colour, cards), |joker| {
                    add(moves, knock(joker))
                });
            }
        }
    }

    fn list_builds(&self, moves: &mut Moves) {
        let towers = self.affordable_towers();
        if towers.is_empty() {
            return;
        }
        for field in self.figures[self.turn].iter() {
            if self.would_be_open(field) {
                for &(blocks, joker) in &towers {
                    add(
                        moves,
                        Move::Build {
                            field,
                            blocks,
                            joker,
                        },
                    );
                }
            }
        }
    }

    /// The blocks of each tower that the mover has the stock and the cards for, with the joker's colour if it is used.
    fn affordable_towers(&self) -> ArrayVec<(Colours, Option<Colour>), 35> {
        let stock = self.stocks[self.turn];
        let height = self.build_height();
        let mut towers = ArrayVec::new();
        self.hands[self.turn].each_part(|cards| {
            if cards.total() == height && stock.covers(cards) {
                towers.push((cards, None));
            } else if cards.total() + 1 == height && self.jokers[self.turn] {
                for colour in Colour::ALL {
                    let blocks = cards + colour.into();
                    if stock.covers(blocks) {
                        towers.push((blocks, Some(colour)));
                    }
                }
            }
        });
        towers
    }

    /// Visits each way for the mover to pay `cost`: without the joker, and with it as each colour.
    #[inline]
    fn each_payment(&self, cost: Colours, mut visit: impl FnMut(Option<Colour>)) {
        let hand = self.hands[self.turn];
        if hand.covers(cost) {
            visit(None);
        }
        if self.jokers[self.turn] {
            for colour in Colour::ALL {
                if cost.count(colour) > 0 && hand.covers(cost - colour.into()) {
                    visit(Some(colour));
                }
            }
        }
    }

    /// [`Position::each_payment`] for one card, which most moves cost.
    #[inline]
    fn each_single_payment(&self, colour: Colour, mut visit: impl FnMut(Option<Colour>)) {
        if self.hands[self.turn].count(colour) > 0 {
            visit(None);
        }
        if self.jokers[self.turn] {
            visit(Some(colour));
        }
    }

    /// The fields on which a card of `colour` lets a figure enter.
    #[inline]
    pub(crate) fn entries(&self, colour: Colour) -> Fields {
        self.all_entries() & self.coloured[colour as usize]
    }

    /// The empty fields that are, from some edge, the first of their colour with nothing in the way.
    pub(crate) fn all_entries(&self) -> Fields {
        let mut entries = Fields::default();
        for (first, blocked) in self.first_of_colour.into_iter().zip(self.occupied.beyond()) {
            entries = entries | (first & !blocked);
        }
        entries & !self.occupied
    }

    /// Whether a new tower on `field` would have a neighbour that can be reached from off the board.
    pub(crate) fn would_be_open(&self, field: Field) -> bool {
        let site = Fields::from(field);
        let ground = !(self.built | site);
        let mut reached = site.neighbours() & ground;
        while (reached & Fields::EDGE).is_empty() {
            let further = reached | (reached.neighbours() & ground);
            if further == reached {
                return false;
            }
            reached = further;
        }
        true
    }
}
