use crate::Seat;
use crate::referee::TableConfig;

/// Whose device this is.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Seating {
    /// Every seat plays on it.
    #[default]
    Shared,
    /// The game is played apart, and this device has these people, and works out these computers' moves.
    Own {
        people: Vec<Seat>,
        computers: Vec<Seat>,
    },
}

impl Seating {
    pub const ONLOOKER: Seating = Seating::own(Vec::new());

    pub const fn own(people: Vec<Seat>) -> Seating {
        Seating::Own {
            people,
            computers: Vec::new(),
        }
    }

    /// The people who play on this device, in the order of play.
    pub fn people(&self, config: &TableConfig) -> Vec<Seat> {
        let mut all = config.people();
        all.retain(|&seat| self.has(seat));
        all
    }

    pub fn has(&self, seat: Seat) -> bool {
        match self {
            Seating::Shared => true,
            Seating::Own { people, computers } => {
                people.contains(&seat) || computers.contains(&seat)
            }
        }
    }

    /// The seating that goes with the table's agreement to play apart, or not to.
    pub fn settled(self, config: &TableConfig) -> Seating {
        match self {
            _ if !config.is_apart => Seating::Shared,
            Seating::Shared => Seating::ONLOOKER,
            seating => seating,
        }
    }
}
