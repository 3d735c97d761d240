//! From a record to its game. Each part is checked as soon as it is read, so that an error has that part's line.

use serde_json::{Map, Value};

use super::{HEADER_FIELDS, MAGIC, VERSION, fields, mail, name, position_fields, tree};
use crate::game::data::{self, GameName};
use crate::game::setup::check_names;
use crate::game::{AnyHistory, Error, Game, Move, Options, Position, Refusal, Setup, each};
use crate::rules::words::{Words, digits, excerpt};
use crate::rules::{Expected, Invalid, Notation, RecordError, Seat, Seed, require};

impl Game {
    /// The most bytes in a record.
    pub(crate) const MAX_RECORD_BYTES: usize = 1_000_000;

    /// Opens a record, of this release or any earlier one. It may have a title or a signature, or be quoted in a mail.
    ///
    /// # Errors
    ///
    /// [`Error::BadRecord`] with the line of `text` that is wrong, [`Error::RecordTooLarge`], or
    /// [`Error::NewerRecord`].
    ///
    /// # Examples
    ///
    /// ```
    /// # use blox_battle_line::{Game, Setup};
    /// let record = Game::new(Setup::blox(3))?.save();
    /// let game = Game::load(&format!("Friday's game\n{record}"))?;
    /// assert_eq!(game.save(), record);
    /// # Ok::<(), blox_battle_line::Error>(())
    /// ```
    pub fn load(text: &str) -> Result<Game, Error> {
        require(text.len() <= Game::MAX_RECORD_BYTES, Error::RecordTooLarge)?;
        let unquoted = mail::unquote(text);
        let Some(mut words) = mail::skip_title(unquoted.as_deref().unwrap_or(text)) else {
            let cause = RecordError::NoHeader.into();
            return Err(Error::BadRecord { line: 1, cause });
        };
        let blame = |words: &Words, cause: Invalid| Error::BadRecord {
            line: words.line(),
            cause,
        };

        let version = read_version(&mut words).map_err(|cause| blame(&words, cause))?;
        require(version <= VERSION, Error::NewerRecord(version))?;
        let game = read_game(&mut words).map_err(|cause| blame(&words, cause))?;
        words.accept(mail::CODE_FENCE);
        // Below a quoted record, the rest of the mail goes on.
        if unquoted.is_none()
            && let Some(extra) = stray_word(&mut words, &game)
        {
            return Err(blame(&words, RecordError::AfterEnd(excerpt(&extra)).into()));
        }
        Ok(game)
    }
}

/// A word after the end that cannot be part of a signature: it is on the same line, or begins a move or a record.
fn stray_word(words: &mut Words, game: &Game) -> Option<String> {
    let last_line = words.line();
    let is_move = read_move(&mut words.clone(), game).is_ok();
    let first = words.next()?;
    if is_move || first == MAGIC || words.line() == last_line {
        return Some(first);
    }
    words.find(|word| word == MAGIC)
}

fn read_version(words: &mut Words) -> Result<u32, Invalid> {
    words.expect(MAGIC)?;
    let version = words.number(Expected::Version)?;
    require(version > 0, RecordError::VersionZero)?;
    Ok(version)
}

fn read_game(words: &mut Words) -> Result<Game, Invalid> {
    let played = read_start(words).and_then(|game| read_moves(words, game));
    let game = match played {
        // A cut leaves a word or a move half written, and the error for that would hide the cause.
        Err(_) if is_at_cut(words.clone()) => return Err(RecordError::CutOff.into()),
        played => played?,
    };
    let stated: usize = words.number(Expected::MoveCount)?;
    let found = game.move_count();
    require(stated == found, RecordError::MoveCount { found, stated })?;
    Ok(game)
}

/// Whether too little is left for the text to close with `end` and a number.
fn is_at_cut(mut rest: Words) -> bool {
    let has_number = rest.next().is_some_and(|word| digits(&word).is_some());
    !has_number && rest.next().is_none()
}

/// Reads all that stands before the moves.
fn read_start(words: &mut Words) -> Result<Game, Invalid> {
    words.expect("game")?;
    let word = words.word(Expected::Game)?;
    let game: GameName =
        data::read(word.as_str().into()).map_err(|_| Expected::Game.but_found(&word))?;

    words.expect("players")?;
    let players: u8 = words.number(Expected::Players)?;
    let plain_deal = trial_deal(players, Options::defaults(game))?;

    words.expect("names")?;
    let names = (0..players)
        .map(|_| words.verbatim(name::read))
        .collect::<Result<Vec<String>, Invalid>>()?;
    check_names(&names, players)?;

    words.expect("seed")?;
    let seed: Seed = words.value(Expected::Seed)?;

    words.expect("options")?;
    let options = read_options(words, game, players)?;

    let start = if words.accept("position") {
        let position = read_position(words, &plain_deal.position(), options)?;
        Game::from_named_position(&position, Some(names), seed)
    } else {
        Game::new(Setup {
            players,
            options,
            names: Some(names),
            seed: Some(seed),
        })
    };
    start.map_err(cause_of)
}

/// A deal that is made only to check the players and options.
fn trial_deal(players: u8, options: Options) -> Result<Game, Invalid> {
    Game::new(Setup::new(players, options).seed("")).map_err(cause_of)
}

/// An option that is left out takes its default.
fn read_options(words: &mut Words, game: GameName, players: u8) -> Result<Options, Invalid> {
    let known = fields(&Options::defaults(game));
    let given = tree::read(words, &known, |key, value| {
        let alone = Options::read(game, Value::from_iter([(key, value.clone())]))?;
        trial_deal(players, alone)?;
        Ok(())
    })?;
    Options::read(game, given.into())
}

/// Reads every field that `model` has. None may be left out, so that a lost line is noticed.
fn read_position(
    words: &mut Words,
    model: &Position,
    options: Options,
) -> Result<Position, Invalid> {
    let mut header = fields(model);
    header.retain(|key, _| HEADER_FIELDS.contains(&key.as_str()));
    header.insert("options".to_owned(), data::write(&options));
    let with_header = |mut given: Map<String, Value>| {
        given.extend(header.clone());
        Position::read(given.into())
    };

    let known = position_fields(model);
    let given = tree::read(words, &known, |key, value| {
        let alone = with_header(Map::from_iter([(key.to_owned(), value.clone())]))?;
        if let (Position::BattleLine(data), "flags") = (alone, key) {
            require(
                data.flags.len() == 9,
                RecordError::FlagCount(data.flags.len()),
            )?;
        }
        Ok(())
    })?;
    if let Some(key) = known.keys().find(|&key| !given.contains_key(key)) {
        return Err(RecordError::MissingKey(tree::kebab_case(key)).into());
    }
    with_header(given)
}

/// Plays the moves, and reads up to and including the word `end`.
fn read_moves(words: &mut Words, mut game: Game) -> Result<Game, Invalid> {
    words.expect("moves")?;
    while !words.accept("end") {
        if words.accept("resign") {
            let seat = Seat(words.number(Expected::Seat)?);
            game.resign(seat).map_err(cause_of)?;
        } else if words.accept("stop") {
            game.stop().map_err(cause_of)?;
        } else if words.accept("deal") {
            let (pack, cards) = each!(&game.history, history => history.read_deal(words))?;
            game.arrange(pack, cards)?;
        } else if words.accept("shuffle") {
            let order = each!(&game.history, history => history.read_cards(words))?;
            let mv = read_move(words, &game)?;
            game.play_shuffling(mv, order).map_err(cause_of)?;
        } else {
            let mv = read_move(words, &game)?;
            game.play(mv).map_err(cause_of)?;
        }
    }
    Ok(game)
}

fn read_move(words: &mut Words, game: &Game) -> Result<Move, Invalid> {
    Ok(match game.history {
        AnyHistory::Blox(_) => Move::Blox(Notation::read(words)?),
        AnyHistory::BattleLine(_) => Move::BattleLine(Notation::read(words)?),
    })
}

/// The error of a call that a record led to, as a fault of that record.
fn cause_of(error: Error) -> Invalid {
    match error {
        Error::BadSetup(cause) | Error::BadPosition(cause) | Error::BadArgument(cause) => cause,
        Error::GameOver => RecordError::GameOver.into(),
        Error::IllegalMove {
            mv: Move::Blox(mv),
            refusal: Refusal::Blox(refusal),
        } => RecordError::IllegalBloxMove { mv, refusal }.into(),
        Error::IllegalMove {
            mv: Move::BattleLine(mv),
            refusal: Refusal::BattleLine(refusal),
        } => RecordError::IllegalBattleLineMove { mv, refusal }.into(),
        other => unreachable!("a seeded game and a parsed move cannot fail so: {other}"),
    }
}
