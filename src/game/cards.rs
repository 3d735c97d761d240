//! The hidden cards of either game, seen only as hands and decks. With this a game can be told its deal, in
//! place of taking it from a seed.

use super::{Error, Game, Move, each};
use crate::battle_line::{self, Card, Deck};
use crate::blox::{self, Colour};
use crate::rules::words::Words;
use crate::rules::{self, Expected, Invalid, RecordError, Rules, Seat, require};

/// A Battle Line card's number, or a Blox card's colour.
pub type CardId = u8;

/// The hidden cards that have the same back. Blox has one pack, and Battle Line its troops and its tactics.
#[derive(Clone, Debug, PartialEq)]
pub struct Pack {
    pub hands: Vec<Vec<CardId>>,
    /// The top card is first.
    pub deck: Vec<CardId>,
}

/// What a move does with the cards of one pack, as all can see it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Flow {
    pub pack: usize,
    /// What it plays face up.
    pub spent: Vec<CardId>,
    /// Whether it puts a card back on the deck.
    pub puts_back: bool,
    pub draws: usize,
    /// The discards that become the deck when that runs out, sorted.
    pub reshuffled: Option<Vec<CardId>>,
}

/// What a record says in place of leaving it to the seed.
#[derive(Clone, Debug)]
pub(super) enum Chance {
    /// From here on the pack lies so.
    Deal(usize, Pack),
    /// The deck that the next move makes of the discards.
    Shuffle(Vec<CardId>),
}

impl Pack {
    /// All its cards, sorted.
    pub fn cards(&self) -> Vec<CardId> {
        sorted([self.hands.concat(), self.deck.clone()].concat())
    }

    fn has_shape_of(&self, other: &Pack) -> bool {
        let sizes = |pack: &Pack| pack.hands.iter().map(Vec::len).collect::<Vec<usize>>();
        sizes(self) == sizes(other) && self.cards() == other.cards()
    }
}

pub(super) fn sorted(mut cards: Vec<CardId>) -> Vec<CardId> {
    cards.sort_unstable();
    cards
}

/// A position's hidden cards.
pub(super) trait Cards: Rules {
    /// The word for each pack in a record.
    const PACKS: &[&str];

    fn pack(&self, pack: usize) -> Pack;
    /// `cards` has the shape of the pack.
    fn arrange(&mut self, pack: usize, cards: &Pack);
    /// `mv` need not be legal.
    fn flow(&self, mv: Self::Move) -> Flow;
    fn card_name(card: CardId) -> String;
    fn read_card(words: &mut Words) -> Result<CardId, Invalid>;

    /// Plays a legal move. `order` is the deck that it makes of the discards, if that is not left to the seed.
    fn play_shuffling(
        &mut self,
        mv: Self::Move,
        _order: Option<&[CardId]>,
        emit: &mut impl FnMut(Self::Event),
    ) {
        self.play_with(mv, emit);
    }
}

fn colours(cards: &[CardId]) -> impl DoubleEndedIterator<Item = Colour> {
    cards.iter().map(|&card| Colour::ALL[usize::from(card)])
}

fn colour_ids(colours: impl Iterator<Item = Colour>) -> Vec<CardId> {
    colours.map(|colour| colour as CardId).collect()
}

impl Cards for rules::blox::Position {
    const PACKS: &[&str] = &["cards"];

    fn pack(&self, _: usize) -> Pack {
        Pack {
            hands: Seat::all(self.players)
                .map(|seat| colour_ids(self.hands[seat].iter()))
                .collect(),
            deck: colour_ids(self.deck.iter().rev().copied()),
        }
    }

    fn arrange(&mut self, _: usize, cards: &Pack) {
        for (seat, hand) in Seat::all(self.players).zip(&cards.hands) {
            self.hands[seat] = colours(hand).collect();
        }
        self.deck = colours(&cards.deck).rev().collect();
    }

    fn flow(&self, mv: blox::Move) -> Flow {
        let is_payable = mv
            .joker()
            .is_none_or(|colour| self.cost(mv).count(colour) > 0);
        let spent = if is_payable {
            colour_ids(self.cards_spent(mv).iter())
        } else {
            Vec::new()
        };
        let discards = || sorted([colour_ids(self.discard.iter()), spent.clone()].concat());
        Flow {
            draws: spent.len(),
            reshuffled: (spent.len() > self.deck.len()).then(discards),
            spent,
            ..Flow::default()
        }
    }

    fn card_name(card: CardId) -> String {
        Colour::ALL[usize::from(card)].to_string()
    }

    fn read_card(words: &mut Words) -> Result<CardId, Invalid> {
        Ok(words.value::<Colour>(Expected::Colour)? as CardId)
    }

    fn play_shuffling(
        &mut self,
        mv: blox::Move,
        order: Option<&[CardId]>,
        emit: &mut impl FnMut(blox::Event),
    ) {
        let deck: Option<Vec<Colour>> = order.map(|order| colours(order).rev().collect());
        self.apply(mv, deck.as_deref(), emit);
    }
}

impl Cards for rules::battle_line::Position {
    const PACKS: &[&str] = &["troop", "tactic"];

    fn pack(&self, pack: usize) -> Pack {
        let deck = Deck::ALL[pack];
        let hand = |seat| {
            self.hands[seat]
                .of(deck)
                .iter()
                .map(|card| card.0)
                .collect()
        };
        Pack {
            hands: Seat::all(self.players).map(hand).collect(),
            deck: self.deck(deck).iter().rev().map(|card| card.0).collect(),
        }
    }

    fn arrange(&mut self, pack: usize, cards: &Pack) {
        let (deck, before) = (Deck::ALL[pack], self.pack(pack));
        let place = |pack: &Pack, card: &Card| {
            let depth = pack.deck.iter().position(|&it| it == card.0);
            (
                depth,
                pack.hands.iter().position(|hand| hand.contains(&card.0)),
            )
        };
        // A scout no longer knows where a card is that has moved.
        self.scouted
            .retain(|card| place(&before, card) == place(cards, card));
        for (seat, hand) in Seat::all(self.players).zip(&cards.hands) {
            let others = self.hands[seat] - self.hands[seat].of(deck);
            self.hands[seat] = others | hand.iter().map(|&card| Card(card)).collect();
        }
        let stacked = cards.deck.iter().rev().map(|&card| Card(card));
        match deck {
            Deck::Troop => self.troop_deck = stacked.collect(),
            Deck::Tactic => self.tactic_deck = stacked.collect(),
        }
    }

    fn flow(&self, mv: battle_line::Move) -> Flow {
        let of = |deck: Deck| Flow {
            pack: deck as usize,
            ..Flow::default()
        };
        match (mv, mv.card_played()) {
            (_, Some(card)) => Flow {
                spent: vec![card.0],
                ..of(card.deck())
            },
            (battle_line::Move::Draw(deck), _) => Flow {
                draws: 1,
                ..of(deck)
            },
            (battle_line::Move::Return(card), _) => Flow {
                puts_back: true,
                ..of(card.deck())
            },
            _ => Flow::default(),
        }
    }

    fn card_name(card: CardId) -> String {
        Card(card).to_string()
    }

    fn read_card(words: &mut Words) -> Result<CardId, Invalid> {
        Ok(words.value::<Card>(Expected::Card)?.0)
    }
}

impl Move {
    /// The move that puts `card` back on its deck.
    pub(crate) fn putting_back(card: CardId) -> Move {
        battle_line::Move::Return(Card(card)).into()
    }

    /// The card that it puts back, which only the mover sees.
    pub(crate) fn card_put_back(self) -> Option<CardId> {
        match self {
            Move::BattleLine(battle_line::Move::Return(card)) => Some(card.0),
            _ => None,
        }
    }
}

impl Game {
    pub(crate) fn packs(&self) -> Vec<Pack> {
        each!(&self.history, history => history.packs())
    }

    /// `None` for a move of the other game.
    pub(crate) fn flow(&self, mv: Move) -> Option<Flow> {
        each!(&self.history, history => history.flow(mv))
    }

    /// Lays a pack's cards otherwise, from this move on. Each hand and the deck keep their sizes.
    pub(crate) fn arrange(&mut self, pack: usize, cards: Pack) -> Result<(), Invalid> {
        let fits = self
            .packs()
            .get(pack)
            .is_some_and(|now| now.has_shape_of(&cards));
        require(fits, RecordError::OtherCards)?;
        each!(&mut self.history, history => history.arrange(pack, cards));
        Ok(())
    }

    /// Plays a move that makes a new deck of the discards, which then lie in `order`.
    pub(crate) fn play_shuffling(&mut self, mv: Move, order: Vec<CardId>) -> Result<(), Error> {
        self.preview(mv)?;
        let fits = self.flow(mv).and_then(|flow| flow.reshuffled) == Some(sorted(order.clone()));
        require(fits, Error::BadArgument(RecordError::OtherCards.into()))?;
        each!(&mut self.history, history => history.play(mv, Some(order))).map(drop)
    }

    /// The cards that Scout has put back, as far as they still lie on top of each deck.
    pub(crate) fn put_back_on_top(&self, pack: usize) -> usize {
        let put_back: Vec<CardId> = self
            .moves()
            .into_iter()
            .filter_map(Move::card_put_back)
            .collect();
        self.packs()[pack]
            .deck
            .iter()
            .take_while(|card| put_back.contains(card))
            .count()
    }

    /// Whether the mover has only to draw, for which it need not know its hand.
    pub(crate) fn is_drawing(&self) -> bool {
        let is_draw = |mv: &Move| matches!(mv, Move::BattleLine(battle_line::Move::Draw(_)));
        self.legal_moves().iter().any(is_draw)
    }
}
