use std::fmt;

use super::Invalid;

/// A value in JSON, or from JavaScript, that has the wrong shape.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct DataError {
    /// Where the value is, such as `flags[2].sides`. Empty for the whole.
    pub path: String,
    /// The start of the value, as JSON, unless the fault is its key's.
    pub found: Option<String>,
    /// What is wrong with it.
    pub problem: DataProblem,
}

/// What is wrong with a value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DataProblem {
    /// A value of the right shape that its key does not take, with an explanation in English that quotes it.
    #[error("{0}")]
    Mismatch(String),
    /// A value that is not what this English phrase describes.
    #[error("expected {0}")]
    Unexpected(String),
    #[error("expected {0}")]
    WrongShape(Shape),
    #[error("unknown key, expected one of {}", .known.join(", "))]
    UnknownKey { known: &'static [&'static str] },
    #[error("expected one of {}", .known.join(", "))]
    UnknownWord { known: &'static [&'static str] },
    #[error("missing")]
    Missing,
    #[error("must be an object")]
    NotAnObject,
    #[error("must be a string")]
    NotAString,
    #[error("cannot be negative")]
    Negative,
    #[error("expected a finite number, found NaN or Infinity")]
    NotFinite,
    #[error("expected plain data: an object, an array, a string, a number or a boolean")]
    NotPlain,
    #[error("a property threw when it was read")]
    Unreadable,
    #[error("the value is nested too deeply, or holds itself")]
    TooDeep,
    #[error("there are more than {limit} values")]
    TooManyValues { limit: usize },
    #[error("there are more than {limit} characters")]
    TooManyCharacters { limit: usize },
}

/// A kind of value in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Shape {
    #[error("a boolean")]
    Boolean,
    #[error("a whole number, 0 to {most}")]
    WholeNumber { most: u64 },
    #[error("a number")]
    Number,
    #[error("a string")]
    String,
    #[error("an array")]
    Array,
    #[error("an object")]
    Object,
}

impl DataProblem {
    /// The error for this problem at `path`.
    pub(crate) fn at(self, path: &str) -> Invalid {
        Invalid::Data(DataError::from(self).within(path))
    }
}

impl From<DataProblem> for DataError {
    fn from(problem: DataProblem) -> DataError {
        DataError {
            path: String::new(),
            found: None,
            problem,
        }
    }
}

impl DataError {
    /// The same error, seen from the value that holds this one under a key or an `[index]`.
    pub(crate) fn within(mut self, step: &str) -> DataError {
        let is_joined = step.is_empty() || self.path.is_empty() || self.path.starts_with('[');
        self.path = [step, if is_joined { "" } else { "." }, &self.path].concat();
        self
    }
}

impl fmt::Display for DataError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.path.is_empty() {
            write!(f, "{}: ", self.path)?;
        }
        if let (Some(found), false) = (
            &self.found,
            matches!(self.problem, DataProblem::Mismatch(_)),
        ) {
            write!(f, "found {found}, ")?;
        }
        self.problem.fmt(f)
    }
}
