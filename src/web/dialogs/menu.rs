//! The table's menu, the settings, and who plays each seat.

use std::rc::Rc;

use super::{log, share};
use crate::Seat;
use crate::i18n::{self, Language, Phrase, phrases, say};
use crate::table::Intent;
use crate::ui::Action;
use crate::web::App;
use crate::web::dom::{El, el};
use crate::web::form::{self, button, check, labelled, select};

fn act(app: &mut App, intent: Intent) {
    app.dialog = None;
    app.act(intent.into());
}

fn confirm(app: &mut App, question: String, yes: Phrase, intent: Intent) {
    app.confirm(
        question,
        yes.text().to_owned(),
        Rc::new(move |app| app.act(intent.into())),
    );
}

pub fn ask_to_take_back(app: &mut App) {
    confirm(
        app,
        say!(CONSENT),
        phrases::ALL_AGREE,
        Intent::UndoByConsent,
    );
}

pub fn menu(app: &mut App, body: &El) -> String {
    let Some(table) = app.play.as_ref().map(|play| &play.table) else {
        return String::new();
    };
    let (is_game, is_running, list) = (
        table.lesson().is_none(),
        table.game().turn().is_some(),
        el("div menu"),
    );
    let item = |is_shown: bool, id: &str, label: Phrase, handler: fn(&mut App)| {
        if is_shown {
            list.push(button(id, label.text(), handler));
        }
    };
    item(true, "menu-home", phrases::START_SCREEN, |app| {
        app.act(Action::Home)
    });
    let has_review = app
        .reviewed
        .as_ref()
        .is_some_and(|(save, _)| Some(save.id.as_str()) != app.game_id());
    item(has_review, "menu-review", phrases::BACK_TO_REVIEW, |app| {
        let id = app.reviewed.as_ref().map(|(save, _)| save.id.clone());
        app.resume(&id.unwrap_or_default());
        app.act(Action::Review(true));
    });
    item(true, "menu-settings", phrases::SETTINGS, |app| {
        app.open(settings)
    });
    item(
        is_game && is_running,
        "menu-players",
        phrases::PLAYERS,
        |app| app.open(players),
    );
    item(is_game, "menu-replay", phrases::REPLAY, |app| {
        act(app, Intent::Replay(Some(0)))
    });
    item(true, "menu-read", phrases::READ_TABLE, |app| {
        app.open(log::description)
    });
    item(is_game, "menu-export", phrases::EXPORT, |app| {
        share::export(app.play.as_ref().map(|play| play.table.game()))
    });
    item(true, "menu-import", phrases::IMPORT, |app| {
        app.open(share::import)
    });
    item(
        is_game && is_running,
        "menu-end",
        phrases::END_GAME,
        |app| app.open(end),
    );
    body.push(list);
    body.push(language(app));
    table_title(app)
}

fn table_title(app: &App) -> String {
    let table = app.play.as_ref().map(|play| &play.table);
    table
        .and_then(|table| table.lesson())
        .map_or_else(|| say!(MENU), |lesson| i18n::pick(lesson.title()))
}

pub fn language(app: &App) -> El {
    let options = Language::ALL.map(|language| language.name().to_owned());
    let id = if app.dialog.is_some() && app.play.is_some() {
        "menu-language"
    } else {
        "language"
    };
    let choose = |app: &mut App, place: usize| {
        app.change_settings(&|settings| settings.language = Some(Language::ALL[place]))
    };
    labelled(
        &say!(LANGUAGE),
        select(id, &options, i18n::language() as usize, choose),
    )
}

pub fn settings(app: &mut App, body: &El) -> String {
    const THEMES: [Option<bool>; 3] = [None, Some(false), Some(true)];
    let now = &app.settings;
    let (themes, theme) = (
        [say!(THEME_AUTO), say!(THEME_LIGHT), say!(THEME_DARK)],
        THEMES.iter().position(|&dark| dark == now.dark),
    );
    body.push(form::choice(
        "theme",
        &say!(THEME),
        form::spans(&themes),
        theme,
        |app, place| app.change_settings(&|it| it.dark = THEMES[place]),
    ));
    body.push(check("sound", &say!(SOUND), now.sound, |app, on| {
        app.change_settings(&|it| it.sound = on)
    }));
    body.push(check(
        "confirms",
        &say!(CONFIRM_MOVES),
        now.confirm,
        |app, on| app.change_settings(&|it| it.confirm = on),
    ));
    body.push(check(
        "round-table",
        &say!(ROUND_TABLE),
        now.round_table,
        |app, on| app.change_settings(&|it| it.round_table = on),
    ));
    body.push(check(
        "quick",
        &say!(QUICK_COMPUTERS),
        now.quick_computers,
        |app, on| app.change_settings(&|it| it.quick_computers = on),
    ));
    if let Some(table) = app
        .play
        .as_ref()
        .map(|play| &play.table)
        .filter(|table| table.lesson().is_none())
    {
        body.push(check(
            "open-now",
            &say!(OPEN_HANDS),
            table.terms().open_hands,
            |app, on| {
                if on {
                    confirm(
                        app,
                        say!(OPEN_HANDS_CONSENT),
                        phrases::ALL_AGREE,
                        Intent::OpenHands(true),
                    )
                } else {
                    app.act(Intent::OpenHands(false).into())
                }
            },
        ));
    }
    body.push(form::note(&say!(KEYS)));
    say!(SETTINGS)
}

fn players(app: &mut App, body: &El) -> String {
    let Some(table) = app.play.as_ref().map(|play| &play.table) else {
        return String::new();
    };
    if table.terms().apart.is_some() {
        body.push(el("p").text(&say!(PLAYING_APART)));
        body.push(button("gather", &say!(GATHER), |app| {
            act(app, Intent::Apart(None))
        }));
    } else {
        for seat in Seat::all(table.game().players()) {
            let now = table.terms().computers[seat.index()];
            let player = form::player(&format!("plays-{seat}"), now, move |app, computer| {
                app.act(Intent::Seat(seat, computer).into())
            });
            body.push(labelled(&i18n::name(table.game().names(), seat), player));
        }
        body.push(form::note(&say!(SEATS_NOTE)));
    }
    say!(PLAYERS)
}

fn end(app: &mut App, body: &El) -> String {
    let Some(table) = app.play.as_ref().map(|play| &play.table) else {
        return String::new();
    };
    let list = el("div menu");
    for seat in table
        .terms()
        .apart
        .map_or_else(|| table.terms().people(), |seat| vec![seat])
    {
        let label = say!(RESIGNS, i18n::name(table.game().names(), seat));
        list.push(button(&format!("resign-{seat}"), &label, move |app| {
            act(app, Intent::Resign(seat))
        }));
    }
    list.push(button("stop", &say!(AGREE_TO_STOP), |app| {
        act(app, Intent::Stop)
    }));
    body.push(el("p").text(&say!(END_NOTE)));
    body.push(list);
    say!(END_GAME)
}
