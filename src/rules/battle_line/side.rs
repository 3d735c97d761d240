use tinyvec::ArrayVec;

use super::{Card, Tactic};

/// One seat's cards at one flag, with a summary of them that proofs work from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Side {
    cards: ArrayVec<[Card; 4]>,
    /// One bit for each value that is fixed: the troops', and Companion Cavalry's 8.
    pub(crate) values: u16,
    /// One bit for each colour among the troops.
    pub(crate) colours: u8,
    /// The sum of the values, with each wild card at its highest.
    pub(crate) top_sum: u8,
    pub(crate) leaders: u8,
    pub(crate) has_shield: bool,
    /// Whether a fixed value occurs twice, which rules out a run.
    pub(crate) has_pair: bool,
}

impl Side {
    /// The cards, in the order they came.
    #[inline]
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// How many cards there are.
    #[inline]
    pub fn count(&self) -> u8 {
        self.cards.len() as u8
    }

    /// Adds a troop or a wild card. The side has fewer than four.
    #[inline]
    pub fn push(&mut self, card: Card) {
        self.cards.push(card);
        if let Some((colour, value)) = card.as_troop() {
            self.colours |= 1 << colour as u8;
            self.add_fixed_value(value);
        } else if card == Tactic::Cavalry.card() {
            self.add_fixed_value(8);
        } else if card == Tactic::Shield.card() {
            self.has_shield = true;
            self.top_sum += 3;
        } else {
            self.leaders += 1;
            self.top_sum += 10;
        }
    }

    /// Takes `card` away.
    pub fn remove(&mut self, card: Card) {
        *self = self
            .cards
            .into_iter()
            .filter(|&other| other != card)
            .collect();
    }

    #[inline]
    fn add_fixed_value(&mut self, value: u8) {
        let bit = 1 << (value - 1);
        self.has_pair |= self.values & bit != 0;
        self.values |= bit;
        self.top_sum += value;
    }
}

impl FromIterator<Card> for Side {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Side {
        let mut side = Side::default();
        for card in cards {
            side.push(card);
        }
        side
    }
}
