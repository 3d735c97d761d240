//! What the page tells unasked. A notice goes by itself and blocks nothing; a problem stays until it is read.

use super::ImportError;
use super::library::{Filed, Restored};
use crate::Error;
use crate::i18n::{self, Language, say};
use crate::table::SaveError;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    ForkedTab,
    OlderLink,
    ForkedLink,
    Restored(Restored),
    FirstGameBegins,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    CannotStart(Error),
    CannotOpen(SaveError),
    CannotImport(ImportError),
    FetchFailed,
}

impl Notice {
    pub(super) fn of_link(filed: Filed) -> Option<Notice> {
        match filed {
            Filed::Older => Some(Notice::OlderLink),
            Filed::Forked => Some(Notice::ForkedLink),
            Filed::Added | Filed::Updated | Filed::Unchanged => None,
        }
    }
    pub fn words(&self, language: Language) -> String {
        match self {
            Notice::ForkedTab => say!(language, "forked-tab"),
            Notice::OlderLink => say!(language, "older-link"),
            Notice::ForkedLink => say!(language, "forked-link"),
            Notice::Restored(restored) => restored.words(language),
            Notice::FirstGameBegins => say!(language, "first-game-begins"),
        }
    }
}

impl Problem {
    pub fn words(&self, language: Language) -> String {
        match self {
            Problem::CannotStart(error) => {
                say!(
                    language,
                    "cannot-start",
                    cause = i18n::errors::error(language, error)
                )
            }
            Problem::CannotOpen(error) => error.words(language),
            Problem::CannotImport(error) => error.words(language),
            Problem::FetchFailed => say!(language, "fetch-failed"),
        }
    }
}
