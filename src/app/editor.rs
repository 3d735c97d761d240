//! The editor in which an owner of the box paints or pastes a Blox board. Its draft is stored at every change.

use serde::{Deserialize, Serialize};

use super::library::{NamedBoard, id_for};
use super::{Company, Confirmation, Dialog, Effect, FormChange, Model};
use crate::Invalid;
use crate::blox::{Board, Colour, Field};
use crate::i18n::say;

const KEY: &str = "board-draft";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    Colour(Colour),
    /// The height of a field's tower, or 0 for none.
    Height(u8),
}

impl Default for Brush {
    fn default() -> Brush {
        Brush::Colour(Colour::Black)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum EditorChange {
    Brush(Brush),
    Paint(Field),
    /// Moves the keyboard's cursor by so many columns, and rows downwards.
    Step(i8, i8),
    Text(String),
    Name(String),
    /// Takes every tower off, and makes every field grey.
    Clear,
    /// Goes back to the board as it was kept.
    Revert,
    Keep,
    Delete,
}

/// Part of the stored format: see `docs/saves.md`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Editor {
    pub board: Board,
    pub name: String,
    /// The board that the editing began from.
    pub original: Board,
    /// What was typed, while it differs from how the board is written. It stays, to be mended.
    pub typed: Option<String>,
    #[serde(skip)]
    pub brush: Brush,
    /// The one field that the Tab key reaches.
    #[serde(skip)]
    pub cursor: Option<Field>,
    /// Whether the original is one of the library's, which Keep replaces and Delete removes.
    #[serde(skip)]
    pub is_kept: bool,
    /// The set-up that the editor goes back to.
    #[serde(skip)]
    pub(super) company: Company,
}

impl Editor {
    pub fn field_id(field: Field) -> String {
        format!("paint-{field}")
    }

    pub fn cursor(&self) -> Field {
        self.cursor
            .or(Field::new(0, 8))
            .expect("a9 is on the board")
    }

    /// Why what was typed is no board.
    pub fn text_error(&self) -> Option<Invalid> {
        self.typed.as_ref()?.parse::<Board>().err()
    }

    fn paint(&mut self, field: Field) {
        match self.brush {
            Brush::Colour(colour) => self.board.set(field, colour, self.board.mark(field)),
            Brush::Height(height) => self.board.set(field, self.board.colour(field), height),
        }
        self.cursor = Some(field);
        if self.text_error().is_none() {
            self.typed = None;
        }
    }

    fn step(&mut self, right: i8, down: i8) {
        let column = self.cursor().column().wrapping_add_signed(right);
        let row = self.cursor().row().wrapping_add_signed(-down);
        self.cursor = Field::new(column, row).or(self.cursor);
    }
}

impl Model {
    /// Opens the chosen board, or the draft that was left of it.
    pub(super) fn edit_board(&mut self) {
        let Some(Dialog::NewGame(company)) = self.dialog else {
            return;
        };
        let original = self.form.blox.board;
        let kept = self
            .library
            .boards()
            .into_iter()
            .find(|it| it.board == original);
        let is_kept = kept.is_some();
        let draft = self.library.store.read(&draft_key(&original));
        let editor = draft.unwrap_or_else(|| Editor {
            board: original,
            name: kept.map_or_else(|| self.unused_board_name(), |kept| kept.name),
            original,
            ..Editor::default()
        });
        self.open_dialog(Dialog::BoardEditor(Box::new(Editor {
            is_kept,
            company,
            ..editor
        })));
    }

    pub(super) fn change_editor(&mut self, change: EditorChange) {
        let Some(Dialog::BoardEditor(editor)) = &mut self.dialog else {
            return;
        };
        match change {
            EditorChange::Brush(brush) => editor.brush = brush,
            EditorChange::Paint(field) => editor.paint(field),
            EditorChange::Step(right, down) => {
                editor.step(right, down);
                self.effects
                    .push(Effect::Focus(Editor::field_id(editor.cursor())));
            }
            EditorChange::Text(text) => {
                editor.board = text.parse().unwrap_or(editor.board);
                editor.typed = Some(text);
            }
            EditorChange::Name(name) => editor.name = name,
            EditorChange::Clear => {
                for field in Field::all() {
                    editor.board.set(field, Colour::Grey, 0);
                }
                editor.typed = None;
            }
            EditorChange::Revert => {
                editor.board = editor.original;
                editor.typed = None;
            }
            EditorChange::Keep => {
                let editor = editor.clone();
                return self.keep_board(&editor);
            }
            EditorChange::Delete => {
                self.dialog = Some(Dialog::Confirm(Confirmation::DeleteBoard(editor.clone())));
                return;
            }
        }
        self.library
            .store
            .write(&draft_key(&editor.original), editor);
    }

    /// A board that is not finished is kept too, so that no painting is lost. It cannot be started on.
    fn keep_board(&mut self, editor: &Editor) {
        if editor.text_error().is_some() {
            return;
        }
        let name = match editor.name.trim() {
            "" => self.unused_board_name(),
            name => name.to_owned(),
        };
        // Under its old name it is a correction, and under a new one another board.
        let corrects = |it: &NamedBoard| it.board == editor.original && it.name == name;
        if self.library.boards().iter().any(corrects) {
            self.library.remove_board(&editor.original);
        }
        self.library.put_board(name, editor.board);
        self.leave_editor(editor, editor.board);
    }

    pub(super) fn delete_board(&mut self, editor: &Editor) {
        self.library.remove_board(&editor.original);
        self.leave_editor(editor, Board::default());
    }

    fn leave_editor(&mut self, editor: &Editor, chosen: Board) {
        self.library.store.remove(&draft_key(&editor.original));
        self.change_form(FormChange::Board(Box::new(chosen)));
        self.dialog = Some(Dialog::NewGame(editor.company));
    }

    fn unused_board_name(&self) -> String {
        let usual = say!(self.language(), MY_BOARD);
        let boards = self.library.boards();
        let numbered = (2..).map(|number| format!("{usual} {number}"));
        let mut names = [usual.clone()].into_iter().chain(numbered);
        let unused = names.find(|name| boards.iter().all(|it| it.name != *name));
        unused.expect("the numbers have no end")
    }
}

/// Each board has its own draft.
fn draft_key(original: &Board) -> String {
    format!("{KEY}/{}", id_for(&original.to_string()))
}
