use super::*;
use crate::i18n::testing::source;

/// English with every vowel of its text an o, and its keys, arguments and plurals as they are.
fn made_up() -> String {
    let mut depth = 0;
    let translate = |line: &str| {
        let is_own = line.starts_with('#') || line.starts_with("lesson-language");
        let start = if is_own {
            line.len()
        } else {
            line.find(['=', ']']).unwrap_or(0)
        };
        let text = line[start..].chars().map(|c| {
            depth += i32::from(c == '{') - i32::from(c == '}');
            let is_text = depth == 0 || line.contains(']');
            if is_text && "aeiu".contains(c) {
                'o'
            } else {
                c
            }
        });
        format!("{}{}\n", &line[..start], text.collect::<String>())
    };
    source("en").lines().map(translate).collect()
}

#[test]
fn a_language_is_added_by_its_files_alone_and_a_turn_is_played_in_it() {
    let mut tab = Tab::new();
    tab.made_up_words = Some(made_up());
    tab.select("language", 3);
    tab.expect("Compotor\nFroonds\nLoorn");
    tab.click("battle-line-friends start");
    tab.expect("Poss tho dovoco to Ployor 1.");
    tab.play_turn(1);
    tab.click("cover tool-log");
    tab.expect(" ot flog 1. Ployor 1 drow o troop.");
    // It has no lessons of its own yet.
    tab.send(Msg::Go(Route::Lesson(
        crate::game::data::GameName::Blox,
        "enter".into(),
    )));
    assert!(tab.scene().unwrap().prompt.line.contains("figure"));
}

#[test]
fn a_language_that_cannot_be_fetched_is_reported_and_the_last_one_stays() {
    let mut tab = Tab::new();
    tab.select("language", 1);
    tab.select("language", 3);
    assert_eq!(tab.model.cx.language().tag(), "zh-Hans");
    assert_eq!(
        tab.model.dialog,
        Some(Dialog::Problem(Problem::FetchFailed))
    );
}
