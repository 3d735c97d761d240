//! Plays one player against another. Each deal is played once for every seat, with the first player in that
//! seat and the second in all the others.

#[path = "../common/mod.rs"]
mod common;
mod habits;
mod player;
mod yardstick;

use std::error::Error;
use std::time::Duration;

use blox_battle_line::Position;
use blox_battle_line::internals::ai::{Evaluated, Evaluator, share_of_win};
use blox_battle_line::internals::rules::{Seat, Seed, Stream, battle_line, blox};
use clap::Parser;
use cpu_time::ThreadTime;

use common::{GameName, Table, on_all_cores};
use habits::Habits;
use player::Player;

type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// Plays one player against another on mirrored deals, and prints the first one's win rate.
#[derive(Parser)]
#[command(after_help = player::HELP)]
struct Arguments {
    #[command(flatten)]
    table: Table,
    first: String,
    second: String,
    #[arg(long, default_value_t = 400)]
    games: u32,
    #[arg(long, default_value = "arena")]
    seed: String,
}

/// What the first player made of one deal, over all seats.
#[derive(Default)]
struct Round {
    wins: f64,
    turns: u32,
    thinking: Duration,
    habits: [u32; 2],
}

fn main() -> Fallible<()> {
    let arguments = Arguments::parse();
    let table = &arguments.table;
    match table.game {
        GameName::BattleLine => {
            run::<battle_line::Position>(&arguments, &table.battle_line_options())
        }
        GameName::Blox => run::<blox::Position>(&arguments, &table.blox_options()),
    }
}

fn run<R>(arguments: &Arguments, options: &R::Options) -> Fallible<()>
where
    R: Habits + Evaluated<Options: Sync, Data: Into<Position>>,
{
    let seats = arguments.table.players;
    let deals = arguments.games.div_ceil(seats.into()).max(2);
    let rounds = on_all_cores(deals, |deal| {
        let seed = Seed::from_text(&format!("{} {deal}", arguments.seed));
        play_round(arguments, R::deal(seats, options, seed)?, seed)
    });
    let rounds = rounds.into_iter().collect::<Fallible<Vec<Round>>>()?;
    report(arguments, &rounds, R::NAMES);
    Ok(())
}

fn play_round<R>(arguments: &Arguments, start: R, seed: Seed) -> Fallible<Round>
where
    R: Habits + Evaluated<Data: Into<Position>>,
{
    let mut first = Player::<R>::parse(&arguments.first)?;
    let mut second = Player::<R>::parse(&arguments.second)?;
    let mut round = Round::default();
    let mut rng = seed.rng(Stream::Computer);
    for seat in Seat::all(start.players()) {
        let mut position = start;
        while let Some(mover) = position.turn() {
            let mv = if mover == seat {
                let clock = ThreadTime::now();
                let mv = first.choose(&position, &mut rng)?;
                round.thinking += clock.elapsed();
                round.turns += u32::from(R::Evaluator::begins_turn(&position));
                mv
            } else {
                second.choose(&position, &mut rng)?
            };
            position
                .check(mv)
                .map_err(|refusal| format!("{mv} is illegal: {refusal}"))?;
            position.play_with(mv, &mut |event| {
                for (count, happened) in round.habits.iter_mut().zip(R::count(event, seat)) {
                    *count += u32::from(happened);
                }
            });
        }
        round.wins += f64::from(share_of_win(&position, seat).expect("the game is over"));
    }
    Ok(round)
}

fn report(arguments: &Arguments, rounds: &[Round], habit_names: [&str; 2]) {
    let seats = f64::from(arguments.table.players);
    let deals = rounds.len() as f64;
    let games = deals * seats;
    let per_game = |count: &dyn Fn(&Round) -> f64| rounds.iter().map(count).sum::<f64>() / games;

    // The games of one deal are not independent, so the interval is over deals.
    let rate = per_game(&|round| round.wins);
    let squares: f64 = rounds
        .iter()
        .map(|round| (round.wins / seats - rate).powi(2))
        .sum();
    let margin = 1.96 * (squares / (deals - 1.0) / deals).sqrt();
    println!(
        "{} against {}: {:.1}% ± {:.1} of {games} games",
        arguments.first,
        arguments.second,
        100.0 * rate,
        100.0 * margin,
    );

    let turns = per_game(&|round| round.turns.into());
    let millis = 1000.0 * per_game(&|round| round.thinking.as_secs_f64()) / turns;
    print!("  a game: {turns:.1} turns of {millis:.2} ms");
    for (habit, name) in habit_names.iter().enumerate() {
        print!(
            ", {:.3} {name}",
            per_game(&|round| round.habits[habit].into())
        );
    }
    println!();
}
