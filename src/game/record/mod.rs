//! A game as text. `docs/api.md` describes the format.

mod name;
mod tree;

use serde_json::{Map, Value};

use super::data::{self, GameName};
use super::setup::checked_names;
use super::{AnyHistory, CutShort, Error, Game, Move, Options, Position, Setup, each};
use crate::rules::words::{Words, digits};
use crate::rules::{Invalid, Notation, Rules, Seat, Seed, ensure, invalid};

const MAGIC: &str = "blox-battle-line";
const VERSION: u32 = 1;

impl Game {
    /// The most bytes in a record.
    pub(crate) const MAX_RECORD_BYTES: usize = 1_000_000;

    /// The game's record. It holds the deal, and so reveals the hands.
    pub fn save(&self) -> String {
        let options = self.options();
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
            let start = each!(&self.history, history => Position::from(history.start.to_data()));
            lines.push(format!(
                "position {}",
                tree::write(&position_fields(&start).into())
            ));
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
        if text.len() > Game::MAX_RECORD_BYTES {
            return Err(Error::RecordTooLarge);
        }
        let mut words = Words::new(text);
        let game = match read_version(&mut words) {
            Ok(VERSION) => read_game(&mut words),
            Ok(newer) => return Err(Error::NewerRecord(newer)),
            Err(cause) => Err(cause),
        };
        game.map_err(|cause| Error::BadRecord {
            line: words.line(),
            cause,
        })
    }
}

/// The fields of a position that the header already gives.
const HEADER_FIELDS: [&str; 3] = ["game", "players", "options"];

fn fields(value: Value) -> Map<String, Value> {
    data::object(value, "").unwrap_or_default()
}

fn position_fields(position: &Position) -> Map<String, Value> {
    let mut fields = fields(data::write(position));
    HEADER_FIELDS
        .iter()
        .for_each(|&key| drop(data::take(&mut fields, key)));
    fields
}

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
    let game = read_up_to_end(words).map_err(|cause| {
        // A cut leaves a word or a move half written, which is not what the reader needs to hear.
        let mut rest = words.clone();
        let is_last =
            rest.next().is_none_or(|word| digits(&word).is_none()) && rest.next().is_none();
        if is_last {
            invalid!("the record is cut off: it does not close with \"end\"")
        } else {
            cause
        }
    })?;
    let (stated, found): (usize, usize) = (words.number("the number of moves")?, game.move_count());
    ensure!(
        stated == found,
        "the record has {found} moves, but its end says {stated}"
    );
    words.finish("the record")?;
    Ok(game)
}

fn read_up_to_end(words: &mut Words) -> Result<Game, Invalid> {
    let mut game = read_start(words)?;
    words.expect("moves")?;
    while !words.accept("end") {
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
    Ok(game)
}

/// Checks each part as soon as it is read, while its line is still the one to blame.
fn read_start(words: &mut Words) -> Result<Game, Invalid> {
    words.expect("game")?;
    let game: GameName = data::read(words.word("the game")?.into())?;
    words.expect("players")?;
    let players: u8 = words.number("the number of players")?;
    let deal =
        |options: Options| Game::new(Setup::new(players, options).seed("")).map_err(as_cause);
    let defaults = Options::read(game, Value::Null)?;
    let model = deal(defaults)?.position();

    words.expect("names")?;
    let names = (0..players)
        .map(|_| words.verbatim(name::read))
        .collect::<Result<Vec<String>, Invalid>>()?;
    let names = Some(checked_names(Some(names), players)?);
    words.expect("seed")?;
    let seed: Seed = words.value("the seed")?;

    words.expect("options")?;
    let options = tree::read(words, &fields(data::write(&defaults)), &|option| {
        check_board_size(&option)?;
        deal(Options::read(game, option.into())?).map(drop)
    })?;
    if !words.accept("position") {
        let options = Options::read(game, options.into())?;
        return Game::new(Setup {
            players,
            options,
            names,
            seed: Some(seed),
        })
        .map_err(as_cause);
    }

    let header = [data::write(&game), players.into(), options.into()];
    let position = |mut fields: Map<String, Value>| {
        fields.extend(
            HEADER_FIELDS
                .map(str::to_owned)
                .into_iter()
                .zip(header.clone()),
        );
        Position::read(fields.into())
    };
    let fields = tree::read(words, &position_fields(&model), &|field| {
        position(field).map(drop)
    })?;
    Game::from_named_position(&position(fields)?, names, seed).map_err(as_cause)
}

/// A record's line breaks mean nothing, so its board has no rows to count.
fn check_board_size(options: &Map<String, Value>) -> Result<(), Invalid> {
    let Some(Value::String(board)) = options.get("board") else {
        return Ok(());
    };
    let count = Words::new(board).count();
    ensure!(count == 81, "the board has {count} fields, not 81");
    Ok(())
}

fn as_cause(error: Error) -> Invalid {
    invalid!("{error}")
}
