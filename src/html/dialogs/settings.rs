//! The settings of this device.

use super::Sheet;
use super::menu::propose;
use crate::app::{LiveMsg, Model, Msg, SettingChange};
use crate::client::{Intent, Perspective};
use crate::html::controls::{button, check, choice, note, span};
use crate::i18n::{Phrase, phrases, say};
use crate::referee::Motion;
use crate::scene::Speed;

pub fn view(model: &Model, perspective: Option<&Perspective>) -> Sheet {
    let language = model.language();
    let settings = &model.settings;
    let themes = [
        (None, phrases::THEME_AUTO),
        (Some(false), phrases::THEME_LIGHT),
        (Some(true), phrases::THEME_DARK),
    ];
    let themes = themes.map(|(dark, label)| (dark, span(label.text(language))));
    let set_theme = |dark| Msg::Setting(SettingChange::Dark(dark));
    let speeds = [
        (Speed::Slow, phrases::SPEED_SLOW),
        (Speed::Normal, phrases::SPEED_NORMAL),
        (Speed::Fast, phrases::SPEED_FAST),
        (Speed::Instant, phrases::SPEED_INSTANT),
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
        choice(
            "theme",
            say!(language, THEME),
            themes,
            Some(settings.dark),
            set_theme,
        ),
        choice(
            "speed",
            say!(language, ANIMATION),
            speeds,
            Some(settings.speed),
            set_speed,
        ),
        switch(
            "sound",
            phrases::SOUND,
            settings.sound,
            SettingChange::Sound,
        ),
        switch(
            "confirms",
            phrases::CONFIRM_MOVES,
            settings.confirm,
            SettingChange::Confirm,
        ),
        switch(
            "auto-cover",
            phrases::AUTO_COVER,
            settings.auto_cover,
            SettingChange::AutoCover,
        ),
        switch(
            "quick",
            phrases::QUICK_COMPUTERS,
            settings.quick_computers,
            SettingChange::QuickComputers,
        ),
    ];
    if let Some(perspective) = perspective.filter(|perspective| perspective.practice.is_none()) {
        let is_open = perspective.snapshot.config.open_hands;
        let toggled = match is_open {
            true => Msg::Act(Intent::CloseHands.into()),
            false => propose(Motion::OpenHands),
        };
        body.push(check(
            "open-now",
            say!(language, OPEN_HANDS),
            is_open,
            toggled,
        ));
    }
    body.push(button(
        "relays",
        say!(language, RELAYS),
        Msg::Live(LiveMsg::EditRelays),
    ));
    body.push(note(say!(language, KEYS)));
    Sheet::new(say!(language, SETTINGS), body)
}
