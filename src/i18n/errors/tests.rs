use std::fs;

use serde_json::json;

use super::*;
use crate::i18n::testing::english;
use crate::{Game, Position, Setup};

fn told(language: Language, record: &str) -> Option<String> {
    Game::load(record)
        .err()
        .map(|refused| error(language, &refused))
}

/// Whether two English words stand in a row outside quotation marks. Notation comes a word at a time.
fn has_english(text: &str) -> bool {
    let ends_word = |word: &str| word.ends_with(|c: char| c.is_ascii_alphabetic());
    let starts_word = |word: &str| word.starts_with(|c: char| c.is_ascii_alphabetic());
    text.split(['“', '”']).step_by(2).any(|unquoted| {
        let words: Vec<&str> = unquoted.split(' ').collect();
        words
            .windows(2)
            .any(|pair| ends_word(pair[0]) && starts_word(pair[1]))
    })
}

#[test]
fn a_broken_record_is_explained_in_each_language() {
    let record = Game::new(Setup::blox(2).seed("errors")).unwrap().save();
    let illegal = record.replace("end 0", "move a1 a2\nend 1");
    assert_eq!(
        ["en", "zh-Hant", "zh-Hans"]
            .map(|tag| told(crate::i18n::testing::language(tag), &illegal).unwrap()),
        [
            "Line 21 of the record: “move a1 a2” is not allowed: this player has no figure on a1.",
            "對局紀錄第 21 行：「move a1 a2」不合規則：這位玩家在 a1 沒有建商。",
            "对局记录第 21 行：“move a1 a2”不合规则：该玩家在 a1 没有建商。",
        ]
    );
}

#[test]
fn a_position_s_first_faults_are_told_and_the_rest_counted() {
    let hand = ["r1", "r2", "r3", "r4", "r5"];
    let position =
        Position::read(json!({ "game": "battle-line", "players": 2, "hands": [hand, hand] }))
            .unwrap();
    let refused = Game::from_position(&position, Some("errors")).unwrap_err();
    let told = error(english(), &refused);
    assert!(
        told.starts_with(
            "The card r1 is there twice: in the hand of player 1, and in the hand of player 2; "
        ),
        "{told}"
    );
    assert!(told.ends_with("; and 2 more."), "{told}");
}

#[test]
fn no_slip_in_a_sample_record_is_explained_in_english() {
    assert!(has_english("原因：is not “a b”") && !has_english("“is not”不是 a1 到 i9"));
    let mut refused = 0;
    for file in ["blox-position.txt", "battle-line-position-stopped.txt"] {
        let record = fs::read_to_string(format!("tests/records/v1/{file}")).unwrap();
        let words: Vec<&str> = record.split_inclusive([' ', '\n']).collect();
        for at in 0..words.len() {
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
                if let Some(told) = told(crate::i18n::testing::language("zh-Hans"), &slipped) {
                    assert!(!has_english(&told), "{told}");
                    refused += 1;
                }
            }
        }
    }
    assert!(refused > 3000, "{refused}");
}
