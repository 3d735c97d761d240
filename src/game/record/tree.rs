//! Options and positions as words. It is JSON's data in a form where letter case and spacing mean nothing:
//! `{ key value … }`, `[ value … ]`, `( text of several words )`, and keys like `hand-size`.

use serde_json::{Map, Value};

use crate::rules::words::{Words, digits, quote};
use crate::rules::{Invalid, ensure};

const DEEPEST: usize = 8;

pub fn write(value: &Value) -> String {
    write_at(value, 0)
}

fn write_at(value: &Value, depth: usize) -> String {
    match value {
        Value::Object(fields) => {
            let (before, end) = if depth == 0 { ("\n  ", "\n}") } else { (" ", " }") };
            let field = |(key, value): (&String, &Value)| {
                format!("{before}{} {}", kebab_case(key), write_at(value, depth + 1))
            };
            format!("{{{}{end}", fields.iter().map(field).collect::<String>())
        }
        Value::Array(items) => {
            let between = if items.iter().any(Value::is_object) { "\n    " } else { " " };
            format!(
                "[{}]",
                items.iter().map(|item| write_at(item, depth + 1)).collect::<Vec<String>>().join(between)
            )
        }
        Value::String(text) if text.contains('\n') => format!("(\n    {}\n  )", text.replace('\n', "\n    ")),
        Value::String(text) if text.is_empty() => "()".to_owned(),
        Value::String(word) => word.clone(),
        Value::Number(number) => number.as_u64().unwrap_or_default().to_string(),
        Value::Bool(truth) => truth.to_string(),
        Value::Null => "null".to_owned(),
    }
}

pub fn read(words: &mut Words) -> Result<Value, Invalid> {
    read_at(words, 0)
}

fn read_at(words: &mut Words, depth: usize) -> Result<Value, Invalid> {
    ensure!(depth <= DEEPEST, "the brackets are nested too deeply");
    let word = words.word("a value")?;
    Ok(match word.as_str() {
        "{" => {
            let mut fields = Map::new();
            while !words.accept("}") {
                let key = words.word("a closing }")?;
                let repeated = fields.insert(camel_case(&key), read_at(words, depth + 1)?).is_some();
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

fn camel_case(word: &str) -> String {
    let (mut key, mut capital) = (String::new(), false);
    for c in word.chars() {
        if c != '-' {
            key.push(if capital { c.to_ascii_uppercase() } else { c });
        }
        capital = c == '-';
    }
    key
}
