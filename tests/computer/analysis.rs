//! Budgets, `analyse`, `compare` and the chances.

use std::cell::Cell;

use blox_battle_line::internals::ai::{self, Budget, Evaluated, battle_line::flag_chances};
use blox_battle_line::internals::rules::{Rules, Seed, Stream, battle_line};
use blox_battle_line::{Game, Level, Seat, Setup, TableView};
use serde_json::json;

use crate::{game_at, play_on, search};

fn mid_games() -> [Game; 3] {
    [Setup::battle_line(2), Setup::battle_line(3), Setup::blox(4)]
        .map(|setup| play_on(Game::new(setup.seed("analysis")).unwrap(), 40))
}

/// How often Hard asks whether the time is up, which it does before each rollout. It is told so after `time` asks.
fn times_asked(position: &battle_line::Position, rollouts: u32, time: u32) -> u32 {
    let asked = Cell::new(0);
    let budget = Budget {
        rollouts: Some(rollouts),
        time_is_up: &|| asked.replace(asked.get() + 1) >= time,
        share: None,
    };
    let view = position.view(position.turn());
    let style = ai::battle_line::LADDER.style(Level::Hard);
    let mut rng = Seed(0).rng(Stream::Computer);
    let mv = ai::choose(
        battle_line::Position::evaluator(),
        &view,
        style,
        &[],
        budget,
        &mut rng,
    );
    position.check(mv).unwrap();
    asked.get()
}

#[test]
fn a_search_keeps_to_its_budget_and_stops_when_told() {
    let position = battle_line::Position::deal(2, &Default::default(), Seed(0)).unwrap();
    assert!((20..=30).contains(&times_asked(&position, 30, u32::MAX)));
    assert_eq!(times_asked(&position, 0, u32::MAX), 0);
    // Five rollouts, and the one ask that is refused.
    assert_eq!(times_asked(&position, u32::MAX, 5), 6);
}

#[test]
fn a_forced_move_is_not_searched() {
    let data = json!({ "players": 2, "options": { "tactics": false }, "step": "draw", "hands": [["r1"], ["b1"]] });
    let position =
        battle_line::Position::from_data(&serde_json::from_value(data).unwrap(), Seed(0)).unwrap();
    assert_eq!(times_asked(&position, 1000, u32::MAX), 0);
}

#[test]
fn an_analysis_lists_legal_moves_best_first() {
    for game in mid_games() {
        let advice = game.analyse(&search(200, "")).unwrap();
        assert!(advice.len() > 1 && advice.is_sorted_by(|one, next| one.chance >= next.chance));
        for (place, one) in advice.iter().enumerate() {
            assert!(game.legal_moves().contains(&one.mv) && (0.0..=1.0).contains(&one.chance));
            assert!(advice[..place].iter().all(|other| other.mv != one.mv));
        }
    }
}

#[test]
fn any_legal_move_can_be_compared_with_the_best() {
    for game in mid_games() {
        for mv in game.legal_moves().into_iter().step_by(11) {
            let comparison = game.compare(mv, &search(40, "")).unwrap();
            assert_eq!(comparison.given.mv, mv);
            assert!(game.legal_moves().contains(&comparison.best.mv));
        }
    }
}

#[test]
fn a_comparison_shows_a_blunder_and_finds_the_cure() {
    let game = crate::battle_line::facing_a_breakthrough();
    let compare = |notation: &str| {
        let mv = game.parse_move(notation).unwrap();
        game.compare(mv, &search(300, "")).unwrap()
    };
    let blunder = compare("play b1 9");
    assert_eq!(blunder.given.chance.round(), 0.0);
    assert!(
        blunder.best.mv.to_string().starts_with("deserter r"),
        "{blunder:?}"
    );
    assert!(
        blunder.best.chance > blunder.given.chance + 0.03,
        "{blunder:?}"
    );

    let cure = compare(&blunder.best.mv.to_string());
    assert!(cure.given.chance > blunder.given.chance + 0.03, "{cure:?}");
}

#[test]
fn the_chances_add_up_and_follow_the_score() {
    for game in mid_games() {
        assert!((game.chances().iter().sum::<f64>() - 1.0).abs() < 1e-9);
        assert_eq!(game.chances(), game.chances());
        let end = play_on(game, usize::MAX);
        assert!(end.chances()[end.result().unwrap().winners[0].index()] >= 0.25);
    }
    let towers = json!({ "c3": "kwrg", "g7": "kkww", "e5": "rrgg" });
    let lopsided = game_at(
        json!({ "game": "blox", "players": 2, "phase": 4, "towers": towers, "scores": [20, 45] }),
    );
    assert!(lopsided.chances()[1] > 0.9);
}

#[test]
fn in_battle_line_all_the_hands_tell_more_than_the_mean_of_the_views() {
    let game = play_on(Game::new(Setup::battle_line(2).seed("views")).unwrap(), 50);
    let own = [Seat(0), Seat(1)].map(|seat| {
        let TableView::BattleLine(view) = game.view(Some(seat)).unwrap().table else {
            unreachable!("the game is Battle Line");
        };
        let mut rng = Seed(0).rng(Stream::Computer);
        ai::chance_of(battle_line::Position::evaluator(), &view, seat, &mut rng)
    });
    let pooled = game.chances();
    let lead = (pooled[0] / pooled[1]).ln() / f64::from(own[0] / own[1]).ln();
    let power = battle_line::Position::calibration(2).pooling_power;
    assert!(power > 1.1, "the shipped weights have no fitted power");
    assert!(
        (lead - f64::from(power)).abs() < 0.01,
        "{own:?} gave {pooled:?}"
    );
}

#[test]
fn flag_chances_come_from_the_viewers_knowledge() {
    let game = game_at(json!({
        "game": "battle-line", "players": 2, "options": { "tactics": false },
        "flags": [
            { "sides": [["r9", "r10"], ["b5", "g5", "y5"]] },
            { "sides": [["o1", "p4"], ["b7", "b8"]] },
            { "sides": [["g8", "g9", "g10"], []], "owner": 0 }],
        "hands": [["r8", "y1", "p2", "o6", "g3", "y9", "p7"], ["b9", "r2", "o3", "y7", "p9", "g1", "o10"]]
    }));
    let chances = |seat: Option<Seat>| match game.view(seat).unwrap().table {
        TableView::BattleLine(view) => flag_chances(&view),
        _ => unreachable!(),
    };
    let holder = chances(Some(Seat(0)));
    let rival = chances(Some(Seat(1)));
    assert!(
        holder[0] > Some(0.95) && rival[0] > Some(0.15),
        "only seat 0 knows of r8: {holder:?} {rival:?}"
    );
    assert!(holder[1] < Some(0.2) && rival[1] > Some(0.9));
    assert_eq!(
        (holder[2], rival[2], chances(None)),
        (None, None, [None; 9])
    );
}

#[test]
fn flag_chances_flatter_nobody() {
    for players in [2, 3] {
        let mut shown = Vec::new();
        for seed in 0..60 {
            let mut game = Game::new(Setup::battle_line(players).seed(&seed.to_string())).unwrap();
            while game.turn().is_some() {
                for seat in Seat::all(players) {
                    let TableView::BattleLine(view) = game.view(Some(seat)).unwrap().table else {
                        unreachable!("the game is Battle Line");
                    };
                    shown.extend(flag_chances(&view).into_iter().flatten());
                }
                game = play_on(game, 1);
            }
        }
        // Both sides of every flag are counted, and one of them takes it.
        let mean = shown.iter().sum::<f32>() / shown.len() as f32;
        assert!((mean - 0.5).abs() < 0.01, "{mean} for {players}");
    }
}

/// Each candidate's chance, from a search that `threads` share.
fn shared_chances(view: &battle_line::View, threads: usize) -> Vec<(battle_line::Move, f32)> {
    let mut known = Vec::new();
    loop {
        let mut chances = Vec::new();
        let play = |thread: usize| {
            let mut share = ai::Share {
                thread,
                threads,
                known: known.clone(),
                played: Vec::new(),
            };
            chances = chances_with(view, Some(&mut share));
            share.played
        };
        let round: Vec<_> = ai::Share::gather((0..threads).map(play).collect()).collect();
        if round.is_empty() {
            return chances;
        }
        known.extend(round);
    }
}

fn chances_with(
    view: &battle_line::View,
    share: Option<&mut ai::Share>,
) -> Vec<(battle_line::Move, f32)> {
    let budget = Budget {
        rollouts: Some(200),
        time_is_up: &|| false,
        share,
    };
    let search = ai::Search::new(battle_line::Position::evaluator(), view);
    search.run(
        ai::Question::Chances,
        budget,
        &mut Seed(0).rng(Stream::Computer),
    )
}

#[test]
fn any_number_of_threads_find_the_very_same_chances() {
    let position = battle_line::Position::deal(2, &Default::default(), Seed(0)).unwrap();
    let view = position.view(position.turn());
    let alone = chances_with(&view, None);
    for threads in [1, 2, 3, 5] {
        assert_eq!(shared_chances(&view, threads), alone, "{threads} threads");
    }
}
