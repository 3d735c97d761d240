use super::*;

#[test]
fn back_closes_a_dialog_then_leaves_the_table_and_forward_returns() {
    let mut tab = Tab::new();
    tab.click("battle-line-friends start tool-menu");
    tab.go(-1);
    assert!(tab.model.dialog.is_none() && tab.has("cover"));
    tab.go(-1);
    assert!(tab.has("blox-friends"));
    tab.go(1);
    assert!(tab.has("cover"));
}

#[test]
fn back_leads_from_a_replay_to_the_game_that_is_going_on() {
    let mut tab = Tab::new();
    tab.click("battle-line-friends start");
    tab.play_turn(1);
    tab.click("tool-menu menu-replay tool-menu");
    tab.go(-1);
    assert!(tab.model.dialog.is_none() && tab.has("close-replay"));
    tab.go(-1);
    assert!(tab.has("cover"));
    tab.go(-1);
    assert!(tab.has("blox-friends"));
}

#[test]
fn a_dialog_that_was_closed_costs_no_press_of_back() {
    let mut tab = Tab::new();
    tab.click("battle-line-friends start tool-menu dialog-close tool-log dialog-close");
    tab.go(-1);
    assert!(tab.has("blox-friends"));
    tab.click("settings dialog-close");
    tab.go(-1);
    assert_eq!(tab.place, None);
}

#[test]
fn a_reload_or_forward_finds_the_lesson() {
    let mut tab = Tab::new();
    tab.click("blox-learn lesson-enter");
    tab.reload();
    assert_eq!(tab.table().activity().lesson().unwrap().lesson.id, "enter");
    tab.go(-1);
    assert!(!tab.is_at_table());
    tab.go(1);
    assert_eq!(tab.table().activity().lesson().unwrap().lesson.id, "enter");
}

#[test]
fn each_tab_reloads_its_own_game_and_a_new_tab_opens_the_last_unless_it_is_over() {
    let mut first = Tab::at(&ann_and_mei());
    let mut second = Tab::open(&first.disk);
    second.click("tool-menu menu-home blox-friends start");
    assert_eq!(Tab::open(&first.disk).game_id(), second.game_id());
    second.click("tool-menu menu-end stop agree");
    assert!(!Tab::open(&first.disk).is_at_table());
    first.reload();
    assert_eq!(first.game_id(), Some("test"));
}

#[test]
fn going_to_the_background_covers_the_hand_but_keeps_an_import_open() {
    let mut tab = Tab::at(&ann_and_mei());
    tab.click("cover tool-log");
    tab.send(Msg::Hidden);
    assert_eq!((tab.viewer(), &tab.model.dialog), (None, &None));
    tab.click("cover tool-menu menu-settings");
    tab.send(Msg::Hidden);
    assert!(tab.viewer().is_none() && tab.has("own-language"));
}

#[test]
fn a_hand_covers_itself_after_its_turn_unless_that_is_switched_off() {
    for (setting, viewer) in [
        ("", None),
        (
            " tool-menu menu-settings auto-cover dialog-close",
            Some(Seat(0)),
        ),
    ] {
        let mut tab = Tab::at(&ann_and_mei());
        tab.click(&format!("cover{setting}"));
        let card = tab.game().legal_moves()[0].to_string();
        tab.click(&format!(
            "hand-{} flag-1 pile-troop",
            card.split(' ').nth(1).unwrap()
        ));
        tab.wait(1000.0);
        assert_eq!(tab.viewer(), Some(Seat(0)));
        tab.wait(2000.0);
        assert_eq!(tab.viewer(), viewer);
    }
}

#[test]
fn every_dialog_has_distinct_ids_in_every_language() {
    let at_table = [
        "",
        "menu-settings",
        "menu-players",
        "menu-players play-apart",
        "dialog-close tool-log read-table",
        "menu-export",
        "menu-end",
    ];
    let at_home = [
        "blox-computer",
        "blox-friends edit-board",
        "battle-line-friends",
        "blox-learn read-rules",
        "dots-test delete-game",
    ];
    let paths = at_table
        .map(String::from)
        .into_iter()
        .chain(at_home.map(|path| format!("menu-home {path}")));
    for (path, language) in paths.zip((0..3).cycle()) {
        let mut tab = Tab::at(&ann_and_mei());
        tab.click("tool-menu menu-settings");
        tab.select("own-language", language);
        tab.click(format!("dialog-close tool-menu {path}").trim());
        let nodes = tab.nodes();
        let mut ids: Vec<&str> = nodes
            .iter()
            .filter_map(|node| node.attribute("id"))
            .collect();
        let count = ids.len();
        ids.sort();
        ids.dedup();
        assert!(
            ids.len() == count && ids.contains(&"dialog-close"),
            "{path}"
        );
    }
}
