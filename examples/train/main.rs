//! Trains an evaluator by self-play, on all cores. `docs/computer-players.md` gives the commands.

mod adam;
mod battle_line;
mod blox;
mod checkpoint;
mod gradient;
mod loss;
mod self_play;
#[cfg(test)]
mod tests;

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use blox_battle_line::internals::ai::battle_line::BattleLineEvaluator;
use blox_battle_line::internals::ai::blox::BloxEvaluator;
use blox_battle_line::internals::ai::maths::uniform;
use blox_battle_line::internals::ai::nn::{Row, read_weights};
use blox_battle_line::internals::rules::{Rng, Seed, Stream};
use clap::{Parser, ValueEnum, value_parser};
use cpu_time::ProcessTime;
use rayon::prelude::*;

use checkpoint::Checkpoint;
use self_play::{SelfPlay, Statistics, Trainable};

/// Trains an evaluator by self-play.
#[derive(Parser)]
struct Arguments {
    game: GameName,
    /// The folder for the checkpoint, the weights and the curve. A run that is there already is resumed.
    folder: PathBuf,
    /// The weights that a new run starts from; random ones otherwise.
    #[arg(long)]
    from: Option<PathBuf>,
    /// Trains games of so many players alone.
    #[arg(long, value_parser = value_parser!(u8).range(2..=3))]
    players: Option<u8>,
    /// The games at which the run ends, those before a resumption included.
    #[arg(long, default_value_t = 1_000_000)]
    games: u32,
    /// The games for each step of the optimiser.
    #[arg(long, default_value_t = 16, value_parser = value_parser!(u32).range(1..))]
    batch: u32,
    /// The learning rate at the first game. It falls in a straight line, to zero at the last.
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    /// How much of a move's target comes from beyond the seat's next move.
    #[arg(long, default_value_t = 0.6)]
    lambda: f32,
    /// The games between checkpoints.
    #[arg(long, default_value_t = 10_000)]
    save_every: u32,
    #[arg(long, default_value = "train")]
    seed: String,
}

#[derive(Clone, Copy, ValueEnum)]
enum GameName {
    BattleLine,
    Blox,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    match arguments.game {
        GameName::BattleLine => train::<BattleLineEvaluator>(&arguments),
        GameName::Blox => train::<BloxEvaluator>(&arguments),
    }
}

fn train<E: Trainable>(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let mut run = start_or_resume::<E>(arguments)?;
    let mut statistics = Statistics::default();
    let mut clock = ProcessTime::now();
    while run.games < arguments.games {
        let evaluator = E::new(run.adam.weights().into());
        let batch = play_batch(&evaluator, run.games, arguments);
        let share_left = 1.0 - run.games as f32 / arguments.games as f32;
        run.adam
            .step(&batch.gradient.rows, arguments.rate * share_left);
        run.games += arguments.batch;
        statistics.add(&batch.statistics);

        if statistics.games >= arguments.save_every || run.games >= arguments.games {
            run.cpu_seconds += clock.elapsed().as_secs_f64();
            clock = ProcessTime::now();
            run.save(&arguments.folder, &std::mem::take(&mut statistics))?;
        }
    }
    Ok(())
}

fn start_or_resume<E: Trainable>(arguments: &Arguments) -> Result<Checkpoint, Box<dyn Error>> {
    let run = match (Checkpoint::load(&arguments.folder)?, &arguments.from) {
        (Some(run), _) => run,
        (None, Some(path)) => Checkpoint::new(&read_weights(&fs::read(path)?)),
        (None, None) => {
            let mut rng = Seed::from_text(&arguments.seed).rng(Stream::Computer);
            Checkpoint::new(&random_rows(E::ROWS, 0.15, &mut rng))
        }
    };
    if run.adam.weights().len() != E::ROWS {
        return Err("these weights are for another evaluator".into());
    }
    Ok(run)
}

/// Learns from the games that are numbered from `first`. A game's seed is its number, so a resumed run plays new ones.
fn play_batch<'a, E: Trainable>(
    evaluator: &'a E,
    first: u32,
    arguments: &Arguments,
) -> SelfPlay<'a, E> {
    let games_per_core = (arguments.batch as usize).div_ceil(rayon::current_num_threads());
    let start = || SelfPlay::new(evaluator, arguments.lambda);
    (first..first + arguments.batch)
        .into_par_iter()
        .fold_chunks(games_per_core, start, |mut self_play, game| {
            let seed = Seed::from_text(&format!("{} {game}", arguments.seed));
            self_play.learn_from_a_game(arguments.players, &mut seed.rng(Stream::Computer));
            self_play
        })
        .reduce_with(SelfPlay::merge)
        .expect("a batch has a game")
}

/// Rows of numbers between `-bound` and `bound`.
fn random_rows(count: usize, bound: f32, rng: &mut Rng) -> Vec<Row> {
    let random_row = |_| {
        let numbers = [(); Row::LANES].map(|()| bound * (2.0 * uniform(rng) - 1.0));
        Row::from_fn(|lane| numbers[lane])
    };
    (0..count).map(random_row).collect()
}
