//! Errors in a record's layout.

use super::illegal_move;
use crate::RecordError;
use crate::i18n::{Language, say};

pub fn record_error(language: Language, error: &RecordError) -> String {
    match error {
        RecordError::NoHeader => say!(language, "error-record-no-header"),
        RecordError::VersionZero => say!(language, "error-record-version-zero"),
        RecordError::CutOff => say!(language, "error-record-cut-off"),
        RecordError::MoveCount { found, stated } => {
            say!(language, "error-record-move-count", found, stated)
        }
        RecordError::AfterEnd(extra) => say!(language, "error-record-after-end", extra),
        RecordError::NameMissing => say!(language, "error-record-name-missing"),
        RecordError::NameUnclosed => say!(language, "error-record-name-unclosed"),
        RecordError::BadEscape => say!(language, "error-record-bad-escape"),
        RecordError::TooDeep => say!(language, "error-record-too-deep"),
        RecordError::UnknownKey(key) => say!(language, "error-record-unknown-key", key),
        RecordError::RepeatedKey(key) => say!(language, "error-record-repeated-key", key),
        RecordError::MissingKey(key) => say!(language, "error-record-missing-key", key),
        RecordError::FlagCount(count) => say!(language, "error-record-flag-count", count),
        RecordError::OtherCards => say!(language, "error-record-other-cards"),
        RecordError::GameOver => say!(language, "error-record-game-over"),
        RecordError::IllegalBloxMove { mv, refusal } => {
            illegal_move(language, mv, (*refusal).into())
        }
        RecordError::IllegalBattleLineMove { mv, refusal } => {
            illegal_move(language, mv, (*refusal).into())
        }
    }
}
