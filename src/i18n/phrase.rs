//! A phrase in three languages, and how its blanks are filled.

use std::fmt::Display;

use super::Language;

/// The texts are in the order of [`Language::ALL`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Phrase(pub(super) [&'static str; 3]);

impl Phrase {
    pub fn text(self, language: Language) -> &'static str {
        self.0[language as usize]
    }

    /// `{0}` is the first argument, and `{0s}` an English plural's ending unless that argument is 1. What an
    /// argument holds is never looked at again, so a name may have braces.
    pub fn fill(self, language: Language, arguments: &[&dyn Display]) -> String {
        let mut parts = self.text(language).split('{');
        let mut text = parts.next().unwrap_or("").to_owned();
        for (blank, rest) in parts.filter_map(|part| part.split_once('}')) {
            let argument = arguments[usize::from(blank.as_bytes()[0] - b'0')].to_string();
            let filling = match (blank.ends_with('s'), argument.as_str()) {
                (false, argument) => argument,
                (true, "1") => "",
                (true, _) => "s",
            };
            for piece in [filling, rest] {
                match language {
                    Language::English => text.push_str(piece),
                    Language::Traditional | Language::Simplified => join_chinese(&mut text, piece),
                }
            }
        }
        text
    }
}

/// The one rule for spaces in Chinese: one between a character and a Latin letter or digit, and none between
/// two characters. A phrase cannot know which kind its blanks will hold.
fn join_chinese(text: &mut String, piece: &str) {
    let is_han = |c: char| matches!(c, '\u{3400}'..='\u{9fff}');
    let is_latin = |c: char| c.is_alphanumeric() && c < '\u{530}' || c == '%';
    let left = text.trim_end_matches(' ').chars().next_back();
    let right = piece.trim_start_matches(' ').chars().next();
    let space = match left.zip(right) {
        Some((left, right)) if is_han(left) && is_han(right) => "",
        Some((left, right)) if is_han(left) && is_latin(right) => " ",
        Some((left, right)) if is_latin(left) && is_han(right) => " ",
        _ => return text.push_str(piece),
    };
    text.truncate(text.trim_end_matches(' ').len());
    text.push_str(space);
    text.push_str(piece.trim_start_matches(' '));
}
