//! What people chose for this device, whatever the game.

use serde::{Deserialize, Serialize};

use super::Library;
use crate::scene::Speed;

const KEY: &str = "settings";

/// Part of the stored format: see `docs/saves.md`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    version: u32,
    /// `None` follows the browser, here and for `dark`.
    pub language: Option<String>,
    pub dark: Option<bool>,
    pub sound: bool,
    pub speed: Speed,
    pub confirm: bool,
    /// Whether a hand is covered by itself, a moment after its turn.
    pub auto_cover: bool,
    pub quick_computers: bool,
    /// Whether Battle Line's table shows the ladder of formations.
    pub ladder: bool,
    /// Whether the computers say their lines.
    pub remarks: bool,
    /// Whether the line on installing the page has been put away.
    pub knows_installing: bool,
    /// The ids of the lessons that were finished.
    pub learned: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SettingChange {
    /// By its tag.
    Language(String),
    Dark(Option<bool>),
    Sound(bool),
    Speed(Speed),
    Confirm(bool),
    AutoCover(bool),
    QuickComputers(bool),
    Ladder(bool),
    Remarks(bool),
    KnowsInstalling,
    Learned(Vec<String>),
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            version: 1,
            language: None,
            dark: None,
            sound: true,
            speed: Speed::Normal,
            confirm: true,
            auto_cover: true,
            quick_computers: false,
            ladder: true,
            remarks: true,
            knows_installing: false,
            learned: Vec::new(),
        }
    }
}

impl Settings {
    pub(super) fn load(library: &Library) -> Settings {
        library.store.read(KEY).unwrap_or_default()
    }

    pub(super) fn store(&self, library: &mut Library) {
        library.store.write(KEY, self);
    }

    pub(super) fn apply(&mut self, change: SettingChange) {
        match change {
            SettingChange::Language(language) => self.language = Some(language),
            SettingChange::Dark(dark) => self.dark = dark,
            SettingChange::Sound(is_on) => self.sound = is_on,
            SettingChange::Speed(speed) => self.speed = speed,
            SettingChange::Confirm(is_on) => self.confirm = is_on,
            SettingChange::AutoCover(is_on) => self.auto_cover = is_on,
            SettingChange::QuickComputers(is_on) => self.quick_computers = is_on,
            SettingChange::Ladder(is_on) => self.ladder = is_on,
            SettingChange::Remarks(is_on) => self.remarks = is_on,
            SettingChange::KnowsInstalling => self.knows_installing = true,
            SettingChange::Learned(ids) => {
                for id in ids {
                    if !self.learned.contains(&id) {
                        self.learned.push(id);
                    }
                }
            }
        }
    }
}
