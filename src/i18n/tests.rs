use super::*;

fn places(text: &str) -> Vec<char> {
    let mut places: Vec<char> = text
        .split('{')
        .skip(1)
        .filter_map(|rest| rest.chars().next())
        .collect();
    places.sort_unstable();
    places.dedup();
    places
}

#[test]
fn every_phrase_is_translated_with_the_same_blanks() {
    for phrase in phrases::all() {
        let texts: Vec<&str> = phrase.0.split('\n').collect();
        assert_eq!(texts.len(), 3, "{texts:?}");
        let has_words = texts[0]
            .split(|c: char| !c.is_ascii_alphabetic())
            .any(|word| word.len() > 1);
        for text in &texts[1..] {
            assert_eq!(places(text), places(texts[0]), "{texts:?}");
            assert!(
                !has_words || text.contains(|c| ('一'..='龥').contains(&c)),
                "{texts:?}"
            );
            assert!(!text.contains("s}"), "{texts:?}");
        }
    }
}

#[test]
fn neither_chinese_uses_the_other_s_terms_from_the_glossary() {
    let glossary = include_str!("../../docs/rules/glossary.md");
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
    for phrase in phrases::all() {
        for (text, foreign) in phrase.0.split('\n').skip(1).zip(&foreign) {
            assert!(!text.contains(&foreign[..]), "{text}");
        }
    }
}

#[test]
fn the_browser_s_tag_chooses_the_language() {
    use Language::*;
    for (tags, language) in [
        (
            "zh-TW zh-HK zh-Hant zh-MO zh-Hant-CN zh_tw",
            Some(Traditional),
        ),
        ("zh zh-CN zh-SG zh-Hans zh-Hans-HK", Some(Simplified)),
        ("en en-GB", Some(English)),
        ("de zha", None),
    ] {
        tags.split(' ')
            .for_each(|tag| assert_eq!(Language::of_tag(tag), language, "{tag}"));
    }
}

#[test]
fn arguments_stay_as_they_are_and_plurals_agree() {
    assert_eq!(say!(LABELLED, "{1}", "x"), "{1}: x");
    assert_eq!(
        [say!(MOVES_SO_FAR, 1), say!(MOVES_SO_FAR, 11)],
        ["1 move", "11 moves"]
    );
}

#[test]
fn a_long_name_is_cut_between_whole_characters() {
    assert_eq!(cut("Ann", 3), "Ann");
    assert_eq!(cut("王小明同學", 3), "王小明…");
    assert_eq!(cut("Zoe\u{308} B", 3), "Zo…");
    assert_eq!(cut("a👩‍👩‍👧b", 4), "a…");
    assert_eq!(cut("🇹🇼🇯🇵x", 3), "🇹🇼…");
    assert_eq!(
        name(&["a\nb\u{202e}".to_owned(), " ".to_owned()], Seat(0)),
        "a b"
    );
    assert_eq!(name(&[String::new(), " ".to_owned()], Seat(1)), "Player 2");
}
