use std::fmt;

use super::Invalid;

/// A value in JSON, or from JavaScript, that has the wrong shape.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct DataError {
    /// Where the value is, such as `flags[2].sides`. Empty for the whole.
    pub path: String,
    /// What is wrong with it.
    pub problem: DataProblem,
}

/// What is wrong with a value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DataProblem {
    /// An unknown key, or a value that its key does not take, with serde's explanation in English.
    #[error("{0}")]
    Mismatch(String),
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

impl DataProblem {
    /// The error for this problem at `path`.
    pub(crate) fn at(self, path: &str) -> Invalid {
        Invalid::Data(DataError {
            path: path.to_owned(),
            problem: self,
        })
    }
}

impl fmt::Display for DataError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.path.is_empty() {
            write!(f, "{}: ", self.path)?;
        }
        self.problem.fmt(f)
    }
}
