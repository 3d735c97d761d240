use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::*;
use crate::app::link::{self, LinkKind};
use crate::table::testing::points;

fn record() -> String {
    points(Setup::blox(2), "import", 8)[1].save()
}

fn link_to(text: &str) -> String {
    link::make("./", LinkKind::Record, text)
}

fn wrapped(text: &str, width: usize, margin: &str) -> String {
    let lines = text.lines().flat_map(|line| line.as_bytes().chunks(width));
    lines
        .map(|line| format!("{margin}{}\r\n", str::from_utf8(line).unwrap()))
        .collect()
}

#[test]
fn texts_as_people_pass_them_on_open_as_the_clean_ones_do() {
    let (record, link) = (record(), link_to(&record()));
    let mut tab = Tab::new();
    for text in [
        format!("{link} thanks"),
        format!("Our game: {link}.\n\n-- \nAnn"),
        format!("{link}\nBest wishes\nAnn"),
        format!("{link}%20thanks"),
        format!("（{link}）謝謝"),
        wrapped(&link, 60, "> "),
        format!("\u{feff}Last night\n\n{record}"),
        wrapped(&record, 200, "> "),
    ] {
        tab.import(&text);
        assert_eq!(
            (&tab.model.dialog, tab.game().save()),
            (&None, record.clone()),
            "{text}"
        );
    }
    assert_eq!(tab.disk.count("game/"), 1);
}

#[test]
fn a_new_link_ends_in_a_letter_or_digit_and_an_old_one_opens_without_its_last_underscore() {
    let mut lost = 0;
    for number in 0..300 {
        let record = Game::new(Setup::battle_line(2).seed(&number.to_string()))
            .unwrap()
            .save();
        let link = link_to(&record);
        assert!(
            link.ends_with(|c: char| c.is_ascii_alphanumeric()),
            "{link}"
        );
        assert!(link.starts_with("./?openExternalBrowser=1#record="));
        let old =
            URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(record.as_bytes(), 6));
        if let Some(short) = old.strip_suffix('_') {
            lost += 1;
            assert_eq!(
                link::find(&format!("#record={short}")).unwrap().1,
                Ok(record.into_bytes())
            );
        }
    }
    assert!(lost > 0, "no link ended in an underscore");
}

#[test]
fn what_is_wrong_cut_off_or_too_large_is_refused_with_its_cause_and_the_table_is_untouched() {
    let record = record();
    let mut tab = Tab::at(&ann_and_mei());
    let archive = tab.model.cx.library.archive(&[]);
    let link = link_to(&record);
    for (text, cause) in [
        ("hello", "blox-battle-line"),
        (&record[..record.len() - 20], "cut off"),
        (&record.replace("players 2", "players 7"), "2 to 4 players"),
        (&record.replace("line 1", "line 9"), "newer version"),
        (&link[..link.len() - 30], "The link is cut off or damaged"),
        (&link_to(&" ".repeat(3_000_000)), "larger than 1 MB"),
        ("{}", "not a file that Export all wrote"),
        (&archive[..archive.len() - 40], "This text is cut off"),
        (
            &archive.replace("\"items\":", "\"items\""),
            "damaged at line 1",
        ),
        (
            &archive.replacen("\"version\":1", "\"version\":2", 1),
            "newer version",
        ),
    ] {
        tab.import(text);
        tab.expect(cause);
        assert!(matches!(&tab.model.dialog, Some(Dialog::Import(form)) if form.text == text));
    }
    assert_eq!((tab.game_id(), tab.disk.count("game/")), (Some("test"), 1));
    tab.send(Msg::Import(ImportError::check_decoded("Zo\u{fffd}".into())));
    tab.expect("save it as UTF-8");
}

#[test]
fn an_exported_game_comes_back_with_its_computers_and_its_match() {
    let mut tab = Tab::new();
    tab.click("battle-line-computer level-4 aid-hints");
    tab.click("match-1 games-1");
    tab.click("start tool-menu menu-export");
    let export = tab.take_export();
    let text = export.text.unwrap();
    assert_eq!(Game::load(&text).unwrap().save(), tab.game().save());
    for text in [wrapped(&text, 70, "> "), text, export.link.unwrap()] {
        let mut stranger = Tab::new();
        stranger.import(&text);
        assert_eq!(
            stranger.table().referee().config(),
            tab.table().referee().config()
        );
    }
}

#[test]
fn an_export_in_mid_game_is_noted_and_its_import_switches_on_no_aid() {
    let mut tab = Tab::new();
    tab.click(
        "battle-line-friends aid-hints start tool-menu menu-export download dialog-close tool-log",
    );
    tab.expect("was exported");
    tab.click("dialog-close");
    tab.import(&tab.game().save());
    let config = tab.table().referee().config();
    assert_eq!(
        (
            config.aids.hints,
            tab.table().referee().log().is_copy,
            tab.disk.count("game/")
        ),
        (false, true, 2)
    );
}

#[test]
fn a_newer_backup_imported_at_the_table_is_played_on_from() {
    let mut elsewhere = Tab::at(&ann_and_mei());
    elsewhere.play_turn(1);
    elsewhere.click("tool-menu menu-home export-all");
    let mut tab = Tab::at(&ann_and_mei());
    tab.import(&elsewhere.take_export().text.unwrap());
    tab.expect("Brought 1 game up to date.");
    tab.play_turn(1);
    assert_eq!(tab.disk.move_counts(), [4]);
}

#[test]
fn export_all_holds_boards_and_lessons_and_its_import_counts_what_it_did() {
    let mut tab = Tab::new();
    assert!(!tab.has("export-all"));
    tab.click("blox-friends edit-board paint-a1 board-keep dialog-close");
    assert!(tab.has("export-all"));
    tab.send(Msg::Setting(SettingChange::Learned(vec!["enter".into()])));
    tab.click("battle-line-friends start tool-menu menu-home export-all");
    let archive = tab.take_export().text.unwrap();
    let mut stranger = Tab::new();
    stranger.import(&archive);
    stranger.expect("Added 1 game. Added 1 board. Ticked 1 lesson.");
    stranger.import(&archive);
    assert!(stranger.text().ends_with("\nAlready had 1 game."));
    stranger.wait(10_000.0);
    assert_eq!(stranger.model.notice, None);
}

#[test]
fn a_position_or_an_export_of_all_games_opens_as_people_pass_it_on() {
    let position =
        "{\n  \"game\": \"battle-line\",\n  \"players\": 2,\n  \"hands\": [[\"r1\"], [\"b1\"]]\n}";
    let archive = Tab::at(&ann_and_mei()).model.cx.library.archive(&[]);
    for json in [position, &archive] {
        let mut texts = vec![
            format!("```json\n{json}\n```"),
            format!("Look at this: {json}"),
            format!("Hi {{name}},\r\n\r\n{json}\n\n-- \nAnn {{\"x\"}}"),
            format!("\u{feff}Ann wrote:\n{}", wrapped(json, 9000, "> ")),
        ];
        texts.extend((json == position).then(|| json.replace(" \"", "\u{a0}“").replace('"', "”")));
        for text in texts {
            let mut tab = Tab::new();
            tab.import(&text);
            assert_eq!(tab.model.dialog, None, "{text}");
            tab.expect(if json == position {
                "Best moves"
            } else {
                "Added 1 game."
            });
        }
    }
}

#[test]
fn a_link_whose_fields_are_past_their_limits_stores_nothing() {
    let save = serde_json::json!(crate::table::Save::new(&ann_and_mei(), "id", 0.0));
    let many = |item: serde_json::Value| serde_json::Value::from(vec![item; 20_000]);
    let long = serde_json::Value::from("x".repeat(900_000));
    let mut links = Vec::new();
    for (path, value) in [
        ("/id", long.clone()),
        (
            "/terms/notes",
            many(serde_json::json!({ "at": 0, "kind": "peeked", "seat": 0 })),
        ),
        (
            "/terms/notes",
            serde_json::json!([{ "at": 0, "kind": long, "seat": 0 }]),
        ),
        (
            "/terms/takebacks",
            many(serde_json::json!({ "at": 0, "lines": [] })),
        ),
        (
            "/terms/takebacks",
            serde_json::json!([{ "at": 0, "lines": [long] }]),
        ),
        ("/terms/orders", many(serde_json::json!({}))),
        ("/terms/orders/0/dragged", many("r1".into())),
    ] {
        let mut save = save.clone();
        *save.pointer_mut(path).unwrap() = value;
        links.push(link::make("./", LinkKind::Turn, save.to_string()));
    }
    for discards in [100, 150_000] {
        let position = serde_json::json!({ "game": "battle-line", "players": 2, "discard": vec!["r1"; discards] });
        links.push(link::make("./", LinkKind::Position, position.to_string()));
    }
    for link in links {
        let mut tab = Tab::new();
        tab.open_link(&link);
        tab.expect("more than any game could");
        assert_eq!(tab.disk.size(), 0);
    }

    let mut padded = save;
    padded["record"] = format!(
        "{}\n{}",
        "x".repeat(900_000),
        padded["record"].as_str().unwrap()
    )
    .into();
    let mut tab = Tab::new();
    tab.open_link(&link::make("./", LinkKind::Turn, padded.to_string()));
    assert!(tab.has("cover") && tab.disk.size() < 2000);
}

#[test]
fn an_exported_game_comes_back_face_to_face() {
    let mut tab = Tab::new();
    tab.click("battle-line-friends way-1 start tool-menu menu-export");
    let mut stranger = Tab::new();
    stranger.open_link(&tab.take_link());
    assert!(stranger.has("grip-0"));
}
