//! Wins and losses of one person against computers.

use serde::{Deserialize, Serialize};

use super::{NoteKind, Table};
use crate::Level;
use crate::game::data::GameName;

/// The next level is suggested after this many wins without help, in so many of the latest games.
const WINS_TO_MOVE_UP: usize = 3;
const LATEST: usize = 5;

/// One finished game. It is stored apart from its save, and outlives it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tallied {
    pub version: u32,
    pub updated: f64,
    pub game: GameName,
    /// The strongest rival's.
    pub level: Level,
    pub won: bool,
    pub helped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub wins: usize,
    pub losses: usize,
    /// The games, won or lost, with hints or undo.
    pub helped: usize,
    pub is_outgrown: bool,
}

impl Tallied {
    pub fn of(table: &Table, updated: f64) -> Option<Tallied> {
        let result = table
            .game
            .result()
            .filter(|result| !result.winners.is_empty())?;
        let [person] = table.terms.people()[..] else {
            return None;
        };
        Some(Tallied {
            version: 1,
            updated,
            game: table.game.options().game(),
            level: table
                .terms
                .computers
                .iter()
                .flatten()
                .copied()
                .max_by_key(|&level| level as u8)?,
            won: result.winners.contains(&person),
            helped: table.terms.helped
                || table.terms.open_hands
                || table
                    .terms
                    .notes
                    .iter()
                    .any(|note| note.kind == NoteKind::OpenedHands),
        })
    }
}

impl Standing {
    /// `games` are the latest first.
    pub fn of(games: &[Tallied], game: GameName, level: Level) -> Standing {
        let games = games
            .iter()
            .filter(|tallied| (tallied.game, tallied.level) == (game, level));
        let clean_wins = games
            .clone()
            .take(LATEST)
            .filter(|tallied| tallied.won && !tallied.helped);
        let wins = games.clone().filter(|tallied| tallied.won).count();
        Standing {
            wins,
            losses: games.clone().count() - wins,
            helped: games.filter(|tallied| tallied.helped).count(),
            is_outgrown: clean_wins.count() >= WINS_TO_MOVE_UP,
        }
    }
}
