use serde::Serialize;

use super::Seat;

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Outcome {
    /// The seats that won, in order. Several share a win; a stopped game has none.
    pub winners: Vec<Seat>,
    /// What decided it.
    pub reason: Reason,
}

/// What decided a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// Blox: the highest score.
    Score,
    /// Blox: a tie on points, broken by the most blocks in stock.
    Stock,
    /// Blox: a tie on points and on blocks.
    Tie,
    /// Battle Line: three neighbouring flags.
    Breakthrough,
    /// Battle Line: any five flags, or four with three players.
    Envelopment,
    /// Battle Line: all seats passed, and the open flags were settled.
    Settlement,
    /// A seat resigned. The best placed of the others win.
    Resignation,
    /// The table agreed to stop.
    Stopped,
}

impl Outcome {
    /// A win for those of `seats` that rank highest.
    pub(crate) fn best_of(
        seats: impl Iterator<Item = Seat> + Clone,
        rank: impl Fn(Seat) -> u32,
        reason: Reason,
    ) -> Outcome {
        let best = seats.clone().map(&rank).max();
        Outcome {
            winners: seats.filter(|&seat| Some(rank(seat)) == best).collect(),
            reason,
        }
    }
}
