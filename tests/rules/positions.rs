//! Positions that are written down, and that play would not reach.

use blox_battle_line::{Error, Game, Invalid, Position};
use serde_json::{Value, from_value, json};

fn open(position: Value) -> Result<Game, Error> {
    Game::from_position(&from_value(position).unwrap(), Some("positions"))
}

#[test]
fn a_scout_at_work_stays_out_of_a_deck_that_is_left_out() {
    let scouting = json!({ "game": "battle-line", "players": 2, "step": "scout", "scout": { "draw": 3, "return": 2 } });
    let scouted = json!({ "game": "battle-line", "players": 2, "scouted": ["r1"] });
    for mut position in [scouting, scouted] {
        let deck = json!(open(position.clone()).unwrap().position())["tacticDeck"].take();
        let deck: Vec<String> = from_value(deck).unwrap();
        assert!(
            deck.len() == 9 && !deck.contains(&"scout".to_owned()),
            "{deck:?}"
        );

        position["tacticDeck"] = json!(["scout"]);
        assert!(
            open(position)
                .unwrap_err()
                .to_string()
                .contains("scout is there twice")
        );
    }
}

fn faults(position: Value) -> Value {
    match open(position) {
        Err(Error::BadPosition(Invalid::BattleLinePosition(faults))) => json!(faults),
        Err(Error::BadPosition(Invalid::BloxPosition(faults))) => json!(faults),
        other => panic!("{other:?}"),
    }
}

#[test]
fn all_faults_of_a_battle_line_position_come_at_once_with_their_places() {
    let position = json!({
        "game": "battle-line", "players": 3, "turn": 3, "step": "claim",
        "flags": [{ "sides": [["r1", "r2", "r3", "r4"], ["scout"], ["b1"]] }],
        "hands": [["r1"], { "troop": 10 }, { "tactic": 1 }],
    });
    assert_eq!(
        faults(position),
        json!([
            { "fault": "no-such-turn", "seat": 3 },
            { "fault": "side-overfull", "flag": 1, "seat": 0, "size": 3 },
            { "fault": "card-misplaced", "card": "scout", "pile": { "pile": "side", "flag": 1, "seat": 1 } },
            { "fault": "outside-front", "flag": 1, "seat": 2 },
            { "fault": "card-twice", "card": "r1",
              "piles": [{ "pile": "side", "flag": 1, "seat": 0 }, { "pile": "hand", "seat": 0 }] },
            { "fault": "nothing-to-deal", "seat": 2, "deck": "tactic" },
            { "fault": "hand-overfull", "seat": 1, "size": 9 },
            { "fault": "claim-step" },
        ])
    );
}

#[test]
fn all_faults_of_a_blox_position_come_at_once_with_their_places() {
    let position = json!({
        "game": "blox", "players": 2, "phase": 5, "scores": [0, 0, 0],
        "towers": { "a1": "kkkkk", "b2": "kkkkk" }, "stocks": ["k"], "hands": ["ggg"], "discard": "g".repeat(13),
        "figures": { "a1": 0, "b1": 0, "c1": 0, "d1": 0, "e1": 0, "f1": 2 },
    });
    assert_eq!(
        faults(position),
        json!([
            { "fault": "extra-seats", "key": "scores" },
            { "fault": "no-such-phase", "phase": 5 },
            { "fault": "tower-and-figure", "field": "a1" },
            { "fault": "extra-figure", "field": "e1", "seat": 0 },
            { "fault": "no-such-owner", "field": "f1", "seat": 2 },
            { "fault": "extra-blocks", "colour": "k" },
            { "fault": "extra-cards", "colour": "g" },
            { "fault": "hand-size", "seat": 0, "cards": 3 },
        ])
    );
}

#[test]
fn a_hand_of_backs_is_dealt_by_the_seed_from_the_cards_not_placed() {
    let json = json!({
        "game": "battle-line", "players": 2,
        "flags": [{ "sides": [["r1"], ["darius"]] }], "hands": [["r2", "fog"], { "troop": 7, "tactic": 2 }],
    });
    let position: Position = from_value(json.clone()).unwrap();
    assert_eq!(json!(position)["hands"], json["hands"]);

    let deal = |seed: &str| Game::from_position(&position, Some(seed)).unwrap();
    assert_eq!(deal("a").position(), deal("a").position());
    assert_ne!(
        json!(deal("a").position())["hands"][1],
        json!(deal("b").position())["hands"][1]
    );
    for seed in 0..50 {
        let game = deal(&seed.to_string());
        let view = json!(game.view(None).unwrap());
        assert_eq!(view["hands"][1], json["hands"][1], "seed {seed}");
        assert_eq!(
            view["decks"],
            json!({ "troop": 51, "tactic": 6 }),
            "seed {seed}"
        );
        // Reading the record back would refuse a card that is there twice.
        assert_eq!(
            Game::load(&game.save()).unwrap().position(),
            game.position(),
            "seed {seed}"
        );
    }
}
