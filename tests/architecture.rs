//! Each module uses only those that `docs/architecture.md` lists before it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

fn sources(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else {
        return vec![path.to_owned()];
    };
    let paths = entries.flatten().map(|entry| entry.path());
    let is_for_tests = |path: &PathBuf| {
        (path.file_stem()).is_some_and(|stem| stem == "tests" || stem == "testing")
    };
    let paths = paths.filter(|path| !is_for_tests(path));
    paths.flat_map(|path| sources(&path)).collect()
}

/// The first column of the document's first table.
fn documented_modules() -> Vec<&'static str> {
    let lines = include_str!("../docs/architecture.md").lines();
    let rows = lines.skip_while(|line| !line.starts_with("| `"));
    rows.map_while(|row| row.strip_prefix("| `")?.split('`').next())
        .collect()
}

/// The paths that begin at `tokens`: one, or one for each member of a group.
fn paths_at(tokens: &[TokenTree]) -> Vec<Vec<String>> {
    match tokens {
        [
            TokenTree::Ident(name),
            TokenTree::Punct(first),
            TokenTree::Punct(second),
            rest @ ..,
        ] if [first.as_char(), second.as_char()] == [':', ':'] => {
            let extend = |path: Vec<String>| [vec![name.to_string()], path].concat();
            paths_at(rest).into_iter().map(extend).collect()
        }
        [TokenTree::Ident(name), ..] => vec![vec![name.to_string()]],
        [TokenTree::Group(group), ..] if group.delimiter() == Delimiter::Brace => {
            let members: Vec<TokenTree> = group.stream().into_iter().collect();
            let is_comma = |token: &TokenTree| token.to_string() == ",";
            members
                .split(is_comma)
                .filter(|it| !it.is_empty())
                .flat_map(paths_at)
                .collect()
        }
        _ => vec![Vec::new()],
    }
}

/// Every path in a text, those in macros too, but for those of an item under `#[cfg(test)]`.
fn paths_in(stream: TokenStream) -> Vec<Vec<String>> {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    let mut paths = Vec::new();
    let mut is_for_tests = false;
    for (at, token) in tokens.iter().enumerate() {
        let follows_colon = at > 1 && tokens[at - 2..at].iter().all(|it| it.to_string() == ":");
        match token {
            TokenTree::Group(group) if group.to_string().replace(' ', "") == "[cfg(test)]" => {
                is_for_tests = true
            }
            TokenTree::Group(group) if is_for_tests => {
                is_for_tests = group.delimiter() != Delimiter::Brace
            }
            _ if is_for_tests => is_for_tests = token.to_string() != ";",
            TokenTree::Group(group) if !follows_colon => paths.extend(paths_in(group.stream())),
            TokenTree::Ident(_) if !follows_colon => paths.extend(paths_at(&tokens[at..])),
            _ => {}
        }
    }
    paths
}

/// The modules that a text uses, `depth` modules below the crate's root. A name that the root exports again counts
/// for the module that defines it.
fn used_modules(text: &str, depth: usize) -> Vec<String> {
    let exports = paths_in(
        include_str!("../src/lib.rs")
            .parse()
            .expect("lib.rs is Rust"),
    );
    let modules = documented_modules();
    let homes: BTreeMap<&String, &String> = (exports.iter())
        .filter(|path| path.len() > 1 && modules.contains(&path[0].as_str()))
        .map(|path| (&path[path.len() - 1], &path[0]))
        .collect();
    let module_of = |path: Vec<String>| {
        let climbed = path.iter().take_while(|it| *it == "super").count();
        let name = match path[0].as_str() {
            "crate" => path.get(1)?,
            _ if climbed == depth => path.get(climbed)?,
            _ => return None,
        };
        Some(homes.get(name).copied().unwrap_or(name).clone())
    };
    paths_in(text.parse().expect("a source is Rust"))
        .into_iter()
        .filter_map(module_of)
        .collect()
}

#[test]
fn a_use_is_seen_however_it_is_written() {
    for text in [
        "use crate::game::Game;",
        "use crate::{Seat, game::Game};",
        "use crate::{rules::{Seat, Seed}, game::{self, data}};",
        "use crate::Game;",
        "pub use super::super::game::*;",
        "fn f() { vec![crate::Game::load(text)]; }",
        "#[cfg(test)] mod tests; use crate::Game;",
    ] {
        assert!(used_modules(text, 2).contains(&"game".to_owned()), "{text}");
    }
    assert_eq!(
        used_modules("#[cfg(test)] mod tests { use crate::Game; }", 2),
        [""; 0]
    );
}

#[test]
fn each_module_is_documented_and_uses_only_those_above_it() {
    let modules = documented_modules();
    let mut faults = Vec::new();
    for file in sources(Path::new("src")) {
        let folder = file.iter().nth(1).unwrap().to_str().unwrap();
        if ["lib.rs", "bin"].contains(&folder) || file.extension().is_none_or(|it| it != "rs") {
            continue;
        }
        let Some(place) = modules.iter().position(|&module| module == folder) else {
            panic!("docs/architecture.md does not list {folder}")
        };
        let depth = file.iter().count() - 1 - usize::from(file.ends_with("mod.rs"));
        let used = used_modules(&fs::read_to_string(&file).unwrap(), depth);
        for later in modules[place + 1..]
            .iter()
            .filter(|&later| used.iter().any(|it| it == later))
        {
            faults.push(format!("{} uses {later}", file.display()));
        }
    }
    assert_eq!(faults, [""; 0]);
}
