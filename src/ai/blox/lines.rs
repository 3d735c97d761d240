//! What can be seen and reached along rows and columns, as sets of fields.

use arrayvec::ArrayVec;

use crate::rules::blox::{FIGURES, Field, Fields, Position};
use crate::rules::{BySeat, Seat};

/// For each field, its row and its column on either side of it: the two rays that count up, then the two that count down.
static RAYS: [[u128; 4]; 81] = {
    let mut rays = [[0; 4]; 81];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (from, to) = (pair / 81, pair % 81);
        if (from / 9 == to / 9) != (from % 9 == to % 9) {
            rays[from][2 * (to < from) as usize + (from % 9 == to % 9) as usize] |= 1 << to;
        }
        pair += 1;
    }
    rays
};

/// The fields in line with `field`, up to and with the first of `blockers` in each direction.
#[inline]
pub fn perspective(field: Field, blockers: Fields) -> Fields {
    let [right, up, left, down] = RAYS[field.index()];
    let rising = |ray: u128| {
        let hits = ray & blockers.0;
        ray & (hits ^ hits.wrapping_sub(1))
    };
    // With no hit, the ray is cut at `a1`, which has nothing beyond it.
    let falling = |ray: u128, direction: usize| {
        ray & !RAYS[(ray & blockers.0 | 1).ilog2() as usize][direction]
    };
    Fields(rising(right) | rising(up) | falling(left, 2) | falling(down, 3))
}

/// Where the seats can get to with one card.
#[derive(Clone, Copy, Default)]
pub struct Reach {
    /// The empty fields that a seat can move to or enter on.
    pub steps: BySeat<Fields, 4>,
    /// The fields on which a seat could knock a figure off, if it had the cards.
    pub knocks: BySeat<Fields, 4>,
}

/// Where the figures would stop on an empty board, which spares working it out for each move.
pub struct Stops(ArrayVec<(Field, Fields), { 4 * FIGURES as usize }>);

impl Stops {
    /// Those of the figures of all seats.
    pub fn new(position: &Position) -> Stops {
        let figures = position.figures.0.iter().flat_map(|figures| figures.iter());
        Stops(
            figures
                .map(|field| (field, first_of_each_colour(position, field)))
                .collect(),
        )
    }

    /// The reach in `position`, which has the same board.
    pub fn reach(&self, position: &Position) -> Reach {
        let entries = position.all_entries();
        let mut reach = Reach::default();
        for seat in Seat::all(position.players) {
            let mut reached = Fields::default();
            for field in position.figures[seat].iter() {
                let stops = match self.0.iter().find(|known| known.0 == field) {
                    Some(known) => known.1,
                    None => first_of_each_colour(position, field),
                };
                reached = reached | stops & perspective(field, position.occupied);
            }
            reach.knocks[seat] = reached;
            if position.figures[seat].count() < FIGURES {
                reached = reached | entries;
            }
            reach.steps[seat] = reached & !position.occupied;
        }
        reach
    }
}

fn first_of_each_colour(position: &Position, field: Field) -> Fields {
    let colours = position.coloured.iter();
    colours.fold(Fields::default(), |stops, &fields| {
        stops | perspective(field, fields) & fields
    })
}

/// The union of the sets of all seats but `seat`.
#[inline]
pub fn of_rivals(sets: &BySeat<Fields, 4>, seat: Seat) -> Fields {
    let of = |offset: usize| sets.0[(seat.index() + offset) % 4];
    of(1) | of(2) | of(3)
}
