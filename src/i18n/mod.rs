//! Games, tables and errors in words. The messages are Fluent files, a folder of `www/words/` for each
//! language, and sentences are made of them here. The language is always an argument.

pub mod battle_line;
pub mod blox;
pub mod errors;
mod language;
mod narrator;
mod phrase;
mod spacing;
mod story;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use language::{Language, Translated};
pub use narrator::{DefaultName, Narrator, cut};
pub use phrase::Phrase;
pub(crate) use phrase::{phrase, say};
pub use spacing::is_wide;
pub use story::{
    LogLine, check, event, instruction, log, match_standing, motion, reason, recap, refusal,
    winners, winners_here,
};

use crate::Level;
use crate::game::data::GameName;

/// Each level's name and how it plays, from level 1.
const LEVELS: [(Phrase, Phrase); 8] = [
    (phrase!("duckling"), phrase!("duckling-style")),
    (phrase!("rabbit"), phrase!("rabbit-style")),
    (phrase!("tortoise"), phrase!("tortoise-style")),
    (phrase!("cat"), phrase!("cat-style")),
    (phrase!("fox"), phrase!("fox-style")),
    (phrase!("wolf"), phrase!("wolf-style")),
    (phrase!("owl"), phrase!("owl-style")),
    (phrase!("dragon"), phrase!("dragon-style")),
];

pub fn list(language: Language, items: impl IntoIterator<Item = String>) -> String {
    let list = items
        .into_iter()
        .reduce(|first, second| say!(language, "list", first, second));
    list.unwrap_or_else(|| say!(language, "none"))
}

pub fn all_of(language: Language, items: impl IntoIterator<Item = String>) -> String {
    let list = items
        .into_iter()
        .reduce(|first, second| say!(language, "list-and", first, second));
    list.unwrap_or_default()
}

pub fn any_of(language: Language, items: impl IntoIterator<Item = String>) -> String {
    let list = items
        .into_iter()
        .reduce(|first, second| say!(language, "list-or", first, second));
    list.unwrap_or_default()
}

pub fn sentences(language: Language, sentences: &[String]) -> String {
    let text = sentences
        .iter()
        .cloned()
        .reduce(|first, second| say!(language, "sentences", first, second));
    text.unwrap_or_default()
}

pub fn percent(share: f32) -> String {
    format!("{}%", (share * 100.0).round() as u32)
}

/// The tag of the lessons and rules pages that a language shows: its own, or another's until it has some.
pub fn lesson_tag(language: Language) -> String {
    say!(language, "lesson-language")
}

pub fn level_name(language: Language, level: Level) -> String {
    LEVELS[usize::from(level.number() - 1)].0.text(language)
}

/// A line on how a level plays.
pub fn level_style(language: Language, level: Level) -> String {
    LEVELS[usize::from(level.number() - 1)].1.text(language)
}

pub fn game(language: Language, game: GameName) -> String {
    match game {
        GameName::Blox => say!(language, "blox"),
        GameName::BattleLine => say!(language, "battle-line"),
    }
}
