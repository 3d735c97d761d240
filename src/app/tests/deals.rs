//! The day's deal, and challenges.

use super::*;
use crate::app::link::{self, LinkKind};
use crate::app::testing::ADDRESS;
use crate::game::data::GameName;

const DAY: f64 = 86_400_000.0;

fn streak(tab: &Tab) -> u32 {
    tab.model.cx.library.streak(tab.model.cx.today())
}

/// The seed with which the computer is asked for its answer to the first turn.
fn luck(tab: &mut Tab) -> String {
    tab.play_turn(1);
    tab.request.as_ref().unwrap().seed.clone()
}

#[test]
fn everybody_gets_the_days_cards_and_rival_and_tomorrow_others() {
    let (mut ann, mut mei) = (Tab::new(), Tab::new());
    mei.model.cx.library.set_own_name("小明");
    mei.send(Msg::Setting(SettingChange::Language("zh-Hant".to_owned())));
    for tab in [&mut ann, &mut mei] {
        tab.click("battle-line-deal");
    }
    let today = ann.game().position();
    assert_eq!(mei.game().position(), today);
    assert_eq!(mei.game().names()[0], "小明");
    assert_eq!(
        ann.table().referee().config(),
        mei.table().referee().config()
    );
    assert_eq!(luck(&mut ann), luck(&mut mei));

    // A second tab finds the same try.
    let mut second = Tab::open(&ann.disk);
    second.click("tool-menu menu-home battle-line-deal");
    assert_eq!(second.game().moves(), ann.game().moves());
    second.click("tool-menu menu-home");
    second.wait(DAY);
    second.click("battle-line-deal");
    assert_ne!(second.game().position(), today);
}

#[test]
fn the_first_try_counts_for_the_day_on_which_it_began_and_is_what_is_shared() {
    let mut tab = Tab::new();
    tab.click("battle-line-deal");
    let start = tab.game().position();
    tab.play_out(Seat(1));
    tab.click("share-result");
    let first = tab.take_export();
    let lines: Vec<&str> = first.words().lines().collect();
    assert!(lines[0].starts_with("Battle Line · Daily deal #") && lines[1].starts_with("I lost"));
    assert!(lines[2].contains('🟧') && lines[2].chars().all(|it| "🟦🟧".contains(it)));
    assert_eq!((streak(&tab), tab.disk.count("result/")), (1, 1));

    let id = tab.game_id().unwrap().to_owned();
    tab.click("to-start");
    tab.model.cx.library.remove_game(&id);
    tab.click("battle-line-deal");
    tab.expect("Only the first try counted");
    tab.play_out(Seat(0));
    tab.click("to-start battle-line-share");
    assert_eq!(tab.take_export(), first);

    // Past midnight, and in the other game.
    tab.wait(DAY);
    tab.click("blox-deal");
    tab.wait(DAY);
    tab.play_out(Seat(0));
    assert_eq!(streak(&tab), 2);
    tab.click("to-start export-all");
    let mut other = Tab::new();
    other.now = tab.now;
    other.import(&tab.take_export().text.unwrap());
    assert_eq!(other.text_of("streak"), "2 days in a row");

    // A day late, a link still gives the deal, but mends no streak.
    let mut friend = Tab::new();
    friend.wait(DAY);
    friend.import(&format!(
        "{}\n{}\nHave a go!",
        first.words(),
        first.link.as_ref().unwrap()
    ));
    assert_eq!(friend.game().position(), start);
    friend.play_out(Seat(0));
    assert_eq!(streak(&friend), 0);
}

#[test]
fn deleting_an_unfinished_first_try_gives_no_second() {
    let mut tab = Tab::new();
    tab.click("blox-deal");
    let id = tab.game_id().unwrap().to_owned();
    tab.click(&format!(
        "tool-menu menu-home dots-{id} delete-game agree blox-deal"
    ));
    tab.play_out(Seat(0));
    assert_eq!((streak(&tab), tab.disk.count("result/")), (0, 0));
}

#[test]
fn a_challenge_brings_the_deal_the_rivals_and_the_score_but_no_move_and_no_name() {
    let mut tab = Tab::new();
    tab.click("battle-line-computer");
    tab.fill("own-name", "Annabelle");
    tab.click("start tool-menu menu-end resign-0 agree rematch");
    let (start, id) = (tab.game().position(), tab.game_id().unwrap().to_owned());
    tab.play_out(Seat(0));
    tab.click("share-result");
    let link = tab.take_link();
    let held = String::from_utf8(link::find(&link).unwrap().1.unwrap()).unwrap();
    assert!(link.contains("?openExternalBrowser=1#deal=") && !held.contains("Annabelle"));

    let mut friend = Tab::new();
    friend.open_link(&link);
    assert_eq!(
        (friend.game().position(), friend.game().move_count()),
        (start, 0)
    );
    assert_eq!(
        friend.table().referee().config().computers,
        [Some(Level::Easy), None]
    );
    assert_eq!(friend.request.as_ref().unwrap().seed, format!("{id} 0"));
    friend.expect("the sender lost");
    friend.play_out(Seat(1));
    friend.expect("You did better than the sender!");
    assert_eq!(friend.standing(GameName::BattleLine).rating(), None);
    friend.open_link(&link);
    assert_eq!(friend.disk.count("game/"), 1);
}

#[test]
fn a_deal_that_no_game_could_have_sent_is_refused_and_stores_nothing() {
    let challenge = |record: &str, computers: &str, luck: &str| {
        let score = r#"{"won":true,"own":5,"rival":3}"#;
        let fields = format!(
            r#""record":{record:?},"computers":{computers},"luck":"{luck}","score":{score}"#
        );
        format!(r#"{{"version":1,"challenge":{{{fields}}}}}"#)
    };
    let mut game = Game::new(Setup::blox(2).seed("1")).unwrap();
    let dealt = game.save();
    game.play(game.legal_moves()[0]).unwrap();
    let damaged = "cut off or damaged";
    for (json, words) in [
        (challenge(&dealt, "[null,null]", "a"), damaged),
        (challenge(&dealt, "[1,1]", "a"), damaged),
        (challenge(&dealt, "[null,1,1]", "a"), damaged),
        (challenge(&dealt, "[null,1]", &"a".repeat(65)), damaged),
        (challenge(&game.save(), "[null,1]", "a"), damaged),
        (r#"{"version":1}"#.to_owned(), damaged),
        (r#"{"version":2,"day":[]}"#.to_owned(), "newer"),
        (
            r#"{"version":1,"day":{"game":"blox","day":4294967295}}"#.to_owned(),
            "has not come",
        ),
    ] {
        let mut tab = Tab::new();
        tab.open_link(&link::make(ADDRESS, LinkKind::Deal, &json));
        tab.expect(words);
        assert_eq!(
            tab.disk.count("game/") + tab.disk.count("day/"),
            0,
            "{json}"
        );
    }
    let mut tab = Tab::new();
    tab.open_link(&link::make(
        ADDRESS,
        LinkKind::Deal,
        challenge(&dealt, "[null,1]", "a"),
    ));
    assert!(tab.is_at_table());
}
