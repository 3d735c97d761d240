//! Reads set-ups and positions from plain data, whether it came from JavaScript, JSON or a record.

mod reader;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use super::{Options, Position, Setup};
use crate::rules::{Invalid, Seed, ensure, invalid};

/// One of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameName {
    Blox,
    BattleLine,
}

/// Reads a `T`. A failure names the path to what is wrong.
pub fn read<T: DeserializeOwned>(value: Value) -> Result<T, Invalid> {
    T::deserialize(reader::Reader(&value)).map_err(|fault| invalid!("{fault}"))
}

/// The plain data that stands for `value`.
pub fn write(value: &impl Serialize) -> Value {
    // `expect` would bring the error's `Debug` into the download.
    serde_json::to_value(value)
        .unwrap_or_else(|_| unreachable!("the crate's types are all plain data"))
}

impl Options {
    pub(crate) fn read(game: GameName, options: Value) -> Result<Options, Invalid> {
        let options = if options.is_null() {
            Map::new()
        } else {
            object(options, "options")?
        }
        .into();
        match game {
            GameName::Blox => read(options).map(Options::Blox),
            GameName::BattleLine => read(options).map(Options::BattleLine),
        }
        .map_err(|cause| invalid!("options: {cause}"))
    }

    pub(crate) fn game(&self) -> GameName {
        match self {
            Options::Blox(_) => GameName::Blox,
            Options::BattleLine(_) => GameName::BattleLine,
        }
    }
}

impl Setup {
    pub(crate) fn read(value: Value) -> Result<Setup, Invalid> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Data {
            game: GameName,
            players: u8,
            names: Option<Vec<String>>,
            seed: Option<String>,
        }
        let mut fields = object(value, "a set-up")?;
        let options = take(&mut fields, "options").unwrap_or_default();
        let Data {
            game,
            players,
            names,
            seed,
        } = read(fields.into())?;
        let seed = seed.as_deref().map(Seed::from_text);
        Ok(Setup {
            players,
            options: Options::read(game, options)?,
            names,
            seed,
        })
    }
}

impl Position {
    pub(crate) fn read(value: Value) -> Result<Position, Invalid> {
        let mut fields = object(value, "a position")?;
        let game = take(&mut fields, "game").ok_or_else(|| invalid!("\"game\" is missing"))?;
        ensure!(fields.contains_key("players"), "\"players\" is missing");
        match read(game).map_err(|cause| invalid!("game: {cause}"))? {
            GameName::Blox => read(fields.into()).map(Position::Blox),
            GameName::BattleLine => read(fields.into()).map(Position::BattleLine),
        }
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
        Position::read(Value::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Setup, D::Error> {
        Setup::read(Value::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

/// The fields of `value`, which must be an object. `what` names it.
pub fn object(value: Value, what: &str) -> Result<Map<String, Value>, Invalid> {
    match value {
        Value::Object(fields) => Ok(fields),
        _ => Err(invalid!("{what} must be an object")),
    }
}

/// Takes a field out. `Map::remove` would bring the rebalancing of B-trees into the download.
pub fn take(fields: &mut Map<String, Value>, key: &str) -> Option<Value> {
    let mut taken = None;
    for (name, value) in std::mem::take(fields) {
        if name == key {
            taken = Some(value);
        } else {
            fields.insert(name, value);
        }
    }
    taken
}
