//! A serde deserializer for plain data, whose errors are typed and have the path to what is wrong. serde's own
//! are English sentences about Rust's types, which can be neither translated nor understood by who wrote JSON.

use std::fmt::Display;

use serde::de::{self, DeserializeSeed, IntoDeserializer, Visitor};
use serde_json::Value;

use crate::rules::words::clip;
use crate::rules::{DataError, DataProblem, Shape};

/// The most characters of a key, a value or an explanation that an error keeps. Each may repeat the input.
const MAX_KEY: usize = 30;
const MAX_FOUND: usize = 40;
const MAX_EXPLANATION: usize = 220;

#[derive(Clone, Copy)]
pub struct Reader<'a>(pub &'a Value);

impl de::Error for DataError {
    fn custom<T: Display>(explanation: T) -> DataError {
        DataProblem::Mismatch(clip(&explanation.to_string(), MAX_EXPLANATION)).into()
    }

    fn invalid_type(_: de::Unexpected, expected: &dyn de::Expected) -> DataError {
        DataProblem::Unexpected(expected.to_string()).into()
    }

    fn invalid_value(found: de::Unexpected, expected: &dyn de::Expected) -> DataError {
        DataError::invalid_type(found, expected)
    }

    fn unknown_variant(_: &str, known: &'static [&'static str]) -> DataError {
        DataProblem::UnknownWord { known }.into()
    }

    fn unknown_field(_: &str, known: &'static [&'static str]) -> DataError {
        DataProblem::UnknownKey { known }.into()
    }

    fn missing_field(key: &'static str) -> DataError {
        DataError::from(DataProblem::Missing).within(key)
    }
}

impl Reader<'_> {
    /// An error with no path is about this very value, which it then quotes.
    pub fn read<'de, S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, DataError> {
        seed.deserialize(self)
            .map_err(|error| self.quoted_in(error))
    }

    fn quoted_in(self, mut error: DataError) -> DataError {
        if error.path.is_empty() {
            error
                .found
                .get_or_insert_with(|| clip(&self.0.to_string(), MAX_FOUND));
        }
        error
    }

    fn expect(self, shape: Shape) -> Result<Self, DataError> {
        let fits = match shape {
            Shape::Boolean => self.0.is_boolean(),
            Shape::WholeNumber { most } => self.0.as_u64().is_some_and(|it| it <= most),
            Shape::Number => self.0.is_number(),
            Shape::String => self.0.is_string(),
            Shape::Array => self.0.is_array(),
            Shape::Object => self.0.is_object(),
        };
        fits.then_some(self)
            .ok_or(DataProblem::WrongShape(shape).into())
    }
}

/// The methods that ask for one shape of value.
macro_rules! shaped {
    ($($method:ident($($ignored:ty),*) => $shape:expr;)+) => {$(
        fn $method<V: Visitor<'de>>(self, $(_: $ignored,)* visitor: V) -> Result<V::Value, DataError> {
            self.expect($shape)?.deserialize_any(visitor)
        }
    )+};
}

impl<'de> de::Deserializer<'de> for Reader<'_> {
    type Error = DataError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, DataError> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(value) => visitor.visit_bool(*value),
            Value::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(whole), _) => visitor.visit_u64(whole),
                (_, Some(negative)) => visitor.visit_i64(negative),
                _ => visitor.visit_f64(number.as_f64().unwrap_or(f64::NAN)),
            },
            Value::String(text) => visitor.visit_str(text),
            Value::Array(items) => visitor.visit_seq(Items(items.iter().enumerate())),
            Value::Object(fields) => visitor.visit_map(Fields(fields.iter(), None)),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, DataError> {
        match self.0 {
            Value::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, DataError> {
        visitor.visit_newtype_struct(self)
    }

    /// Plain data names a variant by a word, and gives it no fields.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, DataError> {
        let word = self.expect(Shape::String)?.0.as_str().unwrap_or_default();
        visitor.visit_enum(word.into_deserializer())
    }

    shaped! {
        deserialize_bool() => Shape::Boolean;
        deserialize_u8() => Shape::WholeNumber { most: u8::MAX.into() };
        deserialize_u16() => Shape::WholeNumber { most: u16::MAX.into() };
        deserialize_u32() => Shape::WholeNumber { most: u32::MAX.into() };
        deserialize_f64() => Shape::Number;
        deserialize_str() => Shape::String;
        deserialize_string() => Shape::String;
        deserialize_seq() => Shape::Array;
        deserialize_map() => Shape::Object;
        deserialize_struct(&str, &[&str]) => Shape::Object;
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u64 f32 char bytes byte_buf unit unit_struct tuple tuple_struct identifier ignored_any
    }
}

struct Items<'a>(std::iter::Enumerate<std::slice::Iter<'a, Value>>);

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = DataError;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, DataError> {
        let read = |(index, item)| {
            Reader(item)
                .read(seed)
                .map_err(|it| it.within(&format!("[{index}]")))
        };
        self.0.next().map(read).transpose()
    }
}

/// The fields that are left, and the one whose key has just been read.
struct Fields<'a>(serde_json::map::Iter<'a>, Option<(&'a String, &'a Value)>);

impl<'de> de::MapAccess<'de> for Fields<'_> {
    type Error = DataError;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, DataError> {
        self.1 = self.0.next();
        let read = |(key, _): (&String, _)| {
            let read: Result<_, DataError> = seed.deserialize(key.as_str().into_deserializer());
            read.map_err(|it| it.within(&clip(key, MAX_KEY)))
        };
        self.1.map(read).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, DataError> {
        let (key, value) = self.1.expect("serde reads a key before its value");
        Reader(value)
            .read(seed)
            .map_err(|it| it.within(&clip(key, MAX_KEY)))
    }
}
