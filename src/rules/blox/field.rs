use std::fmt;
use std::str::FromStr;

use crate::rules::words::{fold, serde_as_text};
use crate::rules::{Expected, Invalid};

/// One of the 81 fields, written `a1` (bottom left) to `i9`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Field(pub(crate) u8);

/// A way along a row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards row 9.
    Up,
    /// Towards row 1.
    Down,
    /// Towards column `a`.
    Left,
    /// Towards column `i`.
    Right,
}

impl Direction {
    /// All four.
    pub const ALL: [Direction; 4] = [
        Direction::Up,
        Direction::Down,
        Direction::Left,
        Direction::Right,
    ];
}

impl Field {
    /// The field in this column and row, both counted from 0.
    pub fn new(column: u8, row: u8) -> Option<Field> {
        (column < 9 && row < 9).then(|| Field(row * 9 + column))
    }

    /// All the fields in reading order, top row first.
    pub fn all() -> impl Iterator<Item = Field> + Clone {
        (0..81).map(|at| Field((8 - at / 9) * 9 + at % 9))
    }

    /// The column, from 0 for `a`.
    #[inline]
    pub fn column(self) -> u8 {
        self.0 % 9
    }

    /// The row, from 0 for the bottom one.
    #[inline]
    pub fn row(self) -> u8 {
        self.0 / 9
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// The fields from the next one in `direction` to the edge.
    #[inline]
    pub(crate) fn ray(self, direction: Direction) -> impl Iterator<Item = Field> + Clone {
        let (stride, length): (i8, u8) = match direction {
            Direction::Up => (9, 8 - self.row()),
            Direction::Down => (-9, self.row()),
            Direction::Left => (-1, self.column()),
            Direction::Right => (1, 8 - self.column()),
        };
        (1..length + 1).map(move |steps| Field(self.0.wrapping_add_signed(stride * steps as i8)))
    }

    /// The fields strictly between this one and `to`, if they are two fields of one row or column.
    pub(crate) fn path(self, to: Field) -> Option<impl Iterator<Item = Field> + Clone> {
        let mut rays = Direction::ALL
            .into_iter()
            .map(|direction| self.ray(direction));
        let ray = rays.find(|ray| ray.clone().any(|field| field == to))?;
        Some(ray.take_while(move |&field| field != to))
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), self.row() + 1)
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Field {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Field, Invalid> {
        let mut letters = text.chars().map(fold);
        match (letters.next(), letters.next(), letters.next()) {
            (Some(column @ 'a'..='i'), Some(row @ '1'..='9'), None) => {
                Ok(Field((row as u8 - b'1') * 9 + column as u8 - b'a'))
            }
            _ => Err(Expected::Field.but_found(text)),
        }
    }
}

serde_as_text!(Field);
