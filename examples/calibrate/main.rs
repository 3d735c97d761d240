//! Holds the chances that the page shows against what then happens, in games between computers, and fits
//! the calibration that corrects them.

#[path = "../common/mod.rs"]
mod common;
mod fit;
mod report;

use std::fs;

use blox_battle_line::internals::ai::Evaluated;
use blox_battle_line::internals::ai::battle_line::flag_chances;
use blox_battle_line::internals::rules::{battle_line, blox};
use blox_battle_line::{Error, Game, Level, Search, Seat, Setup, TableView};
use clap::Parser;

use common::{GameName, Table, on_all_cores};
use report::{Forecast, Report};

/// Groups predicted chances by tenths, and prints each group's real rate.
#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    table: Table,
    #[arg(long, default_value_t = 1000)]
    games: u32,
    /// Predict at one position in so many.
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u32).range(1..))]
    every: u32,
    /// Seat Hard with so many rollouts, in place of Medium.
    #[arg(long)]
    rollouts: Option<u32>,
    #[arg(long, default_value = "calibrate")]
    seed: String,
    /// Fit the calibration, write it into this table's file of weights, and report the chances as it corrects them.
    #[arg(long)]
    write: bool,
}

#[derive(Default)]
struct Forecasts {
    /// For each position, one for each seat.
    games: Vec<Forecast>,
    /// At the flags that were claimed in the end.
    flags: Vec<Forecast>,
    /// The chances at all open flags, for both sides of each.
    all_flags: Vec<f32>,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments = Arguments::parse();
    let mut all = Forecasts::default();
    for forecasts in on_all_cores(arguments.games, |number| forecast(&arguments, number)) {
        let Forecasts {
            games,
            flags,
            all_flags,
        } = forecasts?;
        all.games.extend(games);
        all.flags.extend(flags);
        all.all_flags.extend(all_flags);
    }
    if arguments.write {
        recalibrate(&arguments.table, &mut all)?;
    }
    println!("Games\n{}", Report(&all.games));
    if !all.flags.is_empty() {
        println!("Flags that were claimed in the end\n{}", Report(&all.flags));
    }
    Ok(())
}

/// Corrects the shipped calibration, in its file and in `forecasts`, by what they still lack.
fn recalibrate(table: &Table, forecasts: &mut Forecasts) -> std::io::Result<()> {
    let players = table.players;
    let (folder, mut calibration) = match table.game {
        GameName::Blox => ("blox", blox::Position::calibration(players)),
        GameName::BattleLine => ("battle_line", battle_line::Position::calibration(players)),
    };
    calibration.pooling_power *= fit::power(&mut forecasts.games, players.into());
    calibration.flag_optimism += fit::offset(&forecasts.all_flags, &mut forecasts.flags);
    let path = format!("{}/src/ai/{folder}/weights.bin", env!("CARGO_MANIFEST_DIR"));
    fs::write(&path, calibration.write(&fs::read(&path)?, players))?;
    println!("Wrote {calibration:?} to {path}");
    Ok(())
}

fn play(arguments: &Arguments, number: u32) -> Result<Game, Error> {
    let table = &arguments.table;
    let seed = format!("{} {number}", arguments.seed);
    let setup = match table.game {
        GameName::BattleLine => Setup::battle_line_with(table.players, table.battle_line_options()),
        GameName::Blox => Setup::blox_with(table.players, table.blox_options()),
    };
    let mut game = Game::new(setup.seed(&seed))?;
    let mut search = Search::default();
    let level = if arguments.rollouts.is_some() {
        Level::Hard
    } else {
        Level::Medium
    };
    search.iterations = arguments.rollouts;
    while game.turn().is_some() {
        search.seed = Some(format!("{seed} {}", game.move_count()));
        game.play(game.suggest(level, &search)?)?;
    }
    Ok(game)
}

fn forecast(arguments: &Arguments, number: u32) -> Result<Forecasts, Error> {
    let game = play(arguments, number)?;
    let mut forecasts = Forecasts::default();
    let end = game.view(None)?.table;
    let winners = game.result().map_or(Vec::new(), |result| result.winners);
    for count in
        ((number % arguments.every) as usize..game.move_count()).step_by(arguments.every as usize)
    {
        let then = game.at(count)?;
        for (seat, chance) in Seat::all(game.players()).zip(then.chances()) {
            let view = then.view(Some(seat))?.table;
            let count = count_of(&view, seat);
            let outcome = f64::from(winners.contains(&seat)) / winners.len() as f64;
            forecasts.games.push(Forecast {
                chance,
                outcome,
                count,
            });
            if let (TableView::BattleLine(view), TableView::BattleLine(end)) = (&view, &end) {
                let chances = flag_chances(view);
                forecasts.all_flags.extend(chances.iter().flatten());
                forecasts
                    .flags
                    .extend(
                        chances
                            .iter()
                            .zip(&end.flags)
                            .filter_map(|(&chance, flag)| {
                                Some(Forecast {
                                    chance: chance?.into(),
                                    outcome: f64::from(flag.owner? == seat),
                                    count,
                                })
                            }),
                    );
            }
        }
    }
    Ok(forecasts)
}

/// The flags of a seat and of its best rival; in Blox, its lead in points over that rival.
fn count_of(view: &TableView, seat: Seat) -> [i32; 2] {
    let own_and_best = |players: u8, count: &dyn Fn(Seat) -> i32| {
        [
            count(seat),
            Seat::all(players)
                .filter(|&other| other != seat)
                .map(count)
                .max()
                .unwrap_or(0),
        ]
    };
    match view {
        TableView::BattleLine(view) => own_and_best(view.players, &|seat| {
            view.flags
                .iter()
                .filter(|flag| flag.owner == Some(seat))
                .count() as i32
        }),
        TableView::Blox(view) => {
            let [own, best] = own_and_best(view.players, &|seat| view.scores[seat.index()].into());
            [own - best, 0]
        }
        _ => unreachable!("only these two games are dealt"),
    }
}
