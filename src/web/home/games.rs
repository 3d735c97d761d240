//! The saved games. Only those that show are read in full, so that hundreds stay quick.

use std::rc::Rc;

use js_sys::Date;

use crate::i18n::{self, phrases, say};
use crate::table::{Intent, SaveFault, Table};
use crate::web::dialogs::share;
use crate::web::dom::{El, el};
use crate::web::form::{self, button};
use crate::web::shelf::{Entry, GAMES};
use crate::web::{App, files, js};

const FIRST_PAGE: usize = 3;
const LATER_PAGES: usize = 20;

pub fn section(app: &App, entries: &[Entry]) -> El {
    let section = el("section card")
        .attr("id", "saves")
        .with(el("h2").text(&say!(YOUR_GAMES)));
    if entries.is_empty() {
        section.push(form::note(&say!(NO_GAMES)));
    }
    for (kind, heading) in [phrases::UNFINISHED, phrases::FINISHED]
        .into_iter()
        .enumerate()
    {
        let own: Vec<&Entry> = entries
            .iter()
            .filter(|entry| usize::from(entry.is_over) == kind)
            .collect();
        let (shown, list) = (
            FIRST_PAGE + LATER_PAGES * app.home.more_pages[kind],
            el("ul items saves"),
        );
        own.iter()
            .take(shown)
            .for_each(|entry| list.push(row(app, entry)));
        if !own.is_empty() {
            section.push(el("h3").text(&say!(COUNTED, heading.text(), own.len())));
            section.push(list);
        }
        if own.len() > shown {
            section.push(button(
                &format!("more-{kind}"),
                &say!(SHOW_MORE),
                move |app| app.home.more_pages[kind] += 1,
            ));
        }
    }
    let row = el("div row").with(button("import", &say!(IMPORT), |app| {
        app.open(share::import)
    }));
    if !entries.is_empty() {
        let export = |app: &mut App| {
            files::download(
                &format!("blox-battle-line-{}.json", share::today()),
                &app.store.archive(),
            )
        };
        row.push(button("export-all", &say!(EXPORT_ALL), export));
        section.push(form::note(&say!(BACKUP_NOTE)));
    }
    section.with(row)
}

fn open(app: &App, id: &str) -> Result<Table, SaveFault> {
    app.store
        .game(id)
        .unwrap_or(Err(SaveFault::Unreadable))?
        .open()
}

fn row(app: &App, entry: &Entry) -> El {
    let (about, actions, table) = (
        el("div").attr("id", &format!("about-{}", entry.id)),
        el("div row"),
        open(app, &entry.id),
    );
    let action = |name: &str, label: String, work: fn(&mut App, &str)| {
        let id = entry.id.clone();
        button(&format!("{name}-{id}"), &label, move |app| work(app, &id))
            .attr("aria-describedby", &about.id())
    };
    match &table {
        Ok(table) => {
            let game = table.game();
            about.push(el("strong").text(&say!(
                LABELLED,
                i18n::game(game.options().game()),
                i18n::all_names(game.names())
            )));
            let state = game.result().map_or_else(
                || say!(MOVES_SO_FAR, game.move_count()),
                |result| i18n::winners(game.names(), &result),
            );
            about.push(el("small").text(&format!("{state} · {}", date(entry.updated))));
            if !entry.is_over {
                actions.push(form::main(action("resume", say!(RESUME), App::resume)));
            }
            actions.push(action("replay", say!(REPLAY), |app, id| {
                app.resume(id);
                app.act(Intent::Replay(Some(0)).into());
            }));
        }
        Err(fault) => about.push(el("p warning").text(&say!(KEPT_AS_IS, i18n::save_fault(*fault)))),
    }
    actions.push(action("export", say!(EXPORT), |app, id| {
        match open(app, id) {
            Ok(table) => share::export(Some(table.game())),
            Err(_) => files::download(
                "unreadable-save.json",
                &app.store.get(&format!("{GAMES}{id}")).unwrap_or_default(),
            ),
        }
    }));
    actions.push(action("delete", say!(DELETE), |app, id| {
        let key = format!("{GAMES}{id}");
        app.confirm(
            say!(DELETE_GAME),
            say!(DELETE),
            Rc::new(move |app| {
                app.store.remove(&key);
                app.home.forget_lists();
            }),
        );
    }));
    el("li").with(about).with(actions)
}

fn date(millis: f64) -> String {
    let style = js::options(r#"{"dateStyle":"medium","timeStyle":"short"}"#);
    Date::new(&millis.into())
        .to_locale_string(i18n::language().tag(), &style)
        .into()
}
