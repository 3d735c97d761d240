//! The words, in three languages. The phrases are in `phrases/`, and sentences are made of them here. The
//! language is always an argument.

pub mod battle_line;
pub mod blox;
pub mod errors;
mod language;
mod narrator;
mod phrase;
pub mod phrases;
mod story;
#[cfg(test)]
mod tests;

pub use language::{Language, Translated};
pub use narrator::{DefaultName, Narrator, cut};
pub use phrase::Phrase;
pub use story::{
    LogLine, event, instruction, log, match_standing, motion, reason, recap, refusal, winners,
};

use crate::Level;
use crate::game::data::GameName;

/// A phrase with `{0}`, `{1}` and so on filled in. The first argument is a [`Language`] or a [`Narrator`].
macro_rules! say {
    ($language:expr, $phrase:ident $(, $argument:expr)* $(,)?) => {
        $crate::i18n::phrases::$phrase.fill(
            *AsRef::<$crate::i18n::Language>::as_ref(&$language),
            &[$(&$argument),*],
        )
    };
}

pub(crate) use say;

pub fn list(language: Language, items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<String> = items.into_iter().collect();
    if items.is_empty() {
        say!(language, NONE)
    } else {
        items.join(phrases::COMMA.text(language))
    }
}

pub fn sentences(language: Language, sentences: &[String]) -> String {
    match language {
        Language::English => sentences.join(" "),
        Language::Traditional | Language::Simplified => sentences.concat(),
    }
}

pub fn percent(share: f32) -> String {
    format!("{}%", (share * 100.0).round() as u32)
}

pub fn level_name(language: Language, level: Level) -> &'static str {
    phrases::LEVELS[usize::from(level.number() - 1)]
        .0
        .text(language)
}

/// A line on how a level plays.
pub fn level_style(language: Language, level: Level) -> &'static str {
    phrases::LEVELS[usize::from(level.number() - 1)]
        .1
        .text(language)
}

pub fn game(language: Language, game: GameName) -> String {
    match game {
        GameName::Blox => say!(language, BLOX),
        GameName::BattleLine => say!(language, BATTLE_LINE),
    }
}
