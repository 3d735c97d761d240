//! Positions with one right idea.

use blox_battle_line::{Game, Level, Setup};
use serde_json::{Value, json};

use crate::{game_at, play_on, search, sound_moves};

fn table(flags: Value, hands: Value) -> Game {
    game_at(json!({ "game": "battle-line", "players": 2, "flags": flags, "hands": hands }))
}

#[test]
fn every_level_takes_a_win_even_by_proving_another_flag() {
    // Only r10 could beat the three nines, and seat 0 holds it.
    let game = table(
        json!([
            { "sides": [["g1", "g2", "g3"], []], "owner": 0 },
            { "sides": [["y1", "y2", "y3"], []], "owner": 0 },
            { "sides": [["b9", "g9", "y9"], ["r8", "r9"]] },
            { "sides": [["r7"], []] }]),
        json!([
            ["r10", "b1", "b2", "b3", "o5", "p5", "g5"],
            ["o1", "o2", "p7", "p8", "y6", "b6", "g7"]
        ]),
    );
    for level in Level::ALL {
        for seed in ["a", "b", "c"] {
            let mv = game.suggest(level, &search(100, seed)).unwrap();
            assert!(
                game.preview(mv).unwrap().result.is_some(),
                "{level:?} chose {mv}"
            );
        }
    }
}

/// At its next turn seat 1 would claim flag 3, and so have three in a row.
pub fn facing_a_breakthrough() -> Game {
    table(
        json!([
            { "sides": [[], ["g1", "g2", "g3"]], "owner": 1 },
            { "sides": [[], ["y1", "y2", "y3"]], "owner": 1 },
            { "sides": [["b8", "g8", "y8"], ["r4", "r5", "r6"]] },
            {}, {}, { "sides": [["p9", "p10"], ["o7", "b7", "g7"]] }]),
        json!([
            ["p8", "deserter", "b1", "o5", "g5", "y10", "r1"],
            ["o1", "o2", "p2", "p4", "y6", "b6", "g10"]
        ]),
    )
}

#[test]
fn it_guards_against_three_in_a_row_with_a_tactic() {
    for mv in sound_moves(&facing_a_breakthrough()) {
        assert!(
            ["deserter r4", "deserter r5", "deserter r6"].contains(&mv.as_str()),
            "{mv}"
        );
    }
}

#[test]
fn it_draws_the_card_that_its_scout_saw() {
    let position = |deck: Value| {
        game_at(json!({
            "game": "battle-line", "players": 2, "step": "draw",
            "flags": [
                { "sides": [["g1", "g2", "g3"], []], "owner": 0 },
                { "sides": [["y1", "y2", "y3"], []], "owner": 0 },
                { "sides": [["r9", "r10"], ["b7", "b8", "b9"]] },
                { "sides": [[], ["r1", "r2", "r3"]], "owner": 1 },
                {},
                { "sides": [[], ["o6", "o7", "o8"]], "owner": 1 }],
            "hands": [["b1", "o5", "g5", "y10", "p1", "p7"], ["o1", "o2", "p2", "p4", "y6", "b3", "g10"]],
            "tacticsPlayed": [["scout"], ["redeploy"]],
            "scouted": [deck[0]], "troopDeck": deck
        }))
    };
    let chance_of_troop = |game: Game| {
        let mv = game.parse_move("draw troop").unwrap();
        game.compare(mv, &search(500, "")).unwrap().given.chance
    };
    let known = position(json!(["r8", "o9", "y7", "g6", "p9", "b4"]));
    assert_eq!(sound_moves(&known)[1], "draw troop");
    let useless = position(json!(["o9", "r8", "y7", "g6", "p9", "b4"]));
    assert!(chance_of_troop(known) > chance_of_troop(useless) + 0.1);
}

#[test]
fn it_draws_and_plays_tactics_unprompted() {
    let plays_a_tactic = |seed: &u8| {
        let end = play_on(
            Game::new(Setup::battle_line(2).seed(&seed.to_string())).unwrap(),
            usize::MAX,
        );
        serde_json::to_value(end.position()).unwrap()["tacticsPlayed"] != json!([[], []])
    };
    assert!((0..5).filter(plays_a_tactic).count() >= 4);
}

#[test]
fn it_copes_with_a_hand_of_tactics_and_a_side_of_wild_cards() {
    let game = game_at(json!({
        "game": "battle-line", "players": 2,
        "flags": [{ "sides": [["alexander", "darius", "shield"], ["cavalry"]], "mud": true }],
        "hands": [["fog", "scout", "redeploy", "deserter", "traitor"], []], "troopDeck": []
    }));
    game.preview(game.suggest(Level::Hard, &search(100, "")).unwrap())
        .unwrap();
    assert!(play_on(game, 100).result().is_some());
}
