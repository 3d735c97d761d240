//! Calls by name, for what web-sys lacks and for what a browser may lack.

use js_sys::{Array, Function, JSON, Promise, Reflect};
use serde_json::Value;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::api::convert::{plain, to_js};
pub(crate) use crate::game::now;

pub type Outcome = Result<JsValue, JsValue>;

/// `undefined` if it cannot be read.
pub fn get(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap_or_default()
}

pub fn set(object: &JsValue, key: &str, value: &JsValue) {
    drop(Reflect::set(object, &key.into(), value));
}

pub fn global(key: &str) -> JsValue {
    get(&js_sys::global(), key)
}

pub fn number(object: &JsValue, key: &str) -> f32 {
    get(object, key).as_f64().unwrap_or_default() as f32
}

pub fn text(object: &JsValue, key: &str) -> String {
    get(object, key).as_string().unwrap_or_default()
}

pub fn call(object: &JsValue, method: &str, arguments: &[JsValue]) -> Outcome {
    Reflect::apply(
        &get(object, method).dyn_into::<Function>()?,
        object,
        &arguments.iter().collect::<Array>(),
    )
}

pub fn construct(class: &str, arguments: &[JsValue]) -> Outcome {
    Reflect::construct(
        &global(class).dyn_into::<Function>()?,
        &arguments.iter().collect::<Array>(),
    )
}

/// Calls a method, and waits for its promise.
pub async fn ask(object: &JsValue, method: &str, arguments: &[JsValue]) -> Outcome {
    JsFuture::from(Promise::resolve(&call(object, method, arguments)?)).await
}

/// The browser's own JSON spares the download a parser.
pub fn parse(json: &str) -> Value {
    JSON::parse(json)
        .ok()
        .and_then(|value| plain(&value).ok())
        .unwrap_or_default()
}

pub fn print(value: &Value) -> String {
    JSON::stringify(&to_js(value))
        .map(String::from)
        .unwrap_or_default()
}

/// An object of options, from JSON that is known to be right.
pub fn options(json: &str) -> JsValue {
    JSON::parse(json).unwrap_or_default()
}
