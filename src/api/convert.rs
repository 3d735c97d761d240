//! Values and errors across the border to JavaScript.

use js_sys::{Array, JsString, Number, Object, Reflect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use wasm_bindgen::prelude::*;

use crate::Error;
use crate::game::data::read;
use crate::rules::words::clip;
use crate::rules::{Invalid, ensure, invalid};

const DEEPEST: usize = 8;
/// The most values, and the most characters, in one argument.
const MOST_VALUES: usize = 10_000;
const MOST_CHARACTERS: usize = 1_000_000;

/// Plain objects, arrays and `null`: no `Map`, no `undefined`.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value
        .serialize(&serde_wasm_bindgen::Serializer::json_compatible())
        .unwrap_or_else(|_| unreachable!("the crate's types are all plain data"))
}

/// Reads one argument, which `name` names in an error.
pub fn argument<T: DeserializeOwned>(value: &JsValue, name: &str) -> Result<T, Error> {
    plain(value)
        .and_then(read)
        .map_err(|cause| Error::BadArgument(invalid!("{name}: {cause}")))
}

/// A string argument, or `None`, without copying it, if it is longer than `longest`.
pub fn text(value: &JsValue, what: &str, longest: usize) -> Result<Option<String>, Error> {
    let string = value
        .dyn_ref::<JsString>()
        .ok_or_else(|| Error::BadArgument(invalid!("{what} must be a string")))?;
    Ok((string.length() as usize <= longest).then(|| string.into()))
}

/// Copies a value that JSON could hold. serde-wasm-bindgen is not used for this: it lets misspelt keys
/// pass, and has no limit to stop it on a value that holds itself.
pub fn plain(value: &JsValue) -> Result<Value, Invalid> {
    Copier {
        values: 0,
        characters: 0,
    }
    .copy(value, 0)
}

struct Copier {
    values: usize,
    characters: usize,
}

impl Copier {
    fn copy(&mut self, value: &JsValue, depth: usize) -> Result<Value, Invalid> {
        self.values += 1;
        ensure!(
            self.values <= MOST_VALUES,
            "there are more than {MOST_VALUES} values"
        );
        ensure!(
            depth <= DEEPEST,
            "the value is nested too deeply, or holds itself"
        );
        if value.is_null_or_undefined() {
            Ok(Value::Null)
        } else if let Some(truth) = value.as_bool() {
            Ok(truth.into())
        } else if let Some(number) = value.as_f64() {
            let whole = Number::is_safe_integer(value).then(|| (number as i64).into());
            whole
                .or(serde_json::Number::from_f64(number))
                .map(Value::Number)
                .ok_or_else(|| invalid!("expected a finite number, found NaN or Infinity"))
        } else if let Some(string) = value.dyn_ref::<JsString>() {
            self.string(string).map(Value::String)
        } else if is_array(value).unwrap_or(false) {
            let length = get(value, &"length".into())?.as_f64().unwrap_or(0.0) as u32;
            (0..length)
                .map(|index| self.member(value, &index.into(), &index.to_string(), depth))
                .collect()
        } else {
            ensure!(
                is_plain_object(value),
                "expected plain data: an object, an array, a string, a number or a boolean"
            );
            self.object(value, depth)
        }
    }

    fn object(&mut self, value: &JsValue, depth: usize) -> Result<Value, Invalid> {
        let mut fields = Map::new();
        for key in keys(value)
            .map_err(|_| invalid!("an object's keys cannot be read"))?
            .iter()
        {
            // A key that is set to `undefined` counts as left out, as in TypeScript.
            if !get(value, &key)?.is_undefined() {
                let name = self.string(key.unchecked_ref())?;
                let member = self.member(value, &key, &name, depth)?;
                fields.insert(name, member);
            }
        }
        Ok(fields.into())
    }

    fn member(
        &mut self,
        parent: &JsValue,
        key: &JsValue,
        name: &str,
        depth: usize,
    ) -> Result<Value, Invalid> {
        let copy = get(parent, key).and_then(|member| self.copy(&member, depth + 1));
        copy.map_err(|cause| invalid!("{}: {cause}", clip(name, 40)))
    }

    fn string(&mut self, string: &JsString) -> Result<String, Invalid> {
        self.characters += string.length() as usize;
        ensure!(
            self.characters <= MOST_CHARACTERS,
            "there are more than {MOST_CHARACTERS} characters"
        );
        Ok(string.into())
    }
}

fn get(parent: &JsValue, key: &JsValue) -> Result<JsValue, Invalid> {
    Reflect::get(parent, key).map_err(|_| invalid!("a property threw when it was read"))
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
        // Setting a property of a fresh error cannot fail.
        let set = |key: &str, value: JsValue| drop(Reflect::set(&thrown, &key.into(), &value));
        set("code", error.code().into());
        match error {
            Error::IllegalMove { refusal, .. } => {
                drop(Object::assign(&thrown, to_js(&refusal).unchecked_ref()))
            }
            Error::BadRecord { line, .. } => set("line", (line as u32).into()),
            _ => {}
        }
        thrown.into()
    }
}
