use std::cell::Cell;
use std::fmt::Display;

use serde::{Deserialize, Serialize};

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh-Hant")]
    Traditional,
    #[serde(rename = "zh-Hans")]
    Simplified,
}

impl Language {
    pub const ALL: [Language; 3] = [
        Language::English,
        Language::Traditional,
        Language::Simplified,
    ];

    pub fn tag(self) -> &'static str {
        ["en", "zh-Hant", "zh-Hans"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["English", "繁體中文", "简体中文"][self as usize]
    }

    /// The language for one of a browser's tags. A script outranks a region.
    pub fn of_tag(tag: &str) -> Option<Language> {
        let tag = tag.to_ascii_lowercase();
        let has = |wanted: &str| tag.split(['-', '_']).any(|part| part == wanted);
        match tag.split(['-', '_']).next()? {
            "en" => Some(Language::English),
            "zh" if !has("hans") && ["hant", "tw", "hk", "mo"].into_iter().any(has) => {
                Some(Language::Traditional)
            }
            "zh" => Some(Language::Simplified),
            _ => None,
        }
    }
}

pub fn language() -> Language {
    LANGUAGE.get()
}

pub fn speak(language: Language) {
    LANGUAGE.set(language);
}

/// The three texts of a phrase, with a line break between them.
#[derive(Clone, Copy, Debug)]
pub struct Phrase(pub(super) &'static str);

impl Phrase {
    pub fn text(self) -> &'static str {
        self.text_in(language())
    }

    pub fn text_in(self, language: Language) -> &'static str {
        self.0
            .split('\n')
            .nth(language as usize)
            .unwrap_or_default()
    }

    /// `{0}` is the first argument, and `{0s}` an English plural's ending unless that argument is 1. What an
    /// argument holds is never looked at again, so a name may have braces.
    pub fn fill(self, arguments: &[&dyn Display]) -> String {
        self.fill_in(language(), arguments)
    }

    pub fn fill_in(self, language: Language, arguments: &[&dyn Display]) -> String {
        let mut parts = self.text_in(language).split('{');
        let mut text = parts.next().unwrap_or_default().to_owned();
        for (place, rest) in parts.filter_map(|part| part.split_once('}')) {
            let argument = arguments[usize::from(place.as_bytes()[0] - b'0')].to_string();
            let filling = if !place.ends_with('s') {
                &argument
            } else if argument == "1" {
                ""
            } else {
                "s"
            };
            text.extend([filling, rest]);
        }
        text
    }
}
