//! A language: the Fluent messages of one folder of `www/words/`.

use std::collections::BTreeMap;
use std::fmt;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use serde::Deserialize;

use super::phrase::Argument;
use super::spacing::SpacedText;

/// A language whose words have been loaded. They stay for as long as the page does, so this is `Copy`.
///
/// The default has no words, and says each message's key. It only fills what is made before anything shows.
#[derive(Clone, Copy, Default)]
pub struct Language(Option<&'static Words>);

struct Words {
    tag: String,
    bundle: FluentBundle<FluentResource>,
}

impl Language {
    /// `None` unless `tag` is a language tag, and `source` is well-formed Fluent.
    pub fn load(tag: &str, source: String) -> Option<Language> {
        let mut bundle = FluentBundle::new(vec![tag.parse().ok()?]);
        // The narrator isolates the few names that need it, and a canvas would draw the marks.
        bundle.set_use_isolating(false);
        bundle
            .add_function("CAPITALIZE", |values, _| recased(values, capitalized))
            .ok()?;
        bundle
            .add_function("LOWERCASE", |values, _| recased(values, str::to_lowercase))
            .ok()?;
        bundle
            .add_resource(FluentResource::try_new(source).ok()?)
            .ok()?;
        let tag = tag.to_owned();
        Some(Language(Some(Box::leak(Box::new(Words { tag, bundle })))))
    }

    pub fn tag(self) -> &'static str {
        self.0.map_or("", |words| &words.tag)
    }

    /// A message that the language lacks shows as its key, and an argument that is not given as its name.
    pub fn format(self, key: &str, arguments: &[Argument]) -> String {
        let found = self
            .0
            .and_then(|words| Some((&words.bundle, words.bundle.get_message(key)?.value()?)));
        let Some((bundle, pattern)) = found else {
            return key.to_owned();
        };
        let arguments: FluentArgs = arguments
            .iter()
            .map(|(name, value)| (*name, value_of(value.to_string())))
            .collect();
        let mut text = SpacedText::default();
        let written = bundle.write_pattern(&mut text, pattern, Some(&arguments), &mut Vec::new());
        written.expect("a string takes any text");
        text.0
    }
}

/// A whole number chooses its plural. Anything else, such as the name "007", stays as it is written.
fn value_of(text: String) -> FluentValue<'static> {
    match text.parse::<u32>() {
        Ok(number) if text == "0" || !text.starts_with(['0', '+']) => number.into(),
        _ => text.into(),
    }
}

fn recased<'a>(values: &[FluentValue<'a>], change: fn(&str) -> String) -> FluentValue<'a> {
    match values {
        [FluentValue::String(text)] => change(text).into(),
        _ => FluentValue::Error,
    }
}

fn capitalized(text: &str) -> String {
    let mut characters = text.chars();
    let initial = characters.next().into_iter().flat_map(char::to_uppercase);
    initial.chain(characters).collect()
}

impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        self.tag() == other.tag()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.tag())
    }
}

impl AsRef<Language> for Language {
    fn as_ref(&self) -> &Language {
        self
    }
}

/// A text by language tag, from a data file such as a lesson's.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Translated(BTreeMap<String, String>);

impl Translated {
    pub fn text(&self, language: Language) -> &str {
        let text = self.0.get(&super::lesson_tag(language));
        text.map_or("", String::as_str)
    }
}
