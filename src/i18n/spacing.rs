//! The one rule for spaces in Chinese: one between a character and a Latin letter or digit, and none between
//! two characters. A message cannot know which kind its arguments will hold.

use std::fmt;

/// Whether a character fills a square, as Chinese ones and their punctuation do.
pub fn is_wide(character: char) -> bool {
    character >= '\u{2e80}'
}

/// A text that applies the rule wherever two pieces meet.
#[derive(Default)]
pub struct SpacedText(pub String);

impl fmt::Write for SpacedText {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        let is_han = |c: char| matches!(c, '\u{3400}'..='\u{9fff}');
        let is_latin = |c: char| c.is_alphanumeric() && c < '\u{530}' || c == '%';
        let (before, after) = (self.0.trim_end_matches(' '), piece.trim_start_matches(' '));
        let space = match before.chars().next_back().zip(after.chars().next()) {
            Some((left, right)) if is_han(left) && is_han(right) => "",
            Some((left, right)) if is_han(left) && is_latin(right) => " ",
            Some((left, right)) if is_latin(left) && is_han(right) => " ",
            _ => return self.0.write_str(piece),
        };
        self.0.truncate(before.len());
        self.0.extend([space, after]);
        Ok(())
    }
}
