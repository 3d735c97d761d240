//! The JavaScript face of [`crate::game`]. Every argument arrives as a `JsValue` and is checked here,
//! because wasm-bindgen would turn `NaN` or `1.9` into some integer without a word.

pub(crate) mod convert;

use serde::Deserialize;
use serde_json::{Map, Value};
use wasm_bindgen::prelude::*;

use crate::battle_line::Flag;
use crate::game::data::{object, read, read_at};
use crate::rules::{DataProblem, Expected, Invalid, MAX_MOVE_BYTES, TextError, require};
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
        let setup = plain(&setup)
            .and_then(Setup::read)
            .map_err(Error::BadSetup)?;
        crate::Game::new(setup).map(Game)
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
        let seed: Option<String> = argument(&seed, "seed")?;
        crate::Game::from_position(&position, seed.as_deref()).map(Game)
    }

    /// Opens a record.
    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "string")] record: JsValue,
    ) -> Result<Game, Error> {
        let record = text(&record, "record", crate::Game::MAX_RECORD_BYTES)?;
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
        let seat: Option<Seat> = argument(&seat, "seat")?;
        let from: Option<u32> = argument(&from, "from")?;
        Ok(to_js(&self.0.events(seat, from.unwrap_or(0) as usize)?))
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
        let count: u32 = argument(&count, "count")?;
        self.0.at(count as usize).map(Game)
    }

    /// Everything, hidden cards included.
    #[wasm_bindgen(unchecked_return_type = "Position")]
    pub fn position(&self) -> JsValue {
        to_js(&self.0.position())
    }

    /// The proof of a claimed Battle Line flag, as the table stood when it was claimed; `null` for an open flag.
    #[wasm_bindgen(unchecked_return_type = "Proof | null")]
    pub fn proof(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Flag")] flag: JsValue,
    ) -> Result<JsValue, Error> {
        let number: u8 = argument(&flag, "flag")?;
        let Some(flag) = Flag::new(number) else {
            return Err(Error::BadArgument(
                Expected::Flag.but_found(&number.to_string()),
            ));
        };
        Ok(to_js(&self.0.proof(flag)?))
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
        let (level, search) = read_suggest_options(&options).map_err(Error::BadArgument)?;
        Ok(self.0.suggest(level, &search)?.to_string())
    }

    /// The mover's best few moves, best first, each with the chance of winning the game after it.
    #[wasm_bindgen(unchecked_return_type = "Advice[]")]
    pub fn analyse(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "SearchOptions | null")] options: JsValue,
    ) -> Result<JsValue, Error> {
        let search = read_analyse_options(&options).map_err(Error::BadArgument)?;
        Ok(to_js(&self.0.analyse(&search)?))
    }
}

impl Game {
    fn read_move(&self, notation: &JsValue) -> Result<Move, Error> {
        let Some(notation) = text(notation, "move", MAX_MOVE_BYTES)? else {
            return Err(Error::BadNotation(
                TextError::MoveTooLong {
                    limit: MAX_MOVE_BYTES,
                }
                .into(),
            ));
        };
        self.0.parse_move(&notation)
    }
}

fn read_suggest_options(options: &JsValue) -> Result<(Level, Search), Invalid> {
    let mut fields = object("options", plain(options)?)?;
    let level = fields.remove("level");
    let search = read_search(fields)?;
    let level = level.ok_or_else(|| DataProblem::Missing.at("level"))?;
    Ok((read_at("level", level)?, search))
}

fn read_analyse_options(options: &JsValue) -> Result<Search, Invalid> {
    if options.is_null_or_undefined() {
        return Ok(Search::default());
    }
    let mut fields = object("options", plain(options)?)?;
    // An analysis is always Hard's. A level of `null` counts as left out, and any other is an unknown key.
    fields.retain(|key, value| key != "level" || !value.is_null());
    read_search(fields)
}

fn read_search(fields: Map<String, Value>) -> Result<Search, Invalid> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Fields {
        millis: Option<f64>,
        iterations: Option<u32>,
        seed: Option<String>,
    }
    let Fields {
        millis,
        iterations,
        seed,
    } = read(fields.into())?;
    require(
        millis.is_none_or(|millis| millis >= 0.0),
        DataProblem::Negative.at("millis"),
    )?;
    Ok(Search {
        millis,
        iterations,
        seed,
    })
}
