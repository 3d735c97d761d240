//! The day's deal, which follows from the date alone, and a result that can be posted.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::opponents::named;
use crate::campaign::{Score, gain};
use crate::game::Options;
use crate::game::data::GameName;
use crate::referee::{Occasion, Referee, Snapshot, TableConfig, TableLog};
use crate::{Game, Happening, Level, Seat, Setup, TableView};

/// From Thursday, as 1 January 1970 was one. None searches, since a slow device would cut a search short.
const RIVALS: [Level; 7] = {
    use Level::*;
    [Four, Four, Five, Medium, Easy, Three, Three]
};
/// The squares for a game of Blox.
const STRETCHES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    pub game: GameName,
    /// Counted from 1 January 1970.
    pub day: u32,
}

/// How one person did against computers. It tells of no card, and of no place on the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub score: Score,
    pub helped: bool,
    /// Who took each flag, in the order in which they fell; in Blox, who scored most in each eighth of the game.
    pub squares: String,
}

impl Daily {
    pub fn rival(self) -> Level {
        RIVALS[self.day as usize % RIVALS.len()]
    }

    /// The same in every release, since links name a day and no more.
    pub fn seed(self) -> String {
        format!("deal of {} on day {}", self.game.key(), self.day)
    }

    /// A try, by the person of this name. Only the first counts.
    pub fn deal(self, name: &str, is_first_try: bool) -> Referee {
        let config = TableConfig {
            occasion: Some(Occasion::Day(self.day)),
            ..TableConfig::new(vec![None, Some(self.rival())])
        };
        let setup = Setup::new(2, Options::defaults(self.game)).seed(&self.seed());
        let game = Game::new(setup).expect("both games are for two");
        let game = named(game, name, &config.computers);
        let log = TableLog {
            is_copy: !is_first_try,
            ..TableLog::default()
        };
        Referee::with_log(game, config, log).expect("there are two seats")
    }
}

impl Report {
    /// `None` unless one person has played computers to a result.
    pub fn of(snapshot: &Snapshot) -> Option<Report> {
        let person = snapshot.config.soloist()?;
        snapshot.view.result.as_ref()?.winners.first()?;
        let mut happenings = snapshot.happenings();
        let stretch = match snapshot.view.table {
            TableView::Blox(_) => happenings.len().div_ceil(STRETCHES).max(1),
            TableView::BattleLine(_) => {
                happenings.retain(|&it| gain(it).is_some());
                1
            }
        };
        Some(Report {
            score: Score::of(&snapshot.view, person)?,
            helped: snapshot.config.is_helped(&snapshot.log),
            squares: happenings
                .chunks(stretch)
                .map(|it| square(it, person))
                .collect(),
        })
    }
}

/// Blue and orange, which colour-blind readers tell apart.
fn square(stretch: &[Happening], person: Seat) -> char {
    let mut gains = [0; 4];
    for (seat, gained) in stretch.iter().filter_map(|&it| gain(it)) {
        gains[seat.index()] += gained;
    }
    let own = std::mem::take(&mut gains[person.index()]);
    match own.cmp(&gains.into_iter().fold(0, u16::max)) {
        Ordering::Greater => '🟦',
        Ordering::Equal => '⬜',
        Ordering::Less => '🟧',
    }
}
