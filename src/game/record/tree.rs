//! Options and positions as words. It is JSON's data in a form where letter case and spacing mean nothing:
//! `{ key value … }`, `[ value … ]`, `( text of several words )`, and keys like `hand-size`.

use serde_json::{Map, Value};

use crate::rules::words::{Words, digits, excerpt};
use crate::rules::{Expected, Invalid, RecordError, require};

const MAX_DEPTH: usize = 8;

/// Writes a value. An object gets a line for each field.
pub fn write(value: &Value) -> String {
    match value {
        Value::Object(fields) => format!("{{{}\n}}", write_fields(fields, "\n  ")),
        other => write_inner(other),
    }
}

fn write_fields(fields: &Map<String, Value>, before_each: &str) -> String {
    let field = |(key, value): (&String, &Value)| {
        format!("{before_each}{} {}", kebab_case(key), write_inner(value))
    };
    fields.iter().map(field).collect()
}

fn write_inner(value: &Value) -> String {
    match value {
        Value::Object(fields) => format!("{{{} }}", write_fields(fields, " ")),
        Value::Array(items) => {
            let between = if items.iter().any(Value::is_object) {
                "\n    "
            } else {
                " "
            };
            let items: Vec<String> = items.iter().map(write_inner).collect();
            format!("[{}]", items.join(between))
        }
        Value::String(text) if text.contains('\n') => {
            format!("(\n    {}\n  )", text.replace('\n', "\n    "))
        }
        Value::String(text) if text.is_empty() => "()".to_owned(),
        Value::String(word) => word.clone(),
        Value::Number(_) | Value::Bool(_) | Value::Null => value.to_string(),
    }
}

/// Reads an object whose keys are among those of `known`. `check` sees each field as soon as it is read, so that
/// an error has that field's line.
pub fn read(
    words: &mut Words,
    known: &Map<String, Value>,
    check: impl Fn(&str, &Value) -> Result<(), Invalid>,
) -> Result<Map<String, Value>, Invalid> {
    words.expect("{")?;
    let mut fields = Map::new();
    while !words.accept("}") {
        let word = words.word(Expected::Word("}"))?;
        let Some(key) = known.keys().find(|key| kebab_case(key) == word) else {
            return Err(RecordError::UnknownKey(excerpt(&word)).into());
        };
        require(!fields.contains_key(key), RecordError::RepeatedKey(word))?;
        let value = read_value(words, 1)?;
        check(key, &value)?;
        fields.insert(key.clone(), value);
    }
    Ok(fields)
}

fn read_value(words: &mut Words, depth: usize) -> Result<Value, Invalid> {
    require(depth <= MAX_DEPTH, RecordError::TooDeep)?;
    let word = words.word(Expected::Value)?;
    match word.as_str() {
        "{" => read_object(words, depth),
        "[" => read_array(words, depth),
        "(" => read_text(words),
        "}" | "]" | ")" => Err(Expected::Value.but_found(&word)),
        "true" => Ok(true.into()),
        "false" => Ok(false.into()),
        "null" => Ok(Value::Null),
        _ => Ok(digits(&word).map_or(Value::String(word), Value::from)),
    }
}

fn read_object(words: &mut Words, depth: usize) -> Result<Value, Invalid> {
    let mut fields = Map::new();
    while !words.accept("}") {
        let key = words.word(Expected::Word("}"))?;
        require(
            !fields.contains_key(&key),
            RecordError::RepeatedKey(excerpt(&key)),
        )?;
        fields.insert(key, read_value(words, depth + 1)?);
    }
    Ok(fields.into())
}

fn read_array(words: &mut Words, depth: usize) -> Result<Value, Invalid> {
    let mut items = Vec::new();
    while !words.accept("]") {
        items.push(read_value(words, depth + 1)?);
    }
    Ok(items.into())
}

fn read_text(words: &mut Words) -> Result<Value, Invalid> {
    let mut parts = Vec::new();
    while !words.accept(")") {
        parts.push(words.word(Expected::Word(")"))?);
    }
    Ok(parts.join(" ").into())
}

/// A key as a record writes it: `hand-size` for `handSize`.
pub fn kebab_case(key: &str) -> String {
    let mut word = String::new();
    for c in key.chars() {
        if c.is_ascii_uppercase() {
            word.push('-');
        }
        word.push(c.to_ascii_lowercase());
    }
    word
}
