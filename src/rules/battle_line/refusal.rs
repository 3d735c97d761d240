use serde::Serialize;

use super::{Card, Cards, Deck, Flag};
use crate::rules::Seat;

/// The rule of Battle Line that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "rule", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message documents it")]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("a card must be played first")]
    MustPlay,
    #[error("a card must be drawn now")]
    MustDraw,
    #[error("Scout must put a card back now")]
    MustReturn,
    #[error("{card} is not in the hand")]
    NotInHand { card: Card },
    #[error("{card} is not played to a flag")]
    NotForFlag { card: Card },
    #[error("flag {flag} is not in this seat's front")]
    OutsideFront { flag: Flag },
    #[error("flag {flag} is already claimed")]
    FlagClaimed { flag: Flag },
    #[error("this seat's side of flag {flag} is full")]
    SideFull { flag: Flag },
    #[error("this seat has played more tactics than seat {seat}")]
    TacticLimit { seat: Seat },
    #[error("{card} would be this seat's second leader")]
    SecondLeader { card: Card },
    #[error("{card} is not on this seat's side of a flag")]
    NotOwnCard { card: Card },
    #[error("{card} is not on an opponent's side of a flag")]
    NotRivalCard { card: Card },
    #[error("Traitor takes only troops, and {card} is not one")]
    NotATroop { card: Card },
    #[error("Fog or Mud locks the cards at flag {flag}")]
    TerrainLocks { flag: Flag },
    #[error("the card is already at flag {flag}")]
    SameFlag { flag: Flag },
    #[error("the {deck} deck is empty")]
    DeckEmpty { deck: Deck },
    #[error("Scout needs a card to draw")]
    NothingToScout,
    #[error("Scout returns troops while the hand has any, and {card} is not one")]
    ReturnTroops { card: Card },
    #[error("a seat that can play a troop may not pass")]
    CannotPass,
    #[error("the turn has only claims left, and ends with done")]
    MustFinish,
    #[error("claims are not declared in this game: the engine makes them")]
    ClaimsAutomatic,
    /// `cards` are unseen troops with which the other side would win or tie. There are none if the claimer's
    /// side is not complete, or has lost to a complete one.
    #[error("flag {flag} is not proved{}", threat(*.cards))]
    NotProved { flag: Flag, cards: Cards },
}

fn threat(cards: Cards) -> String {
    if cards.is_empty() {
        return String::new();
    }
    format!(": the other side could still add {cards}")
}
