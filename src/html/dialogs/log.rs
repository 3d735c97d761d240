//! The game in words: the log, and the table as it stands.

use super::Sheet;
use crate::app::{Dialog, Msg};
use crate::html::controls::{button, note, paragraph};
use crate::html::node::{Node, el};
use crate::i18n::{self, LogLine, say};
use crate::scene::{Scene, Screen};
use crate::table::Perspective;

/// The latest comes first.
pub fn log(perspective: &Perspective) -> Sheet {
    let narrator = &perspective.narrator;
    let lines = i18n::log(narrator, &perspective.shown.snapshot)
        .into_iter()
        .rev();
    let items: Vec<Node> = (lines.map(|line| match line {
        LogLine::Turn(words) => el("li").text(words),
        LogLine::Note(words) => el("li").class("note").text(words),
    }))
    .collect();
    let score = (perspective.shown.snapshot.score.iter())
        .map(|it| paragraph(i18n::match_standing(narrator, it)));
    let list = match items.is_empty() {
        true => note(say!(narrator, "nothing-yet")),
        false => el("ul").class("log").children(items),
    };
    let read = button(
        "read-table",
        say!(narrator, "read-table"),
        Msg::Open(Dialog::Description),
    );
    Sheet::new(say!(narrator, "log"), score.chain([list])).with_footer([read])
}

pub fn description(perspective: &Perspective) -> Sheet {
    // The words are the same at any size.
    let scene = Scene::new(perspective, Screen::fit(1024.0, 768.0));
    let items = scene
        .description
        .into_iter()
        .map(|line| el("li").text(line));
    Sheet::new(
        say!(perspective.narrator, "read-table"),
        [el("ul").class("log").children(items)],
    )
}
