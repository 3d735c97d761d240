use crate::rules::{battle_line, blox};

/// Why a text is not a whole record of a legal game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    #[error("a record starts with \"blox-battle-line\" and its version")]
    NoHeader,
    #[error("there is no format version 0")]
    VersionZero,
    #[error("the record is cut off: it does not close with \"end\"")]
    CutOff,
    #[error("the record has {found} moves, but its end says {stated}")]
    MoveCount { found: usize, stated: usize },
    #[error("\"{0}\" follows the end of the record")]
    AfterEnd(String),
    #[error("expected a name in quotes for each player")]
    NameMissing,
    #[error("the record is cut off, or a name has no closing quote")]
    NameUnclosed,
    #[error("a name has a backslash that escapes nothing")]
    BadEscape,
    #[error("the brackets are nested too deeply")]
    TooDeep,
    #[error("\"{0}\" is not a key that belongs here")]
    UnknownKey(String),
    #[error("\"{0}\" is given twice")]
    RepeatedKey(String),
    #[error("\"{0}\" is missing")]
    MissingKey(String),
    #[error("a record lists all 9 flags, not {0}")]
    FlagCount(usize),
    #[error("these are not the cards that there are to deal or shuffle here")]
    OtherCards,
    #[error("the game is over, but the moves go on")]
    GameOver,
    #[error("\"{mv}\" is not allowed: {refusal}")]
    IllegalBloxMove {
        mv: blox::Move,
        refusal: blox::Refusal,
    },
    #[error("\"{mv}\" is not allowed: {refusal}")]
    IllegalBattleLineMove {
        mv: battle_line::Move,
        refusal: battle_line::Refusal,
    },
}
