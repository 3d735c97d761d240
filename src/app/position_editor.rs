//! The screen on which a position is set up. Every change is stored at once.

use super::analysis::{position_text, read_position};
use super::{Confirmation, Dialog, Effect, Library, Model, NewGameForm};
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
}

/// Buttons that lie over a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grid {
    /// The far sides of the flags, and then the near ones.
    Sides,
    /// The troops by colour, and then the tactics.
    Cards,
    Fields,
}

impl Grid {
    /// The number of columns, and of cells.
    pub fn size(self, draft: &Draft) -> (usize, usize) {
        match (self, draft) {
            (Grid::Sides, _) => (9, 18),
            (Grid::Cards, Draft::BattleLine(battle_line::Draft { data, .. })) => (
                10,
                if data.options.has_tactics(data.players) {
                    70
                } else {
                    60
                },
            ),
            _ => (9, 81),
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
        self.cursors[grid as usize].min(grid.size(&self.draft).1 - 1)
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
        let (columns, cells) = grid.size(&self.draft);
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

impl Model {
    pub(super) fn open_position_editor(&mut self, game: GameName) {
        let draft =
            stored_draft(&self.library, game).unwrap_or_else(|| empty_draft(&self.library, game));
        self.show(None);
        self.position_editor = Some(PositionEditor {
            draft,
            earlier: Vec::new(),
            cursors: [0; 3],
        });
    }

    /// Asks first, if that would replace somebody's work.
    pub(super) fn edit_position(&mut self, draft: Draft) {
        match stored_draft(&self.library, draft.game()) {
            Some(stored) if !stored.is_empty() && stored.position() != draft.position() => {
                self.open_dialog(Dialog::Confirm(Confirmation::ReplaceDraft(Box::new(draft))));
            }
            _ => self.replace_draft(draft),
        }
    }

    /// Undo leads back to what was in the editor before.
    pub(super) fn replace_draft(&mut self, draft: Draft) {
        self.open_position_editor(draft.game());
        if let Some(editor) = &mut self.position_editor {
            editor.replace(draft);
        }
        self.store_draft();
    }

    pub(super) fn change_position(&mut self, change: PositionChange) {
        let Some(editor) = &mut self.position_editor else {
            return;
        };
        match change {
            PositionChange::Edit(edit) => editor.edit(edit),
            PositionChange::Cell(grid, cell) => editor.tap(grid, cell),
            PositionChange::Step(grid, right, down) => {
                let cell = editor.step(grid, right, down);
                return self.effects.push(Effect::Focus(grid.id(cell)));
            }
            PositionChange::Undo => {
                if let Some(earlier) = editor.earlier.pop() {
                    editor.draft = earlier;
                }
            }
            PositionChange::Clear => {
                editor.replace(empty_draft(&self.library, editor.draft.game()))
            }
        }
        self.store_draft();
    }

    fn store_draft(&mut self) {
        if let Some(PositionEditor { draft, .. }) = &self.position_editor {
            self.library
                .store
                .set(&key(draft.game()), position_text(&draft.position()));
        }
    }
}
