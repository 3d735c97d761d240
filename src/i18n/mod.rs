//! The table's words, in three languages. The phrases are in `phrases/`, and sentences are made of them here.

pub mod battle_line;
pub mod blox;
pub mod errors;
mod language;
pub mod phrases;
mod story;
#[cfg(test)]
mod tests;

pub use language::{Language, Phrase, language, speak};
pub use story::{event, log, proposal, reason, recap, remark, verdict, winners};

use serde_json::Value;

use crate::game::data::GameName;
use crate::table::{SaveFault, Sight};
use crate::{Level, Seat};

/// A phrase in the language of the page, with `{0}`, `{1}` and so on filled in.
macro_rules! say {
    ($phrase:ident $(, $argument:expr)*) => {
        $crate::i18n::phrases::$phrase.fill(&[$(&$argument),*])
    };
}

pub(crate) use say;

const LONGEST_NAME: usize = 20;

/// A text of a lesson, which holds every language.
pub fn pick(texts: &Value) -> String {
    texts[language().tag()]
        .as_str()
        .unwrap_or_default()
        .to_owned()
}

/// A name as it fits into a sentence.
pub fn name(names: &[String], seat: Seat) -> String {
    let is_disruptive =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let name: String = names[seat.index()]
        .chars()
        .map(|c| if is_disruptive(c) { ' ' } else { c })
        .collect();
    match cut(name.trim(), LONGEST_NAME) {
        name if name.is_empty() => say!(PLAYER_NUMBER, seat.0 + 1),
        // Isolated, or a right-to-left name would take the numbers beside it along.
        name if name.contains(|c| matches!(c, '\u{590}'..='\u{8ff}')) => {
            format!("\u{2068}{name}\u{2069}")
        }
        name => name,
    }
}

pub fn save_fault(fault: SaveFault) -> String {
    match fault {
        SaveFault::Newer => say!(NEWER_VERSION),
        SaveFault::Unreadable => say!(UNREADABLE),
    }
}

pub fn all_names(names: &[String]) -> String {
    list(Seat::all(names.len() as u8).map(|seat| name(names, seat)))
}

/// A name, with a computer's level.
pub fn titled(sight: &Sight, seat: Seat) -> String {
    let name = name(&sight.view.names, seat);
    match sight.terms.computers[seat.index()].filter(|_| sight.lesson.is_none()) {
        Some(computer) => format!("{name} · {}", level(computer)),
        None => name,
    }
}

/// At most `length` characters and an ellipsis, never parting a letter from its accents or an emoji from
/// its halves.
pub fn cut(text: &str, length: usize) -> String {
    const JOINER: char = '\u{200d}';
    let chars: Vec<char> = text.chars().collect();
    let is_flag_half = |c: &&char| matches!(c, '\u{1f1e6}'..='\u{1f1ff}');
    let joins = |at: usize| {
        let is_mark = matches!(chars[at], '\u{300}'..='\u{36f}' | '\u{64b}'..='\u{65f}' | '\u{93a}'..='\u{94f}' | '\u{e31}' | '\u{e33}'..='\u{e3a}' | '\u{e47}'..='\u{e4e}' | '\u{3099}'..='\u{309a}' | '\u{fe00}'..='\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}' | JOINER);
        is_mark
            || chars[at - 1] == JOINER
            || chars[..at].iter().rev().take_while(is_flag_half).count() % 2 == 1
    };
    if chars.len() <= length {
        return text.to_owned();
    }
    let end = (1..=length).rev().find(|&at| !joins(at)).unwrap_or(0);
    chars[..end].iter().chain(&['…']).collect()
}

pub fn list(items: impl Iterator<Item = String>) -> String {
    let items: Vec<String> = items.collect();
    if items.is_empty() {
        say!(NONE)
    } else {
        items.join(phrases::COMMA.text())
    }
}

pub fn sentences(sentences: &[String]) -> String {
    sentences.join(if language() == Language::English {
        " "
    } else {
        ""
    })
}

pub fn percent(share: f32) -> String {
    format!("{}%", (share * 100.0).round() as u32)
}

pub fn level(level: Level) -> String {
    match level {
        Level::Easy => say!(EASY),
        Level::Medium => say!(MEDIUM),
        Level::Hard => say!(HARD),
        other => other.number().to_string(),
    }
}

pub fn game(game: GameName) -> String {
    if game == GameName::Blox {
        say!(BLOX)
    } else {
        say!(BATTLE_LINE)
    }
}
