//! The code and each language name the same messages, with the same arguments.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

use crate::i18n::testing::{source, tags};

/// The names of each message's arguments.
type Signatures = BTreeMap<String, BTreeSet<String>>;

fn add_uses_in(path: &Path, uses: &mut Signatures) {
    if path.is_dir() {
        let entries = std::fs::read_dir(path).unwrap().flatten();
        entries.for_each(|entry| add_uses_in(&entry.path(), uses));
    } else if path.extension().is_some_and(|it| it == "rs")
        && !path.to_str().unwrap().contains("test")
    {
        add_uses(
            std::fs::read_to_string(path).unwrap().parse().unwrap(),
            uses,
        );
    }
}

fn add_uses(code: TokenStream, uses: &mut Signatures) {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    for (place, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        let called: String = tokens[place.saturating_sub(2)..place]
            .iter()
            .map(|it| it.to_string())
            .collect();
        let inner: Vec<String> = group
            .stream()
            .into_iter()
            .map(|it| it.to_string())
            .collect();
        let mut parts = inner.split(|it| it == ",").filter_map(<[String]>::first);
        let key = match called.as_str() {
            "say!" => parts.nth(1),
            "phrase!" => parts.next(),
            _ => None,
        };
        if let Some(key) = key.map(|it| it.trim_matches('"').to_owned()) {
            let names: BTreeSet<String> = parts.cloned().collect();
            let earlier = uses.insert(key.clone(), names.clone());
            assert!(
                earlier.is_none_or(|it| it == names),
                "{key} is given other arguments elsewhere"
            );
        }
        add_uses(group.stream(), uses);
    }
}

fn variables(pattern: &Pattern<&str>) -> Vec<String> {
    let of_element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { .. } => Vec::new(),
        PatternElement::Placeable {
            expression: Expression::Inline(inline),
        } => inline_variables(inline),
        PatternElement::Placeable {
            expression: Expression::Select { selector, variants },
        } => {
            let inner = variants
                .iter()
                .flat_map(|variant| variables(&variant.value));
            inner.chain(inline_variables(selector)).collect()
        }
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

fn inline_variables(expression: &InlineExpression<&str>) -> Vec<String> {
    match expression {
        InlineExpression::VariableReference { id } => vec![id.name.to_owned()],
        InlineExpression::FunctionReference { arguments, .. } => arguments
            .positional
            .iter()
            .flat_map(inline_variables)
            .collect(),
        _ => Vec::new(),
    }
}

fn signatures(source: &str) -> Signatures {
    let signature = |entry: &Entry<&str>| match entry {
        Entry::Message(it) => Some((
            it.id.name.to_owned(),
            variables(it.value.as_ref()?).into_iter().collect(),
        )),
        _ => None,
    };
    fluent_syntax::parser::parse(source)
        .unwrap()
        .body
        .iter()
        .filter_map(signature)
        .collect()
}

#[test]
fn every_language_has_just_the_messages_that_the_code_says_with_their_arguments() {
    // The build reads the language's own name.
    let mut used = Signatures::from([("language-name".to_owned(), BTreeSet::new())]);
    add_uses_in(Path::new("src"), &mut used);
    let mut faults = Vec::new();
    for tag in tags() {
        let offered = signatures(&source(&tag));
        for key in used.keys().chain(offered.keys()) {
            if used.get(key) != offered.get(key) {
                faults.push(format!(
                    "{key}: the code has {:?}, and {tag} {:?}",
                    used.get(key),
                    offered.get(key)
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn no_chinese_message_is_left_in_english() {
    let english = source("en");
    for tag in ["zh-Hant", "zh-Hans"] {
        for line in source(tag).lines() {
            let text = line.split_once(" = ").map_or("", |it| it.1);
            let has_words = text
                .split(' ')
                .any(|word| word.len() > 1 && word.chars().all(|c| c.is_ascii_alphabetic()));
            assert!(!has_words || !english.contains(line), "{tag}: {line}");
        }
    }
}
