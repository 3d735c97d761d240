use std::fmt;
use std::str::FromStr;

use super::{Colour, Colours, Move};
use crate::rules::words::Words;
use crate::rules::{Expected, Invalid, Notation};

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Move::Enter { to, .. } => write!(f, "enter {to}"),
            Move::Move { from, to, .. } => write!(f, "move {from} {to}"),
            Move::Demolish { from, to, .. } => write!(f, "demolish {from} {to}"),
            Move::Build { field, blocks, .. } => write!(f, "build {field} {blocks}"),
            Move::Knock {
                from, to, cards, ..
            } => write!(f, "knock {from} {to} {cards}"),
            Move::Change { cards } => write!(f, "change {cards}"),
        }?;
        self.joker()
            .map_or(Ok(()), |colour| write!(f, " joker={colour}"))
    }
}

impl Notation for Move {
    fn read(words: &mut Words) -> Result<Move, Invalid> {
        Ok(match words.word(Expected::BloxMove)?.as_str() {
            "enter" => Move::Enter {
                to: words.value(Expected::Field)?,
                joker: joker(words)?,
            },
            "move" => Move::Move {
                from: words.value(Expected::Field)?,
                to: words.value(Expected::Field)?,
                joker: joker(words)?,
            },
            "demolish" => Move::Demolish {
                from: words.value(Expected::Field)?,
                to: words.value(Expected::Field)?,
                joker: joker(words)?,
            },
            "build" => Move::Build {
                field: words.value(Expected::Field)?,
                blocks: colours(words)?,
                joker: joker(words)?,
            },
            "knock" => Move::Knock {
                from: words.value(Expected::Field)?,
                to: words.value(Expected::Field)?,
                cards: words.number(Expected::CardCount)?,
                joker: joker(words)?,
            },
            "change" => Move::Change {
                cards: colours(words)?,
            },
            other => return Err(Expected::BloxMove.but_found(other)),
        })
    }
}

/// Reads colours, which may have spaces between them.
fn colours(words: &mut Words) -> Result<Colours, Invalid> {
    let mut letters = words.word(Expected::Colours)?;
    let is_colours = |word: String| {
        word.chars()
            .all(|letter| Colour::from_letter(letter).is_some())
    };
    while words.peek().is_some_and(is_colours) {
        letters.extend(words.next());
    }
    letters.parse()
}

fn joker(words: &mut Words) -> Result<Option<Colour>, Invalid> {
    if !words.accept("joker") {
        return Ok(None);
    }
    words.expect("=")?;
    words.value(Expected::Colour).map(Some)
}

impl FromStr for Move {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Move, Invalid> {
        Move::parse(text)
    }
}
