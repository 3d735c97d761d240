//! The site's languages, read from `www/words/` for native tests.

use std::fs;
use std::path::Path;

use super::Language;

thread_local! {
    static LANGUAGES: Vec<Language> = tags().iter().map(|tag| Language::load(tag, source(tag)).unwrap()).collect();
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().flatten();
    let mut names: Vec<String> = entries
        .map(|it| it.file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

pub fn tags() -> Vec<String> {
    names_in(Path::new("www/words"))
}

/// A language's files in one text, as the build joins them.
pub fn source(tag: &str) -> String {
    let folder = Path::new("www/words").join(tag);
    let read = |name: &String| fs::read_to_string(folder.join(name)).unwrap();
    names_in(&folder).iter().map(read).collect()
}

pub fn languages() -> Vec<Language> {
    LANGUAGES.with(Vec::clone)
}

pub fn language(tag: &str) -> Language {
    languages().into_iter().find(|it| it.tag() == tag).unwrap()
}

pub fn english() -> Language {
    language("en")
}
