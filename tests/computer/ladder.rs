//! The eight levels: how they are written, and how they differ.

use std::ops::Range;

use blox_battle_line::{Event, Game, Happening, Level, Move, Seat, Setup, TableView, blox};
use serde_json::{Value, from_value, json};

use crate::{game_at, play_on, search};

#[test]
fn levels_are_numbered_and_rated_from_the_weakest() {
    assert_eq!(Level::ALL.map(Level::number), [1, 2, 3, 4, 5, 6, 7, 8]);
    for rating in [Level::blox_rating, Level::battle_line_rating] {
        assert!(Level::ALL.map(rating).is_sorted_by(|one, next| one < next));
    }
    let named = [Level::Easy, Level::Medium, Level::Hard];
    assert_eq!(named.map(|level| level as u8), [0, 1, 2]);
}

#[test]
fn a_level_is_read_by_name_or_number() {
    let written = json!([1, "easy", 3, 4, 5, "medium", 7, "hard"]);
    assert_eq!(json!(Level::ALL), written);
    for levels in [written, json!([1, 2, 3, 4, 5, 6, 7, 8])] {
        assert_eq!(from_value::<[Level; 8]>(levels).unwrap(), Level::ALL);
    }
    for bad in [
        json!(0),
        json!(9),
        json!(257),
        json!(-1),
        json!(1.5),
        json!("3"),
        json!("Easy"),
    ] {
        assert!(from_value::<Level>(bad.clone()).is_err(), "{bad}");
    }
}

/// Has `level` choose the next move, with a seed that follows from the game.
fn play_one(game: &mut Game, level: Level, rollouts: u32) -> Move {
    let seed = game.move_count().to_string();
    let mv = game.suggest(level, &search(rollouts, &seed)).unwrap();
    game.play(mv).unwrap();
    mv
}

/// A whole game with `level` in every seat.
fn game_between(level: Level, setup: Setup) -> Game {
    let mut game = Game::new(setup).unwrap();
    while game.turn().is_some() {
        play_one(&mut game, level, 0);
    }
    game
}

/// The games that `one` wins against `other`, from each of `starts` with the seats both ways round.
fn wins(one: Level, other: Level, starts: &[Game], rollouts: u32) -> usize {
    let mut wins = 0;
    for start in starts {
        for seat in Seat::all(2) {
            let mut game = start.clone();
            while let Some(mover) = game.turn() {
                play_one(&mut game, if mover == seat { one } else { other }, rollouts);
            }
            wins += usize::from(game.result().unwrap().winners == [seat]);
        }
    }
    wins
}

fn deals(setup: &Setup, count: u32) -> Vec<Game> {
    let deal = |seed: u32| Game::new(setup.clone().seed(&seed.to_string())).unwrap();
    (0..count).map(deal).collect()
}

/// Without its search Hard is Medium, and wins exactly half of mirrored games.
#[test]
fn search_beats_no_search() {
    let starts = deals(&Setup::blox(2), 20);
    let won = wins(Level::Hard, Level::Medium, &starts, 100);
    assert!(won >= 25, "Hard won {won} of 40 in Blox");

    // In Battle Line a search gains most near the end, where it is also quickest.
    let late = |game: Game| play_on(game, 72);
    let is_open = |game: &Game| (0.25..0.75).contains(&game.chances()[0]);
    let starts = deals(&Setup::battle_line(2), 400).into_iter().map(late);
    let starts: Vec<Game> = starts.filter(is_open).take(60).collect();
    let won = wins(Level::Hard, Level::Medium, &starts, 150);
    assert!(
        starts.len() == 60 && won >= 66,
        "Hard won {won} of 120 in Battle Line"
    );
}

#[test]
fn a_level_without_search_beats_the_one_two_below() {
    for setup in [Setup::battle_line(2), Setup::blox(2)] {
        let starts = deals(&setup, 15);
        for levels in Level::ALL[..6].windows(3) {
            let won = wins(levels[2], levels[0], &starts, 0);
            assert!(won >= 20, "{:?} won {won} of 30: {setup:?}", levels[2]);
        }
    }
}

#[test]
fn the_lowest_levels_play_tactics_and_do_not_hoard_them() {
    let table = |game: &Game| match game.view(None).unwrap().table {
        TableView::BattleLine(view) => view,
        _ => unreachable!("the game is Battle Line"),
    };
    for level in [Level::One, Level::Easy] {
        let mut played = 0;
        for seed in 0..10 {
            let mut game = Game::new(Setup::battle_line(2).seed(&seed.to_string())).unwrap();
            while let Some(mover) = game.turn() {
                let before = table(&game);
                // Once the troops have run out, there is nothing else to draw.
                let has_enough = before.hands[mover.index()].tactic > 0 && before.decks.troop > 0;
                let mv = play_one(&mut game, level, 0).to_string();
                assert!(!has_enough || mv != "draw tactic", "{level:?}, seed {seed}");
            }
            played += table(&game).tactics_played.concat().len();
        }
        assert!(played >= 5, "{level:?} played {played} tactics");
    }
}

#[test]
fn the_lowest_levels_seldom_knock_a_rival_off() {
    let knock_offs = |level: Level| {
        let games = (0..4).map(|seed| game_between(level, Setup::blox(4).seed(&seed.to_string())));
        let events = games.flat_map(|game| game.events(None, 0).unwrap());
        let is_knock_off = |event: &Event| {
            matches!(
                event.what,
                Happening::Blox(blox::Event::Knocked {
                    victim: blox::Owner::Seat(_),
                    ..
                })
            )
        };
        events.filter(is_knock_off).count()
    };
    let easy = knock_offs(Level::Easy);
    let medium = knock_offs(Level::Medium);
    assert!(3 * easy < medium, "Easy {easy}, Medium {medium}");
}

#[test]
fn every_level_demolishes_rather_than_let_a_phase_stall() {
    // In the last phase a demolition may lose the game.
    let mut positions = towers_passed_up(0..3);
    positions.retain(|position| position["phase"] != 4);
    assert!(positions.len() >= 5, "only {} positions", positions.len());
    for mut position in positions {
        position["idle"] = json!(26);
        assert_every_level_resets_idle(position);
    }
}

#[test]
fn no_level_drags_out_a_game_that_is_decided() {
    let mut positions = towers_passed_up(0..8);
    positions.retain(|position| position["phase"] == 4 && position["ending"] == false);
    assert!(positions.len() >= 3, "only {} positions", positions.len());
    for mut position in positions {
        position["idle"] = json!(12);
        for scores in [[90, 40], [40, 90]] {
            position["scores"] = json!(scores);
            assert_every_level_resets_idle(position.clone());
        }
    }
}

/// The positions of games between two Mediums in which the mover could demolish or build, and did not.
fn towers_passed_up(seeds: Range<u32>) -> Vec<Value> {
    let mut positions = Vec::new();
    for seed in seeds {
        let game = game_between(Level::Medium, Setup::blox(2).seed(&seed.to_string()));
        for (count, &played) in game.moves().iter().enumerate() {
            let then = game.at(count).unwrap();
            if !resets_idle(played) && then.legal_moves().into_iter().any(resets_idle) {
                positions.push(json!(then.position()));
            }
        }
    }
    positions
}

fn assert_every_level_resets_idle(position: Value) {
    let game = game_at(position.clone());
    for level in Level::ALL {
        let mv = game.suggest(level, &search(20, "")).unwrap();
        assert!(resets_idle(mv), "{level:?} chose {mv} in {position}");
    }
}

fn resets_idle(mv: Move) -> bool {
    matches!(
        mv,
        Move::Blox(blox::Move::Demolish { .. } | blox::Move::Build { .. })
    )
}
