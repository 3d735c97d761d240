use serde_json::json;

use super::reviewing::{both_can_win, think, thrown_win_summary};
use super::*;
use crate::coach::{Grade, Puzzle, PuzzleRun, Verdict};
use crate::game::data::GameName;
use crate::i18n::testing::english;
use crate::table::testing::{points, positioned, setups};

const DAY: f64 = 86_400_000.0;

fn retrying() -> Tab {
    let mut tab = thrown_win_summary();
    think(&mut tab);
    tab.click("retry");
    tab
}

fn try_move(tab: &mut Tab, taps: &str) {
    tab.click(taps);
    think(tab);
}

fn due(tab: &Tab) -> usize {
    tab.puzzle_record(GameName::BattleLine).due_mistakes.len()
}

#[test]
fn a_mistake_is_played_again_with_the_answer_and_the_rival_s_hand_hidden() {
    let mut tab = retrying();
    tab.expect("Find a better move than: yellow 1 to flag 5.");
    assert!(!tab.text().contains("red 8"));
    assert_eq!(
        tab.perspective()
            .unwrap()
            .shown
            .snapshot
            .open_battle_line_hand(Seat(1)),
        None
    );
    tab.reload();
    try_move(&mut tab, "hand-r8 flag-3");
    tab.expect("Solved!\nWins the game.");
    assert_eq!(tab.disk.count("puzzle/"), 0);
    tab.click("next-puzzle");
    assert_eq!(
        (tab.game_id(), tab.table().stage()),
        (Some("test"), Stage::Replay(0))
    );
}

#[test]
fn a_move_as_good_as_the_review_s_own_is_accepted() {
    let mut position = serde_json::to_value(both_can_win().position()).unwrap();
    position["hands"][0] = json!(["r8", "y1", "y3"]);
    (position["troopDeck"], position["tacticDeck"]) = (json!(null), json!(null));
    let mut game = positioned(position);
    for mv in ["play y1 5", "draw troop", "play g7 9"] {
        game.play(game.parse_move(mv).unwrap()).unwrap();
    }
    let mut tab = Tab::at(&among_people(game));
    tab.click("resume-test review");
    think(&mut tab);
    tab.click("retry");
    // Both cards beat a sum of 12, and the review lists one as the best.
    let listed = tab
        .table()
        .activity()
        .solution(tab.game())
        .unwrap()
        .to_string();
    try_move(
        &mut tab,
        if listed == "play r8 3" {
            "hand-y3 flag-3"
        } else {
            "hand-r8 flag-3"
        },
    );
    tab.expect("Solved!");
}

#[test]
fn a_missed_mistake_comes_back_until_it_is_solved_at_the_first_try() {
    let mut tab = retrying();
    try_move(&mut tab, "hand-y1 flag-4");
    tab.expect("Not quite. Another move wins at once.");
    assert_eq!(tab.game().move_count(), 0);
    tab.reload();
    try_move(&mut tab, "hand-r8 flag-3");
    tab.click("tool-menu menu-home battle-line-puzzles");
    tab.expect("1 mistake comes back in a few days.");

    // It outlives its game, and goes into Export all.
    tab.click("dialog-close dots-test delete-game");
    tab.send(Msg::Confirmed);
    tab.click("export-all");
    let mut tab = {
        let mut stranger = Tab::new();
        stranger.import(&tab.take_export().text.unwrap());
        stranger
    };
    for (taps, left) in [("tool-hint hand-r8 flag-3", 1), ("hand-r8 flag-3", 0)] {
        tab.wait(2.0 * DAY);
        assert_eq!(due(&tab), 0);
        tab.wait(DAY);
        tab.expect("Puzzles · 1 due");
        tab.click("battle-line-puzzles due-mistakes");
        try_move(&mut tab, taps);
        tab.click("next-puzzle dialog-close tool-menu menu-home");
        assert_eq!(tab.disk.count("puzzle/battle-line/mistake/"), left);
    }
}

#[test]
fn any_point_of_any_game_can_be_set_again() {
    for game in setups()
        .into_iter()
        .flat_map(|setup| points(setup, "retry", 3))
    {
        let (seat, mv) = (game.turn().unwrap(), game.legal_moves()[0]);
        let verdict = Verdict {
            at: game.move_count(),
            seat,
            played: mv,
            advice: vec![crate::Advice { mv, chance: 0.5 }],
            loss: 0.1,
            grade: Grade::Mistake,
        };
        let stored = serde_json::to_string(&Puzzle::of_mistake(&game, &verdict).unwrap()).unwrap();
        let puzzle: Puzzle = serde_json::from_str(&stored).unwrap();
        let referee = puzzle.referee(english()).unwrap();
        assert_eq!(referee.game().legal_moves(), game.legal_moves());
        assert_eq!(
            PuzzleRun::new(puzzle, referee.game()).solution(referee.game()),
            Some(mv)
        );
    }
}
