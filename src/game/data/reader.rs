//! Deserialises from a [`Value`], in place of serde_json's own reader. That one takes a list for a struct,
//! speaks of Rust's types, does not say where a fault lies, and makes a far larger download.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, Expected, Unexpected, Visitor};
use serde::forward_to_deserialize_any;
use serde_json::{Map, Value, map};

use crate::rules::words::{clip, fold, quote};

/// Why a value cannot be read. It is boxed because derived code moves it about at every field.
#[derive(Debug)]
pub struct Fault(Box<Details>);

#[derive(Debug)]
struct Details {
    /// Such as `flags[2].sides`.
    path: String,
    cause: String,
}

impl Fault {
    #[inline(never)]
    fn new(cause: fmt::Arguments) -> Fault {
        Fault(Box::new(Details {
            path: String::new(),
            cause: cause.to_string(),
        }))
    }

    #[inline(never)]
    fn given_twice(key: &str) -> Fault {
        Fault::new(format_args!("{} is given twice", quote(key)))
    }

    #[inline(never)]
    fn under(mut self, step: fmt::Arguments) -> Fault {
        self.0.path = format!("{step}{}", self.0.path);
        self
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0.path.trim_start_matches('.') {
            "" => f.write_str(&self.0.cause),
            path => write!(f, "{path}: {}", self.0.cause),
        }
    }
}

impl std::error::Error for Fault {}

impl de::Error for Fault {
    fn custom<T: fmt::Display>(cause: T) -> Fault {
        Fault::new(format_args!("{cause}"))
    }

    fn invalid_type(found: Unexpected, expected: &dyn Expected) -> Fault {
        let found = match found {
            Unexpected::Bool(truth) => truth.to_string(),
            Unexpected::Unsigned(number) => number.to_string(),
            Unexpected::Signed(number) => number.to_string(),
            Unexpected::Str(text) => quote(text),
            Unexpected::Float(number) if number.fract() == 0.0 => "a huge number".to_owned(),
            Unexpected::Float(_) => "a fraction".to_owned(),
            Unexpected::Unit => "null".to_owned(),
            Unexpected::Seq => "an array".to_owned(),
            _ => "an object".to_owned(),
        };
        Fault::new(format_args!("expected {expected}, found {found}"))
    }

    fn invalid_value(found: Unexpected, expected: &dyn Expected) -> Fault {
        Fault::invalid_type(found, expected)
    }

    fn unknown_variant(found: &str, known: &'static [&'static str]) -> Fault {
        Fault::invalid_type(Unexpected::Str(found), &one_of(known).as_str())
    }

    fn unknown_field(found: &str, known: &'static [&'static str]) -> Fault {
        Fault::new(format_args!(
            "unknown key {}: expected {}",
            quote(found),
            one_of(known)
        ))
    }

    fn duplicate_field(key: &'static str) -> Fault {
        Fault::given_twice(key)
    }

    fn missing_field(key: &'static str) -> Fault {
        Fault::new(format_args!("{} is missing", quote(key)))
    }
}

fn one_of(words: &[&str]) -> String {
    format!(
        "one of {}",
        words
            .iter()
            .map(|word| quote(word))
            .collect::<Vec<String>>()
            .join(", ")
    )
}

#[derive(Clone, Copy)]
pub struct Reader<'a>(pub &'a Value);

// The checks are not generic, so that the download holds each of them once.
impl<'a> Reader<'a> {
    fn is_not(self, expected: &str) -> Fault {
        let found = match self.0 {
            Value::Null => Unexpected::Unit,
            Value::Bool(truth) => Unexpected::Bool(*truth),
            Value::Number(number) => (number.as_i64().map(Unexpected::Signed))
                .unwrap_or(Unexpected::Float(number.as_f64().unwrap_or_default())),
            Value::String(text) => Unexpected::Str(text),
            Value::Array(_) => Unexpected::Seq,
            Value::Object(_) => Unexpected::Map,
        };
        de::Error::invalid_type(found, &expected)
    }

    fn whole(self, most: u32) -> Result<u32, Fault> {
        let number = self.0.as_u64().filter(|&number| number <= most.into());
        number.map(|number| number as u32).ok_or_else(|| {
            let too_large = self.0.as_u64().is_some();
            self.is_not(if too_large {
                "a smaller number"
            } else {
                "a whole number, 0 or more"
            })
        })
    }

    fn text(self) -> Result<&'a str, Fault> {
        self.0.as_str().ok_or_else(|| self.is_not("a string"))
    }

    fn items(self) -> Result<Items<'a>, Fault> {
        Ok(Items {
            items: self.0.as_array().ok_or_else(|| self.is_not("an array"))?,
            next: 0,
        })
    }

    fn fields(self) -> Result<Fields<'a>, Fault> {
        let fields = self.0.as_object().ok_or_else(|| self.is_not("an object"))?;
        Ok(Fields {
            rest: fields.iter(),
            key: "",
            value: &Value::Null,
        })
    }

    /// The fields of a map, in which `c3` and `C3` would be one key and the second would hide the first.
    fn distinct_fields(self) -> Result<Fields<'a>, Fault> {
        let (fields, mut seen) = (self.fields()?, Map::new());
        for (key, _) in fields.rest.clone() {
            if seen
                .insert(key.chars().map(fold).collect(), Value::Null)
                .is_some()
            {
                return Err(Fault::given_twice(key));
            }
        }
        Ok(fields)
    }
}

macro_rules! read_as {
    ($($method:ident($($unused:ty),*): |$reader:ident| $visit:ident($value:expr);)+) => {$(
        fn $method<V: Visitor<'de>>(self, $(_: $unused,)* visitor: V) -> Result<V::Value, Fault> {
            let $reader = self;
            visitor.$visit($value)
        }
    )+};
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(truth) => visitor.visit_bool(*truth),
            Value::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(number), _) => visitor.visit_u64(number),
                (_, Some(number)) => visitor.visit_i64(number),
                _ => self.deserialize_f64(visitor),
            },
            Value::String(text) => visitor.visit_str(text),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Object(_) => visitor.visit_map(self.fields()?),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if self.0.is_null() {
            visitor.visit_none()
        } else {
            visitor.visit_some(self)
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        // Only enums without data are read.
        let name = self
            .0
            .as_str()
            .ok_or_else(|| self.is_not(&one_of(variants)))?;
        visitor.visit_enum(de::value::StrDeserializer::new(name))
    }

    read_as! {
        deserialize_bool(): |it| visit_bool(it.0.as_bool().ok_or_else(|| it.is_not("true or false"))?);
        deserialize_u8(): |it| visit_u8(it.whole(u8::MAX.into())? as u8);
        deserialize_u16(): |it| visit_u16(it.whole(u16::MAX.into())? as u16);
        deserialize_u32(): |it| visit_u32(it.whole(u32::MAX)?);
        deserialize_f64(): |it| visit_f64(it.0.as_f64().ok_or_else(|| it.is_not("a number"))?);
        deserialize_string(): |it| visit_str(it.text()?);
        deserialize_seq(): |it| visit_seq(it.items()?);
        deserialize_map(): |it| visit_map(it.distinct_fields()?);
        deserialize_struct(&'static str, &'static [&'static str]): |it| visit_map(it.fields()?);
        deserialize_newtype_struct(&'static str): |it| visit_newtype_struct(it);
    }

    forward_to_deserialize_any! {
        i8 i16 i32 i64 u64 f32 char str bytes byte_buf unit unit_struct tuple tuple_struct identifier
        ignored_any
    }
}

struct Items<'a> {
    items: &'a [Value],
    next: usize,
}

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = Fault;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Fault> {
        let index = self.next;
        self.next += 1;
        let item = self
            .items
            .get(index)
            .map(|item| seed.deserialize(Reader(item)));
        item.transpose()
            .map_err(|fault| fault.under(format_args!("[{index}]")))
    }
}

struct Fields<'a> {
    rest: map::Iter<'a>,
    key: &'a str,
    value: &'a Value,
}

impl Fields<'_> {
    fn blame(&self, fault: Fault) -> Fault {
        fault.under(format_args!(".{}", clip(self.key, 40)))
    }
}

impl<'de> de::MapAccess<'de> for Fields<'_> {
    type Error = Fault;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Fault> {
        let Some((key, value)) = self.rest.next() else {
            return Ok(None);
        };
        (self.key, self.value) = (key, value);
        seed.deserialize(de::value::StrDeserializer::new(key))
            .map(Some)
    }

    fn next_value_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<T::Value, Fault> {
        seed.deserialize(Reader(self.value))
            .map_err(|fault| self.blame(fault))
    }
}
