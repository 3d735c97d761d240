use super::{Move, Refusal};
use crate::rules::Invalid;

/// Why a call was refused. [`Error::code`] is stable; the wording may change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The game, players, names or options of a new game cannot be used.
    #[error("{0}")]
    BadSetup(Invalid),
    /// A position is malformed, or cannot be played.
    #[error("{0}")]
    BadPosition(Invalid),
    /// A text is not a move.
    #[error("{0}")]
    BadNotation(Invalid),
    /// Some other argument has the wrong type, or is out of range.
    #[error("{0}")]
    BadArgument(Invalid),
    /// A move breaks a rule.
    #[error("\"{mv}\" is not allowed: {refusal}")]
    IllegalMove {
        /// The move.
        mv: Move,
        /// The rule, with the field or card in the way.
        refusal: Refusal,
    },
    /// The game is over.
    #[error("the game is over")]
    GameOver,
    /// A record is wrong or cut off.
    #[error("line {line} of the record: {cause}")]
    BadRecord {
        /// The line, counted from 1.
        line: usize,
        /// What is wrong there.
        cause: Invalid,
    },
    /// A record is over 1 MB.
    #[error("the record is larger than 1 MB")]
    RecordTooLarge,
    /// A record has a format version that a later release wrote.
    #[error("the record has format version {0}, which needs a newer release")]
    NewerRecord(u32),
    /// No seed was given, and the system has no source of random numbers.
    #[error("this system gives no random numbers: pass a seed")]
    NoRandomness,
}

impl Error {
    /// A name for the kind of error, which is also the `code` that JavaScript sees.
    pub fn code(&self) -> &'static str {
        match self {
            Error::BadSetup(_) => "bad-setup",
            Error::BadPosition(_) => "bad-position",
            Error::BadNotation(_) => "bad-notation",
            Error::BadArgument(_) => "bad-argument",
            Error::IllegalMove { .. } => "illegal-move",
            Error::GameOver => "game-over",
            Error::BadRecord { .. } => "bad-record",
            Error::RecordTooLarge => "record-too-large",
            Error::NewerRecord(_) => "newer-record",
            Error::NoRandomness => "no-randomness",
        }
    }
}
