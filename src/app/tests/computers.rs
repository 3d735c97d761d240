use super::*;
use crate::referee::{Referee, TableConfig};

/// The person has moved, and the computer has been asked.
fn thinking(computers: Vec<Option<Level>>) -> Tab {
    let mut tab = Tab::at(&battle_line(computers));
    tab.play_turn(1);
    assert!(tab.request.is_some());
    tab
}

#[test]
fn a_computer_s_move_waits_for_its_pause_and_for_a_dialog() {
    let mut tab = thinking(vec![None, Some(Level::Easy)]);
    tab.answer();
    assert_eq!(tab.game().move_count(), 2);
    tab.click("tool-log");
    tab.wait(5000.0);
    assert_eq!(tab.game().move_count(), 2);
    tab.click("dialog-close");
    assert_eq!(tab.game().move_count(), 3);
}

#[test]
fn an_abandoned_search_is_stopped_and_its_answer_dropped() {
    let mut tab = thinking(vec![None, Some(Level::Easy)]);
    tab.click("tool-undo agree");
    assert!(tab.effects.contains(&Effect::StopThinking));
    tab.answer();
    tab.wait(20_000.0);
    assert_eq!(tab.game().move_count(), 0);
}

#[test]
fn a_worker_that_fails_or_hangs_is_tried_again_for_the_next_move() {
    let mut tab = thinking(vec![None, Some(Level::Easy), Some(Level::Easy)]);
    for failure in 0..3 {
        let request = tab.request.take().expect("the worker is asked");
        match failure {
            0 => tab.wait(11_000.0),
            _ => tab.send(Msg::Engine(EngineMsg::WorkerFailed)),
        }
        assert_eq!(
            tab.effects.last(),
            Some(&Effect::ThinkHere(request.clone()))
        );
        tab.answer_to(request);
        tab.wait(1000.0);
    }
    assert_eq!(tab.game().move_count(), 5);
}

#[test]
fn a_hint_counts_as_help_and_leaves_a_tactic_s_effect_in_view() {
    let position = serde_json::json!({ "game": "battle-line", "hands": [["r1", "mud"], ["b1"]] });
    let mut tab = Tab::at(&among_people(crate::table::testing::positioned(position)));
    tab.click("cover tool-hint");
    tab.answer();
    tab.click("hand-mud");
    tab.expect("Hint: ");
    tab.expect("formations have four cards");
    assert!(tab.table().referee().log().helped);
}

#[test]
fn a_computer_whose_turn_comes_from_another_tab_is_asked_at_once() {
    let mut first = Tab::at(&battle_line(vec![None, Some(Level::Easy)]));
    let mut second = Tab::open(&first.disk);
    first.play_turn(1);
    second.send(Msg::StorageChanged);
    assert_eq!(
        second.request.map(|it| it.seed),
        first.request.map(|it| it.seed)
    );
}

#[test]
fn the_table_says_why_a_computer_waits_for_its_engine_and_goes_on_when_it_comes() {
    let mut tab = Tab::at(&battle_line(vec![None, Some(Level::Easy)]));
    tab.engine = None;
    tab.reload();
    assert!(
        !tab.text().contains("loading"),
        "a person's turn needs no engine"
    );
    tab.play_turn(1);
    tab.wait(20_000.0);
    tab.expect("still loading");
    assert_eq!(tab.request, None);

    tab.send(Msg::Engine(EngineMsg::Unreachable));
    tab.expect("could not be loaded");
    tab.engine = Some(EngineMsg::Loaded);
    tab.wait(3000.0);
    assert!(!tab.text().contains("load"));
    tab.answer();
    assert_eq!(tab.game().move_count(), 3);
}

#[test]
fn odds_come_from_the_engine_and_each_hand_gets_its_own() {
    let game = Game::new(Setup::battle_line(2).seed("odds")).unwrap();
    let mut config = TableConfig::among_people(2);
    config.aids.odds = true;
    let mut tab = Tab::at(&Table::shared(Referee::new(game, config).unwrap()));
    let shown = |tab: &Tab| tab.perspective().unwrap().shown.flag_chances;
    for _ in 0..3 {
        assert_eq!(shown(&tab), [None; 9], "the cover is down");
        tab.click("cover");
        let crate::TableView::BattleLine(view) = tab.game().view(tab.viewer()).unwrap().table
        else {
            panic!()
        };
        assert_eq!(shown(&tab), crate::ai::battle_line::flag_chances(&view));
        assert!(shown(&tab).iter().all(Option::is_some));
        tab.play_turn(1);
    }
}
