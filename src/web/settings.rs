//! What people chose for this device, whatever the game.

use serde::{Deserialize, Serialize};

use super::dom::{self, El, by_id};
use super::{App, device, js};
use crate::i18n::{self, Language, say};

pub const KEY: &str = "settings";

/// Part of the stored format: see `docs/saves.md`.
#[derive(Clone, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    version: u32,
    /// `None` follows the browser, here and for `dark`.
    pub language: Option<Language>,
    pub dark: Option<bool>,
    pub sound: bool,
    pub confirm: bool,
    pub round_table: bool,
    pub quick_computers: bool,
    /// The ids of the lessons that were finished.
    pub learned: Vec<String>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            version: 1,
            language: None,
            dark: None,
            sound: true,
            confirm: true,
            round_table: false,
            quick_computers: false,
            learned: Vec::new(),
        }
    }
}

impl Settings {
    pub fn is_dark(&self) -> bool {
        self.dark.unwrap_or_else(device::prefers_dark)
    }

    pub fn apply(&self) {
        let preferred = js_sys::Array::from(&js::get(&js::global("navigator"), "languages"));
        let of_browser = preferred
            .iter()
            .find_map(|tag| Language::of_tag(&tag.as_string()?));
        let language = self.language.or(of_browser).unwrap_or_default();
        i18n::speak(language);
        dom::document().set_title(&say!(TITLE));
        if let Some(root) = dom::document().document_element().map(El::of) {
            root.attr("lang", language.tag())
                .attr("data-theme", if self.is_dark() { "dark" } else { "light" });
        }
        by_id("table-title").text(&say!(TITLE));
    }
}

impl App {
    pub fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        change(&mut self.settings);
        self.settings.apply();
        self.store.write(KEY, &self.settings);
    }
}
