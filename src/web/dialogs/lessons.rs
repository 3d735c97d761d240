//! The list of a game's lessons, and the way from one to the next.

use serde_json::Value;

use super::rules::{fetch, game_in_hand};
use crate::i18n::{self, say};
use crate::table::Table;
use crate::web::dom::{El, el};
use crate::web::{App, form, js, notice};

fn load(app: &mut App, body: &El) -> Vec<Value> {
    let json = fetch(app, body, game_in_hand(app).0.game(), "json").unwrap_or_default();
    js::parse(&json)["lessons"]
        .as_array()
        .cloned()
        .unwrap_or_default()
}

fn begin(app: &mut App, lesson: &Value) {
    if let Some(table) = Table::for_lesson(lesson, [say!(LEARNER), say!(RIVAL)]) {
        app.begin_lesson(table);
    }
}

pub fn list(app: &mut App, body: &El) -> String {
    let list = el("div menu lessons");
    for (number, lesson) in (1..).zip(load(app, body)) {
        let id = lesson["id"].as_str().unwrap_or_default().to_owned();
        let label = format!("{number}. {}", i18n::pick(&lesson["title"]));
        let label = if app.settings.learned.contains(&id) {
            say!(LESSON_DONE, label)
        } else {
            label
        };
        list.push(form::button(&format!("lesson-{id}"), &label, move |app| {
            begin(app, &lesson)
        }));
    }
    body.push(list);
    say!(LESSONS_OF, i18n::game(game_in_hand(app).0.game()))
}

/// Notes that the lesson on the table is done, and begins the next.
pub fn go_on(app: &mut App) {
    let Some(id) = app
        .play
        .as_ref()
        .and_then(|play| Some(play.table.lesson()?.id().to_owned()))
    else {
        return;
    };
    if !app.settings.learned.contains(&id) {
        app.change_settings(&|settings| settings.learned.push(id.clone()));
    }
    match load(app, &el("div"))
        .iter()
        .skip_while(|lesson| lesson["id"] != *id)
        .nth(1)
    {
        Some(next) => begin(app, next),
        None => {
            app.seat(None);
            notice::show(&say!(LESSONS_FINISHED));
        }
    }
}
