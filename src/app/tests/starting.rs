use serde_json::json;

use super::*;
use crate::game::data::GameName;
use crate::referee::{Referee, TableConfig};
use crate::table::testing::positioned;

#[test]
fn a_first_visitor_is_in_a_game_against_easy_in_two_taps() {
    for game in ["blox", "battle-line"] {
        let mut tab = Tab::new();
        tab.click(&format!("{game}-computer start"));
        assert_eq!(tab.table().stage(), Stage::Turn(Seat(0)));
        assert_eq!(
            tab.table().referee().config().computers,
            [None, Some(Level::Easy)]
        );
        let id = tab.model.screen.session().unwrap().id().unwrap().to_owned();
        tab.click("tool-menu menu-home");
        assert!(tab.text_of("inbox").contains("Against Rabbit"));
        tab.click(&format!("resume-{id}"));
        assert_eq!(tab.disk.count("game/"), 1);
    }
}

#[test]
fn the_set_up_reaches_the_game_and_is_remembered() {
    let mut tab = Tab::new();
    tab.click("battle-line-friends preset-1 expert declare");
    tab.fill("name-1", "小明");
    tab.select("first", 1);
    tab.reload();
    tab.click("battle-line-friends start");
    assert_eq!(tab.game().names(), ["小明", "Player 1"]);
    let options = crate::game::data::write(&tab.game().options());
    assert_eq!(
        [&options["handSize"], &options["claim"], &options["declare"]],
        [&json!(7), &json!("turn-start"), &json!(true)]
    );
}

#[test]
fn any_chair_may_win_the_lot() {
    let mut tab = Tab::new();
    let mut beginners = [false; 4];
    for _ in 0..40 {
        tab.click("blox-friends count-2");
        tab.select("first", 4);
        tab.click("start");
        beginners[usize::from(tab.table().referee().config().first_chair)] = true;
        tab.click("tool-menu menu-home");
    }
    assert_eq!(beginners, [true; 4]);
}

#[test]
fn two_people_cannot_share_a_name() {
    let mut tab = Tab::new();
    tab.click("blox-friends");
    tab.fill("name-0", "Ann");
    tab.fill("name-1", " ann");
    tab.expect("Two players are called ann.");
    assert!(!tab.has("start"));
}

/// A game against Easy that red 8 at flag 3 wins.
fn about_to_win() -> Table {
    let won = json!({ "sides": [[], []], "owner": 0 });
    let flags = json!([won, won, { "sides": [["r9", "r10"], ["b1", "b2", "g9"]] }]);
    let game =
        positioned(json!({ "game": "battle-line", "flags": flags, "hands": [["r8"], ["g1"]] }));
    Table::shared(Referee::new(game, TableConfig::new(vec![None, Some(Level::Easy)])).unwrap())
}

#[test]
fn a_game_counts_once_and_its_first_ending_stands() {
    let mut tab = Tab::at(&about_to_win());
    tab.click("hand-r8 flag-3 tool-menu menu-replay play-on hand-r8 flag-3");
    assert_eq!((tab.disk.count("game/"), tab.disk.count("result/")), (2, 1));
    let earned = tab.standing(GameName::BattleLine);
    assert!(earned.rating().is_some());
    tab.click("to-start resume-test tool-undo");
    assert_eq!(tab.standing(GameName::BattleLine), earned);
    tab.click("tool-menu menu-end resign-0 agree");
    assert_eq!(tab.standing(GameName::BattleLine), earned);
}

#[test]
fn help_that_would_unrate_a_game_is_asked_for_once() {
    for help in ["tool-hint", "tool-menu menu-analyse", "tool-undo"] {
        let mut tab = Tab::at(&battle_line(vec![None, Some(Level::One)]));
        tab.play_turn(1);
        while tab.request.is_some() {
            tab.answer();
            tab.wait(1000.0);
        }
        let is_rated = |tab: &Tab| {
            let table = tab.model.cx.library.table("test").unwrap().unwrap();
            table
                .referee()
                .config()
                .cost_of_help(table.referee().log())
                .is_some()
        };
        tab.click(help);
        tab.expect("will not count for your rating");
        tab.click("decline");
        assert!(is_rated(&tab));
        tab.click(&format!("{help} agree"));
        super::reviewing::think(&mut tab);
        assert!(!is_rated(&tab), "{help}");
        tab.send(Msg::Go(Route::game("test")));
        tab.click("tool-hint");
        assert_eq!(tab.model.dialog, None);
    }
}

#[test]
fn a_newcomer_who_loses_to_level_1_is_offered_it_again_in_that_game_alone() {
    let mut tab = Tab::new();
    let offered = |tab: &mut Tab, game: &str| {
        tab.click(&format!("{game}-computer"));
        let level = tab.form().seated()[1];
        tab.click("dialog-close");
        level
    };
    assert_eq!(offered(&mut tab, "battle-line"), Some(Level::Easy));
    tab.click("battle-line-learn lesson-game tool-menu menu-end resign-0 agree to-start");
    assert_eq!(offered(&mut tab, "battle-line"), Some(Level::One));
    tab.wait(1000.0);
    tab.click("battle-line-computer start tool-menu menu-end resign-0 agree to-start");
    for _ in 0..2 {
        assert_eq!(offered(&mut tab, "battle-line"), Some(Level::One));
        assert_eq!(offered(&mut tab, "blox"), Some(Level::Easy));
    }
}

#[test]
fn each_game_and_kind_of_opponent_keeps_its_own_choices_and_shows_them_beside_play() {
    let forms = [
        (
            "battle-line-computer",
            "open-hands aid-hints",
            "Off: Hints · Open hands, for teaching",
        ),
        (
            "battle-line-friends",
            "declare where-1 preset-1",
            "Apart · Seven-card · Declare your own claims, as with the box",
        ),
        (
            "blox-friends",
            "count-1 way-1",
            "3 players · Face to face · Who begins: Player 2",
        ),
        ("blox-computer", "level-4", ""),
    ];
    let mut tab = Tab::new();
    for (form, choices, _) in forms {
        tab.click(form);
        assert_eq!(tab.text_of("unusual"), "", "{form}");
        tab.click(choices);
        if form == "blox-friends" {
            tab.select("first", 1);
        }
        tab.click("dialog-close");
    }
    tab.reload();
    for (form, _, unusual) in forms {
        tab.click(form);
        assert_eq!(tab.text_of("unusual"), unusual);
        tab.click("start");
        let config = tab.table().referee().config().clone();
        assert_eq!(config.open_hands, form == "battle-line-computer");
        assert_eq!(config.is_apart, form == "battle-line-friends");
        assert_eq!(config.first_chair == 1, form == "blox-friends");
        assert_eq!(config.people().len() > 1, form.ends_with("friends"));
        tab.send(Msg::CloseDialog);
        tab.click("tool-menu menu-home");
    }
}

#[test]
fn a_match_between_its_games_is_unfinished_and_can_be_continued() {
    let mut tab = Tab::new();
    tab.click("battle-line-friends");
    tab.click("match-1");
    tab.click("start tool-menu menu-end resign-0 agree");
    tab.wait(1000.0);
    tab.click("rematch tool-menu menu-end resign-0 agree to-start");
    tab.expect("Finished (1)");
    let id = tab.model.view().home().unwrap().unfinished.shown[0]
        .id
        .clone();
    assert!(tab.text_of("inbox").contains("Game 2"));
    tab.click(&format!("resume-{id} rematch"));
    tab.expect("Game 3, best of 3");
    tab.click("tool-menu menu-end resign-0 agree to-start");
    tab.expect("Finished (3)");
    assert_eq!(tab.text_of("inbox"), "");
}

#[test]
fn the_page_asks_for_a_name_until_it_has_one_and_an_unnamed_winner_is_you() {
    let mut tab = Tab::new();
    tab.click("blox-computer");
    tab.fill("own-name", "Ann");
    tab.click("dialog-close battle-line-computer");
    assert!(!tab.has("own-name"));
    tab.click("start");
    assert_eq!(tab.game().names()[0], "Ann");

    let mut game = Game::new(crate::Setup::blox(2).seed("won")).unwrap();
    game.resign(Seat(1)).unwrap();
    let config = crate::referee::TableConfig::new(vec![None, Some(Level::Easy)]);
    let table = Table::shared(crate::referee::Referee::new(game, config).unwrap());
    Tab::at(&table).expect("You win");
}

#[test]
fn the_menu_is_short_and_the_ladder_can_be_put_away() {
    let mut tab = Tab::new();
    tab.click("battle-line-computer start tool-menu");
    let is_entry = |node: &&crate::html::Node| {
        node.attribute("id")
            .is_some_and(|it| it.starts_with("menu-"))
    };
    assert_eq!(tab.nodes().iter().filter(is_entry).count(), 7);
    let has_ladder =
        |tab: &Tab| format!("{:?}", tab.scene().unwrap().sprites).contains("Straight flush");
    assert!(has_ladder(&tab));
    tab.click("menu-settings ladder");
    assert!(!has_ladder(&tab));
    tab.reload();
    assert!(!has_ladder(&tab));
}

#[test]
fn unaided_wins_raise_the_rating_and_the_level_that_is_offered() {
    let offered_after = |helped: bool| {
        let mut tab = Tab::new();
        tab.click("battle-line-computer dialog-close");
        for number in 0..8 {
            let result = json!({ "version": 1, "updated": number, "game": "battle-line", "level": "easy", "won": true, "helped": helped });
            tab.disk
                .set(&format!("result/{number}"), &result.to_string())
                .unwrap();
        }
        tab.send(Msg::StorageChanged);
        tab.click("battle-line-computer");
        let medals = tab.text_of("level").replace(|it| !"✓★".contains(it), "");
        assert_eq!(medals, if helped { "✓" } else { "★" });
        let rating = tab.standing(GameName::BattleLine).rating();
        (tab.form().seated()[1].unwrap().number(), rating.is_some())
    };
    assert_eq!(offered_after(true), (2, false));
    assert!(matches!(offered_after(false), (3.., true)));
}

#[test]
fn face_to_face_is_chosen_at_set_up_switched_in_mid_game_and_kept() {
    let mut tab = Tab::new();
    tab.click("battle-line-friends way-1 start");
    tab.reload();
    assert!(tab.has("grip-1") && !tab.has("cover"));
    tab.click("grip-0 tool-menu menu-players lay-flat");
    assert_eq!(
        (tab.table().stage(), tab.viewer()),
        (Stage::Covered(Seat(0)), None)
    );
    tab.click("tool-menu menu-players lay-flat tool-menu menu-end stop agree rematch");
    assert!(tab.has("grip-1") && !tab.has("fan-0-0"));
}

#[test]
fn a_game_that_was_played_round_the_table_opens_face_to_face() {
    let mut disk = Disk::with(&ann_and_mei());
    let old = disk
        .get("game/test")
        .unwrap()
        .replace(r#""faceToFace":false,"#, "");
    disk.set("game/test", &old).unwrap();
    assert!(Tab::open(&disk).has("cover"));
    disk.set("settings", r#"{"roundTable":true}"#).unwrap();
    assert!(Tab::open(&disk).has("grip-0"));
}
