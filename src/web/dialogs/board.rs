//! The editor in which an owner of the box paints or pastes a Blox board.

use crate::blox::{Board, Colour, Field};
use crate::i18n::{self, say};
use crate::web::App;
use crate::web::dom::{El, by_id, el};
use crate::web::form::{self, button, labelled};

/// A brush for each colour, and then for each height of 0 to 4.
const COLOUR_BRUSHES: usize = Colour::ALL.len();

#[derive(Default)]
pub struct Editor {
    board: Board,
    name: String,
    brush: usize,
    /// What was pasted and why it is no board. It stays, to be mended.
    refused: Option<(String, String)>,
    /// The one field that the Tab key reaches.
    cursor: u8,
}

pub fn open(app: &mut App) {
    let board = app.plan.blox.board;
    let kept = app
        .store
        .boards()
        .into_iter()
        .find(|(_, kept)| *kept == board);
    app.home.editor = Editor {
        board,
        name: kept.map_or_else(|| say!(MY_BOARD), |(name, _)| name),
        cursor: 72,
        ..Editor::default()
    };
    app.open(editor);
}

fn swatch(tag: &str, colour: Colour) -> El {
    el(tag).attr("data-colour", &colour.to_string())
}

fn editor(app: &mut App, body: &El) -> String {
    let editor = &app.home.editor;
    let colours =
        Colour::ALL.map(|colour| swatch("span", colour).text(&i18n::blox::colour(colour)));
    let heights = (0..=4).map(|height: u8| {
        el("span").text(&if height == 0 {
            say!(NO_TOWER_BRUSH)
        } else {
            height.to_string()
        })
    });
    let brushes = colours.into_iter().chain(heights).collect();
    let side = el("div");
    side.push(form::choice(
        "brush",
        &say!(BRUSH),
        brushes,
        Some(editor.brush),
        |app, brush| app.home.editor.brush = brush,
    ));
    side.push(
        el("div")
            .attr("id", "board-faults")
            .attr("role", "status")
            .with(faults(editor)),
    );

    let shown = editor
        .refused
        .as_ref()
        .map_or_else(|| editor.board.to_string(), |(typed, _)| typed.clone());
    let typed = el("textarea")
        .attr("id", "board-text")
        .attr("rows", "9")
        .attr("spellcheck", "false")
        .with_value(&shown);
    side.push(
        labelled(&say!(BOARD_TEXT), typed.on_quietly("input", read_text))
            .attr("class", "field stacked"),
    );
    let name = el("input")
        .attr("id", "board-name")
        .attr("maxlength", "40")
        .with_value(&editor.name);
    side.push(labelled(
        &say!(BOARD_NAME),
        name.on_quietly("input", |app, input| app.home.editor.name = input.value()),
    ));

    let row = el("div row");
    if app
        .store
        .boards()
        .iter()
        .any(|(_, kept)| *kept == editor.board)
    {
        row.push(button("board-delete", &say!(DELETE), |app| {
            app.store.remove_board(&app.home.editor.board);
            app.change_plan(&|plan| plan.blox.board = Board::default());
            app.dialog = None;
        }));
    }
    side.push(row.with(form::main(button("board-keep", &say!(KEEP_BOARD), keep))));
    body.push(
        el("div editor")
            .with(el("div").attr("id", "board-grid").with(grid(editor)))
            .with(side),
    );
    say!(OWN_BOARD)
}

fn grid(editor: &Editor) -> El {
    let grid = el("div grid");
    for field in Field::all() {
        let (colour, mark) = (editor.board.colour(field), editor.board.mark(field));
        let label = say!(EDITED_FIELD, field, i18n::blox::colour(colour), mark);
        let cell = swatch("button", colour)
            .attr("id", &format!("paint-{field}"))
            .attr("aria-label", &label);
        let cell = if mark > 0 {
            cell.with(el("b").text(&mark.to_string()))
        } else {
            cell
        };
        cell.set_tab_index(if field.0 == editor.cursor { 0 } else { -1 });
        grid.push(cell.on("click", move |app, _| app.home.editor.paint(field)));
    }
    grid.on_arrow(|app, key| {
        let from = Field(app.home.editor.cursor);
        let (column, row) = (
            from.column().wrapping_add_signed(key.0),
            from.row().wrapping_add_signed(-key.1),
        );
        if let Some(to) = Field::new(column, row) {
            app.home.editor.cursor = to.0;
            by_id(&format!("paint-{to}")).take_focus();
        }
    })
}

fn faults(editor: &Editor) -> El {
    if let Some((_, why)) = &editor.refused {
        return el("p warning").text(why);
    }
    let faults: Vec<String> = editor
        .board
        .faults(2)
        .into_iter()
        .map(i18n::blox::board_fault)
        .collect();
    if faults.is_empty() {
        el("p good").text(&say!(BOARD_OK))
    } else {
        el("p warning").text(&i18n::sentences(&faults))
    }
}

/// Leaves the field itself alone, so that typing goes on.
fn read_text(app: &mut App, input: &El) {
    let editor = &mut app.home.editor;
    match input.value().parse() {
        Ok(board) => (editor.board, editor.refused) = (board, None),
        Err(why) => {
            editor.refused = Some((input.value(), i18n::errors::invalid(i18n::language(), &why)))
        }
    }
    by_id("board-grid").refill(&[grid(editor)]);
    by_id("board-faults").refill(&[faults(editor)]);
}

/// A board that is not finished is kept too, so that no painting is lost. It cannot be started on.
fn keep(app: &mut App) {
    let Editor {
        board,
        ref name,
        ref refused,
        ..
    } = app.home.editor;
    if refused.is_none() {
        let name = if name.trim().is_empty() {
            say!(MY_BOARD)
        } else {
            name.clone()
        };
        app.store.put_board(&name, &board);
        app.change_plan(&|plan| plan.blox.board = board);
        app.dialog = None;
    }
}

impl Editor {
    fn paint(&mut self, field: Field) {
        match self.brush.checked_sub(COLOUR_BRUSHES) {
            Some(height) => self
                .board
                .set(field, self.board.colour(field), height as u8),
            None => self
                .board
                .set(field, Colour::ALL[self.brush], self.board.mark(field)),
        }
        (self.cursor, self.refused) = (field.0, None);
    }
}
