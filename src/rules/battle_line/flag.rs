use std::cmp::Ordering;

use super::{Card, Cards, PossibleTie, Side, Strength};
use crate::rules::{BySeat, Seat};

/// What lies at one flag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FlagState {
    /// Each seat's cards. Only the two seats that face each other here have any.
    pub sides: BySeat<Side, 3>,
    /// Whether only the sum counts.
    pub fog: bool,
    /// Whether formations have four cards.
    pub mud: bool,
    /// The seat whose side has been complete the longest.
    pub first: Option<Seat>,
}

impl FlagState {
    /// The number of cards in a complete side.
    #[inline]
    pub fn size(&self) -> u8 {
        3 + u8::from(self.mud)
    }

    /// Whether the side of `seat` is complete.
    #[inline]
    pub fn is_complete(&self, seat: Seat) -> bool {
        self.sides[seat].count() == self.size()
    }

    /// The best that the side of `seat` can become; its formation, if it is complete.
    #[inline]
    pub fn best(&self, seat: Seat, unseen: Cards) -> Option<Strength> {
        self.sides[seat].best(self.size(), self.fog, unseen)
    }

    /// Troops from `unseen` with which the side of `seat` becomes its best.
    pub fn best_filling(&self, seat: Seat, unseen: Cards) -> Cards {
        self.sides[seat]
            .best_filling(self.size(), self.fog, unseen)
            .into_iter()
            .collect()
    }

    /// Whether the complete side of `seat` is sure to beat the side of `rival`.
    #[inline]
    pub fn proves(&self, seat: Seat, rival: Seat, unseen: Cards, tie: PossibleTie) -> bool {
        match self.best(seat, unseen).cmp(&self.best(rival, unseen)) {
            Ordering::Greater => true,
            Ordering::Less => false,
            Ordering::Equal if self.is_complete(rival) => self.first == Some(seat),
            Ordering::Equal => tie == PossibleTie::Claim,
        }
    }

    #[inline]
    pub(super) fn add(&mut self, seat: Seat, card: Card) {
        self.sides[seat].push(card);
        if self.first.is_none() && self.is_complete(seat) {
            self.first = Some(seat);
        }
    }

    pub(super) fn remove(&mut self, seat: Seat, rival: Seat, card: Card) {
        self.sides[seat].remove(card);
        self.first = self.is_complete(rival).then_some(rival);
    }
}
