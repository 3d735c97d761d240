//! Values and errors across the border to JavaScript.

use js_sys::{Array, JsString, Number, Object, Reflect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use wasm_bindgen::prelude::*;

use crate::Error;
use crate::game::data::read_at;
use crate::rules::words::excerpt;
use crate::rules::{DataProblem, Invalid, require};

const MAX_DEPTH: usize = 8;
/// The most values, and the most characters, in one argument.
const MAX_VALUES: usize = 10_000;
const MAX_CHARACTERS: usize = 1_000_000;

/// Plain objects, arrays and `null`: no `Map`, no `undefined`.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value
        .serialize(&serde_wasm_bindgen::Serializer::json_compatible())
        .expect("the crate's types are all plain data")
}

/// Reads one argument, which `name` names in an error.
pub fn argument<T: DeserializeOwned>(value: &JsValue, name: &str) -> Result<T, Error> {
    plain_at(name, value)
        .and_then(|value| read_at(name, value))
        .map_err(Error::BadArgument)
}

/// A string argument, or `None`, without copying it, if it is longer than `limit`.
pub fn text(value: &JsValue, name: &str, limit: usize) -> Result<Option<String>, Error> {
    let Some(string) = value.dyn_ref::<JsString>() else {
        return Err(Error::BadArgument(DataProblem::NotAString.at(name)));
    };
    Ok((string.length() as usize <= limit).then(|| string.into()))
}

/// Copies a value that JSON could hold.
///
/// serde-wasm-bindgen is not used for this: it lets misspelt keys pass, and has no limit to stop it on a value that
/// holds itself.
pub fn plain(value: &JsValue) -> Result<Value, Invalid> {
    plain_at("", value)
}

/// Copies a value that is known as `name`, with which the path of an error then begins.
fn plain_at(name: &str, value: &JsValue) -> Result<Value, Invalid> {
    let mut copier = Copier::default();
    copier.copy(value).map_err(|problem| {
        let path = format!("{name}{}", copier.path.concat());
        problem.at(path.trim_start_matches('.'))
    })
}

#[derive(Default)]
struct Copier {
    values: usize,
    characters: usize,
    /// The steps to the value being copied, such as `.flags` and `[2]`. An error leaves them in place.
    path: Vec<String>,
}

impl Copier {
    fn copy(&mut self, value: &JsValue) -> Result<Value, DataProblem> {
        self.values += 1;
        require(
            self.values <= MAX_VALUES,
            DataProblem::TooManyValues { limit: MAX_VALUES },
        )?;
        require(self.path.len() <= MAX_DEPTH, DataProblem::TooDeep)?;
        if value.is_null_or_undefined() {
            Ok(Value::Null)
        } else if let Some(truth) = value.as_bool() {
            Ok(truth.into())
        } else if let Some(number) = value.as_f64() {
            require(number.is_finite(), DataProblem::NotFinite)?;
            let is_whole = Number::is_safe_integer(value);
            Ok(if is_whole {
                (number as i64).into()
            } else {
                number.into()
            })
        } else if let Some(string) = value.dyn_ref::<JsString>() {
            self.string(string).map(Value::String)
        } else if is_array(value).map_err(|_| DataProblem::Unreadable)? {
            self.array(value)
        } else if is_plain_object(value) {
            self.object(value)
        } else {
            Err(DataProblem::NotPlain)
        }
    }

    fn array(&mut self, array: &JsValue) -> Result<Value, DataProblem> {
        let length = get(array, &"length".into())?
            .as_f64()
            .ok_or(DataProblem::NotPlain)?;
        let mut items = Vec::new();
        for index in 0..length as u32 {
            self.path.push(format!("[{index}]"));
            items.push(self.copy(&get(array, &index.into())?)?);
            self.path.pop();
        }
        Ok(items.into())
    }

    fn object(&mut self, object: &JsValue) -> Result<Value, DataProblem> {
        let mut fields = Map::new();
        for key in keys(object).map_err(|_| DataProblem::Unreadable)? {
            let name = self.string(key.unchecked_ref())?;
            self.path.push(format!(".{}", excerpt(&name)));
            let member = get(object, &key)?;
            // A key that is set to `undefined` counts as left out, as in TypeScript.
            if !member.is_undefined() {
                fields.insert(name, self.copy(&member)?);
            }
            self.path.pop();
        }
        Ok(fields.into())
    }

    fn string(&mut self, string: &JsString) -> Result<String, DataProblem> {
        self.characters += string.length() as usize;
        require(
            self.characters <= MAX_CHARACTERS,
            DataProblem::TooManyCharacters {
                limit: MAX_CHARACTERS,
            },
        )?;
        Ok(string.into())
    }
}

fn get(parent: &JsValue, key: &JsValue) -> Result<JsValue, DataProblem> {
    Reflect::get(parent, key).map_err(|_| DataProblem::Unreadable)
}

/// A `Map` or a `Date` has no keys of its own, and would pass for an empty object.
fn is_plain_object(value: &JsValue) -> bool {
    value.is_object() && type_tag(value).is_ok_and(|tag| tag == "[object Object]")
}

// js-sys binds these without `catch`, and an exception that flew through Rust would leave the game borrowed.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn is_array(value: &JsValue) -> Result<bool, JsValue>;

    #[wasm_bindgen(catch, js_namespace = Object)]
    fn keys(value: &JsValue) -> Result<Array, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["Object", "prototype", "toString"], js_name = call)]
    fn type_tag(value: &JsValue) -> Result<String, JsValue>;
}

/// An `Error` with a `code`, and the details that the kind of error has.
impl From<Error> for JsValue {
    fn from(error: Error) -> JsValue {
        let thrown = js_sys::Error::new(&error.to_string());
        thrown.set_name("GameError");
        let set = |key: &str, value: JsValue| {
            Reflect::set(&thrown, &key.into(), &value).expect("a new error takes any property");
        };
        set("code", error.code().into());
        match error {
            Error::IllegalMove { refusal, .. } => {
                Object::assign(&thrown, to_js(&refusal).unchecked_ref());
            }
            Error::BadPosition(Invalid::BloxPosition(faults)) => set("faults", to_js(&faults)),
            Error::BadPosition(Invalid::BattleLinePosition(faults)) => {
                set("faults", to_js(&faults))
            }
            Error::BadRecord { line, .. } => set("line", (line as u32).into()),
            _ => {}
        }
        thrown.into()
    }
}
