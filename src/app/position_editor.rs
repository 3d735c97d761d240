//! The screen on which a position is set up. Every change is stored at once.

use super::analysis::{self, position_text, read_position};
use super::{Confirmation, Context, Effect, Library, NewGameForm, Screen};
use crate::battle_line::{Card, Flag, Pile};
use crate::blox::Field;
use crate::coach::draft::{Draft, Edit, battle_line, blox};
use crate::game::data::GameName;

pub struct PositionEditor {
    pub draft: Draft,
    /// What Undo goes back to, the latest last.
    pub earlier: Vec<Draft>,
    /// For each [`Grid`], the cell that the Tab key stops at.
    cursors: [usize; 3],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PositionChange {
    Edit(Edit),
    /// A tap on a cell, counted along the rows.
    Cell(Grid, usize),
    /// An arrow key, as steps to the right and down.
    Step(Grid, i8, i8),
    Undo,
    Clear,
    Analyse,
}

/// Buttons that lie over a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grid {
    /// The far sides of the flags, and then the near ones.
    Sides,
    /// The troops, by colour.
    Cards,
    Fields,
}

impl Grid {
    /// The number of columns, and of cells.
    pub fn size(self) -> (usize, usize) {
        match self {
            Grid::Sides => (9, 18),
            Grid::Cards => (10, 60),
            Grid::Fields => (9, 81),
        }
    }

    pub fn side(cell: usize, players: u8) -> Pile {
        let flag = Flag((cell % 9) as u8);
        let seat = flag.seats(players)[1 - cell / 9];
        Pile::Side { flag, seat }
    }

    pub fn card(cell: usize) -> Card {
        Card(cell as u8)
    }

    pub fn field(cell: usize) -> Field {
        Field::all()
            .nth(cell)
            .expect("the grid has a cell for each field")
    }

    /// A cell's DOM id.
    pub fn id(self, cell: usize) -> String {
        match self {
            Grid::Sides => format!("{}-{}", ["far", "near"][cell / 9], cell % 9 + 1),
            Grid::Cards => format!("card-{}", Grid::card(cell)),
            Grid::Fields => format!("put-{}", Grid::field(cell)),
        }
    }
}

impl PositionEditor {
    pub fn cursor(&self, grid: Grid) -> usize {
        self.cursors[grid as usize]
    }

    fn replace(&mut self, draft: Draft) {
        let before = std::mem::replace(&mut self.draft, draft);
        if before.position() != self.draft.position() {
            self.earlier.push(before);
        }
    }

    fn edit(&mut self, edit: Edit) {
        let mut draft = self.draft.clone();
        draft.edit(edit);
        self.replace(draft);
    }

    fn tap(&mut self, grid: Grid, cell: usize) {
        self.cursors[grid as usize] = cell;
        self.edit(match (grid, &self.draft) {
            (Grid::Sides, Draft::BattleLine(draft)) => Edit::BattleLine(battle_line::Edit::Pick(
                Grid::side(cell, draft.data.players),
            )),
            (Grid::Cards, _) => Edit::BattleLine(battle_line::Edit::Card(Grid::card(cell))),
            _ => Edit::Blox(blox::Edit::Field(Grid::field(cell))),
        });
    }

    /// Moves a grid's cursor, and returns its cell.
    fn step(&mut self, grid: Grid, right: i8, down: i8) -> usize {
        let (columns, cells) = grid.size();
        let cursor = self.cursor(grid);
        let column = (cursor % columns).saturating_add_signed(right.into());
        let row = (cursor / columns).saturating_add_signed(down.into());
        self.cursors[grid as usize] =
            row.min(cells / columns - 1) * columns + column.min(columns - 1);
        self.cursors[grid as usize]
    }
}

fn key(game: GameName) -> String {
    format!("draft/{}", game.key())
}

fn stored_draft(library: &Library, game: GameName) -> Option<Draft> {
    read_position(&library.store.get(&key(game))?).map(Draft::new)
}

fn empty_draft(library: &Library, game: GameName) -> Draft {
    Draft::empty(NewGameForm::latest(library, game).options())
}

/// Takes a position to the editor. It asks first, if that would replace somebody's work.
pub(super) fn edit(draft: Draft, cx: &mut Context) {
    match stored_draft(&cx.library, draft.game()) {
        Some(stored) if !stored.is_empty() && stored.position() != draft.position() => {
            cx.open(Confirmation::ReplaceDraft(Box::new(draft)));
        }
        _ => replace_draft(draft, cx),
    }
}

/// Undo leads back to what was in the editor before.
pub(super) fn replace_draft(draft: Draft, cx: &mut Context) {
    let mut editor = PositionEditor::open(draft.game(), cx);
    editor.replace(draft);
    editor.store(&mut cx.library);
    cx.show(Screen::PositionEditor(editor));
}

impl PositionEditor {
    /// The editor as it was left.
    pub(super) fn open(game: GameName, cx: &mut Context) -> PositionEditor {
        // The start screen, whose scroll it would inherit, has the way here far down.
        cx.run(Effect::ScrollToTop);
        let library = &cx.library;
        PositionEditor {
            draft: stored_draft(library, game).unwrap_or_else(|| empty_draft(library, game)),
            earlier: Vec::new(),
            cursors: [0; 3],
        }
    }

    pub(super) fn update(&mut self, change: PositionChange, cx: &mut Context) {
        match change {
            PositionChange::Edit(edit) => self.edit(edit),
            PositionChange::Cell(grid, cell) => self.tap(grid, cell),
            PositionChange::Step(grid, right, down) => {
                let cell = self.step(grid, right, down);
                return cx.run(Effect::Focus(grid.id(cell)));
            }
            PositionChange::Undo => {
                if let Some(earlier) = self.earlier.pop() {
                    self.draft = earlier;
                }
            }
            PositionChange::Clear => self.replace(empty_draft(&cx.library, self.draft.game())),
            PositionChange::Analyse => return analysis::open(self.draft.position(), cx),
        }
        self.store(&mut cx.library);
    }

    fn store(&self, library: &mut Library) {
        library.store.set(
            &key(self.draft.game()),
            position_text(&self.draft.position()),
        );
    }
}
