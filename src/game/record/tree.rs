//! Options and positions as words. It is JSON's data in a form where letter case and spacing mean nothing:
//! `{ key value … }`, `[ value … ]`, `( text of several words )`, and keys like `hand-size`.

use serde_json::{Map, Value};

use crate::rules::words::{Words, digits, quote};
use crate::rules::{Invalid, ensure, invalid};

const DEEPEST: usize = 8;

pub fn write(value: &Value) -> String {
    write_at(value, 0)
}

fn write_at(value: &Value, depth: usize) -> String {
    match value {
        Value::Object(fields) => {
            let (before, end) = if depth == 0 {
                ("\n  ", "\n}")
            } else {
                (" ", " }")
            };
            let field = |(key, value): (&String, &Value)| {
                format!("{before}{} {}", kebab_case(key), write_at(value, depth + 1))
            };
            format!("{{{}{end}", fields.iter().map(field).collect::<String>())
        }
        Value::Array(items) => {
            let between = if items.iter().any(Value::is_object) {
                "\n    "
            } else {
                " "
            };
            format!(
                "[{}]",
                items
                    .iter()
                    .map(|item| write_at(item, depth + 1))
                    .collect::<Vec<String>>()
                    .join(between)
            )
        }
        Value::String(text) if text.contains('\n') => {
            format!("(\n    {}\n  )", text.replace('\n', "\n    "))
        }
        Value::String(text) if text.is_empty() => "()".to_owned(),
        Value::String(word) => word.clone(),
        Value::Number(number) => number.as_u64().unwrap_or_default().to_string(),
        Value::Bool(truth) => truth.to_string(),
        Value::Null => "null".to_owned(),
    }
}

/// Reads an object that has every key of `model` and no other, so that a lost line is noticed. `check`
/// sees each field as it is read, while its line is still the one to blame.
pub fn read(
    words: &mut Words,
    model: &Map<String, Value>,
    check: &dyn Fn(Map<String, Value>) -> Result<(), Invalid>,
) -> Result<Map<String, Value>, Invalid> {
    words.expect("{")?;
    let mut fields = Map::new();
    while !words.accept("}") {
        let word = words.word("a closing }")?;
        let key = model.keys().find(|key| kebab_case(key) == word);
        let key = key.ok_or_else(|| invalid!("{} is not a key that belongs here", quote(&word)))?;
        ensure!(!fields.contains_key(key), "{} is given twice", quote(&word));
        let value = read_at(words, 1)?;
        ensure!(
            lines_of(&value) == lines_of(&model[key]),
            "{} has too few or too many entries",
            quote(&word)
        );
        let mut field = Map::new();
        field.insert(key.clone(), value.clone());
        check(field)?;
        fields.insert(key.clone(), value);
    }
    match model.keys().find(|&key| !fields.contains_key(key)) {
        Some(key) => Err(invalid!("{} is missing", quote(&kebab_case(key)))),
        None => Ok(fields),
    }
}

/// The length of a list of objects, which is written with a line for each.
fn lines_of(value: &Value) -> usize {
    value.as_array().map_or(0, |items| {
        items.iter().filter(|item| item.is_object()).count()
    })
}

fn read_at(words: &mut Words, depth: usize) -> Result<Value, Invalid> {
    ensure!(depth <= DEEPEST, "the brackets are nested too deeply");
    let word = words.word("a value")?;
    Ok(match word.as_str() {
        "{" => {
            let mut fields = Map::new();
            while !words.accept("}") {
                let key = words.word("a closing }")?;
                let repeated = fields
                    .insert(key.clone(), read_at(words, depth + 1)?)
                    .is_some();
                ensure!(!repeated, "{} is given twice", quote(&key));
            }
            fields.into()
        }
        "[" => {
            let mut items = Vec::new();
            while !words.accept("]") {
                items.push(read_at(words, depth + 1)?);
            }
            Value::Array(items)
        }
        "(" => {
            let mut parts = Vec::new();
            while !words.accept(")") {
                parts.push(words.word("a closing )")?);
            }
            parts.join(" ").into()
        }
        "}" | "]" | ")" => return Err(invalid!("expected a value, found {}", quote(&word))),
        "true" => true.into(),
        "false" => false.into(),
        "null" => Value::Null,
        _ => digits(&word).map_or(Value::String(word), Value::from),
    })
}

fn kebab_case(key: &str) -> String {
    let mut word = String::new();
    for c in key.chars() {
        word.extend(c.is_ascii_uppercase().then_some('-'));
        word.push(c.to_ascii_lowercase());
    }
    word
}
