//! Finds all that is wrong with a position's data.

use std::collections::BTreeMap;

use super::{
    Card, Cards, Deck, Flag, FlagData, Flags, Front, Pile, PositionData, PositionFault, ScoutLeft,
    Step, Tactic,
};
use crate::rules::Seat;

/// The cards that `data` places nowhere, or all its faults. Its players and options are already checked.
pub(super) fn validate(data: &PositionData) -> Result<Cards, Vec<PositionFault>> {
    let mut validator = Validator {
        data,
        faults: Vec::new(),
        piles: BTreeMap::new(),
    };
    validator.check_lists();
    for (flag, flag_data) in Flag::all().zip(&data.flags) {
        validator.check_flag(flag, flag_data);
    }
    validator.place(&data.discard, Pile::Discard);
    validator.place_played_tactics();
    validator.place_hidden_cards();

    let placed: Cards = validator.piles.keys().copied().collect();
    let loose = data.options.pack(data.players) - placed;
    validator.check_supply(loose);
    validator.check_scout();
    validator.check_hands();
    validator.check_progress();
    if validator.faults.is_empty() {
        Ok(loose)
    } else {
        Err(validator.faults)
    }
}

struct Validator<'a> {
    data: &'a PositionData,
    faults: Vec<PositionFault>,
    /// Where each card was first found.
    piles: BTreeMap<Card, Pile>,
}

impl Validator<'_> {
    fn require(&mut self, holds: bool, fault: PositionFault) {
        if !holds && !self.faults.contains(&fault) {
            self.faults.push(fault);
        }
    }

    fn check_lists(&mut self) {
        let data = self.data;
        let lists = [
            ("hands", data.hands.len().max(data.backs.len())),
            ("tacticsPlayed", data.tactics_played.len()),
        ];
        for (key, entries) in lists {
            self.require(
                entries <= data.players.into(),
                PositionFault::ExtraSeats { key },
            );
        }
        self.require(data.flags.len() <= 9, PositionFault::ExtraFlags);
        self.require(
            data.turn.0 < data.players,
            PositionFault::NoSuchTurn { seat: data.turn },
        );
    }

    fn check_flag(&mut self, flag: Flag, data: &FlagData) {
        let players = self.data.players;
        let facing = flag.seats(players);
        let size = 3 + u8::from(data.mud);
        self.require(
            data.sides.len() <= players.into(),
            PositionFault::ExtraSides { flag },
        );
        for (seat, cards) in Seat::all(players).zip(&data.sides) {
            self.require(
                cards.is_empty() || facing.contains(&seat),
                PositionFault::OutsideFront { flag, seat },
            );
            self.require(
                cards.len() <= size.into(),
                PositionFault::SideOverfull { flag, seat, size },
            );
            self.place(cards, Pile::Side { flag, seat });
        }
        if let Some(seat) = data.first {
            self.require(seat.0 < players, PositionFault::OutsideFront { flag, seat });
        }
        if let Some(seat) = data.owner {
            self.require(
                facing.contains(&seat),
                PositionFault::OutsideFront { flag, seat },
            );
        }
        if data.fog {
            self.place(&[Tactic::Fog.card()], Pile::Terrain { flag });
        }
        if data.mud {
            self.place(&[Tactic::Mud.card()], Pile::Terrain { flag });
        }
    }

    /// A tactic that was played may also be listed where it lies, so these are compared only with each other.
    fn place_played_tactics(&mut self) {
        let data = self.data;
        let on_table = std::mem::take(&mut self.piles);
        for (seat, cards) in Seat::all(data.players).zip(&data.tactics_played) {
            self.place(cards, Pile::TacticsPlayed { seat });
        }
        self.piles.extend(on_table);
        // A Scout that is at work, or has put cards back, was played whether or not it is listed.
        if data.step == Step::Scout || !data.scouted.is_empty() {
            self.piles
                .entry(Tactic::Scout.card())
                .or_insert(Pile::Scout);
        }
    }

    fn place_hidden_cards(&mut self) {
        let data = self.data;
        for (seat, cards) in Seat::all(data.players).zip(&data.hands) {
            self.place(cards, Pile::Hand { seat });
        }
        for deck in Deck::ALL {
            if let Some(cards) = data.deck(deck) {
                self.place(cards, Pile::Deck { deck });
            }
        }
    }

    /// Notes that `cards` lie in `pile`.
    fn place(&mut self, cards: &[Card], pile: Pile) {
        // Each card is blamed once for a pile, however long the list is.
        let mut blamed = Cards::default();
        for &card in cards {
            if blamed.contains(card) {
                continue;
            }
            let fault = if !can_lie_in(card, pile) {
                PositionFault::CardMisplaced { card, pile }
            } else if let Some(&first) = self.piles.get(&card) {
                PositionFault::CardTwice {
                    card,
                    piles: [first, pile],
                }
            } else {
                self.piles.insert(card, pile);
                continue;
            };
            self.faults.push(fault);
            blamed.insert(card);
        }
    }

    /// Checks that there are cards for the hands that are given as backs, and then for the draws that are owed.
    fn check_supply(&mut self, loose: Cards) {
        let data = self.data;
        let mut in_decks = 0;
        for deck in Deck::ALL {
            let mut left = loose.of(deck).len();
            for seat in Seat::all(data.players) {
                let wanted = data.backs_of(seat).map_or(0, |backs| backs.of(deck).into());
                self.require(wanted <= left, PositionFault::NothingToDeal { seat, deck });
                left = left.saturating_sub(wanted);
            }
            in_decks += data.deck(deck).map_or(left, <[Card]>::len);
        }
        self.require(self.draws_owed() <= in_decks, PositionFault::NothingToDraw);
    }

    fn check_scout(&mut self) {
        let data = self.data;
        self.require(
            data.scout.is_some() == (data.step == Step::Scout),
            PositionFault::ScoutStep,
        );
        self.require(
            data.scout != Some(ScoutLeft::default()),
            PositionFault::ScoutCounts,
        );
        let left = data.scout.unwrap_or_default();
        let returns_in_all = data.scouted.len() + usize::from(left.returns);
        self.require(
            left.draws <= 3 && returns_in_all <= 2,
            PositionFault::ScoutCounts,
        );
        if let [card, other] = data.scouted[..] {
            self.require(
                card != other,
                PositionFault::CardTwice {
                    card,
                    piles: [Pile::Scout; 2],
                },
            );
        }
    }

    fn check_hands(&mut self) {
        let data = self.data;
        let size = data.options.hand_size;
        for seat in Seat::all(data.players) {
            let mut held = data.hands.get(seat.index()).map_or(0, Vec::len);
            if let Some(backs) = data.backs_of(seat) {
                self.require(held == 0, PositionFault::HandGivenTwice { seat });
                held = usize::from(backs.troop) + usize::from(backs.tactic);
            }
            // The limit is on the hand as it will be when the turn is over.
            if seat == data.turn {
                let returns = data.scout.map_or(0, |left| left.returns.into());
                held += self.draws_owed();
                self.require(held >= returns, PositionFault::NothingToReturn { seat });
                held = held.saturating_sub(returns);
            }
            self.require(
                held <= size.into(),
                PositionFault::HandOverfull { seat, size },
            );
        }
    }

    /// Checks that a game which should be over is over.
    fn check_progress(&mut self) {
        let data = self.data;
        let is_over = data.step == Step::Over;
        let is_claiming = data.step == Step::Claim;
        self.require(
            !is_claiming || data.options.declares_after_play(),
            PositionFault::ClaimStep,
        );

        // The last seat to pass may still declare its claims.
        let max_passes = if is_over || is_claiming {
            data.players
        } else {
            data.players - 1
        };
        self.require(data.passes <= max_passes, PositionFault::AllPassed);

        for seat in Seat::all(data.players) {
            let mut won = Flags::default();
            for (flag, flag_data) in Flag::all().zip(&data.flags) {
                won.set(flag, flag_data.owner == Some(seat));
            }
            let has_won = Front::for_seat(seat, data.players).victory(won).is_some();
            self.require(is_over || !has_won, PositionFault::AlreadyWon { seat });
        }
    }

    fn draws_owed(&self) -> usize {
        match self.data.step {
            Step::Draw => 1,
            Step::Scout => self.data.scout.map_or(0, |left| left.draws.into()),
            Step::Play | Step::Claim | Step::Over => 0,
        }
    }
}

fn can_lie_in(card: Card, pile: Pile) -> bool {
    match pile {
        Pile::Side { .. } | Pile::Discard => card.fights(),
        Pile::TacticsPlayed { .. } => !card.is_troop(),
        Pile::Deck { deck } => card.deck() == deck,
        Pile::Terrain { .. } | Pile::Hand { .. } | Pile::Scout => true,
    }
}
