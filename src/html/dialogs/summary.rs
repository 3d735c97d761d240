//! A review's summary: the graph, play beside luck, and each player's costliest moves.

use super::Sheet;
use crate::Seat;
use crate::app::Msg;
use crate::client::Intent;
use crate::coach::{Account, Review};
use crate::html::controls::{button, note, paragraph, picture};
use crate::html::node::{Node, el};
use crate::i18n::{self, phrase, say};
use crate::scene::{Graph, diagram};
use crate::table::Perspective;

pub fn view(perspective: &Perspective) -> Option<Sheet> {
    let language = perspective.language();
    let review = perspective.activity.review()?;
    let mut body = vec![
        picture(
            diagram::graph(Graph::new(perspective, review)),
            Some(say!(language, "graph")),
        ),
        note(say!(language, "graph-note")),
        el("h3").text(say!(language, "play-and-luck")),
    ];
    body.extend(accounts(perspective, review));
    body.push(note(say!(language, "luck-note")));
    for seat in perspective.reviewed() {
        let heading = say!(
            language,
            "labelled",
            label = perspective.narrator.name(seat),
            value = say!(language, "costliest")
        );
        body.push(el("h3").text(heading));
        body.push(costliest(perspective, review, seat));
    }
    Some(Sheet::new(say!(language, "summary"), body))
}

/// A column for each seat.
fn accounts(perspective: &Perspective, review: &Review) -> Option<Node> {
    let language = perspective.language();
    let seats = Seat::all(perspective.shown.snapshot.players());
    let accounts: Vec<Account> = seats
        .clone()
        .map(|seat| review.account(seat))
        .collect::<Option<_>>()?;
    let row = |label: i18n::Phrase, cell: fn(&Account) -> String| {
        let cells = accounts.iter().map(|account| el("td").text(cell(account)));
        el("tr")
            .child(el("th").attr("scope", "row").text(label.text(language)))
            .children(cells)
    };
    let names = seats.map(|seat| el("th").text(perspective.narrator.name(seat)));
    Some(el("table").id("accounts").children([
        el("tr").child(el("td")).children(names),
        row(phrase!("chance-at-start"), |it| i18n::percent(it.start)),
        row(phrase!("own-choices"), |it| signed(it.own_choices)),
        row(phrase!("other-choices"), |it| signed(it.other_choices)),
        row(phrase!("luck"), |it| signed(it.luck)),
        row(phrase!("chance-at-end"), |it| i18n::percent(it.end)),
    ]))
}

fn signed(change: f32) -> String {
    let sign = match change {
        ..-0.005 => "−",
        0.005.. => "+",
        _ => "",
    };
    format!("{sign}{}", i18n::percent(change.abs()))
}

fn costliest(perspective: &Perspective, review: &Review, seat: Seat) -> Node {
    let language = perspective.language();
    let mistakes = review.costliest(seat);
    if mistakes.is_empty() {
        return note(say!(language, "no-mistakes"));
    }
    let items = mistakes.into_iter().map(|verdict| {
        let played = i18n::instruction(language, verdict.played);
        let seek = Msg::Act(Intent::Replay(Some(verdict.at)).into());
        el("li").children([
            paragraph(say!(
                language,
                "mistake-at",
                number = verdict.at,
                mv = played,
                loss = signed(-verdict.loss)
            )),
            button(format!("show-{}", verdict.at), say!(language, "show"), seek),
        ])
    });
    el("ol").class("items").children(items)
}
