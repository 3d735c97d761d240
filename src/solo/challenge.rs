//! "Can you do better?": a finished game's deal, its computers and its score, without its moves or its names.

use serde::{Deserialize, Serialize};

use super::Report;
use super::opponents::named;
use crate::campaign::Score;
use crate::referee::{Occasion, Referee, TableConfig};
use crate::{Game, Level};

/// Part of a link's format: see `docs/saves.md`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    record: String,
    computers: Vec<Option<Level>>,
    luck: String,
    score: Score,
}

impl Challenge {
    /// `luck` is the seed that the game's computers had.
    pub fn new(referee: &Referee, report: &Report, luck: String) -> Challenge {
        let computers = referee.config().computers.clone();
        let start = referee.game().at(0).expect("every game has a start");
        Challenge {
            record: named(start, "", &computers).save(),
            computers,
            luck,
            score: report.score,
        }
    }

    /// The game for the person of this name. `None` if no game could have made the challenge.
    pub fn take_up(&self, name: &str) -> Option<Referee> {
        let game = Game::load(&self.record).ok()?;
        let players = game.players();
        let mut config = TableConfig {
            occasion: Some(Occasion::Challenge {
                luck: self.luck.clone(),
                score: self.score,
            }),
            ..TableConfig::new(self.computers.clone())
        };
        if !config.fits(players) || game.move_count() > 0 || game.turn().is_none() {
            return None;
        }
        config.first_chair = (players - config.soloist()?.0) % players;
        Referee::new(named(game, name, &self.computers), config)
    }
}
