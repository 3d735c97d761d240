//! The settings of this device.

use super::Sheet;
use super::menu::propose;
use crate::app::{Dialog, Msg, RelayForm, SettingChange, ViewModel};
use crate::client::Intent;
use crate::html::controls::{button, check, choice, language_select, note, span};
use crate::i18n::{Phrase, phrase, say};
use crate::referee::Motion;
use crate::scene::Speed;
use crate::table::Perspective;

pub fn view(model: &ViewModel, perspective: Option<&Perspective>) -> Sheet {
    let language = model.language;
    let settings = &model.settings;
    let themes = [
        (None, phrase!("theme-auto")),
        (Some(false), phrase!("theme-light")),
        (Some(true), phrase!("theme-dark")),
    ];
    let themes = themes.map(|(dark, label)| (dark, span(label.text(language))));
    let set_theme = |dark| Msg::Setting(SettingChange::Dark(dark));
    let speeds = [
        (Speed::Slow, phrase!("speed-slow")),
        (Speed::Normal, phrase!("speed-normal")),
        (Speed::Fast, phrase!("speed-fast")),
        (Speed::Instant, phrase!("speed-instant")),
    ];
    let speeds = speeds.map(|(speed, label)| (speed, span(label.text(language))));
    let set_speed = |speed| Msg::Setting(SettingChange::Speed(speed));
    let switch = |id: &str, label: Phrase, is_on: bool, change: fn(bool) -> SettingChange| {
        check(
            id,
            label.text(language),
            is_on,
            Msg::Setting(change(!is_on)),
        )
    };
    let mut body = vec![
        language_select(language, model.languages, "own-language"),
        choice(
            "theme",
            say!(language, "theme"),
            themes,
            Some(settings.dark),
            set_theme,
        ),
        choice(
            "speed",
            say!(language, "animation"),
            speeds,
            Some(settings.speed),
            set_speed,
        ),
        switch(
            "sound",
            phrase!("sound"),
            settings.sound,
            SettingChange::Sound,
        ),
        switch(
            "confirms",
            phrase!("confirm-moves"),
            settings.confirm,
            SettingChange::Confirm,
        ),
        switch(
            "auto-cover",
            phrase!("auto-cover"),
            settings.auto_cover,
            SettingChange::AutoCover,
        ),
        switch(
            "ladder",
            phrase!("show-ladder"),
            settings.ladder,
            SettingChange::Ladder,
        ),
        switch(
            "remarks",
            phrase!("show-remarks"),
            settings.remarks,
            SettingChange::Remarks,
        ),
        switch(
            "quick",
            phrase!("quick-computers"),
            settings.quick_computers,
            SettingChange::QuickComputers,
        ),
    ];
    if let Some(perspective) = perspective.filter(|perspective| perspective.activity.is_game()) {
        let is_open = perspective.shown.snapshot.config.open_hands;
        let toggled = match is_open {
            true => Msg::Act(Intent::CloseHands.into()),
            false => propose(Motion::OpenHands),
        };
        body.push(check(
            "open-now",
            say!(language, "open-hands"),
            is_open,
            toggled,
        ));
    }
    body.push(button(
        "relays",
        say!(language, "relays"),
        Msg::Open(Dialog::Relays(RelayForm::default())),
    ));
    body.push(note(say!(language, "keys")));
    Sheet::new(say!(language, "settings"), body)
}
