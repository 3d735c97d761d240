//! The order in which a player holds their Battle Line cards.

use serde::{Deserialize, Serialize};

use crate::ai::maths::insert_ranked;
use crate::battle_line::Card;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct HandOrder {
    pub by_value: bool,
    /// The order that the player dragged the cards into. Cards drawn since then come last.
    dragged: Vec<Card>,
}

impl HandOrder {
    /// Orders a hand that is sorted by colour.
    pub fn arrange(&self, hand: &[Card]) -> Vec<Card> {
        let place = |card: &Card| match self.dragged.iter().position(|other| other == card) {
            Some(place) => place as f32,
            None if self.by_value => {
                100.0 + f32::from(card.as_troop().map_or(11, |(_, value)| value))
            }
            None => 100.0,
        };
        let mut arranged = Vec::new();
        hand.iter()
            .for_each(|&card| insert_ranked(&mut arranged, card, usize::MAX, |card| -place(card)));
        arranged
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
