mod keys;

use serde_json::json;

use super::testing::{english, language};
use super::*;
use crate::Seat;
use crate::table::testing::{positioned, referee};

#[test]
fn neither_chinese_uses_the_other_s_terms_from_the_glossary() {
    let glossary = include_str!("../../../docs/rules/glossary.md");
    let column = |at: usize| -> String {
        glossary
            .lines()
            .filter_map(|row| row.split('|').nth(at))
            .collect()
    };
    let (traditional, simplified) = (column(2), column(3));
    // 部 and 只 are at home in both.
    let foreign = |own: &str, other: &str| -> Vec<char> {
        other
            .chars()
            .filter(|&c| !c.is_ascii() && !own.contains(c) && !"部只".contains(c))
            .collect()
    };
    let foreign = [
        foreign(&traditional, &simplified),
        foreign(&simplified, &traditional),
    ];
    assert!(foreign.iter().all(|chars| chars.len() > 20));
    for (tag, foreign) in ["zh-Hant", "zh-Hans"].into_iter().zip(&foreign) {
        for line in testing::source(tag).lines() {
            assert!(!line.contains(&foreign[..]), "{line}");
        }
    }
}

#[test]
fn arguments_stay_as_they_are_and_plurals_agree() {
    assert_eq!(
        say!(english(), "labelled", label = "{1}", value = "x"),
        "{1}: x"
    );
    assert_eq!(
        [
            say!(english(), "turns-so-far", turns = 1),
            say!(english(), "turns-so-far", turns = 11)
        ],
        ["1 turn", "11 turns"]
    );
}

#[test]
fn chinese_has_one_space_beside_latin_and_none_between_characters() {
    let played = |name: &str| {
        say!(
            language("zh-Hant"),
            "played",
            name,
            card = say!(language("zh-Hant"), "troop", colour = "紅", value = 10),
            flag = 3
        )
    };
    assert_eq!(played("Ann"), "Ann 在 3 號旗打出紅 10。");
    assert_eq!(played("小明"), "小明在 3 號旗打出紅 10。");
    assert_eq!(
        say!(language("zh-Hans"), "do-draw", card = "一张"),
        "摸一张"
    );
}

#[test]
fn a_long_name_is_cut_between_whole_characters() {
    assert_eq!(cut("Ann", 3), "Ann");
    assert_eq!(cut("王小明同學", 3), "王小明…");
    assert_eq!(cut("Zoe\u{308} B", 3), "Zoe\u{308}…");
    assert_eq!(cut("a👩‍👩‍👧b", 2), "a👩‍👩‍👧…");
    assert_eq!(cut("🇹🇼🇯🇵x", 1), "🇹🇼…");
}

#[test]
fn names_are_plain_distinct_and_by_default_in_the_reader_s_language() {
    let shown = |language, names: [&str; 2], computer| {
        let narrator = Narrator::new(language, &names.map(str::to_owned), &[None, computer]);
        [Seat(0), Seat(1)].map(|seat| narrator.name(seat).to_owned())
    };
    assert_eq!(
        shown(english(), ["a\nb\u{202e}", " "], None),
        ["a b", "Player 2"]
    );
    assert_eq!(shown(english(), ["Ann", "Ann"], None), ["Ann 1", "Ann 2"]);
    assert_eq!(
        shown(english(), ["玩家1", "電腦"], Some(Level::Hard)),
        ["Player 1", "Dragon"]
    );
    assert_eq!(
        shown(language("zh-Hans"), ["Player 1", "Computer"], None),
        ["玩家 1", "电脑"]
    );
}

#[test]
fn a_rival_s_scout_is_told_with_all_its_draws() {
    let mut game =
        positioned(json!({ "game": "battle-line", "hands": [["scout", "r1", "r2"], ["b1"]] }));
    for mv in [
        "scout",
        "draw troop",
        "draw tactic",
        "draw troop",
        "return r1",
        "return r2",
    ] {
        game.play(game.parse_move(mv).unwrap()).unwrap();
    }
    let narrator = Narrator::new(english(), &["Ann".into(), "Mei".into()], &[]);
    assert_eq!(
        recap(&narrator, &referee(game).snapshot(Some(Seat(1))).turns),
        "Ann played Scout. Ann drew 2 troops and 1 tactic. Ann put a troop back. Ann put a troop back."
    );
}

#[test]
fn under_mud_a_set_is_four_of_a_kind() {
    let named =
        |size| battle_line::formation(english(), crate::battle_line::Formation::ThreeOfAKind, size);
    assert_eq!([named(3), named(4)], ["Three of a kind", "Four of a kind"]);
}
