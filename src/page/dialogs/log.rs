//! The game in words: the log, the table as it stands, and a review's costliest moves.

use super::Sheet;
use crate::app::Msg;
use crate::client::{Intent, Perspective};
use crate::i18n::{self, LogLine, say};
use crate::page::controls::{button, note, paragraph, picture};
use crate::page::node::{Node, el};
use crate::ui::{Graph, Scene, Screen, diagram};

/// The latest comes first.
pub fn log(table: &Perspective) -> Sheet {
    let narrator = &table.narrator;
    let lines = i18n::log(narrator, &table.snapshot).into_iter().rev();
    let items: Vec<Node> = (lines.map(|line| match line {
        LogLine::Turn(words) => el("li").text(words),
        LogLine::Note(words) => el("li").class("note").text(words),
    }))
    .collect();
    let score =
        (table.snapshot.score.iter()).map(|it| paragraph(i18n::match_standing(narrator, it)));
    let list = match items.is_empty() {
        true => note(say!(narrator, NOTHING_YET)),
        false => el("ul").class("log").children(items),
    };
    Sheet::new(say!(narrator, LOG), score.chain([list]))
}

pub fn description(table: &Perspective) -> Sheet {
    // The words are the same at any size.
    let scene = Scene::new(table, Screen::fit(1024.0, 768.0));
    let items = scene
        .description
        .into_iter()
        .map(|line| el("li").text(line));
    Sheet::new(
        say!(table.narrator, READ_TABLE),
        [el("ul").class("log").children(items)],
    )
}

pub fn costliest(table: &Perspective) -> Option<Sheet> {
    let language = table.language();
    let review = table.review.as_ref()?;
    let graph = diagram::graph(Graph::new(table, review));
    let mut body = vec![
        picture(graph, Some(say!(language, GRAPH))),
        note(say!(language, GRAPH_NOTE)),
    ];
    for seat in table.reviewed() {
        let items = review.costliest(seat).iter().map(|verdict| {
            let seek = Msg::Table(Intent::Replay(Some(verdict.at)).into());
            el("li").children([
                paragraph(say!(language, AT_MOVE, verdict.at, verdict.words(language))),
                button(format!("show-{}", verdict.at), say!(language, SHOW), seek),
            ])
        });
        body.push(el("h3").text(table.narrator.name(seat)));
        body.push(match review.costliest(seat) {
            [] => note(say!(language, NO_MISTAKES)),
            _ => el("ol").class("items").children(items),
        });
    }
    Some(Sheet::new(say!(language, COSTLIEST), body))
}
