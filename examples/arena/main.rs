//! Plays one player against another. Each deal is played once for every seat, with the first player in that
//! seat and the second in all the others.

#[path = "../common/mod.rs"]
mod common;
mod player;

use std::error::Error;
use std::time::Duration;

use blox_battle_line::internals::ai::{Evaluator, Evaluated, share_of_win};
use blox_battle_line::internals::rules::{Rules, Seat, Seed, Stream, battle_line, blox};
use clap::Parser;
use cpu_time::ThreadTime;

use common::{GameName, Table, on_all_cores};
use player::Player;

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
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    match arguments.table.game {
        GameName::BattleLine => {
            run::<battle_line::Position>(&arguments, &arguments.table.battle_line_options())
        }
        GameName::Blox => run::<blox::Position>(&arguments, &arguments.table.blox_options()),
    }
}

fn run<R: Evaluated<Evaluator: Sync, Options: Sync>>(
    arguments: &Arguments,
    options: &R::Options,
) -> Result<(), Box<dyn Error>> {
    let players = [
        Player::<R::Evaluator>::parse(&arguments.first)?,
        Player::parse(&arguments.second)?,
    ];
    let seats = arguments.table.players;
    R::deal(seats, options, Seed(0))?;
    let rounds = on_all_cores(arguments.games.div_ceil(seats.into()).max(2), |deal| {
        let seed = Seed::from_text(&format!("{} {deal}", arguments.seed));
        play_round(
            &players,
            R::deal(seats, options, seed).expect("the options were checked"),
            seed,
        )
    });

    // The games of one deal are not independent, so the interval is over deals.
    let (deals, games) = (rounds.len() as f64, rounds.len() * usize::from(seats));
    let rates: Vec<f64> = rounds
        .iter()
        .map(|round| round.wins / f64::from(seats))
        .collect();
    let rate = rates.iter().sum::<f64>() / deals;
    let variance = rates.iter().map(|own| (own - rate).powi(2)).sum::<f64>() / (deals - 1.0);
    let turns: u32 = rounds.iter().map(|round| round.turns).sum();
    let thinking: Duration = rounds.iter().map(|round| round.thinking).sum();
    println!(
        "{} against {}: {:.1}% ± {:.1} of {games} games; {:.1} turns a game, {:.2} ms of CPU a turn",
        arguments.first,
        arguments.second,
        100.0 * rate,
        196.0 * (variance / deals).sqrt(),
        f64::from(turns) / games as f64,
        1000.0 * thinking.as_secs_f64() / f64::from(turns),
    );
    Ok(())
}

fn play_round<E: Evaluator>([first, second]: &[Player<E>; 2], start: E::Game, seed: Seed) -> Round {
    let (mut round, mut rng) = (Round::default(), seed.rng(Stream::Computer));
    for seat in Seat::all(start.players()) {
        let mut position = start;
        while let Some(mover) = position.turn() {
            let (view, clock) = (position.view(Some(mover)), ThreadTime::now());
            let mv = if mover == seat { first } else { second }.choose(&view, &mut rng);
            if mover == seat {
                round.thinking += clock.elapsed();
                round.turns += u32::from(E::begins_turn(&position));
            }
            position
                .try_play(mv)
                .unwrap_or_else(|refusal| panic!("{mv} is illegal: {refusal}"));
        }
        round.wins += f64::from(share_of_win(&position, seat).unwrap_or_default());
    }
    round
}
