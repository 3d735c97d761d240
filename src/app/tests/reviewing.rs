use serde_json::json;

use super::*;
use crate::engine::Judgement;
use crate::table::testing::positioned;

/// Seat 0 can win with red 8 at flag 3, and seat 1 with green 7 at flag 9.
pub(super) fn both_can_win() -> Game {
    let won = |owner: u8| json!({ "owner": owner });
    positioned(json!({
        "game": "battle-line",
        "flags": [
            won(0), won(0), { "sides": [["r9", "r10"], ["b1", "b2", "g9"]] }, {}, {}, {},
            won(1), won(1), { "sides": [["p1", "y2", "o9"], ["g5", "g6"]] },
        ],
        "hands": [["r8", "y1"], ["g7", "o1"]],
    }))
}

pub(super) fn think(tab: &mut Tab) {
    while tab.request.is_some() {
        tab.answer();
    }
}

/// The review of a game in which seat 0 threw the win away, with its first point judged.
fn thrown_win() -> Tab {
    let mut game = both_can_win();
    for mv in ["play y1 5", "draw troop", "play g7 9"] {
        game.play(game.parse_move(mv).unwrap()).unwrap();
    }
    let mut tab = Tab::at(&among_people(game));
    tab.click("resume-test review");
    tab.answer();
    tab
}

#[test]
fn a_hint_gives_its_reason_to_the_mover_alone() {
    let mut tab = Tab::at(&among_people(both_can_win()));
    tab.click("cover tool-hint");
    tab.answer();
    tab.expect("Hint: red 8 to flag 3. Wins the game.");
    tab.send(Msg::Hidden);
    assert_eq!(
        tab.perspective().unwrap().shown.coaching,
        Default::default()
    );
}

#[test]
fn a_review_tells_of_a_move_before_the_rest_is_judged() {
    let tab = thrown_win();
    assert!(tab.request.is_some());
    for words in [
        "move gave away",
        "red 8 to flag 3\nBest",
        "yellow 1 to flag 5\nPlayed",
        "Another move wins at once.",
    ] {
        tab.expect(words);
    }
}

#[test]
fn a_review_is_kept_with_its_game_and_goes_with_it() {
    let mut tab = thrown_win();
    think(&mut tab);
    let review = tab.table().activity().review().cloned();
    tab.reload();
    tab.click("review");
    assert_eq!(
        (&tab.table().activity().review().cloned(), &tab.request),
        (&review, &None)
    );

    tab.click("tool-menu menu-home export-all");
    let archive = tab.take_export().text.unwrap();
    let mut stranger = Tab::new();
    stranger.import(&archive);
    stranger.click("resume-test");
    assert_eq!(stranger.table().activity().review(), review.as_ref());

    tab.click("dots-test delete-game");
    tab.send(Msg::Confirmed);
    assert_eq!(tab.disk.count("review/"), 0);
}

#[test]
fn a_stored_review_that_does_not_fit_is_judged_again() {
    let mut tab = thrown_win();
    think(&mut tab);
    let stored = tab.disk.get("review/test").unwrap();
    tab.disk
        .set("review/test", &stored.replace("play g7 9", "play r8 9"))
        .unwrap();
    tab.reload();
    let judged = |tab: &Tab| {
        tab.table()
            .activity()
            .review()
            .as_ref()
            .unwrap()
            .judgements()
            .len()
    };
    assert_eq!(judged(&tab), 2);
    tab.click("review");
    think(&mut tab);
    assert_eq!(judged(&tab), 4);
}

#[test]
fn a_try_leads_back_to_the_move_even_after_a_reload() {
    let mut tab = thrown_win();
    think(&mut tab);
    tab.click("replay-on replay-on play-on");
    assert_eq!(tab.game().move_count(), 2);
    tab.expect("Hint: green 7 to flag 9. Wins the game.");
    tab.reload();
    tab.click("go-back");
    assert_eq!(
        (tab.game_id(), tab.table().stage()),
        (Some("test"), Stage::Replay(2))
    );
    assert!(!tab.has("go-back"));
}

#[test]
fn the_summary_puts_down_to_luck_what_no_mistake_explains() {
    let mut tab = thrown_win();
    tab.click("stop-review");
    let game = tab.game().clone();
    let mut review = crate::coach::Review::default();
    for judgement in [
        json!({ "chances": [0.9, 0.1], "moves": [["play r8 3", 1.0], ["play y1 5", 0.7]] }),
        json!({ "chances": [0.7, 0.3], "moves": [["draw tactic", 0.71], ["draw troop", 0.7]] }),
        json!({ "chances": [0.4, 0.6], "moves": [["play g7 9", 1.0]] }),
        json!({ "chances": [0.0, 1.0], "moves": [] }),
    ] {
        let judgement: Judgement = serde_json::from_value(judgement).unwrap();
        review.add(&game, judgement).unwrap();
    }
    tab.model
        .screen
        .session_mut()
        .unwrap()
        .table
        .set_review(Some(review));
    tab.click("summary");
    tab.expect("Own mistakes\n−30%\n0%\nOthers' mistakes\n0%\n+30%\nDeal and draws\n−20%\n+20%\nIn the end\n0%\n100%");
}

#[test]
fn a_reload_and_back_from_a_try_both_find_the_move_being_studied() {
    let mut tab = thrown_win();
    think(&mut tab);
    tab.click("replay-on replay-on");
    tab.wait(1000.0);
    tab.reload();
    assert_eq!(tab.table().stage(), Stage::Replay(2));
    tab.click("play-on");
    tab.go(-1);
    assert_eq!(
        (tab.game_id(), tab.table().stage()),
        (Some("test"), Stage::Replay(2))
    );
    tab.go(-1);
    assert!(tab.has("blox-learn"));
}

#[test]
fn a_try_is_kept_only_if_it_has_a_move_of_its_own() {
    let mut tab = thrown_win();
    tab.click("play-on go-back");
    assert_eq!(tab.disk.count("game/"), 1);
    tab.click("play-on hand-y1 flag-4 go-back");
    assert_eq!(tab.disk.count("game/"), 2);
}
