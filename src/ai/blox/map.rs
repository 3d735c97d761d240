//! The board as cells of bits with a wall round them, so that a walk along a line is one tight loop.

use crate::rules::Seat;
use crate::rules::blox::{FIGURES, Field, Position};

/// The bits of the four colours.
pub const COLOURS: u16 = 0xf;
/// A tower, a figure or the wall.
pub const BLOCKED: u16 = 1 << 4;
/// A figure can enter here along the row, or along the column.
const ROW_ENTRY: u16 = 1 << 5;
const COLUMN_ENTRY: u16 = 1 << 6;
/// Shifted by a seat: one of its figures can move here, or knock off what stands here.
pub const REACHED: u16 = 1 << 8;
/// Shifted by a seat: its figure stands here.
pub const FIGURE: u16 = 1 << 12;

/// The steps to the four neighbours. A row is nine fields and a piece of wall.
pub const STRIDES: [usize; 4] = [1, 10, CELLS - 1, CELLS - 10];
pub const CELLS: usize = 128;

/// The cell of a field.
#[inline(always)]
pub fn cell_of(field: Field) -> usize {
    (field.index() + usize::from(field.row()) + 11) % CELLS
}

/// The bits which say that a figure of any seat but `seat` can get to a cell.
#[inline(always)]
pub fn reached_by_rivals(seat: Seat) -> u16 {
    (0xf * REACHED) ^ REACHED << seat.0
}

/// The bits which say that `seat` can get a figure to a cell with one card.
#[inline]
pub fn reached_by(position: &Position, seat: Seat) -> u16 {
    REACHED << seat.0
        | if position.figures[seat].count() < FIGURES {
            ROW_ENTRY | COLUMN_ENTRY
        } else {
            0
        }
}

#[derive(Clone)]
pub struct Map(pub [u16; CELLS]);

impl Map {
    /// The pieces, and the fields to enter on.
    pub fn new(position: &Position) -> Map {
        let mut map = Map([BLOCKED; CELLS]);
        for row in 0..9 {
            for column in 0..9 {
                let colour = position.options.board.colour(Field(9 * row + column));
                map.0[usize::from(10 * row + column + 11)] = 1 << colour as u16;
            }
        }
        for field in position.occupied.iter() {
            map.0[cell_of(field)] |= BLOCKED;
        }
        for seat in Seat::all(position.players) {
            for field in position.figures[seat].iter() {
                map.0[cell_of(field)] |= FIGURE << seat.0;
            }
        }
        for line in 0..9 {
            map.mark_entries(line, line);
        }
        map
    }

    /// Takes in what a move by `seat` left on `field`.
    #[inline]
    pub fn update(&mut self, after: &Position, seat: Seat, field: Field) {
        let cell = &mut self.0[cell_of(field)];
        *cell &= COLOURS;
        *cell |= if after.occupied.contains(field) {
            BLOCKED
        } else {
            0
        };
        *cell |= if after.figures[seat].contains(field) {
            FIGURE << seat.0
        } else {
            0
        };
        let row = usize::from(field.row());
        let column = usize::from(field.column());
        for along in 0..9 {
            self.0[(10 * row + along + 11) % CELLS] &= !ROW_ENTRY;
            self.0[(10 * along + column + 11) % CELLS] &= !COLUMN_ENTRY;
        }
        self.mark_entries(row, column);
    }

    fn mark_entries(&mut self, row: usize, column: usize) {
        let [right, up, left, down] = STRIDES;
        self.mark_stops(10 * row + 10, right, ROW_ENTRY);
        self.mark_stops(10 * row + 20, left, ROW_ENTRY);
        self.mark_stops(column + 1, up, COLUMN_ENTRY);
        self.mark_stops(column + 101, down, COLUMN_ENTRY);
    }

    /// Marks where each seat's figures can get to.
    pub fn mark_reach(&mut self, position: &Position) {
        for seat in Seat::all(position.players) {
            for field in position.figures[seat].iter() {
                for stride in STRIDES {
                    self.mark_stops(cell_of(field), stride, REACHED << seat.0);
                }
            }
        }
    }

    /// Marks the first field of each colour along a line, up to and with the first that is blocked.
    #[inline(always)]
    fn mark_stops(&mut self, mut at: usize, stride: usize, mark: u16) {
        let mut crossed = 0;
        while crossed < COLOURS {
            at = (at + stride) % CELLS;
            let cell = self.0[at];
            self.0[at] |= if cell & COLOURS & !crossed != 0 {
                mark
            } else {
                0
            };
            crossed |= cell & (COLOURS | BLOCKED);
        }
    }

    /// Visits each cell from which a path without `colours` leads to `target`, the blocked ones included.
    #[inline(always)]
    pub fn each_approach(&self, target: usize, colours: u16, mut visit: impl FnMut(usize, u16)) {
        for stride in STRIDES {
            let mut at = target;
            loop {
                at = (at + stride) % CELLS;
                visit(at, self.0[at]);
                if self.0[at] & (BLOCKED | colours) != 0 {
                    break;
                }
            }
        }
    }
}
