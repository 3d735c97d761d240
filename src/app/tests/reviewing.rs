use serde_json::{Value, json};

use super::*;
use crate::coach::Review;
use crate::engine::{Depth, Task};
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

/// The review's first screen of a game in which seat 0 threw the win away.
pub(super) fn thrown_win_summary() -> Tab {
    let mut game = both_can_win();
    for mv in ["play y1 5", "draw troop", "play g7 9"] {
        game.play(game.parse_move(mv).unwrap()).unwrap();
    }
    let mut tab = Tab::at(&among_people(game));
    tab.click("resume-test review");
    tab
}

/// The same review at its first move, which alone is judged.
fn thrown_win() -> Tab {
    let mut tab = thrown_win_summary();
    tab.click("step-through");
    tab.answer();
    tab
}

/// The summary of that game, if the engine had judged its first three points so.
fn summary_of(judgements: [Value; 3]) -> Tab {
    let mut tab = thrown_win_summary();
    let game = tab.game().clone();
    let mut review = Review::new(&game);
    let end = json!({ "chances": [0.0, 1.0], "moves": [] });
    for (at, mut judgement) in judgements.into_iter().chain([end]).enumerate() {
        judgement["depth"] = "full".into();
        review
            .put(&game, at, serde_json::from_value(judgement).unwrap())
            .unwrap();
    }
    tab.model
        .screen
        .session_mut()
        .unwrap()
        .table
        .set_review(Some(review));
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
        "passed up a win",
        "Turn 1 of 1\nPlayer 1: yellow 1 to flag 5",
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

    tab.click("dialog-close tool-menu menu-home export-all");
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
fn the_first_screen_is_whole_after_the_quick_look_and_the_worst_move_is_judged_again_first() {
    let mut tab = thrown_win_summary();
    tab.expect("Reviewing the game: 0%");
    (0..4).for_each(|_| tab.answer());
    tab.expect("A win passed up · turn 1\nyellow 1 to flag 5");
    tab.expect("Taking a closer look");
    assert_eq!(
        tab.request.as_ref().unwrap().task,
        Task::Review(0, Depth::Full)
    );
    think(&mut tab);
    tab.expect("Each move is judged by what its player could know.");
    tab.click("mistake-1");
    assert_eq!(tab.table().stage(), Stage::Replay(0));
    for dead in ["tool-undo", "tool-hint", "pile-sort"] {
        assert!(tab.scene().unwrap().find(dead).is_none());
    }
}

#[test]
fn the_summary_tells_accuracy_the_turning_point_the_mistakes_and_luck() {
    let mut tab = summary_of([
        json!({ "chances": [0.9, 0.1], "moves": [["play r8 3", 0.9], ["play y1 5", 0.82]], "noise": 0.01 }),
        json!({ "chances": [0.8, 0.2], "moves": [["draw troop", 0.8], ["draw tactic", 0.7]] }),
        json!({ "chances": [0.1, 0.9], "moves": [["play g7 9", 1.0], ["play o1 4", 0.1]] }),
    ]);
    for words in [
        "Player 1\n45%\naccuracy\nPlayer 2\n100%",
        "It was mostly the cards that put Player 2 ahead.",
        "Turning point · turn 1\nPlayer 2 went from 20% to 90%",
        "Best move · turn 1\nDraw a troop",
        "Mistake, −8% · turn 1\nyellow 1 to flag 5",
    ] {
        tab.expect(words);
    }
    tab.click("accuracy-1");
    tab.expect("No clear mistake");
    assert!(!tab.has("retry"));
}

#[test]
fn a_loss_within_the_noise_is_no_mistake_but_a_missed_win_that_cost_nothing_is_told() {
    let summary = |first: Value| {
        let rest = |mv: &str| json!({ "chances": [0.5, 0.5], "moves": [[mv, 0.5]] });
        summary_of([first, rest("draw troop"), rest("play g7 9")])
    };
    let moves = |chance: f32| json!([["play r8 3", 1.0], ["play y1 5", chance]]);
    summary(json!({ "chances": [0.5, 0.5], "moves": moves(0.92), "noise": 0.04 }))
        .expect("No clear mistake");
    summary(json!({ "chances": [0.5, 0.5], "moves": moves(0.92), "noise": 0.02 }))
        .expect("Mistake, −8%");
    summary(json!({ "chances": [0.5, 0.5], "moves": moves(1.0), "missesWin": true }))
        .expect("A win passed up");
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
