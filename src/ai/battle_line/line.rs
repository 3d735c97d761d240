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

/// What the flags alone say of a seat's game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outlook {
    /// Its chance of winning.
    pub chance: f32,
    /// How much that rises with the near side's chance at each flag.
    pub stakes: [f32; 9],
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

    /// The seat's outlook, given each near side's chance of its flag.
    pub fn outlook(&self, flags: &[f32; 9]) -> Outlook {
        let mut stakes = [0.0; 9];
        let factors: [Row; FLAGS_IN_ROW] =
            std::array::from_fn(|flag| self.signs[flag] * (flags[flag] - 0.5) + Row::splat(0.5));
        // The products of the factors before each flag, and of all of them.
        let mut before = [Row::splat(1.0); FLAGS_IN_ROW + 1];
        for flag in 0..FLAGS_IN_ROW {
            before[flag + 1] = before[flag] * factors[flag];
        }

        // The other flags are settled one by one, and each halves the rows.
        let mut rows = self.shares;
        let mut weights = [0.0; 16];
        for (weight, shares) in weights.iter_mut().zip(&self.shares) {
            *weight = shares.dot(before[FLAGS_IN_ROW]);
        }
        for flag in (FLAGS_IN_ROW..9).rev() {
            let half = 1 << (flag - FLAGS_IN_ROW);
            let mut gains = [0.0; 8];
            for row in 0..half {
                gains[row] = weights[row + half] - weights[row];
                weights[row] += gains[row] * flags[flag];
                rows[row] = rows[row] * (1.0 - flags[flag]) + rows[row + half] * flags[flag];
            }
            for lower in (FLAGS_IN_ROW..flag).rev() {
                let half = 1 << (lower - FLAGS_IN_ROW);
                for row in 0..half {
                    gains[row] += (gains[row + half] - gains[row]) * flags[lower];
                }
            }
            stakes[flag] = gains[0];
        }

        let mut rest = rows[0];
        for flag in (0..FLAGS_IN_ROW).rev() {
            stakes[flag] = (rest * self.signs[flag]).dot(before[flag]);
            rest = rest * factors[flag];
        }
        Outlook {
            chance: weights[0],
            stakes,
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outlook_is_the_sum_over_all_ways_for_the_flags_to_fall() {
        let flags = [0.1, 0.9, 0.5, 0.35, 1.0, 0.7, 0.2, 0.6, 0.45];
        for (seat, players) in [(Seat(0), 2), (Seat(1), 3)] {
            let chance = |flags: [f32; 9]| -> f32 {
                let term = |near: u16| {
                    let falls = |at: usize| {
                        if near >> at & 1 == 1 {
                            flags[at]
                        } else {
                            1.0 - flags[at]
                        }
                    };
                    (0..9).map(falls).product::<f32>() * share(Flags(near), seat, players)
                };
                (0..512).map(term).sum()
            };
            let outlook = Line::for_seat(seat, players).outlook(&flags);
            assert!((outlook.chance - chance(flags)).abs() < 1e-5);
            for (at, stake) in outlook.stakes.into_iter().enumerate() {
                let [lost, taken] = [0.0, 1.0].map(|outcome| {
                    let mut settled = flags;
                    settled[at] = outcome;
                    chance(settled)
                });
                assert!((stake - (taken - lost)).abs() < 1e-5, "flag {at}");
            }
        }
    }
}
