//! What released versions stored and linked to opens whole. The samples are in `tests/stored/`.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::Value;

use super::*;
use crate::game::data::GameName;

const MATCH: &str = "5a8341f46ad1";
const FACE_TO_FACE: &str = "696c6486d1aa";
const REVIEWED: &str = "9ae72a211a00";
const COACHED: &str = "b103df04a318";
const BY_LINKS: &str = "7b5e7e16647e";
/// The day on which db63046's samples were written.
const THEN: f64 = 1_798_700_400_000.0;

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("tests/stored/{name}")).unwrap()
}

fn tab_with(storage: &str) -> Tab {
    let disk = Disk::default();
    let items: BTreeMap<String, String> = serde_json::from_str(&sample(storage)).unwrap();
    disk.items.replace(items);
    let mut tab = Tab::open(&disk);
    tab.wait(THEN - tab.now);
    tab.send(Msg::StorageChanged);
    tab
}

fn open_game(tab: &mut Tab, id: &str) {
    tab.send(Msg::Go(Route::game(id)));
}

#[test]
fn the_games_of_db63046_go_on_from_its_storage_and_from_its_export() {
    let mut importer = Tab::new();
    importer.import(&sample("db63046/export-all.json"));
    importer.expect("Added 6 games. Added 1 board. Ticked 2 puzzles.");
    for mut tab in [tab_with("db63046/storage.json"), importer] {
        tab.expect("Ann 1 : 1 小明");
        open_game(&mut tab, MATCH);
        tab.click("rematch");
        tab.expect("Game 3, best of 3: Ann (1), 小明 (1).");

        open_game(&mut tab, FACE_TO_FACE);
        assert!(tab.has("grip-1") && tab.game().save().contains("declare true"));
        assert_eq!(tab.game().move_count(), 4);

        open_game(&mut tab, REVIEWED);
        tab.click("review");
        assert!(tab.has("turning-point") && tab.has("mistake-1"));

        open_game(&mut tab, COACHED);
        assert!(tab.table().referee().config().is_coached);
    }
}

#[test]
fn the_puzzles_drafts_and_choices_of_db63046_are_as_they_were_left() {
    let mut tab = tab_with("db63046/storage.json");
    tab.expect("Today's puzzle ✓");
    assert_eq!(tab.text_of("streak"), "1 day in a row");
    assert_eq!(tab.puzzle_record(GameName::BattleLine).solved.len(), 2);
    assert!(!tab.model.cx.settings.sound);

    tab.click("battle-line-analysis analyse");
    assert_eq!(analysing::hand(tab.game(), 0), ["r9", "y2", "scout"]);
    tab.click("tool-menu menu-home blox-analysis");
    assert!(tab.label("put-c2").contains("Player 1"));

    tab.click("leave-position blox-friends");
    tab.expect("Board: Our box");
    tab.click("edit-board");
    assert!(tab.label("paint-e4").contains("white"));
    tab.click("dialog-close dialog-close battle-line-friends start");
    assert_eq!(tab.game().names(), ["Ann", "Mei"]);
    assert!(tab.table().referee().config().is_apart);
}

#[test]
fn the_links_of_db63046_open() {
    let mut ann = tab_with("db63046/storage.json");
    open_game(&mut ann, BY_LINKS);
    assert_eq!(ann.table().stage(), Stage::Away(Seat(1)));
    ann.open_link(&sample("db63046/rematch-link.txt"));
    assert_eq!((ann.viewer(), ann.game().move_count()), (Some(Seat(1)), 2));
    ann.expect("Mei asks to lay all hands open.");
    ann.click("accept");
    assert!(ann.table().referee().config().open_hands);

    let mut stranger = Tab::new();
    stranger.open_link(&sample("db63046/turn-link.txt"));
    stranger.click("sit-1");
    assert_eq!(stranger.table().stage(), Stage::Turn(Seat(1)));
    stranger.open_link(&sample("db63046/record-link.txt"));
    assert_eq!(stranger.game().move_count(), 4);
    stranger.open_link(&sample("db63046/position-link.txt"));
    assert_eq!(analysing::hand(stranger.game(), 0), ["r9", "y2", "scout"]);
    stranger.import(&sample("db63046/record.txt"));
    assert_eq!(
        stranger.table().referee().config().computers,
        [None, Some(Level::Three)]
    );
}

#[test]
fn a_game_of_db63046_by_links_goes_on_with_its_own_deal_and_today_s_links() {
    let (mut ann, mut mei) = (tab_with("db63046/storage.json"), Tab::new());
    open_game(&mut ann, BY_LINKS);
    let deal = ann.game().at(0).unwrap().position();
    mei.open_link(&sample("db63046/turn-link.txt"));
    mei.click("sit-1");
    mei.play_turn(1);
    mei.click("send");
    ann.open_link(&mei.take_link());
    ann.play_turn(1);
    ann.click("send");
    mei.open_link(&ann.take_link());
    assert_eq!(
        (mei.table().stage(), mei.game().save()),
        (Stage::Turn(Seat(1)), ann.game().save())
    );
    assert_eq!(mei.game().at(0).unwrap().position(), deal);
}

#[test]
fn a_room_of_db63046_reads_that_release_s_message() {
    let bytes = STANDARD.decode(sample("db63046/live-message.txt").trim());
    let mut host = tab_with("db63046/live-storage.json");
    let subscribed = |it| {
        if let ApartEffect::Subscribe(rooms) = it {
            rooms.into_iter().next()
        } else {
            None
        }
    };
    let room = super::network::apart_effects(&mut host)
        .into_iter()
        .find_map(subscribed)
        .unwrap()
        .room;
    assert!(
        sample("db63046/live-storage.json")
            .contains(&format!("{:032x}", u128::from_be_bytes(room)))
    );
    let message = Msg::Apart(ApartMsg::Message(room, bytes.unwrap()));
    host.send(message.clone());
    assert_eq!(
        (host.viewer(), host.game().move_count()),
        (Some(Seat(0)), 4)
    );

    let mut newcomer = Tab::new();
    newcomer.open_link(&sample("db63046/live-link.txt"));
    for mut guest in [newcomer, tab_with("db63046/invited-storage.json")] {
        guest.click("join");
        guest.send(message.clone());
        assert_eq!(guest.game().save(), host.game().save());
    }
}

#[test]
fn a_stored_game_with_a_sealed_deal_goes_on_to_a_fair_end() {
    let [mut ann, mut mei] = ["ann", "mei"].map(|name| tab_with(&format!("sealed/{name}.json")));
    mei.open_link(&sample("sealed/link.txt"));
    assert_eq!(mei.table().stage(), Stage::Turn(Seat(1)));
    mei.play_turn(1);
    mei.click("tool-menu menu-end resign-1 agree send");
    ann.open_link(&mei.take_link());
    ann.expect("The deal was checked, and was fair.");
    assert!(ann.has("review") && !mei.has("review"));
}

#[test]
fn all_that_version_1_stored_opens_whole() {
    let sample = |name: &str| sample(&format!("v1/{name}"));
    let archive: Value = serde_json::from_str(&sample("games.json")).unwrap();
    let mut disk = Disk::default();
    for (key, text) in archive["items"].as_object().unwrap() {
        disk.set(key, text.as_str().unwrap()).unwrap();
    }
    disk.set("settings", &sample("settings.json")).unwrap();
    disk.set("setup", &sample("setup.json")).unwrap();
    let mut tab = Tab::open(&disk);
    assert!(tab.model.view().is_dark() && !tab.model.cx.settings.confirm);
    tab.click("blox-friends");
    assert_eq!(tab.form().names[1], "小明");
    assert_eq!(tab.form().seated(), [None, None, Some(Level::Hard)]);
    assert_eq!(
        tab.model.cx.library.boards()[0].board,
        tab.form().blox.board
    );
    tab.click("dialog-close");
    tab.expect("Wolf · level 6\n1\n0\n1");
    tab.click("resume-running tool-log");
    let notes = tab
        .nodes()
        .into_iter()
        .filter(|node| node.attribute("class") == Some("note"));
    assert_eq!(notes.count(), 5);

    let mut stranger = Tab::new();
    stranger.import(&sample("games.json"));
    stranger.expect("Added 2 games. Added 1 board.");
    let links = sample("links.txt");
    let (record, turn) = links.trim().split_once('\n').unwrap();
    stranger.open_link(record);
    stranger.expect(" wins");
    stranger.open_link(turn);
    let seat = stranger.game().turn().unwrap();
    assert_eq!(stranger.viewer(), None);
    stranger.click(&format!("sit-{seat}"));
    assert_eq!(stranger.viewer(), Some(seat));
}

#[test]
fn a_stored_match_review_and_puzzle_open_whole() {
    let mut tab = tab_with("v1/matches-and-practice.json");
    tab.expect("Game 2, best of 3: Ann (1), 小明 (0).");
    assert!(tab.has("grip-1") && tab.game().save().contains("declare true"));
    tab.click("tool-menu menu-home");
    tab.expect("Fox · level 5");
    tab.click("blox-puzzles");
    tab.expect("1 of ");
    tab.click("dialog-close resume-test review");
    tab.expect("Mistake, −");
}

#[test]
fn a_review_in_full_and_a_missed_mistake_open_whole() {
    let mut tab = tab_with("coach/storage.json");
    tab.send(Msg::Go(Route::game("test")));
    tab.click("review");
    tab.expect("A win passed up");
    assert!(tab.request.is_none());
    tab.click("dialog-close tool-menu menu-home");
    tab.wait(4.0 * 86_400_000.0);
    tab.click("battle-line-puzzles due-mistakes");
    tab.expect("Find a better move than: yellow 1 to flag 5.");
}

#[test]
fn stars_days_and_deal_links_open_as_they_were_left() {
    let mut tab = tab_with("solo/storage.json");
    tab.expect("★ 3 / 36");
    tab.expect("Today's deal · won 95–2");
    assert_eq!(tab.text_of("streak"), "1 day in a row");
    assert_eq!(tab.standing(GameName::BattleLine).medals.len(), 2);
    open_game(&mut tab, "4755e8b47449");
    tab.expect("Bonus: lose at most 2 more flags");

    let links = sample("solo/links.txt");
    for (link, id) in links.lines().zip(["984de670d954", "83fa26150c4d"]) {
        open_game(&mut tab, id);
        let mut friend = Tab::new();
        friend.now = THEN;
        friend.open_link(link);
        assert_eq!(
            friend.game().position(),
            tab.game().at(0).unwrap().position()
        );
        assert_eq!(friend.text_of("occasion"), tab.text_of("occasion"));
    }
}
