//! The engine's errors in words, each by an exhaustive match.

mod battle_line;
mod blox;
mod record;
#[cfg(test)]
mod tests;
mod text;

use std::fmt::Display;

use super::{Language, say};
use crate::blox::BoardFault;
use crate::{Error, Invalid, Refusal, Seat, SetupError};

/// Why a call was refused, as a sentence.
pub fn error(language: Language, error: &Error) -> String {
    let clause = match error {
        Error::BadSetup(cause)
        | Error::BadPosition(cause)
        | Error::BadNotation(cause)
        | Error::BadArgument(cause) => cause_clause(language, cause),
        Error::IllegalMove { mv, refusal } => illegal_move(language, mv, *refusal),
        Error::GameOver => game_over(language),
        Error::BadRecord { line, cause } => say!(
            language,
            "error-bad-record",
            line,
            cause = cause_clause(language, cause)
        ),
        Error::RecordTooLarge => say!(language, "error-record-too-large"),
        Error::NewerRecord(_) => say!(language, "error-newer-record"),
        Error::NoRandomness => say!(language, "error-no-randomness"),
    };
    sentence(language, &clause)
}

/// Why a board's text or a position cannot be used, as a sentence.
pub fn invalid(language: Language, cause: &Invalid) -> String {
    sentence(language, &cause_clause(language, cause))
}

/// Why a Blox board cannot be played on, as a sentence.
pub fn board_error(language: Language, fault: &BoardFault) -> String {
    sentence(language, &blox::board_fault(language, fault))
}

fn sentence(language: Language, clause: &str) -> String {
    say!(language, "error-sentence", clause)
}

fn cause_clause(language: Language, cause: &Invalid) -> String {
    match cause {
        Invalid::Text(error) => text::text_error(language, error),
        Invalid::Data(error) => text::data_error(language, error),
        Invalid::Setup(error) => setup_error(language, *error),
        Invalid::BoardText(error) => blox::board_text_error(language, error),
        Invalid::Board(faults) => summary(language, faults, blox::board_fault),
        Invalid::BloxPosition(faults) => summary(language, faults, blox::position_fault),
        Invalid::BattleLinePosition(faults) => {
            summary(language, faults, battle_line::position_fault)
        }
        Invalid::Record(error) => record::record_error(language, error),
        Invalid::NoSuchSeat { seat, players } => {
            say!(language, "error-no-such-seat", seat, last = players - 1)
        }
        Invalid::NoSuchMove { number, moves } => {
            say!(language, "error-no-such-move", number, moves)
        }
        Invalid::OtherGame => say!(language, "error-other-game"),
    }
}

/// The first few faults, and how many more there are.
fn summary<T>(language: Language, faults: &[T], clause: fn(Language, &T) -> String) -> String {
    let (told, untold) = faults.split_at(faults.len().min(Invalid::FAULTS_TOLD));
    let mut parts: Vec<String> = told.iter().map(|fault| clause(language, fault)).collect();
    if !untold.is_empty() {
        parts.push(say!(language, "error-more", count = untold.len()));
    }
    let joined = parts
        .into_iter()
        .reduce(|first, second| say!(language, "error-clauses", first, second));
    joined.unwrap_or_default()
}

fn setup_error(language: Language, error: SetupError) -> String {
    match error {
        SetupError::Players {
            players,
            fewest,
            most,
        } => say!(language, "error-setup-players", fewest, most, players),
        SetupError::HandSize(size) => say!(language, "error-setup-hand-size", size),
        SetupError::NameCount { names, players } => {
            say!(language, "error-setup-name-count", names, players)
        }
        SetupError::NameTooLong { seat, limit } => say!(
            language,
            "error-setup-name-too-long",
            player = player(seat),
            limit
        ),
    }
}

fn illegal_move(language: Language, mv: &dyn Display, refusal: Refusal) -> String {
    let rule = match refusal {
        Refusal::Blox(refusal) => blox::refusal(language, refusal),
        Refusal::BattleLine(refusal) => battle_line::refusal(language, refusal),
    };
    say!(language, "error-illegal-move", mv, rule)
}

fn game_over(language: Language) -> String {
    say!(language, "error-game-over")
}

fn extra_seats(language: Language, key: &str) -> String {
    say!(language, "error-extra-seats", key)
}

fn no_such_turn(language: Language, seat: Seat) -> String {
    say!(language, "error-no-such-turn", player = player(seat))
}

/// The number by which people know a seat.
fn player(seat: Seat) -> usize {
    seat.index() + 1
}
