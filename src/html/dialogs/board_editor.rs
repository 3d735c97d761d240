//! The board's editor.

use std::rc::Rc;

use super::Sheet;
use crate::app::{BoardChange, BoardEditor, Brush, Msg, Obstacle};
use crate::blox::{Colour, Field};
use crate::html::controls::{
    button, choice, labelled, main_button, name_input, paragraph, row, span, stacked, text_area,
    warning,
};
use crate::html::node::{Handler, Node, el};
use crate::i18n::{self, Language, errors, say};

const MAX_HEIGHT: u8 = 4;

pub fn view(language: Language, editor: &BoardEditor) -> Sheet {
    let shown = editor
        .typed
        .clone()
        .unwrap_or_else(|| editor.board.to_string());
    let typed = Handler::Input(Rc::new(|text| Msg::BoardEditor(BoardChange::Text(text))));
    let name = name_input("board-name", &editor.name, |name| {
        Msg::BoardEditor(BoardChange::Name(name))
    });
    let revert = button(
        "board-revert",
        say!(language, "revert-board"),
        Msg::BoardEditor(BoardChange::Revert),
    );
    let side = el("div").children([
        brushes(language, editor.brush),
        el("div")
            .id("board-faults")
            .attr("role", "status")
            .child(verdict(language, editor)),
        labelled(say!(language, "board-name"), name),
        stacked(
            say!(language, "board-text"),
            text_area("board-text", 9, &shown).on(typed),
        ),
        row([
            button(
                "board-clear",
                say!(language, "clear-board"),
                Msg::BoardEditor(BoardChange::Clear),
            ),
            revert,
            button(
                "board-new",
                say!(language, "new-board"),
                Msg::BoardEditor(BoardChange::New),
            ),
        ]),
    ]);
    let delete = button(
        "board-delete",
        say!(language, "delete"),
        Msg::BoardEditor(BoardChange::Delete),
    );
    let keep = main_button(
        "board-keep",
        say!(language, "keep-board"),
        Msg::BoardEditor(BoardChange::Keep),
    );
    let keep = keep.flag(
        "disabled",
        editor.text_error().is_some() || editor.obstacle().is_some(),
    );
    let undo = button(
        "board-undo",
        say!(language, "undo"),
        Msg::BoardEditor(BoardChange::Undo),
    );
    let obstacle = warning(match editor.obstacle() {
        Some(Obstacle::NameTaken) => say!(language, "board-name-taken", name = editor.name.trim()),
        Some(Obstacle::WouldSpoil) => {
            say!(language, "board-would-spoil", name = editor.name.trim())
        }
        None => String::new(),
    });
    let mut footer = vec![obstacle.id("board-obstacle").attr("role", "status")];
    footer.extend(editor.kept_as.is_some().then_some(delete));
    footer.extend([undo.flag("disabled", editor.earlier.is_empty()), keep]);
    Sheet::new(
        say!(language, "own-board"),
        [el("div")
            .class("editor")
            .children([grid(language, editor), side])],
    )
    .with_footer(footer)
}

fn brushes(language: Language, chosen: Brush) -> Node {
    let colours = Colour::ALL.map(|colour| {
        let swatch =
            span(i18n::blox::colour(language, colour)).attr("data-colour", colour.to_string());
        (Brush::Colour(colour), swatch)
    });
    let heights = (0..=MAX_HEIGHT).map(|height| match height {
        0 => (Brush::Height(0), span(say!(language, "no-tower-brush"))),
        _ => (Brush::Height(height), span(height.to_string())),
    });
    let pick = |brush| Msg::BoardEditor(BoardChange::Brush(brush));
    choice(
        "brush",
        say!(language, "brush"),
        colours.into_iter().chain(heights),
        Some(chosen),
        pick,
    )
}

fn grid(language: Language, editor: &BoardEditor) -> Node {
    let coordinate = |text: &str| span(text).attr("aria-hidden", "true");
    let mut cells = Vec::new();
    for field in Field::all() {
        if field.column() == 0 {
            cells.push(coordinate(&field.to_string()[1..]));
        }
        cells.push(cell(language, editor, field));
    }
    cells.extend(["", "a", "b", "c", "d", "e", "f", "g", "h", "i"].map(coordinate));
    let step = Handler::Arrows(|right, down| Msg::BoardEditor(BoardChange::Step(right, down)));
    el("div")
        .id("board-grid")
        .class("grid")
        .children(cells)
        .on(step)
}

fn cell(language: Language, editor: &BoardEditor, field: Field) -> Node {
    let colour = editor.board.colour(field);
    let height = editor.board.mark(field);
    let label = say!(
        language,
        "edited-field",
        field,
        colour = i18n::blox::colour(language, colour),
        height
    );
    el("button")
        .id(BoardEditor::field_id(field))
        .attr("data-colour", colour.to_string())
        .attr("aria-label", label)
        .attr(
            "tabindex",
            if field == editor.cursor() { "0" } else { "-1" },
        )
        .children((height > 0).then(|| el("b").text(height.to_string())))
        .on(Handler::Click(Msg::BoardEditor(BoardChange::Paint(field))))
}

fn verdict(language: Language, editor: &BoardEditor) -> Node {
    if let Some(error) = editor.text_error() {
        return warning(errors::invalid(language, &error));
    }
    // Two players ask the most of a board.
    let faults = editor.board.faults(2);
    let faults: Vec<String> = faults
        .iter()
        .map(|fault| errors::board_error(language, fault))
        .collect();
    match faults[..] {
        [] => paragraph(say!(language, "board-ok")).class("good"),
        _ => warning(i18n::sentences(language, &faults)),
    }
}
