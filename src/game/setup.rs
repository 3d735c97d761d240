use serde::Serialize;

use super::Error;
use super::any::either_game;
use crate::rules::{Invalid, Seed, battle_line, blox, ensure};

/// The most characters in a name.
const LONGEST_NAME: usize = 1000;

either_game! {
    /// Which game is played, and how.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
    #[serde(untagged)]
    Options(Options)
}

/// What a new game is dealt from. [`Game::new`](super::Game::new) checks it.
#[derive(Clone, Debug)]
pub struct Setup {
    pub(crate) players: u8,
    pub(crate) options: Options,
    pub(crate) names: Option<Vec<String>>,
    pub(crate) seed: Option<Seed>,
}

impl Setup {
    /// Blox for 2 to 4, with the default options.
    pub fn blox(players: u8) -> Setup {
        Setup::blox_with(players, blox::Options::default())
    }

    /// Blox for 2 to 4.
    pub fn blox_with(players: u8, options: blox::Options) -> Setup {
        Setup::new(players, options.into())
    }

    /// Battle Line for 2 or 3, with the default options.
    pub fn battle_line(players: u8) -> Setup {
        Setup::battle_line_with(players, battle_line::Options::default())
    }

    /// Battle Line for 2 or 3.
    pub fn battle_line_with(players: u8, options: battle_line::Options) -> Setup {
        Setup::new(players, options.into())
    }

    /// Names the seats, with at most 1,000 characters each. Otherwise they are "Player 1" and so on.
    pub fn names(self, names: impl IntoIterator<Item = impl Into<String>>) -> Setup {
        Setup {
            names: Some(names.into_iter().map(Into::into).collect()),
            ..self
        }
    }

    /// Fixes the deal by any text. Otherwise it is random.
    pub fn seed(self, text: &str) -> Setup {
        Setup {
            seed: Some(Seed::from_text(text)),
            ..self
        }
    }

    pub(crate) fn new(players: u8, options: Options) -> Setup {
        Setup {
            players,
            options,
            names: None,
            seed: None,
        }
    }
}

pub(crate) fn fresh_seed() -> Result<Seed, Error> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|_| Error::NoRandomness)?;
    Ok(Seed(u128::from_le_bytes(bytes)))
}

pub(super) fn checked_names(
    names: Option<Vec<String>>,
    players: u8,
) -> Result<Vec<String>, Invalid> {
    let names = names.unwrap_or_else(|| {
        (1..=players)
            .map(|number| format!("Player {number}"))
            .collect()
    });
    ensure!(
        names.len() == usize::from(players),
        "there are {} names for {players} players",
        names.len()
    );
    let fits = |name: &String| name.chars().nth(LONGEST_NAME).is_none();
    ensure!(
        names.iter().all(fits),
        "a name has at most {LONGEST_NAME} characters"
    );
    Ok(names)
}
