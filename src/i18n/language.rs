use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    pub fn from_tag(tag: &str) -> Option<Language> {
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

impl AsRef<Language> for Language {
    fn as_ref(&self) -> &Language {
        self
    }
}

/// A text in every language, from a data file such as a lesson's.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Translated {
    en: String,
    #[serde(rename = "zh-Hant")]
    traditional: String,
    #[serde(rename = "zh-Hans")]
    simplified: String,
}

impl Translated {
    pub fn text(&self, language: Language) -> &str {
        match language {
            Language::English => &self.en,
            Language::Traditional => &self.traditional,
            Language::Simplified => &self.simplified,
        }
    }
}
