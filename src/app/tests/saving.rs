use serde_json::{Value, json};

use super::*;

#[test]
fn a_second_tab_follows_the_first_covered() {
    let mut first = Tab::at(&ann_and_mei());
    let mut second = Tab::open(&first.disk);
    second.click("cover");
    first.play_turn(1);
    second.send(Msg::StorageChanged);
    assert_eq!(second.table().stage(), Stage::Covered(Seat(1)));
    second.play_turn(1);
    first.send(Msg::StorageChanged);
    assert_eq!(
        (first.game().move_count(), first.disk.move_counts()),
        (4, vec![4])
    );
}

#[test]
fn two_tabs_that_moved_differently_keep_both_games() {
    let mut first = Tab::at(&ann_and_mei());
    let mut second = Tab::open(&first.disk);
    second.click("cover");
    let card = format!(
        "hand-{}",
        second.game().legal_moves()[0]
            .to_string()
            .split(' ')
            .nth(1)
            .unwrap()
    );
    second.click(&card);
    first.play_turn(1);
    second.click("flag-9");
    second.expect("both are saved");
    assert_eq!(first.disk.move_counts(), [1, 2]);
    assert_ne!(first.game_id(), second.game_id());
}

#[test]
fn moves_that_found_no_room_are_stored_as_soon_as_there_is_some() {
    let mut tab = Tab::at(&ann_and_mei());
    tab.disk.is_full.set(true);
    tab.play_turn(1);
    tab.play_turn(1);
    tab.expect("Not saved");
    tab.click("tool-menu menu-home");
    tab.expect("Not saved");
    tab.disk.is_full.set(false);
    tab.click("settings dialog-close");
    assert!(!tab.text().contains("Not saved"));
    assert_eq!(tab.disk.move_counts(), [4]);
}

#[test]
fn a_refused_write_never_overwrites_another_tab_s_moves() {
    for (flag, stored) in [(1, vec![6]), (9, vec![2, 6])] {
        let mut refused = Tab::at(&ann_and_mei());
        let mut other = Tab::open(&refused.disk);
        refused.disk.is_full.set(true);
        refused.play_turn(flag);
        refused.disk.is_full.set(false);
        for _ in 0..3 {
            other.play_turn(1);
        }
        refused.send(Msg::StorageChanged);
        assert_eq!(refused.disk.move_counts(), stored);
        assert_eq!(refused.game().move_count(), stored[0]);
    }
}

#[test]
fn fields_of_a_later_release_survive_this_one_s_writes() {
    let mut disk = Disk::with(&ann_and_mei());
    let mut save: Value = serde_json::from_str(&disk.get("game/test").unwrap()).unwrap();
    save["clock"] = 5.into();
    save["terms"]["aids"]["oracle"] = true.into();
    disk.set("game/test", &save.to_string()).unwrap();
    disk.set("settings", r#"{"volume":3}"#).unwrap();
    disk.set(
        "setup",
        &json!({ "battleLine": { "handSize": 7, "catapults": true } }).to_string(),
    )
    .unwrap();

    let mut tab = Tab::open(&disk);
    tab.play_turn(1);
    tab.click("tool-menu menu-settings sound dialog-close tool-menu menu-home battle-line-friends");
    assert!(tab.form().is_on(Switch::SevenCards));
    let stored = |key: &str| serde_json::from_str::<Value>(&disk.get(key).unwrap()).unwrap();
    assert_eq!(disk.move_counts(), [2]);
    assert_eq!(stored("game/test")["clock"], 5);
    assert_eq!(stored("game/test")["terms"]["aids"]["oracle"], true);
    assert_eq!(
        (&stored("settings")["volume"], &stored("settings")["sound"]),
        (&3.into(), &false.into())
    );
    assert_eq!(stored("setup")["battleLine"]["catapults"], true);
}

#[test]
fn a_save_that_is_broken_or_newer_is_reported_and_kept() {
    let mut disk = Disk::with(&ann_and_mei());
    let good = disk.get("game/test").unwrap();
    let bad = [
        ("game/cut", good[..200].to_owned()),
        (
            "game/seats",
            good.replace(r#""seats":null"#, r#""seats":[3]"#),
        ),
        (
            "game/test",
            good.replace(r#""version":1"#, r#""version":2"#),
        ),
    ];
    for (key, text) in &bad {
        disk.set(key, text).unwrap();
    }
    let mut tab = Tab::open(&disk);
    tab.expect("newer version");
    tab.click("understood");
    assert_eq!(tab.text().matches("cannot be read").count(), 2);
    tab.click("dots-cut export-game");
    assert_eq!(tab.take_export().text.unwrap(), bad[0].1);
    for (key, text) in bad {
        assert_eq!(disk.get(key), Some(text));
    }
}

#[test]
fn a_lesson_is_ticked_at_well_done_and_another_tab_s_settings_keep_the_tick() {
    let mut tab = Tab::new();
    let mut other = Tab::open(&tab.disk);
    tab.click("blox-learn lesson-enter");
    while tab.table().stage() != Stage::Learned {
        tab.click("tool-hint confirm");
    }
    other.click("settings sound");
    tab.reload();
    assert_eq!(
        (
            &tab.model.cx.settings.learned[..],
            tab.model.cx.settings.sound
        ),
        (&["enter".to_owned()][..], false)
    );
}

/// A storage with so many finished games, a day apart and each with a review of 1,000 bytes.
fn reviewed_games(count: usize) -> Disk {
    let mut disk = Disk::default();
    let mut table = ann_and_mei();
    table.act(crate::client::Intent::Resign(Seat(0)));
    for number in 0..count {
        let updated = 1e12 - (count - number) as f64 * 86_400_000.0 + 1.0;
        // The ids do not sort by age.
        let id = format!("{}-{number}", number % 3);
        let save = crate::table::Save::new(&table, &id, updated);
        disk.set(&format!("game/{id}"), &save.to_json()).unwrap();
        disk.set(&format!("review/{id}"), &"x".repeat(1000))
            .unwrap();
    }
    disk
}

fn reviewed_numbers(disk: &Disk) -> Vec<usize> {
    let keys = disk.keys().into_iter();
    let mut numbers: Vec<usize> = keys
        .filter_map(|key| key.strip_prefix("review/")?[2..].parse().ok())
        .collect();
    numbers.sort();
    numbers
}

#[test]
fn in_a_full_storage_the_oldest_reviews_give_way_to_games_and_to_a_new_review() {
    let disk = reviewed_games(10);
    disk.quota.set(Some(disk.size()));
    let mut tab = Tab::open(&disk);
    tab.click("battle-line-friends start");
    tab.play_turn(1);
    assert!(tab.model.cx.library.is_all_saved());
    assert_eq!(
        (disk.count("game/"), reviewed_numbers(&disk)),
        (11, (2..10).collect())
    );

    tab.click("tool-menu menu-end stop agree");
    disk.quota.set(Some(disk.size()));
    tab.click("review");
    super::reviewing::think(&mut tab);
    assert!(
        disk.get(&format!("review/{}", tab.game_id().unwrap()))
            .is_some()
    );
    assert_eq!(reviewed_numbers(&disk), (3..10).collect::<Vec<usize>>());
}

#[test]
fn an_import_with_too_little_room_keeps_every_game_and_tells_of_the_reviews_left_out() {
    let source = reviewed_games(10);
    let mut tab = Tab::new();
    tab.disk.quota.set(Some(source.size() - 3500));
    tab.import(&Tab::open(&source).model.cx.library.archive(&[]));
    tab.expect("Added 10 games. Left out 4 reviews");
    assert!(tab.model.cx.library.is_all_saved());
    assert_eq!(reviewed_numbers(&tab.disk), (4..10).collect::<Vec<usize>>());
}

#[test]
fn many_finished_games_are_deleted_at_once_and_no_other() {
    let mut tab = Tab::open(&reviewed_games(40));
    tab.click("battle-line-friends start tool-menu menu-home");
    for (age, deleted, left) in [("month", 10, 31), ("week", 23, 8), ("all", 7, 1)] {
        tab.click(&format!("tidy tidy-{age}"));
        tab.expect(&format!("{deleted} games will be gone"));
        tab.click("agree");
        assert_eq!(
            (tab.disk.count("game/"), tab.disk.count("review/")),
            (left, left - 1)
        );
    }
}

#[test]
fn an_update_waits_until_everything_is_saved() {
    let mut tab = Tab::at(&ann_and_mei());
    tab.disk.is_full.set(true);
    tab.play_turn(1);
    tab.send(Msg::UpdateReady);
    assert!(!tab.has("update"));
    tab.send(Msg::AcceptUpdate);
    assert!(!tab.effects.contains(&Effect::AcceptUpdate));
    tab.disk.is_full.set(false);
    tab.click("cover update");
    assert!(tab.effects.contains(&Effect::AcceptUpdate));
    assert_eq!(tab.disk.move_counts(), [2]);
}
