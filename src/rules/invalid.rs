/// Why a text, a set-up or a position cannot be used. The wording may change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(pub(crate) String);

impl Invalid {
    /// Out of line, so that each check costs the download no more than a call.
    #[cold]
    #[inline(never)]
    pub(crate) fn new(message: std::fmt::Arguments) -> Invalid {
        Invalid(std::fmt::format(message))
    }
}

/// An [`Invalid`] with a formatted message.
macro_rules! invalid {
    ($($message:tt)+) => { $crate::rules::Invalid::new(format_args!($($message)+)) };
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
