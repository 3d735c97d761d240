use std::fmt;
use std::str::FromStr;

use super::{Deck, Move};
use crate::rules::words::Words;
use crate::rules::{Expected, Invalid, Notation};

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
            Move::Claim(flag) => write!(f, "claim {flag}"),
            Move::Done => f.write_str("done"),
        }
    }
}

impl Notation for Move {
    fn read(words: &mut Words) -> Result<Move, Invalid> {
        use Expected::{BattleLineMove, Card, Flag};
        Ok(match words.word(BattleLineMove)?.as_str() {
            "play" => Move::Play(words.value(Card)?, words.value(Flag)?),
            "scout" => Move::Scout,
            "redeploy" => {
                let card = words.value(Card)?;
                if words.accept("discard") {
                    Move::Redeploy(card, None)
                } else {
                    Move::Redeploy(card, Some(words.value(Flag)?))
                }
            }
            "deserter" => Move::Deserter(words.value(Card)?),
            "traitor" => Move::Traitor(words.value(Card)?, words.value(Flag)?),
            "draw" => Move::Draw(read_deck(words)?),
            "return" => Move::Return(words.value(Card)?),
            "pass" => Move::Pass,
            "claim" => Move::Claim(words.value(Flag)?),
            "done" => Move::Done,
            other => return Err(BattleLineMove.but_found(other)),
        })
    }
}

fn read_deck(words: &mut Words) -> Result<Deck, Invalid> {
    match words.word(Expected::Deck)?.as_str() {
        "troop" => Ok(Deck::Troop),
        "tactic" => Ok(Deck::Tactic),
        other => Err(Expected::Deck.but_found(other)),
    }
}

impl FromStr for Move {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Move, Invalid> {
        Move::parse(text)
    }
}
