//! Proves the puzzles that the page ships, and holds the search against positions whose answers are known.

use std::collections::BTreeSet;

use blox_battle_line::Position as AnyPosition;
use blox_battle_line::internals::rules::{self, Rules, Seed};
use serde_json::{Value, json};

use crate::puzzle::{Goal, shipped, single_moves};
use crate::{battle_line, blox, daily};

/// The first move of every right answer.
fn solve(position: &AnyPosition, goal: Goal, seed: &str) -> BTreeSet<String> {
    let seed = Seed::from_text(seed);
    let answers = match position {
        AnyPosition::Blox(data) => {
            let position = rules::blox::Position::from_data(data, seed).unwrap();
            single_moves(&blox::right_moves(&position, goal))
        }
        AnyPosition::BattleLine(data) => {
            battle_line::answers(&Rules::from_data(data, seed).unwrap(), goal)
        }
        _ => panic!("an unknown game"),
    };
    first_moves(&answers)
}

fn first_moves(answers: &[Vec<String>]) -> BTreeSet<String> {
    answers.iter().map(|line| line[0].clone()).collect()
}

fn prove_all(game: &str, goals: &[Goal]) {
    let puzzles = shipped(game);
    let ids: BTreeSet<&String> = puzzles.iter().map(|puzzle| &puzzle.id).collect();
    assert!(ids.len() >= 100 && ids.len() == puzzles.len());
    for goal in goals {
        assert!(
            puzzles.iter().any(|puzzle| puzzle.goal == *goal),
            "{goal:?}"
        );
    }
    for puzzle in &puzzles {
        // Another deal than the page's, since no answer may depend on it.
        let right = solve(&puzzle.position, puzzle.goal, "another deal");
        assert!(
            !right.is_empty() && (1..=3).contains(&puzzle.grade),
            "{}",
            puzzle.id
        );
        assert_eq!(first_moves(&puzzle.answers), right, "{}", puzzle.id);
    }
}

#[test]
fn battle_line_s_puzzles_list_exactly_the_right_answers() {
    prove_all("battle-line", &battle_line::GOALS);
}

#[test]
fn blox_s_puzzles_list_exactly_the_right_answers() {
    prove_all("blox", &blox::GOALS);
}

#[test]
fn the_days_puzzles_stump_level_three_and_grow_harder_through_the_week() {
    for game in ["blox", "battle-line"] {
        let mut week = [const { Vec::new() }; 7];
        for puzzle in shipped(game) {
            if let Some(weekday) = puzzle.weekday {
                assert!(daily::stumps_level_three(&puzzle), "{}", puzzle.id);
                week[usize::from(weekday)].push(daily::difficulty(&puzzle));
            }
        }
        println!("{game}: {week:?}");
        assert!(week.iter().all(|day| day.len() >= 8));
        for days in week.windows(2) {
            assert!(days[0].iter().max() <= days[1].iter().min());
        }
    }
}

fn solved(mut position: Value, goal: Goal) -> Vec<String> {
    position["players"] = 2.into();
    let position = serde_json::from_value(position).unwrap();
    solve(&position, goal, "test").into_iter().collect()
}

#[test]
fn a_win_in_two_must_survive_every_tactic_that_the_rival_may_hold() {
    let with_tactics = |tactic: u8| {
        let third = json!({ "sides": [["r10"], ["b1", "g2", "y4"]] });
        json!({
            "game": "battle-line",
            "flags": [{ "owner": 0 }, { "owner": 0 }, third],
            "hands": [["r9", "o2"], { "troop": 3, "tactic": tactic }],
        })
    };
    // Any two cards beat a sum of 7.
    assert_eq!(
        solved(with_tactics(0), Goal::WinInTwo),
        ["play o2 3", "play r9 3"]
    );
    assert!(solved(with_tactics(1), Goal::WinInTwo).is_empty());
}

#[test]
fn a_threat_is_stopped_only_if_no_hidden_card_carries_it_out() {
    let with_discards = |discard: Value| {
        let third = json!({ "sides": [["r5", "o5", "y5"], ["b8", "b9"]] });
        json!({
            "game": "battle-line",
            "flags": [{ "owner": 1 }, { "owner": 1 }, third],
            "hands": [["deserter", "g1"], { "troop": 3 }],
            "discard": discard,
        })
    };
    assert_eq!(
        solved(with_discards(json!(["b7"])), Goal::Stop),
        ["deserter b8", "deserter b9"]
    );
    let stops = solved(with_discards(json!(["b7", "b10"])), Goal::Stop);
    assert!(stops.contains(&"play g1 9".to_owned()));
}

#[test]
fn blox_deals_every_hand_that_the_discards_allow() {
    let hands = |discard: &str| {
        let data = json!({ "players": 2, "hands": ["kgwrr", null], "discard": discard });
        let data = serde_json::from_value(data).unwrap();
        blox::deals(&Rules::from_data(&data, Seed(0)).unwrap()).len()
    };
    assert_eq!(hands(""), 56);
    assert_eq!(hands(&"k".repeat(14)), 21);
}
