//! Plays one player against another. Each deal is played once for every seat, with the first player in that
//! seat and the others after it in their order.

mod ceiling;
#[path = "../common/mod.rs"]
mod common;
mod habits;
mod player;
mod report;
mod tally;
mod yardstick;

use std::error::Error;

use blox_battle_line::Position;
use blox_battle_line::internals::ai::Evaluated;
use blox_battle_line::internals::rules::{Seat, Seed, Stream, battle_line, blox};
use clap::Parser;
use cpu_time::ThreadTime;

use ceiling::Ceiling;
use common::{GameName, Table, on_all_cores};
use habits::Habits;
use player::Player;
use tally::Tally;

type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// Plays one player against another on mirrored deals, and prints the first one's win rate.
#[derive(Parser)]
#[command(after_help = player::HELP)]
struct Arguments {
    #[command(flatten)]
    table: Table,
    first: String,
    /// One player for all the other seats, or one for each.
    #[arg(required = true)]
    others: Vec<String>,
    #[arg(long, default_value_t = 400)]
    games: u32,
    #[arg(long, default_value = "arena")]
    seed: String,
    /// Battle Line: in place of the win rate, what this player would gain on level 8 at the first player's turns.
    #[arg(long)]
    ceiling: Option<Ceiling>,
    /// The ceiling is tried at one turn in so many.
    #[arg(long, default_value_t = 1, requires = "ceiling", value_parser = clap::value_parser!(u32).range(1..))]
    every: u32,
}

fn main() -> Fallible<()> {
    let arguments = Arguments::parse();
    let table = &arguments.table;
    if let Some(ceiling) = arguments.ceiling {
        return ceiling::measure(ceiling, &arguments);
    }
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
    if ![1, usize::from(seats).saturating_sub(1)].contains(&arguments.others.len()) {
        return Err("name one player for all the other seats, or one for each".into());
    }
    let names = [std::slice::from_ref(&arguments.first), &arguments.others].concat();
    let deals = arguments.games.div_ceil(seats.into()).max(2);
    let rounds = on_all_cores(deals, |deal| {
        let seed = Seed::from_text(&format!("{} {deal}", arguments.seed));
        play_round(&names, R::deal(seats, options, seed)?, seed)
    });
    let rounds = rounds.into_iter().collect::<Fallible<Vec<_>>>()?;
    report::print::<R>(&names, &rounds);
    Ok(())
}

/// What each of the named players made of one deal, over all seats.
fn play_round<R>(names: &[String], start: R, seed: Seed) -> Fallible<Vec<Tally>>
where
    R: Habits + Evaluated<Data: Into<Position>>,
{
    let players = names.iter().map(|name| Player::<R>::parse(name));
    let mut players = players.collect::<Fallible<Vec<_>>>()?;
    let mut tallies = vec![Tally::new::<R>(); names.len()];
    let mut rng = seed.rng(Stream::Computer);
    let seats = usize::from(start.players());
    for first_seat in 0..seats {
        let player_at =
            |seat: Seat| ((seat.index() + seats - first_seat) % seats).min(names.len() - 1);
        let mut position = start;
        while let Some(mover) = position.turn() {
            let clock = ThreadTime::now();
            let mv = players[player_at(mover)].choose(&position, &mut rng)?;
            let thinking = clock.elapsed();
            position
                .check(mv)
                .map_err(|refusal| format!("{mv} is illegal: {refusal}"))?;
            tallies[player_at(mover)].count_move(&position, mv, thinking);
            position.play_with(mv, &mut |event| {
                for seat in Seat::all(start.players()) {
                    tallies[player_at(seat)].count_event::<R>(event, seat);
                }
            });
        }
        for seat in Seat::all(start.players()) {
            tallies[player_at(seat)].count_end(&position, seat);
        }
    }
    Ok(tallies)
}
