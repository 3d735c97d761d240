/// Why a text, a set-up or a position cannot be used. The wording may change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(pub(crate) String);

/// An [`Invalid`] with a formatted message.
macro_rules! invalid {
    ($($message:tt)+) => { $crate::rules::Invalid(format!($($message)+)) };
}

/// Returns an [`Invalid`] unless a condition holds.
macro_rules! ensure {
    ($holds:expr, $($message:tt)+) => {
        if !$holds {
            return Err($crate::rules::invalid!($($message)+));
        }
    };
}

pub(crate) use {ensure, invalid};
