//! Records and turns going out as files and links, and the dialog by which they come in.

use std::rc::Rc;

use js_sys::Date;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use crate::game::data;
use crate::i18n::{self, say};
use crate::table::{Intent, Save};
use crate::web::dom::{El, by_id, el, find};
use crate::web::form::{self, bare_button, button, labelled};
use crate::web::{App, files, js, link, with_app};
use crate::{Game, Seat};

pub fn export(game: Option<&Game>) {
    let Some(game) = game else { return };
    let (record, name) = (game.save(), data::write(&game.options().game()));
    let name = format!("{}-{}.txt", name.as_str().unwrap_or_default(), today());
    offer_link(
        link::RECORD,
        None,
        record.clone(),
        Rc::new(move |body, row| {
            body.push(el("p").text(&say!(REVEALS_HANDS)));
            let (name, record) = (name.clone(), record.clone());
            row.push(
                bare_button("download", &say!(SAVE_FILE))
                    .on_quietly("click", move |_, _| files::download(&name, &record)),
            );
            say!(EXPORT)
        }),
    );
}

pub fn today() -> String {
    let now = Date::new_0();
    format!(
        "{}-{:02}-{:02}",
        now.get_full_year(),
        now.get_month() + 1,
        now.get_date()
    )
}

/// A link for the next person, which opens on their view alone.
pub fn send(app: &mut App) {
    let (Some(play), Some(id)) = (&app.play, app.game_id()) else {
        return;
    };
    let (table, terms) = (&play.table, play.table.terms());
    let seat = if table.game().turn().is_some() {
        table.next_person()
    } else {
        terms.apart.and_then(|sender| {
            terms
                .people_from(sender.next(table.game().players()))
                .first()
                .copied()
        })
    };
    let (mut save, name) = (
        Save::of(table, id, 0.0),
        i18n::name(table.game().names(), seat.unwrap_or_default()),
    );
    save.terms.apart = seat;
    let sender = terms
        .apart
        .or(seat.and_then(|receiver| terms.people_from(receiver).pop()));
    offer_link(
        link::TURN,
        sender,
        js::print(&data::write(&save)),
        Rc::new(move |body, _| {
            body.push(el("p").text(&say!(SEND_NOTE, name)));
            body.push(form::note(&say!(TRUST_NOTE)));
            say!(SEND)
        }),
    );
}

/// `around` adds to the dialog's body and to its row of buttons, and returns its title.
#[expect(
    clippy::type_complexity,
    reason = "boxed, so that the download holds one copy of this"
)]
fn offer_link(
    kind: &'static str,
    sender: Option<Seat>,
    text: String,
    around: Rc<dyn Fn(&El, &El) -> String>,
) {
    spawn_local(async move {
        let link = link::make(kind, &text).await.ok();
        with_app(|app| {
            app.open(move |_, body| {
                let row = el("div row");
                let title = around(body, &row);
                match &link {
                    Some(link) => show_link(body, &row, link, sender),
                    None => body.push(el("p warning").text(&say!(NO_LINKS))),
                }
                body.push(row);
                body.push(el("p note").attr("id", "copied").attr("role", "status"));
                title
            });
            app.render();
        });
    });
}

/// Once a turn's link has left, this device is its sender's alone.
fn note_sent(app: &mut App, sender: Option<Seat>) {
    if sender.is_some() {
        app.act(Intent::Apart(sender).into());
        app.keep();
        app.render_table();
    }
}

fn show_link(body: &El, row: &El, link: &str, sender: Option<Seat>) {
    let field = el("input")
        .attr("id", "link")
        .flag("readonly", true)
        .with_value(link);
    let field = field.on_quietly("copy", move |app, _| note_sent(app, sender));
    body.push(labelled(
        &say!(LINK),
        field.on_quietly("focus", |_, field| drop(js::call(field, "select", &[]))),
    ));
    if js::get(&js::global("navigator"), "share").is_function() {
        row.push(
            bare_button("share", &say!(SHARE)).on_quietly("click", move |app, _| {
                note_sent(app, sender);
                let shared = js::options("{}");
                js::set(&shared, "url", &by_id("link").value().into());
                spawn_local(async move {
                    drop(js::ask(&js::global("navigator"), "share", &[shared]).await)
                });
            }),
        );
    }
    row.push(form::main(
        bare_button("copy", &say!(COPY_LINK)).on_quietly("click", move |app, _| {
            copy_link();
            note_sent(app, sender);
        }),
    ));
}

fn copy_link() {
    let field = by_id("link");
    drop(js::call(&field, "select", &[]));
    // The old way also works on plain http, where there is no `navigator.clipboard`.
    let copied = js::call(&js::global("document"), "execCommand", &["copy".into()]);
    by_id("copied").text(&if copied == Ok(JsValue::TRUE) {
        say!(COPIED)
    } else {
        say!(COPY_BY_HAND)
    });
}

pub fn import(_: &mut App, body: &El) -> String {
    let file = el("input").attr("type", "file").attr("id", "import-file");
    let file = file.on("change", |app, input| {
        let file = js::get(&js::get(input, "files"), "0");
        if file.is_object() {
            app.import_file(file);
        }
    });
    // A refused text stays, to be mended.
    let typed = find("import-text").unwrap_or_else(|| {
        el("textarea")
            .attr("id", "import-text")
            .attr("rows", "7")
            .attr("spellcheck", "false")
    });
    body.push(labelled(&say!(FROM_FILE), file));
    body.push(labelled(&say!(PASTE_HERE), typed).attr("class", "field stacked"));
    body.push(
        el("div row").with(form::main(button("import-open", &say!(OPEN), |app| {
            app.import(&by_id("import-text").value())
        }))),
    );
    say!(IMPORT)
}
