//! The ways to the puzzles and the analysis board.

use crate::app::{Dialog, Home, Msg, PuzzleChoice, PuzzleRecord, Route};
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
            todays_puzzle(language, game, record),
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

pub(in crate::html) fn todays_puzzle(
    language: Language,
    game: GameName,
    record: &PuzzleRecord,
) -> Node {
    let mut label = say!(language, "todays-puzzle");
    if record.is_today_solved {
        label = say!(language, "lesson-done", label);
    }
    if record.streak > 0 {
        label = format!(
            "{label} · {}",
            say!(language, "streak", days = record.streak)
        );
    }
    button(
        format!("{}-today", game.key()),
        label,
        Msg::Go(Route::Puzzle(game, PuzzleChoice::Today)),
    )
}
