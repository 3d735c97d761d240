//! Finds all that is wrong with a position's data.

use super::{
    BLOCKS_PER_COLOUR, CARDS_PER_COLOUR, Colour, Colours, FIGURES, HAND_SIZE, LAST_PHASE, Owner,
    PositionData, PositionFault,
};
use crate::rules::{BySeat, Seat};

/// The cards that `data` places nowhere, or all its faults. Its players and options are already checked.
pub(super) fn validate(data: &PositionData) -> Result<Colours, Vec<PositionFault>> {
    let mut validator = Validator {
        data,
        faults: Vec::new(),
    };
    validator.check_counters();
    validator.check_figures();
    validator.check_blocks();
    let loose = validator.check_cards();
    validator.check_hands(loose.total());
    if validator.faults.is_empty() {
        Ok(loose)
    } else {
        Err(validator.faults)
    }
}

struct Validator<'a> {
    data: &'a PositionData,
    faults: Vec<PositionFault>,
}

impl Validator<'_> {
    fn require(&mut self, holds: bool, fault: PositionFault) {
        if !holds {
            self.faults.push(fault);
        }
    }

    fn check_counters(&mut self) {
        let data = self.data;
        let lists = [
            ("hands", data.hands.len()),
            ("stocks", data.stocks.len()),
            ("jokers", data.jokers.len()),
            ("scores", data.scores.len()),
        ];
        for (key, entries) in lists {
            self.require(
                entries <= data.players.into(),
                PositionFault::ExtraSeats { key },
            );
        }
        self.require(
            data.turn.0 < data.players,
            PositionFault::NoSuchTurn { seat: data.turn },
        );
        if let Some(phase) = data.phase {
            self.require(
                (1..=LAST_PHASE).contains(&phase),
                PositionFault::NoSuchPhase { phase },
            );
        }
    }

    fn check_figures(&mut self) {
        let data = self.data;
        let mut placed = BySeat::<u8, 4>::default();
        for (&field, &owner) in &data.figures {
            self.require(
                !data.towers.contains_key(&field),
                PositionFault::TowerAndFigure { field },
            );
            match owner {
                Owner::Seat(seat) if seat.0 < data.players => {
                    placed[seat] += 1;
                    self.require(
                        placed[seat] <= FIGURES,
                        PositionFault::ExtraFigure { field, seat },
                    );
                }
                Owner::Seat(seat) => self.faults.push(PositionFault::NoSuchOwner { field, seat }),
                Owner::Neutral => {}
            }
        }
    }

    fn check_blocks(&mut self) {
        let mut piles = self.data.stocks.clone();
        piles.extend(self.data.towers.values().map(|tower| tower.colours()));
        for colour in Colour::ALL {
            self.require(
                count(&piles, colour) <= BLOCKS_PER_COLOUR,
                PositionFault::ExtraBlocks { colour },
            );
        }
    }

    /// Returns the cards that are placed nowhere.
    fn check_cards(&mut self) -> Colours {
        let data = self.data;
        let mut piles = vec![data.discard];
        piles.extend(data.hands.iter().flatten());
        match data.deck.as_deref().map(str::parse) {
            Some(Ok(deck)) => piles.push(deck),
            Some(Err(_)) => self.faults.push(PositionFault::DeckLetters),
            None => {}
        }
        let mut loose = Colours::default();
        for colour in Colour::ALL {
            match CARDS_PER_COLOUR.checked_sub(count(&piles, colour)) {
                Some(left) => loose = loose + Colours::repeat(colour, left),
                None => self.faults.push(PositionFault::ExtraCards { colour }),
            }
        }
        loose
    }

    fn check_hands(&mut self, mut loose: u8) {
        for seat in Seat::all(self.data.players) {
            let cards = match self.data.hand(seat) {
                Some(hand) => hand.total(),
                None => {
                    let dealt = loose.min(HAND_SIZE);
                    loose -= dealt;
                    dealt
                }
            };
            self.require(cards == HAND_SIZE, PositionFault::HandSize { seat, cards });
        }
    }
}

/// How many of `colour` the piles hold together, up to 255.
fn count(piles: &[Colours], colour: Colour) -> u8 {
    piles
        .iter()
        .map(|pile| pile.count(colour))
        .fold(0, u8::saturating_add)
}
