//! The arena for a campaign: a level tries each stop many times, as a person would.

#[expect(dead_code, reason = "a stop brings its own table")]
mod common;

use std::error::Error;
use std::path::PathBuf;

use blox_battle_line::internals::campaign::{Feat, HERO, Scenario};
use blox_battle_line::{Game, Happening, Level, Move, Search, battle_line};
use clap::Parser;
use serde::Deserialize;

use common::on_all_cores;

/// Prints how often each level meets each stop's goal, and its bonus too.
#[derive(Parser)]
struct Arguments {
    /// Such as www/learn/blox-campaign.json.
    file: PathBuf,
    #[arg(long, value_delimiter = ',', default_value = "2,6")]
    levels: Vec<u8>,
    /// The numbers of the stops; all by default.
    #[arg(long, value_delimiter = ',')]
    stops: Vec<usize>,
    #[arg(long, default_value_t = 400)]
    games: u32,
    #[arg(long, default_value = "campaign")]
    seed: String,
}

#[derive(Deserialize)]
struct Stop {
    id: String,
    scenario: Scenario,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let stops: Vec<Stop> = serde_json::from_slice(&std::fs::read(&arguments.file)?)?;
    let is_wanted = |number| arguments.stops.is_empty() || arguments.stops.contains(&number);
    for (number, stop) in (1..).zip(&stops).filter(|it| is_wanted(it.0)) {
        let mut line = format!("{number:>2} {:<14}", stop.id);
        for &number in &arguments.levels {
            let level = Level::from_number(number).ok_or("a level is from 1 to 8")?;
            let seed = |game| format!("{} {} {game}", arguments.seed, stop.id);
            let tries = on_all_cores(arguments.games, |game| {
                play(&stop.scenario, level, &seed(game))
            });
            let stars = tries.into_iter().collect::<Result<Vec<u8>, _>>()?;
            let rate =
                |least| stars.iter().filter(|&&it| it >= least).count() as f64 / stars.len() as f64;
            let margin = 196.0 * (rate(1) * (1.0 - rate(1)) / stars.len() as f64).sqrt();
            let (goal, bonus) = (100.0 * rate(1), 100.0 * rate(3));
            line += &format!("  level {number}: {goal:>5.1}% ± {margin:>3.1}, bonus {bonus:>3.0}%");
        }
        println!("{line}");
    }
    Ok(())
}

/// The stars of one try.
fn play(scenario: &Scenario, hero: Level, seed: &str) -> Result<u8, blox_battle_line::Error> {
    let mut game = scenario.deal(seed)?;
    let limit = scenario.orders.goal.filter(|it| it.is_limit());
    let mut search = Search::default();
    while let Some(seat) = game.turn() {
        search.seed = Some(format!("{seed} {}", game.move_count()));
        let mv = match (seat, limit) {
            (HERO, Some(limit)) => move_within(limit, &game, hero, &search)?,
            (HERO, None) => game.suggest(hero, &search)?,
            _ => game.suggest(scenario.rivals[seat.index() - 1], &search)?,
        };
        game.play(mv)?;
    }
    let events: Vec<Happening> = game.events(None, 0)?.iter().map(|it| it.what).collect();
    Ok(scenario.orders.stars(&game.view(None)?, &events, false))
}

/// The level's own move, or if that breaks the limit the best that does not.
fn move_within(
    limit: Feat,
    game: &Game,
    level: Level,
    search: &Search,
) -> Result<Move, blox_battle_line::Error> {
    let view = game.view(None)?;
    let is_allowed = |mv: Move| {
        let is_useless = limit == Feat::NoTactic
            && mv == battle_line::Move::Draw(battle_line::Deck::Tactic).into();
        let events = game.clone().play(mv).expect("the move is legal");
        !is_useless && limit.is_met(&view, &Vec::from_iter(events.iter().map(|it| it.what)))
    };
    let own = game.suggest(level, search)?;
    if is_allowed(own) {
        return Ok(own);
    }
    let mut others = game.first_impressions();
    others.sort_by(|one, other| other.chance.total_cmp(&one.chance));
    Ok(others
        .iter()
        .map(|it| it.mv)
        .find(|&mv| is_allowed(mv))
        .unwrap_or(own))
}
