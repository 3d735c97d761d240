//! Errors in words and in JSON.

use crate::i18n::{Language, list, say};
use crate::{DataError, DataProblem, Expected, Shape, TextError};

pub fn text_error(language: Language, error: &TextError) -> String {
    match error {
        TextError::Unexpected { found, expected } => say!(
            language,
            "error-text-unexpected",
            found,
            expected = noun(language, *expected)
        ),
        TextError::Ends(expected) => say!(
            language,
            "error-text-ends",
            expected = noun(language, *expected)
        ),
        TextError::AfterMove(extra) => say!(language, "error-text-after-move", extra),
        TextError::MoveTooLong { limit } => say!(language, "error-text-move-too-long", limit),
    }
}

pub fn noun(language: Language, expected: Expected) -> String {
    match expected {
        Expected::Word(word) => say!(language, "error-expected-word", word),
        Expected::BloxMove => say!(language, "error-expected-blox-move"),
        Expected::BattleLineMove => say!(language, "error-expected-battle-line-move"),
        Expected::Card => say!(language, "error-expected-card"),
        Expected::Flag => say!(language, "error-expected-flag"),
        Expected::Deck => say!(language, "error-expected-deck"),
        Expected::Field => say!(language, "error-expected-field"),
        Expected::Colour => say!(language, "error-expected-colour"),
        Expected::Colours => say!(language, "error-expected-colours"),
        Expected::Tower => say!(language, "error-expected-tower"),
        Expected::CardCount => say!(language, "error-expected-card-count"),
        Expected::Seat => say!(language, "error-expected-seat"),
        Expected::Game => say!(language, "error-expected-game"),
        Expected::Players => say!(language, "error-expected-players"),
        Expected::Version => say!(language, "error-expected-version"),
        Expected::Seed => say!(language, "error-expected-seed"),
        Expected::MoveCount => say!(language, "error-expected-move-count"),
        Expected::Value => say!(language, "error-expected-value"),
    }
}

pub fn data_error(language: Language, error: &DataError) -> String {
    let problem = data_problem(
        language,
        &error.problem,
        error.found.as_deref().unwrap_or("…"),
    );
    if error.path.is_empty() {
        return problem;
    }
    say!(language, "error-data-at", path = error.path, problem)
}

fn shape_name(language: Language, shape: Shape) -> String {
    match shape {
        Shape::Boolean => say!(language, "error-shape-boolean"),
        Shape::WholeNumber { most } => say!(language, "error-shape-whole-number", most),
        Shape::Number => say!(language, "error-shape-number"),
        Shape::String => say!(language, "error-shape-string"),
        Shape::Array => say!(language, "error-shape-array"),
        Shape::Object => say!(language, "error-shape-object"),
    }
}

fn data_problem(language: Language, problem: &DataProblem, found: &str) -> String {
    let found = found.trim_matches('"');
    let listed = |known: &[&str]| list(language, known.iter().map(|&it| it.to_owned()));
    match problem {
        DataProblem::Mismatch(_) | DataProblem::Unexpected(_) => {
            say!(language, "error-data-mismatch", found)
        }
        DataProblem::WrongShape(shape) => say!(
            language,
            "error-text-unexpected",
            found,
            expected = shape_name(language, *shape)
        ),
        DataProblem::UnknownKey { known } => {
            say!(language, "error-data-unknown-key", known = listed(known))
        }
        DataProblem::UnknownWord { known } => say!(
            language,
            "error-data-unknown-word",
            found,
            known = listed(known)
        ),
        DataProblem::Missing => say!(language, "error-data-missing"),
        DataProblem::NotAnObject => {
            say!(language, "error-data-not-an-object")
        }
        DataProblem::NotAString => {
            say!(language, "error-data-not-a-string")
        }
        DataProblem::Negative => say!(language, "error-data-negative"),
        DataProblem::NotFinite => say!(language, "error-data-not-finite"),
        DataProblem::NotPlain => say!(language, "error-data-not-plain"),
        DataProblem::Unreadable => say!(language, "error-data-unreadable"),
        DataProblem::TooDeep => say!(language, "error-data-too-deep"),
        DataProblem::TooManyValues { limit } => say!(language, "error-data-too-many-values", limit),
        DataProblem::TooManyCharacters { limit } => {
            say!(language, "error-data-too-many-characters", limit)
        }
    }
}
