//! The order in which a player holds their Battle Line cards.

use serde::{Deserialize, Serialize};

use crate::battle_line::Card;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct HandOrder {
    pub by_value: bool,
    /// The order that the player dragged the cards into. Cards drawn since then come last.
    dragged: Vec<Card>,
}

impl HandOrder {
    /// Orders a hand that is sorted by colour.
    pub fn arrange(&self, hand: &[Card]) -> Vec<Card> {
        let mut arranged = hand.to_vec();
        if self.by_value {
            arranged.sort_by_key(|card| card.as_troop().map_or(u8::MAX, |(_, value)| value));
        }
        let place = |card: &Card| self.dragged.iter().position(|other| other == card);
        arranged.sort_by_key(|card| place(card).unwrap_or(usize::MAX));
        arranged
    }

    /// A hand is at its largest after Scout's draws.
    pub fn is_within_limits(&self) -> bool {
        self.dragged.len() <= 12
    }

    pub fn sort_the_other_way(&mut self) {
        self.by_value = !self.by_value;
        self.forget_cards();
    }

    pub fn forget_cards(&mut self) {
        self.dragged.clear();
    }

    /// Moves `card` to the place of `onto`.
    pub fn drag(&mut self, hand: &[Card], card: Card, onto: Card) {
        let mut cards = self.arrange(hand);
        let place = |card: Card| cards.iter().position(|&other| other == card);
        if let (Some(from), Some(to)) = (place(card), place(onto)) {
            cards.remove(from);
            cards.insert(to, card);
            self.dragged = cards;
        }
    }
}
