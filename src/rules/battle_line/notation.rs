use std::fmt;
use std::str::FromStr;

use super::{Deck, Move};
use crate::rules::words::{Words, quote};
use crate::rules::{Invalid, Notation, invalid};

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Move::Play(card, flag) => write!(f, "play {card} {flag}"),
            Move::Scout => f.write_str("scout"),
            Move::Redeploy(card, Some(flag)) => write!(f, "redeploy {card} {flag}"),
            Move::Redeploy(card, None) => write!(f, "redeploy {card} discard"),
            Move::Deserter(card) => write!(f, "deserter {card}"),
            Move::Traitor(card, flag) => write!(f, "traitor {card} {flag}"),
            Move::Draw(deck) => write!(f, "draw {deck}"),
            Move::Return(card) => write!(f, "return {card}"),
            Move::Pass => f.write_str("pass"),
        }
    }
}

impl Notation for Move {
    fn read(words: &mut Words) -> Result<Move, Invalid> {
        const CARD: &str = "a card";
        const FLAG: &str = "a flag";
        Ok(match words.word("a move")?.as_str() {
            "play" => Move::Play(words.value(CARD)?, words.value(FLAG)?),
            "scout" => Move::Scout,
            "redeploy" => {
                let card = words.value(CARD)?;
                Move::Redeploy(
                    card,
                    if words.accept("discard") {
                        None
                    } else {
                        Some(words.value(FLAG)?)
                    },
                )
            }
            "deserter" => Move::Deserter(words.value(CARD)?),
            "traitor" => Move::Traitor(words.value(CARD)?, words.value(FLAG)?),
            "draw" => Move::Draw(match words.word("a deck")?.as_str() {
                "troop" => Deck::Troop,
                "tactic" => Deck::Tactic,
                other => return Err(invalid!("{} is not a deck: troop or tactic", quote(other))),
            }),
            "return" => Move::Return(words.value(CARD)?),
            "pass" => Move::Pass,
            other => {
                return Err(invalid!(
                    "{} is not a Battle Line move: play, scout, redeploy, deserter, traitor, draw, return or pass",
                    quote(other)
                ));
            }
        })
    }
}

impl FromStr for Move {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Move, Invalid> {
        Move::parse(text)
    }
}
