//! The editor in which an owner of the box paints or pastes a Blox board. Its draft is stored at every change.

use serde::{Deserialize, Serialize};

use super::library::id_for;
use super::{Confirmation, Context, Dialog, Effect, FormChange, Library, NewGameForm};
use crate::Invalid;
use crate::blox::{Board, Colour, Field};
use crate::i18n::{Language, say};

const KEY: &str = "board-draft";
const MAX_UNDO_STEPS: usize = 100;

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
pub enum BoardChange {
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
    Undo,
    /// Begins another board. This one's draft stays.
    New,
    Keep,
    Delete,
}

/// Part of the stored format: see `docs/saves.md`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BoardEditor {
    pub board: Board,
    pub name: String,
    /// The board that the editing began from.
    pub original: Board,
    /// What was typed, while it differs from how the board is written. It stays, to be mended.
    pub typed: Option<String>,
    /// What Undo goes back to, the latest last.
    pub earlier: Vec<Board>,
    #[serde(skip)]
    pub brush: Brush,
    /// The one field that the Tab key reaches.
    #[serde(skip)]
    pub cursor: Option<Field>,
    /// The original's name, if it is one of the library's. Keep under that name replaces it.
    #[serde(skip)]
    pub kept_as: Option<String>,
    /// The names of the library's other boards.
    #[serde(skip)]
    taken_names: Vec<String>,
    /// The set-up that the editor goes back to.
    #[serde(skip)]
    pub(super) form: Box<NewGameForm>,
}

/// Why a board cannot be kept as it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    NameTaken,
    /// It is unfinished, and would take the place of a finished one.
    WouldSpoil,
}

fn blank() -> Board {
    let mut board = Board::default();
    Field::all().for_each(|field| board.set(field, Colour::Grey, 0));
    board
}

impl BoardEditor {
    /// Opens a board, or the draft that was left of it.
    fn open(
        original: Board,
        form: Box<NewGameForm>,
        library: &Library,
        language: Language,
    ) -> BoardEditor {
        let (kept, others): (Vec<_>, Vec<_>) = library
            .boards()
            .into_iter()
            .partition(|it| it.board == original);
        let kept_as = kept.into_iter().next().map(|it| it.name);
        let draft = library.store.read(&draft_key(&original));
        let editor = draft.unwrap_or_else(|| BoardEditor {
            board: original,
            name: kept_as
                .clone()
                .unwrap_or_else(|| library.unused_board_name(&say!(language, "my-board"))),
            original,
            ..BoardEditor::default()
        });
        BoardEditor {
            kept_as,
            taken_names: others.into_iter().map(|it| it.name).collect(),
            form,
            ..editor
        }
    }

    pub fn obstacle(&self) -> Option<Obstacle> {
        let is_finished = |board: &Board| board.faults(2).is_empty();
        if self.taken_names.iter().any(|it| it == self.name.trim()) {
            return Some(Obstacle::NameTaken);
        }
        let would_spoil =
            self.replaces_original() && is_finished(&self.original) && !is_finished(&self.board);
        would_spoil.then_some(Obstacle::WouldSpoil)
    }

    /// Under its old name it is a correction, and under a new one another board.
    fn replaces_original(&self) -> bool {
        self.kept_as.as_deref() == Some(self.name.trim())
    }

    fn remember(&mut self, before: Board) {
        if before != self.board {
            self.earlier.push(before);
            self.earlier
                .drain(..self.earlier.len().saturating_sub(MAX_UNDO_STEPS));
        }
    }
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

impl BoardEditor {
    /// Opens the board that a form has chosen.
    pub(super) fn open_chosen(form: Box<NewGameForm>, cx: &mut Context) {
        let editor = BoardEditor::open(form.blox.board, form, &cx.library, cx.language());
        cx.open(Dialog::BoardEditor(Box::new(editor)));
    }

    pub(super) fn update(&mut self, change: BoardChange, cx: &mut Context) {
        let mut before = self.board;
        match change {
            BoardChange::Brush(brush) => self.brush = brush,
            BoardChange::Paint(field) => self.paint(field),
            BoardChange::Step(right, down) => {
                self.step(right, down);
                cx.run(Effect::Focus(BoardEditor::field_id(self.cursor())));
            }
            BoardChange::Text(text) => {
                self.board = text.parse().unwrap_or(self.board);
                self.typed = Some(text);
            }
            BoardChange::Name(name) => self.name = name,
            BoardChange::Clear => self.set_board(blank()),
            BoardChange::Revert => self.set_board(self.original),
            BoardChange::Undo => {
                before = self.earlier.pop().unwrap_or(before);
                self.set_board(before);
            }
            BoardChange::New => {
                return *self =
                    BoardEditor::open(blank(), self.form.clone(), &cx.library, cx.language());
            }
            BoardChange::Keep => return self.keep(cx),
            BoardChange::Delete => {
                return cx.open(Confirmation::DeleteBoard(Box::new(self.clone())));
            }
        }
        self.remember(before);
        cx.library.store.write(&draft_key(&self.original), self);
    }

    pub(super) fn delete(&self, cx: &mut Context) {
        cx.library.remove_board(&self.original);
        self.leave_with(Board::default(), cx);
    }

    fn set_board(&mut self, board: Board) {
        self.board = board;
        self.typed = None;
    }

    /// A board that is not finished is kept too, so that no painting is lost. It cannot be started on.
    fn keep(&self, cx: &mut Context) {
        if self.text_error().is_some() || self.obstacle().is_some() {
            return;
        }
        let name = match self.name.trim() {
            "" => cx
                .library
                .unused_board_name(&say!(cx.language(), "my-board")),
            name => name.to_owned(),
        };
        if self.replaces_original() {
            cx.library.remove_board(&self.original);
        }
        cx.library.put_board(name, self.board);
        self.leave_with(self.board, cx);
    }

    fn leave_with(&self, chosen: Board, cx: &mut Context) {
        cx.library.store.remove(&draft_key(&self.original));
        let mut form = self.form.clone();
        form.change(FormChange::Board(Box::new(chosen)), &mut cx.library);
        cx.open(Dialog::NewGame(form));
    }
}

/// Each board has its own draft.
fn draft_key(original: &Board) -> String {
    format!("{KEY}/{}", id_for(&original.to_string()))
}
