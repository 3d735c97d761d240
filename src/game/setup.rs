use serde::Serialize;

use super::Error;
use super::any::either_game;
use super::data::GameName;
use crate::rules::{Invalid, Seat, Seed, SetupError, battle_line, blox, require};

/// The most characters in a name.
const MAX_NAME_LEN: usize = 1000;

either_game! {
    /// Which game is played, and how.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
    #[serde(untagged)]
    Options(Options)
}

impl Options {
    pub(crate) fn defaults(game: GameName) -> Options {
        match game {
            GameName::Blox => blox::Options::default().into(),
            GameName::BattleLine => battle_line::Options::default().into(),
        }
    }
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

pub(super) fn default_names(players: u8) -> Vec<String> {
    (1..=players)
        .map(|number| format!("Player {number}"))
        .collect()
}

pub(super) fn check_names(names: &[String], players: u8) -> Result<(), Invalid> {
    require(
        names.len() == usize::from(players),
        SetupError::NameCount {
            names: names.len(),
            players,
        },
    )?;
    for (seat, name) in Seat::all(players).zip(names) {
        let fits = name.chars().nth(MAX_NAME_LEN).is_none();
        require(
            fits,
            SetupError::NameTooLong {
                seat,
                limit: MAX_NAME_LEN,
            },
        )?;
    }
    Ok(())
}
