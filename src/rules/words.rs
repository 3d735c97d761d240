//! Splits typed text into words, for moves, boards and records alike. Letter case, spacing and the
//! full-width forms of a Chinese keyboard mean nothing.

use std::str::FromStr;

use super::{Expected, Invalid, TextError};

/// A text that is read a word at a time.
#[derive(Clone, Debug)]
pub struct Words<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Words<'a> {
    /// Starts at the beginning of `text`.
    pub fn new(text: &'a str) -> Words<'a> {
        Words {
            rest: text,
            line: 1,
        }
    }

    /// The line, counted from 1, of the word that was read last.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The next word, left unread.
    pub fn peek(&self) -> Option<String> {
        self.clone().next()
    }

    /// Reads the next word if it is `word`.
    pub fn accept(&mut self, word: &str) -> bool {
        let mut ahead = self.clone();
        let found = ahead.next().is_some_and(|next| next == word);
        if found {
            *self = ahead;
        }
        found
    }

    /// Reads `word`, which must come next.
    pub fn expect(&mut self, word: &'static str) -> Result<(), Invalid> {
        let expected = Expected::Word(word);
        let found = self.word(expected)?;
        if found == word {
            Ok(())
        } else {
            Err(expected.but_found(&found))
        }
    }

    /// Reads any word. `expected` is for the error, in case the text ends first.
    pub fn word(&mut self, expected: Expected) -> Result<String, Invalid> {
        self.next().ok_or(TextError::Ends(expected).into())
    }

    /// Reads a word as a `T`.
    pub fn value<T: FromStr<Err = Invalid>>(&mut self, expected: Expected) -> Result<T, Invalid> {
        self.word(expected)?.parse()
    }

    /// Reads a word as a whole number.
    pub fn number<T: TryFrom<u32>>(&mut self, expected: Expected) -> Result<T, Invalid> {
        let word = self.word(expected)?;
        let number = digits(&word).and_then(|number| number.try_into().ok());
        number.ok_or_else(|| expected.but_found(&word))
    }

    /// Skips to the next word, and hands the text from there to `read` as it was typed. `read` returns
    /// its result and the number of bytes that it used.
    pub fn verbatim<T>(
        &mut self,
        read: impl FnOnce(&str) -> Result<(T, usize), Invalid>,
    ) -> Result<T, Invalid> {
        self.skip_blanks();
        let (value, used) = read(self.rest)?;
        self.advance(used);
        Ok(value)
    }

    fn skip_blanks(&mut self) {
        // Blanks at the very end stay unread, so that a cut-off text is blamed on its last word's line.
        if let Some(start) = self.rest.find(|c| !is_blank(c)) {
            self.advance(start);
        }
    }

    fn advance(&mut self, bytes: usize) {
        let (passed, rest) = self.rest.split_at(bytes);
        // A line ends in LF, CR or CRLF.
        self.line += passed.matches(['\n', '\r']).count() - passed.matches("\r\n").count();
        self.rest = rest;
    }
}

impl Iterator for Words<'_> {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        self.skip_blanks();
        let first = self.rest.chars().next().filter(|&c| !is_blank(c))?;
        let length = if stands_alone(first) {
            first.len_utf8()
        } else {
            self.rest
                .find(|c| is_blank(c) || stands_alone(c))
                .unwrap_or(self.rest.len())
        };
        let (word, rest) = self.rest.split_at(length);
        self.rest = rest;
        Some(word.chars().map(fold).collect())
    }
}

/// The plain lower-case form of a character.
pub fn fold(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = 0xfee0;
    let narrow = match c {
        '！'..='～' => char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET).unwrap_or(c),
        '“' | '”' => '"',
        _ => c,
    };
    narrow.to_ascii_lowercase()
}

/// White space, with the byte-order mark and the invisible marks that chats add.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}')
}

fn stands_alone(c: char) -> bool {
    matches!(fold(c), '=' | '"' | '[' | ']' | '{' | '}' | '(' | ')')
}

/// The number that a word of nothing but digits stands for.
pub fn digits(word: &str) -> Option<u32> {
    word.parse().ok().filter(|_| !word.starts_with('+'))
}

/// As much of some input as an error should repeat.
pub fn excerpt(text: &str) -> String {
    clip(text, 40)
}

/// The first `longest` characters of a text, with an ellipsis if there were more.
pub fn clip(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Serialises a type as its `Display` text, and deserialises it through `FromStr`.
macro_rules! serde_as_text {
    ($($name:ty),+) => {$(
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <String as serde::Deserialize>::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    )+};
}

pub(crate) use serde_as_text;
