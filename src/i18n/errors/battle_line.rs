//! Errors in Battle Line's positions and moves.

use super::{extra_seats, game_over, no_such_turn, player};
use crate::battle_line::{Deck, Pile, PositionFault, Refusal};
use crate::i18n::{Language, say};

pub fn position_fault(language: Language, fault: &PositionFault) -> String {
    match *fault {
        PositionFault::ExtraSeats { key } => extra_seats(language, key),
        PositionFault::ExtraSides { flag } => {
            say!(language, "error-battle-line-position-extra-sides", flag)
        }
        PositionFault::ExtraFlags => say!(language, "error-battle-line-position-extra-flags"),
        PositionFault::NoSuchTurn { seat } => no_such_turn(language, seat),
        PositionFault::CardTwice {
            card,
            piles: [first, second],
        } => say!(
            language,
            "error-battle-line-position-card-twice",
            card,
            first = pile_name(language, first),
            second = pile_name(language, second)
        ),
        PositionFault::CardMisplaced { card, pile } => say!(
            language,
            "error-battle-line-position-card-misplaced",
            card,
            pile = pile_name(language, pile)
        ),
        PositionFault::OutsideFront { flag, seat } => say!(
            language,
            "error-battle-line-position-outside-front",
            flag,
            player = player(seat)
        ),
        PositionFault::SideOverfull { flag, seat, size } => say!(
            language,
            "error-battle-line-position-side-overfull",
            flag,
            player = player(seat),
            size
        ),
        PositionFault::HandOverfull { seat, size } => say!(
            language,
            "error-battle-line-position-hand-overfull",
            player = player(seat),
            size
        ),
        PositionFault::HandGivenTwice { seat } => say!(
            language,
            "error-battle-line-position-hand-given-twice",
            player = player(seat)
        ),
        PositionFault::NothingToDeal { seat, deck } => say!(
            language,
            "error-battle-line-position-nothing-to-deal",
            player = player(seat),
            deck = deck_name(language, deck)
        ),
        PositionFault::NothingToDraw => {
            say!(language, "error-battle-line-position-nothing-to-draw")
        }
        PositionFault::NothingToReturn { seat } => say!(
            language,
            "error-battle-line-position-nothing-to-return",
            player = player(seat)
        ),
        PositionFault::ScoutStep => say!(language, "error-battle-line-position-scout-step"),
        PositionFault::ScoutCounts => say!(language, "error-battle-line-position-scout-counts"),
        PositionFault::ClaimStep => say!(language, "error-battle-line-position-claim-step"),
        PositionFault::AllPassed => say!(language, "error-battle-line-position-all-passed"),
        PositionFault::AlreadyWon { seat } => say!(
            language,
            "error-battle-line-position-already-won",
            player = player(seat)
        ),
    }
}

pub fn refusal(language: Language, refusal: Refusal) -> String {
    match refusal {
        Refusal::GameOver => game_over(language),
        Refusal::MustPlay => say!(language, "error-battle-line-rule-must-play"),
        Refusal::MustDraw => say!(language, "error-battle-line-rule-must-draw"),
        Refusal::MustReturn => say!(language, "error-battle-line-rule-must-return"),
        Refusal::MustFinish => say!(language, "error-battle-line-rule-must-finish"),
        Refusal::NotInHand { card } => say!(language, "error-battle-line-rule-not-in-hand", card),
        Refusal::NotForFlag { card } => say!(language, "error-battle-line-rule-not-for-flag", card),
        Refusal::OutsideFront { flag } => {
            say!(language, "error-battle-line-rule-outside-front", flag)
        }
        Refusal::FlagClaimed { flag } => {
            say!(language, "error-battle-line-rule-flag-claimed", flag)
        }
        Refusal::SideFull { flag } => say!(language, "error-battle-line-rule-side-full", flag),
        Refusal::TacticLimit { seat } => say!(
            language,
            "error-battle-line-rule-tactic-limit",
            player = player(seat)
        ),
        Refusal::SecondLeader { card } => {
            say!(language, "error-battle-line-rule-second-leader", card)
        }
        Refusal::NotOwnCard { card } => say!(language, "error-battle-line-rule-not-own-card", card),
        Refusal::NotRivalCard { card } => {
            say!(language, "error-battle-line-rule-not-rival-card", card)
        }
        Refusal::NotATroop { card } => say!(language, "error-battle-line-rule-not-a-troop", card),
        Refusal::TerrainLocks { flag } => {
            say!(language, "error-battle-line-rule-terrain-locks", flag)
        }
        Refusal::SameFlag { flag } => say!(language, "error-battle-line-rule-same-flag", flag),
        Refusal::DeckEmpty { deck } => say!(
            language,
            "error-battle-line-rule-deck-empty",
            deck = deck_name(language, deck)
        ),
        Refusal::NothingToScout => say!(language, "error-battle-line-rule-nothing-to-scout"),
        Refusal::ReturnTroops { card } => {
            say!(language, "error-battle-line-rule-return-troops", card)
        }
        Refusal::CannotPass => say!(language, "error-battle-line-rule-cannot-pass"),
        Refusal::ClaimsAutomatic => say!(language, "error-battle-line-rule-claims-automatic"),
        Refusal::NotProved { flag, cards } if cards.is_empty() => {
            say!(language, "error-battle-line-rule-not-proved", flag)
        }
        Refusal::NotProved { flag, cards } => say!(
            language,
            "error-battle-line-rule-could-be-beaten",
            flag,
            cards
        ),
    }
}

fn pile_name(language: Language, pile: Pile) -> String {
    match pile {
        Pile::Side { flag, seat } => say!(
            language,
            "error-pile-name-side",
            flag,
            player = player(seat)
        ),
        Pile::Terrain { flag } => say!(language, "error-pile-name-terrain", flag),
        Pile::Hand { seat } => say!(language, "error-pile-name-hand", player = player(seat)),
        Pile::TacticsPlayed { seat } => say!(
            language,
            "error-pile-name-tactics-played",
            player = player(seat)
        ),
        Pile::Deck { deck } => say!(
            language,
            "error-pile-name-deck",
            deck = deck_name(language, deck)
        ),
        Pile::Discard => say!(language, "error-pile-name-discard"),
        Pile::Scout => say!(language, "error-pile-name-scout"),
    }
}

fn deck_name(language: Language, deck: Deck) -> String {
    match deck {
        Deck::Troop => say!(language, "error-deck-name-troop"),
        Deck::Tactic => say!(language, "error-deck-name-tactic"),
    }
}
