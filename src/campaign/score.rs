//! The count that everybody at the table sees: flags in Battle Line, and points in Blox.

use serde::{Deserialize, Serialize};

use crate::{Happening, Seat, TableView, View, battle_line, blox};

/// How a game ended for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// A shared win is a win.
    pub won: bool,
    /// The seat's count.
    pub own: u16,
    /// The highest of the others.
    pub rival: u16,
}

impl Score {
    /// `None` while the game goes on.
    pub fn of(view: &View, seat: Seat) -> Option<Score> {
        let others = Seat::all(view.names.len() as u8).filter(|&it| it != seat);
        Some(Score {
            won: view.result.as_ref()?.winners.contains(&seat),
            own: count(&view.table, seat),
            rival: others.map(|it| count(&view.table, it)).max()?,
        })
    }

    /// Of two scores the greater is the better: any win, and then the wider lead.
    pub fn rank(self) -> (bool, i32) {
        (self.won, i32::from(self.own) - i32::from(self.rival))
    }
}

/// A seat's flags or points.
pub fn count(view: &TableView, seat: Seat) -> u16 {
    match view {
        TableView::Blox(view) => view.scores[seat.index()],
        TableView::BattleLine(view) => view.flags_won(seat) as u16,
    }
}

/// Whose [`count`] an event raises, and by how much.
pub fn gain(what: Happening) -> Option<(Seat, u16)> {
    use battle_line::Event::{Claimed, Settled};
    use blox::Event::{Built, Demolished, Knocked};
    match what {
        Happening::BattleLine(Claimed { seat, .. } | Settled { seat, .. }) => Some((seat, 1)),
        Happening::Blox(
            Demolished { seat, points, .. }
            | Built { seat, points, .. }
            | Knocked { seat, points, .. },
        ) => Some((seat, points.into())),
        _ => None,
    }
}
