//! Games and tables for the tests of every module above the rules.

use serde_json::Value;

use super::Table;
use crate::client::{Intent, Stage, battle_line};
use crate::engine::{Answer, Task};
use crate::referee::{Command, Referee, TableConfig};
use crate::rules::{Rng, Seed, Stream};
use crate::{Game, Level, Move, Position, Setup};

pub fn rng(seed: &str) -> Rng {
    Seed::from_text(seed).rng(Stream::Computer)
}

/// Both games for each number of players, with tactics.
pub fn setups() -> Vec<Setup> {
    let options = crate::battle_line::Options {
        tactics: Some(true),
        ..Default::default()
    };
    let battle_lines = (2..=3).map(|players| Setup::battle_line_with(players, options));
    (2..=4).map(Setup::blox).chain(battle_lines).collect()
}

/// Every `step`th point of a random game in which moves that score are preferred.
pub fn points(setup: Setup, seed: &str, step: usize) -> Vec<Game> {
    let mut game = Game::new(setup.seed(seed)).unwrap();
    let mut rng = rng(seed);
    let mut points = Vec::new();
    while game.turn().is_some() {
        if game.move_count().is_multiple_of(step) {
            points.push(game.clone());
        }
        let moves = game.legal_moves();
        let tries = (0..12).map(|_| rng.pick(&moves));
        let mv = tries.max_by_key(|&mv| game.preview(mv).unwrap().points);
        game.play(mv.unwrap()).unwrap();
    }
    points
}

/// A game from a position, which is for two unless it says otherwise.
pub fn positioned(mut position: Value) -> Game {
    if position["players"].is_null() {
        position["players"] = 2.into();
    }
    Game::from_position(&Position::read(position).unwrap(), Some("table")).unwrap()
}

pub fn referee(game: Game) -> Referee {
    let config = TableConfig::among_people(game.players());
    Referee::new(game, config).unwrap()
}

pub fn among_people(game: Game) -> Table {
    Table::shared(referee(game))
}

/// A table whose mover has lifted the cover.
pub fn lifted(game: Game) -> Table {
    let mut table = among_people(game);
    table.act(Intent::Lift);
    table
}

pub fn battle_line(computers: Vec<Option<Level>>) -> Table {
    let game = Game::new(Setup::battle_line(computers.len() as u8).seed("table")).unwrap();
    Table::shared(Referee::new(game, TableConfig::new(computers)).unwrap())
}

/// Makes the first legal move of Battle Line by its taps.
pub fn tap_first_move(table: &mut Table) {
    let Move::BattleLine(mv) = table.referee.game().legal_moves()[0] else {
        panic!("not Battle Line")
    };
    for tap in battle_line::taps(mv) {
        table.act(Intent::BattleLine(tap));
    }
}

pub fn tap_turn(table: &mut Table) {
    let stage = table.stage();
    assert!(matches!(stage, Stage::Turn(_)), "{stage:?}");
    while table.stage() == stage {
        tap_first_move(table);
    }
}

/// Goes straight to the referee, with no taps.
pub fn command(table: &mut Table, command: Command) {
    table.execute(command);
}

pub fn play_for_computer(table: &mut Table, mv: Move) {
    table.answer(Task::Move(Level::One), Answer::Move(mv.to_string()));
}
