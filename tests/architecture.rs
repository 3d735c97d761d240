//! The order of the modules is the one that `docs/architecture.md` gives.

use std::fs;
use std::path::{Path, PathBuf};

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

#[test]
fn each_module_is_documented_and_uses_only_those_above_it() {
    let modules = documented_modules();
    let mut faults = Vec::new();
    for file in sources(Path::new("src")) {
        let folder = file.iter().nth(1).unwrap().to_str().unwrap();
        if folder.ends_with(".rs") || file.extension().is_none_or(|it| it != "rs") {
            continue;
        }
        let Some(place) = modules.iter().position(|&module| module == folder) else {
            panic!("docs/architecture.md does not list {folder}")
        };
        let text = fs::read_to_string(&file).unwrap();
        for later in &modules[place + 1..] {
            if text.contains(&format!("crate::{later}::")) {
                faults.push(format!("{} uses {later}", file.display()));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}
