//! Declared claims and proofs, through the public API.

use blox_battle_line::battle_line::{Card, ClaimTime, Flag, Move, Options, Proof};
use blox_battle_line::{Error, Game, Level, Position, Search, Seat, Setup};
use serde_json::{Value, from_value, json};

use crate::plain::battle_line::{best, size, troops, unseen};
use crate::rng;

/// Seat 0 can prove flag 1, and not flag 2, where green 7 would beat it.
fn table(changes: Value) -> Game {
    let mut position = json!({
        "game": "battle-line", "players": 2, "options": { "declare": true },
        "flags": [
            { "sides": [["r5", "o5", "y5"], ["b8", "b9"]] },
            { "sides": [["r6", "o6", "y6"], ["g8", "g9"]] },
            { "sides": [["b7"], ["b10", "g10"]] },
        ],
        "hands": [["p1", "scout"], ["p2", "deserter"]],
    });
    for (key, value) in changes.as_object().unwrap() {
        position[key] = value.clone();
    }
    Game::from_position(&from_value(position).unwrap(), Some("declared")).unwrap()
}

fn play(game: &mut Game, moves: &[&str]) {
    for notation in moves {
        game.play(game.parse_move(notation).unwrap()).unwrap();
    }
}

fn legal(game: &Game) -> Vec<String> {
    game.legal_moves().iter().map(ToString::to_string).collect()
}

fn refusal(game: &mut Game, notation: &str) -> Value {
    let before = game.save();
    let result = game.play(game.parse_move(notation).unwrap());
    assert_eq!(game.save(), before);
    match result {
        Err(Error::IllegalMove { refusal, .. }) => json!(refusal),
        other => panic!("{notation}: {other:?}"),
    }
}

fn flag(number: u8) -> Flag {
    Flag::new(number).unwrap()
}

#[test]
fn a_claim_is_a_move_between_the_play_and_the_draw() {
    let mut game = table(json!({}));
    assert_eq!(refusal(&mut game, "claim 1")["rule"], "must-play");
    assert!(
        game.preview(game.parse_move("play p1 9").unwrap())
            .unwrap()
            .claims
            .is_empty()
    );
    play(&mut game, &["play p1 9"]);
    assert_eq!(legal(&game), ["draw troop", "draw tactic", "claim 1"]);
    assert_eq!(refusal(&mut game, "done")["rule"], "must-draw");
    assert_eq!(
        refusal(&mut game, "claim 2"),
        json!({ "rule": "not-proved", "flag": 2, "cards": ["g7"] })
    );
    assert_eq!(
        refusal(&mut game, "claim 3"),
        json!({ "rule": "not-proved", "flag": 3, "cards": [] })
    );
    assert_eq!(
        game.parse_move("claim 12").unwrap_err().code(),
        "bad-notation"
    );
    assert_eq!(
        game.preview(Move::Claim(flag(1))).unwrap().claims,
        [flag(1)]
    );
    assert_eq!(game.proof(flag(1)), Ok(None));

    play(&mut game, &["claim 1"]);
    assert_eq!(refusal(&mut game, "claim 1")["rule"], "flag-claimed");
    assert_eq!(
        json!(game.proof(flag(1)).unwrap()),
        json!({
            "flag": 1, "seat": 0, "rival": 1,
            "formation": { "formation": "three-of-a-kind", "sum": 15 },
            "best": { "formation": "flush", "sum": 23 }, "bestWith": ["b6"], "ruledOutBy": ["b7", "b10"],
        })
    );
    assert!(game.undo());
    assert!(legal(&game).contains(&"claim 1".to_owned()));
}

#[test]
fn an_overlooked_flag_can_still_be_turned() {
    let mut game = table(json!({}));
    play(
        &mut game,
        &["play p1 9", "draw troop", "deserter r5", "draw troop"],
    );
    let flag = &json!(game.position())["flags"][0];
    assert_eq!(
        (&flag["owner"], &flag["sides"][0]),
        (&Value::Null, &json!(["o5", "y5"]))
    );
    play(&mut game, &["scout"]);
    assert_eq!(refusal(&mut game, "claim 1")["rule"], "not-proved");
}

#[test]
fn scout_s_first_draw_ends_the_claims() {
    let mut game = table(json!({}));
    play(&mut game, &["scout"]);
    assert!(legal(&game).contains(&"claim 1".to_owned()));
    play(&mut game, &["draw troop"]);
    assert_eq!(refusal(&mut game, "claim 1")["rule"], "must-draw");
}

#[test]
fn a_turn_without_a_draw_ends_with_done_even_if_nothing_can_be_proved() {
    let mut game = table(json!({ "troopDeck": [], "tacticDeck": [] }));
    play(&mut game, &["play p1 9"]);
    assert_eq!(legal(&game), ["done", "claim 1"]);
    assert_eq!(refusal(&mut game, "pass")["rule"], "must-finish");
    play(&mut game, &["done", "play p2 9"]);
    assert_eq!(legal(&game), ["done"]);
    play(&mut game, &["done", "pass", "done", "pass"]);
    assert_eq!(game.turn(), Some(Seat(1)));
    play(&mut game, &["done"]);
    assert_eq!(
        json!(game.result()),
        json!({ "winners": [0], "reason": "settlement" })
    );
}

#[test]
fn a_winning_claim_after_the_last_pass_is_no_settlement() {
    let flags =
        json!([{ "sides": [["r8", "r9", "r10"], ["b1", "g3"]] }, { "owner": 0 }, { "owner": 0 }]);
    let mut game = table(json!({ "flags": flags, "hands": [], "passes": 1 }));
    play(&mut game, &["pass", "claim 1"]);
    assert_eq!(
        json!(game.result()),
        json!({ "winners": [0], "reason": "breakthrough" })
    );
}

#[test]
fn under_the_expert_rule_claims_come_before_the_play_and_need_no_done() {
    let options = json!({ "declare": true, "claim": "turn-start" });
    let mut game = table(json!({ "options": options, "troopDeck": ["y1"], "tacticDeck": [] }));
    assert!(legal(&game).contains(&"claim 1".to_owned()));
    play(&mut game, &["play p1 9"]);
    assert_eq!(refusal(&mut game, "claim 1")["rule"], "must-draw");
    play(&mut game, &["draw troop", "play p2 9", "claim 1"]);
}

#[test]
fn without_the_option_nothing_is_declared() {
    let mut game = table(json!({ "options": {} }));
    for notation in ["claim 1", "done"] {
        assert_eq!(refusal(&mut game, notation)["rule"], "claims-automatic");
    }
    play(&mut game, &["play p1 9"]);
    assert!(game.proof(flag(1)).unwrap().is_some());
}

#[test]
fn computers_claim_at_once_and_can_judge_any_move() {
    let mut search = Search::default();
    search.iterations = Some(8);
    search.seed = Some("declared".to_owned());
    let mut game = table(json!({ "troopDeck": [], "tacticDeck": [] }));
    play(&mut game, &["play p1 9"]);
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        assert_eq!(
            game.suggest(level, &search),
            Ok(Move::Claim(flag(1)).into())
        );
    }

    for claim in [ClaimTime::AfterPlay, ClaimTime::TurnStart] {
        let mut game = Game::new(setup(2, claim, true).seed("declared")).unwrap();
        let mut rng = rng("declared");
        while game.result().is_none() {
            let legal = game.legal_moves();
            let any = rng.pick(&legal);
            let comparison = game.compare(any, &search).unwrap();
            assert!(comparison.given.mv == any && legal.contains(&comparison.best.mv));
            assert!(legal.contains(&game.analyse(&search).unwrap()[0].mv));
            assert!((game.chances().iter().sum::<f64>() - 1.0).abs() < 1e-6);
            game.play(game.suggest(Level::Easy, &search).unwrap())
                .unwrap();
        }
        assert!(game.moves().iter().any(|mv| is_claim(*mv)));
    }
}

fn setup(players: u8, claim: ClaimTime, declare: bool) -> Setup {
    let mut options = Options::default();
    options.claim = claim;
    options.declare = declare;
    Setup::battle_line_with(players, options)
}

fn is_claim(mv: blox_battle_line::Move) -> bool {
    matches!(mv, blox_battle_line::Move::BattleLine(Move::Claim(_)))
}

#[test]
fn declaring_every_claim_at_once_gives_the_game_with_automatic_claims() {
    for number in 0..200 {
        let seed = number.to_string();
        let players = [2, 3][number % 2];
        let claim = [ClaimTime::AfterPlay, ClaimTime::TurnStart][number / 2 % 2];
        let mut automatic = Game::new(setup(players, claim, false).seed(&seed)).unwrap();
        let mut declared = Game::new(setup(players, claim, true).seed(&seed)).unwrap();
        let mut rng = rng(&seed);
        while automatic.result().is_none() {
            let mv = rng.pick(&automatic.legal_moves());
            automatic.play(mv).unwrap();
            declared.play(mv).unwrap();
            loop {
                let legal = declared.legal_moves();
                let claim = legal.iter().find(|&&mv| is_claim(mv));
                let done = legal.iter().find(|&&mv| mv == Move::Done.into());
                let Some(&mv) = claim.or(done) else { break };
                declared.play(mv).unwrap();
            }
            assert_eq!(declared.turn(), automatic.turn(), "seed {seed}");
        }
        let winners = |game: &Game| game.result().map(|result| result.winners);
        assert_eq!(winners(&declared), winners(&automatic), "seed {seed}");
    }
}

#[test]
fn every_claim_of_a_random_game_has_a_proof_that_the_reference_accepts() {
    let mut cards_named = 0;
    for number in 0..12 {
        let seed = number.to_string();
        let mut game =
            Game::new(setup(2, ClaimTime::AfterPlay, number % 2 == 0).seed(&seed)).unwrap();
        let mut rng = rng(&seed);
        let mut proofs = Vec::new();
        while game.result().is_none() {
            let events = json!(game.play(rng.pick(&game.legal_moves())).unwrap());
            for event in events
                .as_array()
                .unwrap()
                .iter()
                .filter(|event| event["type"] == "claimed")
            {
                let proof = game
                    .proof(flag(from_value(event["flag"].clone()).unwrap()))
                    .unwrap()
                    .unwrap();
                check_proof(&game, &proof, &seed);
                cards_named += proof.ruled_out_by.len();
                proofs.push(proof);
            }
        }
        for proof in proofs {
            assert_eq!(game.proof(proof.flag), Ok(Some(proof)), "seed {seed}");
        }
    }
    assert!(cards_named > 20, "{cards_named}");
}

/// The cards named are enough to hold the rival to the proof's best, and each is needed.
fn check_proof(game: &Game, proof: &Proof, seed: &str) {
    let Position::BattleLine(data) = game.position() else {
        unreachable!()
    };
    let state = &data.flags[proof.flag.index()];
    let side = &state.sides[proof.rival.index()];
    let best_from = |cards: &[Card]| best(side, size(state), state.fog, cards);
    let unseen = unseen(&data);
    assert_eq!(best_from(&unseen), proof.best, "seed {seed}");
    assert_eq!(best_from(&proof.best_with), proof.best, "seed {seed}");

    let mut others = troops();
    others.retain(|card| !side.contains(card) && !proof.ruled_out_by.contains(card));
    assert_eq!(best_from(&others), proof.best, "seed {seed}");
    for &card in &proof.ruled_out_by {
        assert!(!unseen.contains(&card), "seed {seed}");
        assert!(
            best_from(&[&others[..], &[card]].concat()) > proof.best,
            "seed {seed}"
        );
    }
}
