use std::fmt;

use super::Invalid;
use crate::rules::words::excerpt;

/// Why words cannot be read. A word that an error holds is cut short if it was long.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    #[error("\"{found}\" is not {expected}")]
    Unexpected { found: String, expected: Expected },
    #[error("the text ends too soon: expected {0}")]
    Ends(Expected),
    #[error("\"{0}\" follows the end of the move")]
    AfterMove(String),
    #[error("a move has at most {limit} bytes")]
    MoveTooLong { limit: usize },
}

/// What belongs at some place in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Expected {
    /// This very word or bracket.
    Word(&'static str),
    BloxMove,
    BattleLineMove,
    Card,
    Flag,
    Deck,
    Field,
    Colour,
    Colours,
    Tower,
    CardCount,
    Seat,
    Game,
    Players,
    Version,
    Seed,
    MoveCount,
    Value,
}

impl Expected {
    /// The error for having `found` in place of what was expected.
    pub(crate) fn but_found(self, found: &str) -> Invalid {
        Invalid::Text(TextError::Unexpected {
            found: excerpt(found),
            expected: self,
        })
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Expected::Word(word) => return write!(f, "\"{word}\""),
            Expected::BloxMove => "a Blox move: enter, move, demolish, build, knock or change",
            Expected::BattleLineMove => {
                "a Battle Line move: play, scout, redeploy, deserter, traitor, draw, return, pass, claim or done"
            }
            Expected::Card => "a card, such as r7 or darius",
            Expected::Flag => "a flag, 1 to 9",
            Expected::Deck => "a deck: troop or tactic",
            Expected::Field => "a field, a1 to i9",
            Expected::Colour => "a colour: k, g, w or r",
            Expected::Colours => "a list of at most 60 of the colours k, g, w and r",
            Expected::Tower => "a tower: 1 to 5 blocks of the colours k, g, w and r",
            Expected::CardCount => "a number of cards",
            Expected::Seat => "a seat",
            Expected::Game => "a game: blox or battle-line",
            Expected::Players => "a number of players",
            Expected::Version => "a format version",
            Expected::Seed => "a seed of 32 hex digits",
            Expected::MoveCount => "a number of moves",
            Expected::Value => "a value",
        })
    }
}
