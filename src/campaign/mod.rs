//! What a stop of a campaign asks, and how a game is scored. `docs/campaigns.md` gives the data's format.

mod feat;
mod score;
#[cfg(test)]
mod tests;

pub use feat::{Feat, Orders};
pub use score::{Score, count, gain};

use serde::Deserialize;

use crate::{Error, Game, Level, Position, Seat, Setup, blox};

/// The seat of the person in a campaign, and in a day's deal.
pub const HERO: Seat = Seat(0);

/// The game of one stop.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Scenario {
    /// Each try deals what it leaves out.
    pub position: Position,
    /// The seats after [`HERO`]'s.
    pub rivals: Vec<Level>,
    /// What earns the stars.
    pub orders: Orders,
}

impl Scenario {
    /// A try at the stop.
    ///
    /// # Errors
    ///
    /// If the position cannot be played.
    pub fn deal(&self, seed: &str) -> Result<Game, Error> {
        let position = match &self.position {
            Position::Blox(data) => with_fresh_towers(data, seed)?.into(),
            given => given.clone(),
        };
        Game::from_position(&position, Some(seed))
    }
}

/// A position leaves only its cards to chance, but a deal of Blox shuffles the blocks too.
fn with_fresh_towers(data: &blox::PositionData, seed: &str) -> Result<blox::PositionData, Error> {
    let setup = Setup::blox_with(data.players, data.options).seed(&format!("towers {seed}"));
    let Position::Blox(dealt) = Game::new(setup)?.position() else {
        unreachable!("a game of Blox was dealt")
    };
    Ok(blox::PositionData {
        towers: dealt.towers,
        figures: dealt.figures,
        ..data.clone()
    })
}
