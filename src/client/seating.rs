//! Which seats belong to this device.

use crate::Seat;
use crate::referee::TableConfig;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Seating {
    /// Every person plays here.
    #[default]
    Shared,
    /// The game is played apart, and these seats are this device's. An onlooker's has none.
    Own(Vec<Seat>),
    /// The game is played apart, and nobody has said who has this device. A link names whom it is meant for.
    Unknown { expected: Option<Seat> },
}

/// How moves reach the other devices of a game that is played apart.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Transport {
    #[default]
    Links,
    /// By themselves, through relays. A device may then leave the board to another screen.
    Live { shows_hand_only: bool },
}

impl Seating {
    /// The people who play on this device, in the order of play.
    pub fn people(&self, config: &TableConfig) -> Vec<Seat> {
        let mut people = config.people();
        people.retain(|seat| match self {
            Seating::Shared => true,
            Seating::Own(seats) => seats.contains(seat),
            Seating::Unknown { .. } => false,
        });
        people
    }

    /// The seating that goes with the table's agreement to play apart, or not to.
    pub fn settled(self, config: &TableConfig) -> Seating {
        match self {
            _ if !config.is_apart => Seating::Shared,
            Seating::Shared => Seating::Unknown { expected: None },
            seating => seating,
        }
    }

    /// The same people in the next game, in which everybody has moved up a seat.
    pub fn moved_up(&self, players: u8) -> Seating {
        let move_up = |seat: &Seat| Seat((seat.0 + players - 1) % players);
        match self {
            Seating::Shared => Seating::Shared,
            Seating::Own(seats) => Seating::Own(seats.iter().map(move_up).collect()),
            Seating::Unknown { .. } => Seating::Unknown { expected: None },
        }
    }
}
