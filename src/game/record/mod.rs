//! A game as text. `docs/api.md` describes the format.

mod name;
mod tree;

use serde_json::Value;

use super::data::{self, GameName};
use super::{AnyHistory, CutShort, Error, Game, Move, Options, Position, Setup, each};
use crate::rules::words::Words;
use crate::rules::{Invalid, Notation, Rules, Seat, Seed, ensure, invalid};

const MAGIC: &str = "blox-battle-line";
const VERSION: u32 = 1;

impl Game {
    /// The most bytes in a record.
    pub(crate) const LARGEST_RECORD: usize = 1_000_000;

    /// The game's record. It holds the deal, and so reveals the hands.
    pub fn save(&self) -> String {
        let options = each!(&self.history, history => Options::from(history.start.options()));
        let names: Vec<String> = self.names.iter().map(|name| name::write(name)).collect();
        let mut lines = vec![
            format!("{MAGIC} {VERSION}"),
            format!("game {}", tree::write(&data::write(&options.game()))),
            format!("players {}", self.players()),
            format!("names {}", names.join(" ")),
            format!("seed {}", self.seed),
            format!("options {}", tree::write(&data::write(&options))),
        ];
        if self.set_up {
            let mut position =
                data::write(&each!(&self.history, history => Position::from(history.start.to_data())));
            if let Value::Object(fields) = &mut position {
                fields.retain(|key, _| !HEADER_FIELDS.contains(&key.as_str()));
            }
            lines.push(format!("position {}", tree::write(&position)));
        }
        lines.push("moves".to_owned());
        lines.extend(self.moves().iter().map(Move::to_string));
        lines.extend(self.cut_short.map(|end| match end {
            CutShort::Resigned(seat) => format!("resign {seat}"),
            CutShort::Stopped => "stop".to_owned(),
        }));
        lines.push(format!("end {}\n", self.move_count()));
        lines.join("\n")
    }

    /// Opens a record, of this release or any earlier one.
    pub fn load(text: &str) -> Result<Game, Error> {
        if text.len() > Game::LARGEST_RECORD {
            return Err(Error::RecordTooLarge);
        }
        let mut words = Words::new(text);
        let game = match read_version(&mut words) {
            Ok(VERSION) => read_game(&mut words),
            Ok(newer) => return Err(Error::NewerRecord(newer)),
            Err(cause) => Err(cause),
        };
        game.map_err(|cause| Error::BadRecord { line: words.line(), cause })
    }
}

/// The fields of a position that the header already gives.
const HEADER_FIELDS: [&str; 3] = ["game", "players", "options"];

fn read_version(words: &mut Words) -> Result<u32, Invalid> {
    ensure!(
        words.next().is_some_and(|word| word == MAGIC),
        "a record starts with \"{MAGIC}\" and its version"
    );
    let version = words.number("the format version")?;
    ensure!(version > 0, "there is no format version 0");
    Ok(version)
}

fn read_game(words: &mut Words) -> Result<Game, Invalid> {
    let mut game = read_start(words)?;
    words.expect("moves")?;
    while !words.accept("end") {
        ensure!(words.peek().is_some(), "the record is cut off: it has no \"end\"");
        let played = if words.accept("resign") {
            game.resign(Seat(words.number("a seat")?))
        } else if words.accept("stop") {
            game.stop()
        } else {
            let mv = match game.history {
                AnyHistory::Blox(_) => Move::Blox(Notation::read(words)?),
                AnyHistory::BattleLine(_) => Move::BattleLine(Notation::read(words)?),
            };
            game.play(mv).map(drop)
        };
        played.map_err(as_cause)?;
    }
    let (stated, found): (usize, usize) = (words.number("the number of moves")?, game.move_count());
    ensure!(stated == found, "the record has {found} moves, but its end says {stated}");
    words.finish("the record")?;
    Ok(game)
}

fn read_start(words: &mut Words) -> Result<Game, Invalid> {
    words.expect("game")?;
    let game: GameName = data::read(words.word("the game")?.into())?;
    words.expect("players")?;
    let players: u8 = words.number("the number of players")?;
    // Dealing finds a wrong count now, while the line is still the one to blame.
    let plain = Setup { seed: Some(Seed(0)), ..Setup::of(players, Options::read(game, Value::Null)?) };
    Game::new(plain).map_err(as_cause)?;
    words.expect("names")?;
    let names = (0..players).map(|_| words.verbatim(name::read)).collect::<Result<Vec<String>, Invalid>>()?;
    words.expect("seed")?;
    let seed: Seed = words.value("the seed")?;
    words.expect("options")?;
    let options = Options::read(game, tree::read(words)?)?;
    if !words.accept("position") {
        return Game::new(Setup { players, options, names: Some(names), seed: Some(seed) }).map_err(as_cause);
    }
    let mut fields = data::object(tree::read(words)?, "the position")?;
    for (key, value) in
        HEADER_FIELDS.into_iter().zip([data::write(&game), players.into(), data::write(&options)])
    {
        ensure!(fields.insert(key.to_owned(), value).is_none(), "the position repeats \"{key}\"");
    }
    Game::from_named_position(&Position::read(fields.into())?, Some(names), seed).map_err(as_cause)
}

fn as_cause(error: Error) -> Invalid {
    invalid!("{error}")
}
