use std::fs;
use std::path::Path;

use super::*;
use crate::i18n::speak;
use crate::{Game, Setup};

fn told(record: &str) -> Option<String> {
    Game::load(record)
        .err()
        .map(|error| record_fault(&error, record))
}

/// Two words in a row that are not in quotes. Notation comes a word at a time.
fn has_english(text: &str) -> bool {
    let is_word = |word: &str| word.ends_with(|c: char| c.is_ascii_alphabetic());
    let starts_word = |word: &str| word.starts_with(|c: char| c.is_ascii_alphabetic());
    text.split('"').step_by(2).any(|unquoted| {
        let words: Vec<&str> = unquoted.split(' ').collect();
        words
            .windows(2)
            .any(|pair| is_word(pair[0]) && starts_word(pair[1]))
    })
}

fn sources(folder: &Path) -> Vec<String> {
    let read = |path: &Path| {
        if path.is_dir() {
            sources(path)
        } else {
            vec![fs::read_to_string(path).unwrap()]
        }
    };
    fs::read_dir(folder)
        .unwrap()
        .flat_map(|entry| read(&entry.unwrap().path()))
        .collect()
}

#[test]
fn a_broken_record_is_explained_in_the_page_s_language() {
    let record = Game::new(Setup::blox(2)).unwrap().save();
    let nine = record.replace("players 2", "players 9");
    assert_eq!(
        told(&nine).unwrap(),
        "Line 3 of the record is wrong: this game is for 2 to 4 players, not 9."
    );
    speak(Language::Traditional);
    assert_eq!(
        told(&nine).unwrap(),
        "棋譜第 3 行有誤：這款遊戲的人數是 2 到 4 人，不是 9 人。"
    );
    for (to, end) in [
        (
            "move a1 a2\nend 1",
            "\"move a1 a2\" 不合規則：這位玩家在 a1 沒有建商。",
        ),
        ("knock a1 a2 x\nend 1", "應為：張數；實為：\"x\"。"),
        ("ent", "被截斷了：缺少結尾的「end」。"),
    ] {
        let told = told(&record.replace("end 0", to)).unwrap();
        assert!(told.ends_with(end), "{told}");
    }
}

#[test]
fn no_slip_in_a_sample_record_is_explained_in_english() {
    speak(Language::Simplified);
    assert!(has_english("原因：is not \"a b\"") && !has_english("\"is not\" 不是 a1 到 i9"));
    let mut refused = 0;
    for record in sources(Path::new("tests/records/v1"))
        .iter()
        .filter(|it| it.starts_with("blox"))
    {
        let words: Vec<&str> = record.split_inclusive([' ', '\n']).collect();
        for at in (0..words.len()).filter(|at| at < &400 || at % 7 == 0) {
            for slip in [
                "",
                "x ",
                "5 ",
                "999 ",
                "r7 ",
                "e5 ",
                "[ ] ",
                "{ } ",
                "null ",
                words[at / 2],
            ] {
                let slipped = [&words[..at], &[slip], &words[at + 1..]].concat().concat();
                let Some(told) = told(&slipped) else { continue };
                assert!(!has_english(&told), "{told}");
                refused += 1;
            }
        }
    }
    assert!(refused > 10_000, "{refused}");
}

#[test]
fn every_message_of_the_rules_is_translated() {
    speak(Language::Traditional);
    let only_for_programs = ["a move has at most", "a record starts with"];
    let mut count = 0;
    for source in ["src/rules", "src/game/record"]
        .iter()
        .flat_map(|folder| sources(Path::new(folder)))
    {
        let source = source.replace("\\\"", "\0").replace("'\"'", "");
        for call in ["ensure!(", "invalid!(", "#[error("]
            .iter()
            .flat_map(|name| source.split(name).skip(1))
        {
            let wording = call.split('"').nth(1).unwrap_or_default();
            let pieces: Vec<&str> = wording.split(['{', '}']).step_by(2).collect();
            let message = pieces.join("7").replace('\0', "\"");
            if has_english(&message)
                && !only_for_programs
                    .iter()
                    .any(|start| message.starts_with(start))
            {
                assert!(!has_english(&fault(&message)), "{message}");
                count += 1;
            }
        }
    }
    assert!(count > 90, "{count}");
}
