//! The layout: each field's colour, and the height of the tower that it starts with.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use super::{BLOCKS_PER_COLOUR, Colour, Field, Fields};
use crate::rules::words::{Words, excerpt, serde_as_text};
use crate::rules::{Invalid, require};

/// The most bytes in a board's text.
const MAX_BYTES: usize = 10_000;
/// What a list or a spreadsheet puts between and around fields. Each counts as a space.
const SEPARATORS: [char; 6] = [',', ';', '"', '，', '；', '、'];

/// The project's own layout, not the printed one.
const OURS: &str = "\
    g  r  k1 g  r  k1 w  g  w
    w  g1 w  r  g2 r  k  w1 k
    g  r  k3 w  k  w  r3 g  r1
    r1 k  g  k  w  r4 g  k  w
    k  w2 r  g  k  g  r  w2 k
    w  k  g  r4 w  k  g  k  r1
    r1 g  r3 w  k  w  k3 r  g
    k  w1 k  r  g2 r  w  g1 w
    w  g  w  k1 r  g  k1 r  g";

/// A 9 × 9 layout. Its text form has a line for each row, top row first, and for each field a colour's
/// letter and, if a tower starts there, its height: `g r k1 …`.
///
/// # Examples
///
/// ```
/// use blox_battle_line::blox::{Board, BoardFault};
///
/// let board: Board = Board::default().to_string().replace("r4", "r3").parse()?;
/// assert_eq!(board.faults(4), [BoardFault::MarkTotal(38)]);
/// # Ok::<(), blox_battle_line::Invalid>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board {
    /// For each field, its mark above the two bits of its colour.
    cells: [u8; 81],
}

/// Why a layout cannot be played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message documents it")]
pub enum BoardFault {
    #[error("the board has no field of colour {0}")]
    MissingColour(Colour),
    #[error("the board needs an edge field with no mark")]
    NoEntrance,
    #[error("the board's marks add up to {0}, not 40")]
    MarkTotal(u16),
    #[error("for two players the board needs exactly 12 marks of height 1, not {0}")]
    LowMarks(u8),
    #[error("for two players the board needs at least two marks of height 1 on colour {0}")]
    LowMarksOn(Colour),
}

/// Why a text is not a board. Rows are counted from 1, from the top.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message documents it")]
pub enum BoardTextError {
    #[error("a board has at most {limit} bytes")]
    TooLong { limit: usize },
    #[error("the board has {0} rows, not 9")]
    RowCount(usize),
    #[error("row {row} of the board has {fields} fields, not 9")]
    RowLength { row: usize, fields: usize },
    #[error("the board has {0} fields, not 81")]
    FieldCount(usize),
    #[error(
        "field {field} of the board is \"{found}\", not k, g, w or r with a mark of 1 to 4 or none"
    )]
    BadField { field: Field, found: String },
}

impl Board {
    /// The colour of `field`.
    #[inline]
    pub fn colour(&self, field: Field) -> Colour {
        Colour::ALL[usize::from(self.cells[field.index()] & 3)]
    }

    /// The height of the tower that `field` starts with, or 0.
    pub fn mark(&self, field: Field) -> u8 {
        self.cells[field.index()] >> 2
    }

    /// All that keeps `players` from playing on this layout.
    pub fn faults(&self, players: u8) -> Vec<BoardFault> {
        let coloured = self.fields_by_colour();
        let mut faults = Vec::new();
        for colour in Colour::ALL {
            if coloured[colour as usize].is_empty() {
                faults.push(BoardFault::MissingColour(colour));
            }
        }
        if Fields::EDGE.iter().all(|field| self.mark(field) != 0) {
            faults.push(BoardFault::NoEntrance);
        }
        let total: u16 = Field::all().map(|field| u16::from(self.mark(field))).sum();
        if total != 4 * u16::from(BLOCKS_PER_COLOUR) {
            faults.push(BoardFault::MarkTotal(total));
        }
        if players == 2 {
            let low = self.fields_where(|field| self.mark(field) == 1);
            if low.count() != 12 {
                faults.push(BoardFault::LowMarks(low.count()));
            }
            for colour in [Colour::Grey, Colour::White] {
                if (low & coloured[colour as usize]).count() < 2 {
                    faults.push(BoardFault::LowMarksOn(colour));
                }
            }
        }
        faults
    }

    /// Gives `field` a colour and a mark of 0 to 4.
    pub(crate) fn set(&mut self, field: Field, colour: Colour, mark: u8) {
        self.cells[field.index()] = mark << 2 | colour as u8;
    }

    /// The fields of each of [`Colour::ALL`].
    pub(crate) fn fields_by_colour(&self) -> [Fields; 4] {
        let mut coloured = [Fields::default(); 4];
        for field in (0..81).map(Field) {
            coloured[self.colour(field) as usize].toggle(field);
        }
        coloured
    }

    fn fields_where(&self, holds: impl Fn(Field) -> bool) -> Fields {
        Field::all()
            .filter(|&field| holds(field))
            .fold(Fields::default(), |set, field| set | field.into())
    }
}

impl Default for Board {
    fn default() -> Board {
        static PARSED: LazyLock<Board> =
            LazyLock::new(|| OURS.parse().expect("our own board is well formed"));
        *PARSED
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for field in Field::all() {
            write!(f, "{}", self.colour(field))?;
            let mark = self.mark(field);
            if mark > 0 {
                write!(f, "{mark}")?;
            }
            f.write_str(match (field.column(), field.row()) {
                (8, 0) => "",
                (8, _) => "\n",
                _ if mark > 0 => " ",
                _ => "  ",
            })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Commas or semicolons may stand between the fields. Only the form is checked: [`Board::faults`] says whether it can be played on.
impl FromStr for Board {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Board, Invalid> {
        require(
            text.len() <= MAX_BYTES,
            BoardTextError::TooLong { limit: MAX_BYTES },
        )?;
        let rows: Vec<Vec<String>> = text
            .replace(SEPARATORS, " ")
            .split(['\n', '\r'])
            .map(|line| Words::new(line).collect::<Vec<String>>())
            .filter(|row| !row.is_empty())
            .collect();
        let rows = without_captions(&rows);
        check_shape(rows)?;

        let mut board = Board { cells: [0; 81] };
        for (field, word) in Field::all().zip(rows.iter().flatten()) {
            let Some((colour, mark)) = read_cell(word) else {
                let found = excerpt(word);
                return Err(BoardTextError::BadField { field, found }.into());
            };
            board.set(field, colour, mark);
        }
        Ok(board)
    }
}

/// The rows without a title above them or a note below, as long as nine are left.
fn without_captions(mut rows: &[Vec<String>]) -> &[Vec<String>] {
    let is_caption = |row: &[String]| {
        let fields = row.iter().filter_map(|word| read_cell(word)).count();
        2 * fields < row.len()
    };
    while rows.len() > 9 {
        rows = match rows {
            [first, rest @ ..] if is_caption(first) => rest,
            [rest @ .., last] if is_caption(last) => rest,
            _ => break,
        };
    }
    rows
}

fn check_shape(rows: &[Vec<String>]) -> Result<(), BoardTextError> {
    // A chat or a record may have joined the nine lines into one.
    if let [line] = rows {
        return require(line.len() == 81, BoardTextError::FieldCount(line.len()));
    }
    require(rows.len() == 9, BoardTextError::RowCount(rows.len()))?;
    for (row, words) in (1..).zip(rows) {
        let fields = words.len();
        require(fields == 9, BoardTextError::RowLength { row, fields })?;
    }
    Ok(())
}

fn read_cell(word: &str) -> Option<(Colour, u8)> {
    let (letter, mark) = match *word.as_bytes() {
        [letter] => (letter, 0),
        [letter, digit @ b'1'..=b'4'] => (letter, digit - b'0'),
        _ => return None,
    };
    Some((Colour::from_letter(letter.into())?, mark))
}

serde_as_text!(Board);
