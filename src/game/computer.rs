//! Asks a computer player, and hands it nothing but the mover's view.

use super::{Error, Game, History, Kind, Move, each, fresh_seed};
use crate::bot::{self, Level};
use crate::rules::{Rng, Seat, Seed, Stream};

/// How long a computer may think, and its luck.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Search {
    /// The most milliseconds to take.
    pub millis: Option<f64>,
    /// The amount of search, in place of the level's own.
    pub iterations: Option<u32>,
    /// Any text. With it, and no cap by `millis`, the answer is repeatable.
    pub seed: Option<String>,
}

impl Game {
    /// A computer player's move, from the mover's view alone. Its choice may change between releases.
    pub fn suggest(&self, level: Level, search: &Search) -> Result<Move, Error> {
        let seat = self.check_running()?;
        let seed = search.seed.as_deref().map(Seed::from_text).map_or_else(fresh_seed, Ok)?;
        let mut rng = seed.rng(Stream::Computer);
        Ok(each!(&self.history, history => history.suggest(seat, level, &mut rng)))
    }
}

impl<R: Kind> History<R> {
    fn suggest(&self, seat: Seat, level: Level, rng: &mut Rng) -> Move {
        match level {
            Level::Easy => bot::choose::<R>(&self.now.view(Some(seat)), seat, rng).into(),
        }
    }
}
