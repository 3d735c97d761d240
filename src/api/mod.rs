//! The JavaScript face of [`crate::game`]. Every argument arrives as a `JsValue` and is checked here,
//! because wasm-bindgen would turn `NaN` or `1.9` into some integer without a word.

pub(crate) mod convert;

use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::game::data::{object, read};
use crate::rules::{Invalid, ensure, invalid};
use crate::{Error, Level, Move, Position, Search, Seat, Setup};
use convert::{argument, plain, text, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// A game of Blox or Battle Line. A call that throws a `GameError` leaves it as it was.
#[wasm_bindgen]
pub struct Game(crate::Game);

#[wasm_bindgen]
impl Game {
    /// A fresh deal.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Setup")] setup: JsValue,
    ) -> Result<Game, Error> {
        crate::Game::new(
            plain(&setup)
                .and_then(Setup::read)
                .map_err(Error::BadSetup)?,
        )
        .map(Game)
    }

    /// A game from a position, taken as it stands. `seed` shuffles what the position leaves out.
    #[wasm_bindgen(js_name = fromPosition)]
    pub fn from_position(
        #[wasm_bindgen(unchecked_param_type = "PositionInput")] position: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string | null")] seed: JsValue,
    ) -> Result<Game, Error> {
        let position = plain(&position)
            .and_then(Position::read)
            .map_err(Error::BadPosition)?;
        crate::Game::from_position(
            &position,
            argument::<Option<String>>(&seed, "seed")?.as_deref(),
        )
        .map(Game)
    }

    /// Opens a record.
    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
    ) -> Result<Game, Error> {
        let record = text(&record, "a record", crate::Game::MAX_RECORD_BYTES)?;
        crate::Game::load(&record.ok_or(Error::RecordTooLarge)?).map(Game)
    }

    /// The game's record. It reveals the hands.
    pub fn save(&self) -> String {
        self.0.save()
    }

    /// The seat to move, or `null` when the game is over.
    #[wasm_bindgen(unchecked_return_type = "Seat | null")]
    pub fn turn(&self) -> JsValue {
        to_js(&self.0.turn())
    }

    /// Every legal move, once each.
    #[wasm_bindgen(js_name = legalMoves, unchecked_return_type = "string[]")]
    pub fn legal_moves(&self) -> JsValue {
        to_js(&self.0.legal_moves())
    }

    /// What a move would cost, score and claim, with nothing played or drawn.
    #[wasm_bindgen(unchecked_return_type = "Preview")]
    pub fn preview(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] notation: JsValue,
    ) -> Result<JsValue, Error> {
        Ok(to_js(&self.0.preview(self.read_move(&notation)?)?))
    }

    /// Plays a move, and returns what an onlooker saw.
    #[wasm_bindgen(unchecked_return_type = "GameEvent[]")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] notation: JsValue,
    ) -> Result<JsValue, Error> {
        Ok(to_js(&self.0.play(self.read_move(&notation)?)?))
    }

    /// What a seat may know; with no seat, an onlooker.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Seat | null")] seat: JsValue,
    ) -> Result<JsValue, Error> {
        Ok(to_js(&self.0.view(argument(&seat, "seat")?)?))
    }

    /// What a seat, or an onlooker, saw from move number `from` on. Moves are numbered from 0.
    #[wasm_bindgen(unchecked_return_type = "GameEvent[]")]
    pub fn events(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Seat | null")] seat: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number | null")] from: JsValue,
    ) -> Result<JsValue, Error> {
        let from: Option<u32> = argument(&from, "from")?;
        Ok(to_js(&self.0.events(
            argument(&seat, "seat")?,
            from.unwrap_or(0) as usize,
        )?))
    }

    /// The moves so far.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn moves(&self) -> JsValue {
        to_js(&self.0.moves())
    }

    /// A copy of the game after `count` of its moves.
    pub fn at(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] count: JsValue,
    ) -> Result<Game, Error> {
        self.0
            .at(argument::<u32>(&count, "the number of moves")? as usize)
            .map(Game)
    }

    /// Everything, hidden cards included.
    #[wasm_bindgen(unchecked_return_type = "Position")]
    pub fn position(&self) -> JsValue {
        // By way of plain data, as for a record, so that the download holds one writer of positions.
        to_js(&crate::game::data::write(&self.0.position()))
    }

    /// The result, or `null` while the game goes on.
    #[wasm_bindgen(unchecked_return_type = "Outcome | null")]
    pub fn result(&self) -> JsValue {
        to_js(&self.0.result())
    }

    /// Takes back the last move, or a resignation or stop. Returns `false` if there is none.
    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// Ends the game with a seat giving up. The best placed of the others win.
    pub fn resign(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Seat")] seat: JsValue,
    ) -> Result<(), Error> {
        self.0.resign(argument::<Seat>(&seat, "seat")?)
    }

    /// Ends the game by agreement, with no winner.
    pub fn stop(&mut self) -> Result<(), Error> {
        self.0.stop()
    }

    /// A computer player's move, from the mover's view alone.
    pub fn suggest(
        &self,
        #[wasm_bindgen(unchecked_param_type = "SuggestOptions")] options: JsValue,
    ) -> Result<String, Error> {
        let (level, search) = read_search(&options).map_err(Error::BadArgument)?;
        let level = level.ok_or_else(|| Error::BadArgument(invalid!("\"level\" is missing")))?;
        Ok(self.0.suggest(level, &search)?.to_string())
    }

    /// The mover's best few moves, best first, each with the chance of winning the game after it.
    #[wasm_bindgen(unchecked_return_type = "Advice[]")]
    pub fn analyse(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "SearchOptions | null")] options: JsValue,
    ) -> Result<JsValue, Error> {
        let given = (!options.is_null_or_undefined()).then(|| read_search(&options));
        match given
            .transpose()
            .map_err(Error::BadArgument)?
            .unwrap_or_default()
        {
            (None, search) => Ok(to_js(&self.0.analyse(&search)?)),
            _ => Err(Error::BadArgument(invalid!(
                "unknown key \"level\": an analysis is always Hard's"
            ))),
        }
    }
}

impl Game {
    fn read_move(&self, notation: &JsValue) -> Result<Move, Error> {
        const LONGEST: usize = 1000;
        let too_long = || Error::BadNotation(invalid!("a move has at most {LONGEST} bytes"));
        self.0
            .parse_move(&text(notation, "a move", LONGEST)?.ok_or_else(too_long)?)
    }
}

fn read_search(options: &JsValue) -> Result<(Option<Level>, Search), Invalid> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Data {
        level: Option<Level>,
        millis: Option<f64>,
        iterations: Option<u32>,
        seed: Option<String>,
    }
    let Data {
        level,
        millis,
        iterations,
        seed,
    } = read(object(plain(options)?, "the options")?.into())?;
    ensure!(
        millis.is_none_or(|millis| millis >= 0.0),
        "millis cannot be negative"
    );
    Ok((
        level,
        Search {
            millis,
            iterations,
            seed,
        },
    ))
}
