use std::fmt;
use std::str::FromStr;

use super::{Colour, Colours, Move};
use crate::rules::words::{Words, quote};
use crate::rules::{Invalid, Notation, invalid};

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
        const FIELD: &str = "a field";
        Ok(match words.word("a move")?.as_str() {
            "enter" => Move::Enter {
                to: words.value(FIELD)?,
                joker: joker(words)?,
            },
            "move" => Move::Move {
                from: words.value(FIELD)?,
                to: words.value(FIELD)?,
                joker: joker(words)?,
            },
            "demolish" => Move::Demolish {
                from: words.value(FIELD)?,
                to: words.value(FIELD)?,
                joker: joker(words)?,
            },
            "build" => Move::Build {
                field: words.value(FIELD)?,
                blocks: colours(words)?,
                joker: joker(words)?,
            },
            "knock" => Move::Knock {
                from: words.value(FIELD)?,
                to: words.value(FIELD)?,
                cards: words.number("a number of cards")?,
                joker: joker(words)?,
            },
            "change" => Move::Change {
                cards: colours(words)?,
            },
            other => {
                return Err(invalid!(
                    "{} is not a Blox move: enter, move, demolish, build, knock or change",
                    quote(other)
                ));
            }
        })
    }
}

/// Reads colours, which may have spaces between them.
fn colours(words: &mut Words) -> Result<Colours, Invalid> {
    let mut letters = words.word("a list of colours")?;
    while words.peek().is_some_and(|word| {
        word.chars()
            .all(|letter| Colour::from_letter(letter).is_some())
    }) {
        letters.extend(words.next());
    }
    letters.parse()
}

fn joker(words: &mut Words) -> Result<Option<Colour>, Invalid> {
    if !words.accept("joker") {
        return Ok(None);
    }
    words.expect("=")?;
    words.value("the joker's colour").map(Some)
}

impl FromStr for Move {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Move, Invalid> {
        Move::parse(text)
    }
}
