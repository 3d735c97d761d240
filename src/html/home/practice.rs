//! The ways to the puzzles and the analysis board.

use crate::app::{Dialog, Home, Msg, Route};
use crate::game::data::GameName;
use crate::html::controls::{button, row};
use crate::html::node::{Node, el};
use crate::i18n::{self, Language, say};

pub fn view(language: Language, home: &Home) -> Node {
    let mut section = el("section")
        .id("practice")
        .class("card")
        .child(el("h2").text(say!(language, "practise")));
    for game in GameName::ALL {
        let id = |part: &str| format!("{}-{part}", game.key());
        let record = &home.summary(game).puzzles;
        let buttons = [
            button(
                id("puzzles"),
                match record.due_mistakes.len() {
                    0 => say!(language, "puzzles"),
                    count => say!(language, "puzzles-with-due", count),
                },
                Msg::Open(Dialog::Puzzles(game)),
            ),
            button(
                id("analysis"),
                say!(language, "analysis-board"),
                Msg::Go(Route::PositionEditor(game)),
            ),
        ];
        section = section.children([
            el("h3").id(id("practice")).text(i18n::game(language, game)),
            row(buttons.map(|it| it.attr("aria-describedby", id("practice")))),
        ]);
    }
    section
}
