//! The keys of the messages in `www/words/`, and the two macros that name them. A test finds every use of the
//! macros, and checks its key and arguments in every language.

use std::fmt::Display;

use super::Language;

/// The key of a message.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Phrase(pub &'static str);

impl Phrase {
    pub fn text(self, language: Language) -> String {
        language.format(self.0, &[])
    }
}

/// A message with no arguments, to be put into words later.
macro_rules! phrase {
    ($key:literal) => {
        $crate::i18n::Phrase($key)
    };
}
pub(crate) use phrase;

/// A message in words, as in `say!(language, "played", name, flag = 3)`. The first argument is a [`Language`] or
/// a [`Narrator`](super::Narrator).
macro_rules! say {
    ($language:expr, $key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        AsRef::<$crate::i18n::Language>::as_ref(&$language)
            .format($key, &[$((stringify!($name), $crate::i18n::say!(@value $name $($value)?))),*])
    };
    (@value $name:ident) => { &$name };
    (@value $name:ident $value:expr) => { &$value };
}
pub(crate) use say;

/// A message's argument, by its name.
pub type Argument<'a> = (&'static str, &'a dyn Display);
