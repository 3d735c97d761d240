//! The format grows without leaving old records, or old releases, behind.

use blox_battle_line::battle_line::Options;
use blox_battle_line::{Error, Game, Setup};

use crate::sample;

#[test]
fn an_option_that_is_left_out_takes_its_default() {
    for file in ["battle-line-2.txt", "battle-line-3.txt", "blox-2.txt"] {
        let whole = sample(file);
        let options = whole.find("options {").unwrap()..whole.find("\n}").unwrap();
        let mut bare = whole.clone();
        bare.replace_range(options, "options {");
        assert_eq!(Game::load(&bare).unwrap().save(), whole, "{file}");
    }
}

#[test]
fn only_a_record_that_uses_a_later_option_has_a_later_version() {
    let record = |declare: bool| {
        let mut options = Options::default();
        options.declare = declare;
        Game::new(Setup::battle_line_with(2, options).seed("growth"))
            .unwrap()
            .save()
    };
    assert!(
        record(false).starts_with("blox-battle-line 1\n") && !record(false).contains("declare")
    );
    assert!(
        record(true).starts_with("blox-battle-line 2\n") && record(true).contains("declare true")
    );
}

#[test]
fn an_error_has_the_line_of_the_text_as_it_was_given() {
    let wrong = sample("blox-2.txt").replace("players 2", "players 9");
    let mail = format!("Ann wrote:\n> A title\n> {}", wrong.replace('\n', "\n> "));
    assert!(matches!(
        Game::load(&mail),
        Err(Error::BadRecord { line: 5, .. })
    ));
}
