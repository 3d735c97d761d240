//! The language in use. Another one is fetched when it is chosen, and the page changes over once it has come.

use serde::Deserialize;

use super::Effect;
use crate::i18n::Language;

/// One of the site's languages, as the build lists them.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct LanguageFile {
    pub tag: String,
    /// In the language itself.
    pub name: String,
    pub path: String,
}

pub struct Languages {
    pub offered: Vec<LanguageFile>,
    /// The browser's choice among them.
    preferred: String,
    /// The one in use comes last. Never empty.
    loaded: Vec<Language>,
    awaited: Option<LanguageFile>,
}

impl Languages {
    pub fn new(offered: Vec<LanguageFile>, preferred: String, first: Language) -> Languages {
        Languages {
            offered,
            preferred,
            loaded: vec![first],
            awaited: None,
        }
    }

    pub fn current(&self) -> Language {
        *self.loaded.last().expect("the page starts with a language")
    }

    /// Changes to the language that the settings name, or else to the browser's.
    pub(super) fn choose(&mut self, setting: Option<&str>) -> Option<Effect> {
        let find = |tag: &str| self.offered.iter().find(|it| it.tag == tag).cloned();
        let file = setting.and_then(find).or_else(|| find(&self.preferred))?;
        if let Some(place) = self.loaded.iter().position(|it| it.tag() == file.tag) {
            self.loaded[place..].rotate_left(1);
            self.awaited = None;
            return None;
        }
        let is_new = self.awaited.replace(file.clone()).as_ref() != Some(&file);
        is_new.then_some(Effect::Fetch(file.path))
    }

    pub(super) fn awaits(&self, path: &str) -> bool {
        self.awaited.as_ref().is_some_and(|it| it.path == path)
    }

    /// Returns whether the awaited language could be read.
    pub(super) fn arrive(&mut self, source: Option<String>) -> bool {
        let language = self
            .awaited
            .take()
            .and_then(|file| Language::load(&file.tag, source?));
        self.loaded.extend(language);
        language.is_some()
    }
}
