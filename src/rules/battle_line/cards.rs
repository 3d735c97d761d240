use std::fmt;
use std::ops::{BitOr, Sub};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Card, Deck};

/// A set of cards. It iterates in the cards' order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Cards {
    /// Six lanes of ten bits: one lane for each colour, one bit for each value.
    #[doc(hidden)]
    pub troops: u64,
    /// One bit for each tactic.
    #[doc(hidden)]
    pub tactics: u16,
}

impl Cards {
    /// The 60 troops.
    pub const TROOPS: Cards = Cards {
        troops: (1 << Card::TROOPS) - 1,
        tactics: 0,
    };
    /// The 10 tactics.
    pub const TACTICS: Cards = Cards {
        troops: 0,
        tactics: (1 << 10) - 1,
    };

    /// The cards of the set that belong to `deck`.
    #[inline]
    pub fn of(self, deck: Deck) -> Cards {
        match deck {
            Deck::Troop => Cards { tactics: 0, ..self },
            Deck::Tactic => Cards { troops: 0, ..self },
        }
    }

    /// Whether `card` is in the set.
    #[inline]
    pub fn contains(self, card: Card) -> bool {
        self - card.into() != self
    }

    /// Adds `card`.
    #[inline]
    pub fn insert(&mut self, card: Card) {
        *self = *self | card.into();
    }

    /// Takes `card` out.
    #[inline]
    pub fn remove(&mut self, card: Card) {
        *self = *self - card.into();
    }

    /// How many cards there are.
    #[inline]
    pub fn len(self) -> usize {
        (self.troops.count_ones() + self.tactics.count_ones()) as usize
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self == Cards::default()
    }

    /// The cards, in order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Card> + Clone {
        std::iter::from_fn(move || {
            if self.troops != 0 {
                let index = self.troops.trailing_zeros() as u8;
                self.troops &= self.troops - 1;
                Some(Card(index))
            } else if self.tactics != 0 {
                let index = self.tactics.trailing_zeros() as u8;
                self.tactics &= self.tactics - 1;
                Some(Card(Card::TROOPS + index))
            } else {
                None
            }
        })
    }
}

impl From<Card> for Cards {
    #[inline]
    fn from(card: Card) -> Cards {
        match card.deck() {
            Deck::Troop => Cards {
                troops: 1 << card.0,
                tactics: 0,
            },
            Deck::Tactic => Cards {
                troops: 0,
                tactics: 1 << (card.0 - Card::TROOPS),
            },
        }
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Cards {
        cards
            .into_iter()
            .fold(Cards::default(), |set, card| set | card.into())
    }
}

impl BitOr for Cards {
    type Output = Cards;

    #[inline]
    fn bitor(self, other: Cards) -> Cards {
        Cards {
            troops: self.troops | other.troops,
            tactics: self.tactics | other.tactics,
        }
    }
}

impl Sub for Cards {
    type Output = Cards;

    #[inline]
    fn sub(self, other: Cards) -> Cards {
        Cards {
            troops: self.troops & !other.troops,
            tactics: self.tactics & !other.tactics,
        }
    }
}

impl Serialize for Cards {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // A binary format needs the length first.
        serializer.collect_seq(self.iter().collect::<Vec<Card>>())
    }
}

impl<'de> Deserialize<'de> for Cards {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Cards, D::Error> {
        Ok(Vec::<Card>::deserialize(deserializer)?
            .into_iter()
            .collect())
    }
}

/// The cards' notation, with spaces between.
impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names: Vec<String> = self.iter().map(|card| card.to_string()).collect();
        f.write_str(&names.join(" "))
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
