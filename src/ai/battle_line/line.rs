//! From the chances at single flags to the chance of the game, as if the flags were independent.

use std::sync::LazyLock;

use super::position_features::sides_of;
use crate::ai::nn::Row;
use crate::rules::Seat;
use crate::rules::battle_line::{Flag, Flags, Front};

/// The flags whose outcomes run along a row. The other four pick the row.
const FLAGS_IN_ROW: usize = 5;

/// The ways for one seat's game to end.
pub struct Line {
    /// The seat's share of the win, for each set of flags that the near sides may take.
    shares: [Row; 16],
    /// For each flag of a row, 1 in the lanes where the near side takes it, and -1 in the others.
    signs: [Row; FLAGS_IN_ROW],
    /// The seat's ways to break through, and its rivals': three flags, each with the side that must take it.
    pub breakthroughs: [Vec<[(usize, usize); 3]>; 2],
}

impl Line {
    /// That of `seat` in a game for `players`.
    pub fn for_seat(seat: Seat, players: u8) -> &'static Line {
        // With two players, the game looks the same from both seats.
        static LINES: LazyLock<Vec<Line>> = LazyLock::new(|| {
            [(0, 2), (0, 3), (1, 3), (2, 3)]
                .iter()
                .map(|&(seat, players)| Line::new(Seat(seat), players))
                .collect()
        });
        &LINES[if players == 2 { 0 } else { 1 + seat.index() }]
    }

    fn new(seat: Seat, players: u8) -> Line {
        let mut line = Line {
            shares: Default::default(),
            signs: Default::default(),
            breakthroughs: Default::default(),
        };
        for (high, row) in line.shares.iter_mut().enumerate() {
            *row = Row::from_fn(|low| {
                share(Flags((high << FLAGS_IN_ROW | low) as u16), seat, players)
            });
        }
        for (flag, row) in line.signs.iter_mut().enumerate() {
            *row = Row::from_fn(|lane| if lane >> flag & 1 == 1 { 1.0 } else { -1.0 });
        }
        for taker in Seat::all(players) {
            let step = |flag: Flag| {
                (
                    flag.index(),
                    usize::from(sides_of(flag, seat, players)[1] == taker),
                )
            };
            for run in Front::for_seat(taker, players).order.windows(3) {
                line.breakthroughs[usize::from(taker != seat)].push([
                    step(run[0]),
                    step(run[1]),
                    step(run[2]),
                ]);
            }
        }
        line
    }

    /// The seat's chance of winning, given each near side's chance of its flag.
    pub fn chance(&self, flags: &[f32; 9]) -> f32 {
        let mut lanes = Row::splat(1.0);
        for (&signs, chance) in self.signs.iter().zip(flags) {
            lanes = lanes * (signs * (chance - 0.5) + Row::splat(0.5));
        }
        let pair = |one: f32, other: f32| {
            [
                (1.0 - one) * (1.0 - other),
                one * (1.0 - other),
                (1.0 - one) * other,
                one * other,
            ]
        };
        let low = pair(flags[5], flags[6]);
        let high = pair(flags[7], flags[8]);
        let mut sum = Row::default();
        for (row, &shares) in self.shares.iter().enumerate() {
            sum = sum + shares * (low[row % 4] * high[row / 4]);
        }
        sum.dot(lanes)
    }

    /// The breakthroughs that the seat, and its rivals, can expect, given each side's chance of claiming soon.
    pub fn threats(&self, soon: &[[f32; 2]; 9]) -> [f32; 2] {
        let mut threats = [0.0; 2];
        for (threat, breakthroughs) in threats.iter_mut().zip(&self.breakthroughs) {
            for [a, b, c] in breakthroughs {
                *threat += soon[a.0][a.1] * soon[b.0][b.1] * soon[c.0][c.1];
            }
        }
        threats
    }
}

/// The share of `seat` if the near sides take `near`, and the far sides the rest. Seats that both have a
/// winning set share it, since the order of the claims is not known.
fn share(near: Flags, seat: Seat, players: u8) -> f32 {
    let mut won = [Flags::default(); 3];
    for flag in Flag::all() {
        won[sides_of(flag, seat, players)[usize::from(!near.contains(flag))].index()]
            .set(flag, true);
    }
    let wins = |seat: &Seat| {
        Front::for_seat(*seat, players)
            .victory(won[seat.index()])
            .is_some()
    };
    match Seat::all(players).filter(wins).count() {
        0 => 1.0 / f32::from(players),
        winners => f32::from(wins(&seat)) / winners as f32,
    }
}
