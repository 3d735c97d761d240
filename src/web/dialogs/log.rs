//! The game in words: the log, the table as it stands, and a review's costliest moves.

use crate::i18n::{self, say};
use crate::table::Intent;
use crate::ui::{Graph, diagram};
use crate::web::dom::{El, el};
use crate::web::{App, canvas, form};

/// The latest comes first.
pub fn log(app: &mut App, body: &El) -> String {
    let Some(sight) = app.play.as_ref().map(|play| play.table.sight()) else {
        return String::new();
    };
    let (list, lines) = (el("ul log"), i18n::log(&sight));
    for (is_note, line) in lines.iter().rev() {
        list.push(el(if *is_note { "li note" } else { "li" }).text(line));
    }
    body.push(if lines.is_empty() {
        form::note(&say!(NOTHING_YET))
    } else {
        list
    });
    say!(LOG)
}

pub fn description(app: &mut App, body: &El) -> String {
    let list = el("ul log");
    for line in app.play.iter().flat_map(|play| &play.scene.description) {
        list.push(el("li").text(line));
    }
    body.push(list);
    say!(READ_TABLE)
}

pub fn costliest(app: &mut App, body: &El) -> String {
    let Some(sight) = app.play.as_ref().map(|play| play.table.sight()) else {
        return String::new();
    };
    let Some(review) = sight.review else {
        return String::new();
    };
    let graph = diagram::graph(Graph::of(&sight, review));
    body.push(canvas::picture(
        graph,
        Some(&say!(GRAPH)),
        app.settings.is_dark(),
    ));
    body.push(form::note(&say!(GRAPH_NOTE)));
    for seat in sight.reviewed() {
        body.push(el("h3").text(&i18n::name(&sight.view.names, seat)));
        let list = el("ol items");
        for verdict in review.costliest(seat) {
            let at = verdict.at;
            let show = form::button(&format!("show-{at}"), &say!(SHOW), move |app| {
                app.dialog = None;
                app.act(Intent::Replay(Some(at)).into());
            });
            list.push(
                el("li")
                    .with(el("p").text(&say!(AT_MOVE, at, i18n::verdict(verdict))))
                    .with(show),
            );
        }
        body.push(if review.costliest(seat).is_empty() {
            form::note(&say!(NO_MISTAKES))
        } else {
            list
        });
    }
    say!(COSTLIEST)
}
