//! New games: the first of an evening, the next among the same people, and one that goes on from a replay.

use super::{Referee, Series, TableConfig, TableLog};
use crate::game::Options;
use crate::{Error, Game, Level, Setup};

impl Referee {
    /// Deals to the players of `names` and `config`. The one in place `first` begins, and seat 0 always
    /// does, so everybody moves up by `first` seats.
    pub fn deal(
        options: Options,
        mut names: Vec<String>,
        mut config: TableConfig,
        first: u8,
        seed: &str,
    ) -> Result<Referee, Error> {
        let players = config.players();
        names.rotate_left(first.into());
        config.computers.rotate_left(first.into());
        config.first_chair = (config.first_chair + first) % players;
        let game = Game::new(Setup::new(players, options).names(names).seed(seed))?;
        Ok(Referee::new(game, config).expect("the seats were only moved round"))
    }

    /// The next game of the match, or the first of a new one. The next player begins.
    pub fn rematch(&self, seed: &str) -> Result<Referee, Error> {
        let view = self.game.view(None)?;
        let series = self.config.series.as_ref().map(|series| {
            if self.is_match_running() {
                series.after(&view, &self.config)
            } else {
                Series::new(series.format)
            }
        });
        let config = TableConfig {
            series,
            is_coached: false,
            occasion: None,
            ..self.config.clone()
        };
        let mut next = Referee::deal(self.game.options(), view.names, config, 1, seed)?;
        next.log.is_copy = self.log.is_copy && self.is_match_running();
        Ok(next)
    }

    /// A fresh deal with other computers in the computers' seats.
    pub fn against(mut self, levels: impl IntoIterator<Item = Level>) -> Referee {
        for (computer, level) in self.config.computers.iter_mut().flatten().zip(levels) {
            *computer = level;
        }
        self
    }

    /// Whether this game is part of a match that is not yet decided.
    pub fn is_match_running(&self) -> bool {
        let score = self.snapshot(None).score;
        score.is_some_and(|score| score.winners.is_empty())
    }

    /// A copy of a finished game as it was after `count` moves, to be played on round one device.
    pub fn branch(&self, count: usize) -> Option<Referee> {
        self.game.result()?;
        let mut game = self.game.at(count).ok()?;
        if game.turn().is_none() {
            game.undo();
        }
        let config = TableConfig {
            is_apart: false,
            series: None,
            is_coached: false,
            occasion: None,
            ..self.config.clone()
        };
        Referee::with_log(game, config, TableLog::uncounted())
    }
}
