//! Reads set-ups and positions from plain data, whether it came from JavaScript, JSON or a record.

use std::marker::PhantomData;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use super::reader::Reader;
use super::{Options, Position, Setup};
use crate::rules::{DataProblem, Invalid, Seed, blox, require, strict};

/// One of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameName {
    Blox,
    BattleLine,
}

impl GameName {
    pub const ALL: [GameName; 2] = [GameName::BattleLine, GameName::Blox];

    /// The game as records, data and file names spell it.
    pub fn key(self) -> &'static str {
        match self {
            GameName::Blox => "blox",
            GameName::BattleLine => "battle-line",
        }
    }
}

/// Reads a `T`. An error has the path to what is wrong.
pub fn read<T: DeserializeOwned>(value: Value) -> Result<T, Invalid> {
    read_at("", value)
}

/// Reads a `T` that is known as `name`, with which the path of an error then begins.
pub fn read_at<T: DeserializeOwned>(name: &str, value: Value) -> Result<T, Invalid> {
    let read = Reader(&value).read(PhantomData::<T>);
    read.map_err(|error| Invalid::Data(error.within(name)))
}

/// The plain data that stands for `value`.
pub fn write(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("the crate's types are all plain data")
}

/// The fields of `value`, which is known as `name` and must be an object.
pub fn object(name: &str, value: Value) -> Result<Map<String, Value>, Invalid> {
    match value {
        Value::Object(fields) => Ok(fields),
        _ => Err(DataProblem::NotAnObject.at(name)),
    }
}

impl Options {
    /// Reads the options of `game`. Those that are left out take their defaults.
    pub(crate) fn read(game: GameName, options: Value) -> Result<Options, Invalid> {
        const NAME: &str = "options";
        let options = match options {
            Value::Null => Value::from(Map::new()),
            given => object(NAME, given)?.into(),
        };
        match game {
            GameName::Blox => {
                check_board(&options)?;
                read_at(NAME, options).map(Options::Blox)
            }
            GameName::BattleLine => read_at(NAME, options).map(Options::BattleLine),
        }
    }

    pub(crate) fn game(&self) -> GameName {
        match self {
            Options::Blox(_) => GameName::Blox,
            Options::BattleLine(_) => GameName::BattleLine,
        }
    }
}

/// Reads the board ahead of serde, which would keep only the wording of its error.
fn check_board(options: &Value) -> Result<(), Invalid> {
    if let Some(text) = options["board"].as_str() {
        text.parse::<blox::Board>()?;
    }
    Ok(())
}

impl Setup {
    pub(crate) fn read(value: Value) -> Result<Setup, Invalid> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Fields {
            #[serde(deserialize_with = "strict::word")]
            game: GameName,
            players: u8,
            names: Option<Vec<String>>,
            seed: Option<String>,
            #[serde(default)]
            options: Value,
        }
        let fields: Fields = read(with_game_and_players("set-up", value)?.into())?;
        Ok(Setup {
            players: fields.players,
            options: Options::read(fields.game, fields.options)?,
            names: fields.names,
            seed: fields.seed.as_deref().map(Seed::from_text),
        })
    }
}

impl Position {
    pub(crate) fn read(value: Value) -> Result<Position, Invalid> {
        let mut fields = with_game_and_players("position", value)?;
        let game = read_at("game", fields["game"].take())?;
        fields.remove("game");
        let fields = Value::from(fields);
        match game {
            GameName::Blox => {
                check_board(&fields["options"])?;
                read(fields).map(Position::Blox)
            }
            GameName::BattleLine => read(fields).map(Position::BattleLine),
        }
    }
}

/// The fields of a set-up or a position, with the two that have no default.
fn with_game_and_players(name: &str, value: Value) -> Result<Map<String, Value>, Invalid> {
    let fields = object(name, value)?;
    for key in ["game", "players"] {
        require(fields.contains_key(key), DataProblem::Missing.at(key))?;
    }
    Ok(fields)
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
