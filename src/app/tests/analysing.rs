use super::reviewing::think;
use super::*;
use crate::referee::{Referee, TableConfig};
use crate::{Position, TableView};

pub(super) fn hand(game: &Game, seat: u8) -> Vec<String> {
    let TableView::BattleLine(view) = game.view(Some(Seat(seat))).unwrap().table else {
        panic!("not Battle Line")
    };
    view.hand.unwrap().iter().map(ToString::to_string).collect()
}

fn small_battle() -> Tab {
    let mut tab = Tab::new();
    tab.click("battle-line-analysis card-r9 card-y2 card-scout");
    tab.click("near-3 card-r7 card-r8 far-3 card-b1 card-darius far-5 card-fog");
    tab
}

#[test]
fn a_tapped_position_is_analysed_with_its_tactics_counted_and_the_other_hand_unknown() {
    let mut tab = small_battle();
    tab.click("pick-hand-1 tactic-backs-2 analyse");
    let start = serde_json::json!(tab.table().activity().analysis().unwrap().start);
    assert_eq!(
        start["hands"],
        serde_json::json!([["r9", "y2", "scout"], { "troop": 7, "tactic": 2 }])
    );
    assert_eq!(
        start["tacticsPlayed"],
        serde_json::json!([[], ["darius", "fog"]])
    );
    assert_eq!(start["flags"][4]["fog"], true);
    tab.answer();
    tab.expect("thinking…");
    assert!(tab.has("move-4") && !tab.has("move-5"));
    think(&mut tab);
    assert!(!tab.text().contains("thinking…"));
}

#[test]
fn a_half_made_position_marks_its_fault_and_survives_a_reload() {
    let mut tab = small_battle();
    tab.click("near-3 card-g1 card-g2");
    tab.reload();
    tab.expect("more than 3 cards");
    let marked = tab
        .nodes()
        .into_iter()
        .filter(|it| it.attribute("data-fault").is_some());
    let ids: Vec<String> = marked
        .map(|it| it.attribute("id").unwrap().to_owned())
        .collect();
    assert_eq!(ids, ["near-3"]);
    assert!(!tab.has("analyse"));
    tab.click("near-3 card-g2 position-clear position-undo analyse");
    assert_eq!(hand(tab.game(), 0), ["r9", "y2", "scout"]);
}

#[test]
fn blox_is_set_up_by_stacking_blocks_and_counting_cards() {
    let mut tab = Tab::new();
    tab.click("blox-analysis put-c3 put-e5 put-g7 piece-2 put-c3 put-e5 put-g7 piece-4 put-c2");
    tab.select("count-hand-0-k", 3);
    assert!(!tab.has("analyse"));
    tab.select("count-hand-0-w", 2);
    tab.click("analyse field-c2 field-c3 confirm");
    let Position::Blox(data) = tab.game().position() else {
        panic!("not Blox")
    };
    assert_eq!(
        (data.scores[0], data.stocks[0].to_string()),
        (2, "kw".to_owned())
    );
    assert_eq!(tab.viewer(), Some(Seat(1)));
}

#[test]
fn moves_are_tried_for_every_seat_kept_over_a_reload_and_taken_back() {
    let mut tab = small_battle();
    tab.click("analyse hand-y2 flag-1 pile-troop");
    tab.answer();
    tab.click("try-0");
    tab.reload();
    assert_eq!((tab.game().move_count(), tab.viewer()), (3, Some(Seat(1))));
    tab.click("tool-undo tool-undo tool-undo");
    assert_eq!((tab.game().move_count(), tab.viewer()), (0, Some(Seat(0))));
    assert!(!tab.has("tool-undo"));
    assert_eq!(tab.disk.count("game/"), 0);
}

#[test]
fn a_position_travels_as_a_link_and_is_played_on_against_any_level() {
    let mut tab = small_battle();
    tab.click("analyse share-position");
    let mut stranger = Tab::new();
    stranger.open_link(&tab.take_link());
    assert_eq!(
        stranger.table().activity().analysis(),
        tab.table().activity().analysis()
    );
    stranger.select("analysis-rival", 2);
    stranger.click("analysis-play");
    assert_eq!(
        stranger.table().referee().config().computers,
        [None, Some(Level::Three)]
    );
    assert_eq!(hand(stranger.game(), 0), ["r9", "y2", "scout"]);
}

#[test]
fn a_pasted_position_is_refused_with_its_cause_or_drawn_with_its_faults() {
    let mut tab = Tab::new();
    tab.import(r#"{ "game": "battle-line", "players": 2, "hands": [["r77"]] }"#);
    tab.expect("r77");
    for faulty in [
        r#"{ "game": "battle-line", "players": 9, "turn": 200, "options": { "handSize": 3 },
             "flags": [{ "owner": 7, "sides": [["r1", "r1", "fog", "r2", "r3", "r4", "r5"], [], ["b1"], []] }] }"#,
        r#"{ "game": "blox", "players": 2, "phase": 9, "scores": [60000], "towers": { "a1": "kkkkk" },
             "figures": { "a1": 0, "b1": 9 }, "hands": ["kkkkkkkkkkkkkkkkkkkk"] }"#,
    ] {
        let mut tab = Tab::new();
        tab.import(faulty);
        assert!(
            tab.has("position-undo") && !tab.has("analyse"),
            "{}",
            tab.text()
        );
    }
}

#[test]
fn a_game_in_progress_is_analysed_only_with_hints_and_without_its_secrets() {
    let mut tab = Tab::at(&battle_line(vec![None, Some(Level::Easy)]));
    let game = tab.game().clone();
    tab.click("tool-menu menu-analyse agree");
    assert_eq!(hand(tab.game(), 0), hand(&game, 0));
    assert_ne!(hand(tab.game(), 1), hand(&game, 1));
    tab.click("go-back");
    assert!(tab.table().referee().log().helped);

    let mut config = TableConfig::new(vec![None, Some(Level::Easy)]);
    config.aids.hints = false;
    let mut tab = Tab::at(&Table::shared(Referee::new(game, config).unwrap()));
    tab.click("tool-menu");
    assert!(!tab.has("menu-analyse"));
    tab.send(Msg::Analysis(AnalysisMsg::FromGame));
    assert_eq!(tab.game_id(), Some("test"));
}

#[test]
fn on_a_device_that_is_passed_round_an_analysed_hand_leaves_no_trace() {
    let leavings: [fn(&mut Tab); 4] = [
        |tab| tab.click("go-back"),
        |tab| tab.reload(),
        |tab| tab.send(Msg::Hidden),
        |tab| {
            tab.click("tool-menu menu-home");
            tab.go(-1);
            tab.go(1);
            tab.send(Msg::Go(Route::game("test")));
        },
    ];
    for leave in leavings {
        let mut tab = Tab::at(&ann_and_mei());
        tab.click("tool-menu");
        assert!(!tab.has("menu-analyse"));
        tab.click("dialog-close cover tool-menu menu-analyse");
        assert!(
            !tab.has("edit-position") && !tab.has("share-position") && !tab.has("analysis-play")
        );
        leave(&mut tab);
        assert_eq!((tab.game_id(), tab.viewer()), (Some("test"), None));
        assert!(!format!("{:?}", tab.history).contains("Analysis"));
        assert_eq!(tab.disk.count("draft/"), 0);
        let entries = serde_json::json!(tab.history);
        assert!(
            entries
                .as_array()
                .unwrap()
                .iter()
                .all(|it| it["analysis"].is_null())
        );
    }
}

#[test]
fn the_editor_leads_back_to_the_start_screen() {
    let mut tab = small_battle();
    tab.click("leave-position");
    assert!(tab.has("blox-learn"));
}

#[test]
fn each_tab_keeps_its_own_analysis_over_a_reload() {
    let mut first = small_battle();
    first.click("analyse hand-y2 flag-1");
    let mut second = Tab::open(&first.disk);
    second.click("battle-line-analysis card-g5 analyse");
    first.reload();
    assert_eq!(hand(first.game(), 0), ["r9", "scout"]);
}

fn stored_draft(tab: &Tab) -> serde_json::Value {
    serde_json::from_str(&tab.disk.get("draft/battle-line").unwrap()).unwrap()
}

#[test]
fn the_editor_s_position_is_replaced_only_when_asked() {
    let faulty = r#"{ "game": "battle-line", "players": 2, "hands": [["r1", "r1"]] }"#;
    let link = crate::app::link::make("./", crate::app::link::LinkKind::Position, faulty);
    let replacements: [&dyn Fn(&mut Tab); 2] = [&|tab| tab.open_link(&link), &|tab| {
        tab.click("edit-position")
    }];
    for replace in replacements {
        let mut tab = small_battle();
        tab.click("analyse hand-y2 flag-1");
        let own = stored_draft(&tab);
        replace(&mut tab);
        tab.click("decline");
        assert_eq!(stored_draft(&tab), own);
        replace(&mut tab);
        tab.click("agree");
        assert_ne!(stored_draft(&tab), own);
    }
}

#[test]
fn a_tried_turn_leaves_an_unknown_hand_unknown_and_the_move_with_the_rival() {
    for turn in ["hand-y2 flag-1", "hand-y2 flag-1 pile-troop"] {
        let mut tab = small_battle();
        tab.click(&format!("analyse {turn} share-position"));
        let shared: serde_json::Value =
            serde_json::from_str(&tab.take_export().text.unwrap()).unwrap();
        tab.click("edit-position agree");
        for position in [&shared, &stored_draft(&tab)] {
            assert_eq!(
                position["hands"][1],
                serde_json::json!({ "troop": 9, "tactic": 0 })
            );
        }
        assert_eq!(stored_draft(&tab)["turn"], 1);
    }
}

#[test]
fn of_two_equal_sides_the_editor_asks_which_was_complete_first() {
    let tied = r#"{ "game": "battle-line", "players": 2, "hands": [["y1"], { "troop": 9, "tactic": 0 }],
        "flags": [{ "owner": 0 }, { "owner": 0 }, { "sides": [["r1", "r2", "r3"], ["b1", "b2", "b3"]] }] }"#;
    for first in [0, 1] {
        let mut tab = Tab::new();
        tab.import(tied);
        tab.expect("Say which was complete first");
        assert!(!tab.has("analyse"));
        tab.click(&format!("first-3-{first} analyse"));
        tab.answer();
        assert_eq!(tab.text().contains("Wins the game"), first == 0);
    }
}

#[test]
fn a_hand_with_too_few_cards_is_pointed_out() {
    let mut tab = small_battle();
    tab.click("pick-hand-1 card-g1");
    let words =
        "Player 1 holds 3 cards, where a hand has 9. Player 2 holds 1 card, where a hand has 9.";
    tab.expect(words);
    tab.click("analyse");
    tab.expect(words);
}
