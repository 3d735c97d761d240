//! Errors in Blox's boards, positions and moves.

use super::text::noun;
use super::{extra_seats, game_over, no_such_turn, player};
use crate::Expected;
use crate::blox::{BoardFault, BoardTextError, Colour, PositionFault, Refusal};
use crate::i18n::{Language, say};

pub fn board_text_error(language: Language, error: &BoardTextError) -> String {
    match error {
        BoardTextError::TooLong { limit } => say!(language, "error-board-text-too-long", limit),
        BoardTextError::RowCount(rows) => say!(language, "error-board-text-row-count", rows),
        BoardTextError::RowLength { row, fields } => {
            say!(language, "error-board-text-row-length", row, fields)
        }
        BoardTextError::FieldCount(fields) => {
            say!(language, "error-board-text-field-count", fields)
        }
        BoardTextError::BadField { field, found } => {
            say!(language, "error-board-text-bad-field", field, found)
        }
    }
}

pub fn board_fault(language: Language, fault: &BoardFault) -> String {
    match *fault {
        BoardFault::MissingColour(colour) => say!(
            language,
            "error-board-missing-colour",
            colour = colour_name(language, colour)
        ),
        BoardFault::NoEntrance => say!(language, "error-board-no-entrance"),
        BoardFault::MarkTotal(total) => say!(language, "error-board-mark-total", total),
        BoardFault::LowMarks(count) => say!(language, "error-board-low-marks", count),
        BoardFault::LowMarksOn(colour) => say!(
            language,
            "error-board-low-marks-on",
            colour = colour_name(language, colour)
        ),
    }
}

pub fn position_fault(language: Language, fault: &PositionFault) -> String {
    match *fault {
        PositionFault::ExtraSeats { key } => extra_seats(language, key),
        PositionFault::NoSuchTurn { seat } => no_such_turn(language, seat),
        PositionFault::NoSuchPhase { phase } => {
            say!(language, "error-blox-position-no-such-phase", phase)
        }
        PositionFault::NoSuchOwner { field, seat } => say!(
            language,
            "error-blox-position-no-such-owner",
            field,
            player = player(seat)
        ),
        PositionFault::TowerAndFigure { field } => {
            say!(language, "error-blox-position-tower-and-figure", field)
        }
        PositionFault::ExtraFigure { field, seat } => say!(
            language,
            "error-blox-position-extra-figure",
            field,
            player = player(seat)
        ),
        PositionFault::ExtraBlocks { colour } => say!(
            language,
            "error-blox-position-extra-blocks",
            colour = colour_name(language, colour)
        ),
        PositionFault::ExtraCards { colour } => say!(
            language,
            "error-blox-position-extra-cards",
            colour = colour_name(language, colour)
        ),
        PositionFault::HandSize { seat, cards } => say!(
            language,
            "error-blox-position-hand-size",
            player = player(seat),
            cards
        ),
        PositionFault::DeckLetters => say!(
            language,
            "error-blox-position-deck-letters",
            expected = noun(language, Expected::Colours)
        ),
    }
}

pub fn refusal(language: Language, refusal: Refusal) -> String {
    match refusal {
        Refusal::GameOver => game_over(language),
        Refusal::NoFigure { field } => say!(language, "error-blox-rule-no-figure", field),
        Refusal::NoFigureLeft => say!(language, "error-blox-rule-no-figure-left"),
        Refusal::Occupied { field } => say!(language, "error-blox-rule-occupied", field),
        Refusal::NoEntrance { field } => say!(language, "error-blox-rule-no-entrance", field),
        Refusal::NotInLine { field } => say!(language, "error-blox-rule-not-in-line", field),
        Refusal::PathBlocked { field } => say!(language, "error-blox-rule-path-blocked", field),
        Refusal::StopsEarlier { field } => say!(language, "error-blox-rule-stops-earlier", field),
        Refusal::PathHasTowerColour { field, colour } => say!(
            language,
            "error-blox-rule-path-has-tower-colour",
            field,
            colour = colour_name(language, colour)
        ),
        Refusal::PathHasVictimColour { field, colour } => say!(
            language,
            "error-blox-rule-path-has-victim-colour",
            field,
            colour = colour_name(language, colour)
        ),
        Refusal::NoTower { field } => say!(language, "error-blox-rule-no-tower", field),
        Refusal::WrongHeight {
            field,
            height,
            phase,
        } => say!(
            language,
            "error-blox-rule-wrong-height",
            field,
            height,
            phase
        ),
        Refusal::StockFull => say!(language, "error-blox-rule-stock-full"),
        Refusal::BuildHeight { height } => say!(language, "error-blox-rule-build-height", height),
        Refusal::MissingBlocks { colour } => say!(
            language,
            "error-blox-rule-missing-blocks",
            colour = colour_name(language, colour)
        ),
        Refusal::NotOpen { field } => say!(language, "error-blox-rule-not-open", field),
        Refusal::NoVictim { field } => say!(language, "error-blox-rule-no-victim", field),
        Refusal::KnockCount => say!(language, "error-blox-rule-knock-count"),
        Refusal::ChangeCount => say!(language, "error-blox-rule-change-count"),
        Refusal::MissingCards { colour } => say!(
            language,
            "error-blox-rule-missing-cards",
            colour = colour_name(language, colour)
        ),
        Refusal::JokerDown => say!(language, "error-blox-rule-joker-down"),
        Refusal::JokerColour { colour } => say!(
            language,
            "error-blox-rule-joker-colour",
            colour = colour_name(language, colour)
        ),
    }
}

fn colour_name(language: Language, colour: Colour) -> String {
    match colour {
        Colour::Black => say!(language, "error-colour-name-black"),
        Colour::Grey => say!(language, "error-colour-name-grey"),
        Colour::White => say!(language, "error-colour-name-white"),
        Colour::Burgundy => say!(language, "error-colour-name-burgundy"),
    }
}
