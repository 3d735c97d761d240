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

/// Each level's name, and how it plays Blox and Battle Line, from level 1.
const LEVELS: [(Phrase, Phrase, Phrase); 8] = [
    (
        phrase!("duckling"),
        phrase!("duckling-style-blox"),
        phrase!("duckling-style-battle-line"),
    ),
    (
        phrase!("rabbit"),
        phrase!("rabbit-style-blox"),
        phrase!("rabbit-style-battle-line"),
    ),
    (
        phrase!("tortoise"),
        phrase!("tortoise-style-blox"),
        phrase!("tortoise-style-battle-line"),
    ),
    (
        phrase!("cat"),
        phrase!("cat-style-blox"),
        phrase!("cat-style-battle-line"),
    ),
    (
        phrase!("fox"),
        phrase!("fox-style-blox"),
        phrase!("fox-style-battle-line"),
    ),
    (
        phrase!("wolf"),
        phrase!("wolf-style-blox"),
        phrase!("wolf-style-battle-line"),
    ),
    (
        phrase!("owl"),
        phrase!("owl-style-blox"),
        phrase!("owl-style-battle-line"),
    ),
    (
        phrase!("dragon"),
        phrase!("dragon-style-blox"),
        phrase!("dragon-style-battle-line"),
    ),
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

/// A level's name, with its number.
pub fn level_title(language: Language, level: Level) -> String {
    let name = level_name(language, level);
    say!(language, "name-at-level", name, level = level.number())
}

/// A line on how a level plays a game.
pub fn level_style(language: Language, level: Level, game: GameName) -> String {
    let (_, blox, battle_line) = LEVELS[usize::from(level.number() - 1)];
    match game {
        GameName::Blox => blox.text(language),
        GameName::BattleLine => battle_line.text(language),
    }
}

pub fn game(language: Language, game: GameName) -> String {
    match game {
        GameName::Blox => say!(language, "blox"),
        GameName::BattleLine => say!(language, "battle-line"),
    }
}
