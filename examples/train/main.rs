//! Trains a judge by self-play, and writes its weights. `docs/computer-players.md` gives the commands that made
//! the shipped ones.

mod adam;
mod battle_line;
mod blox;
mod gradient;
mod self_play;

use std::path::PathBuf;
use std::{fs, io};

use blox_battle_line::internals::ai::net::{Row, read_weights};
use blox_battle_line::internals::ai::{self, Judge};
use blox_battle_line::internals::rules::{Rng, Seed, Stream};
use clap::{Parser, ValueEnum};
use cpu_time::ProcessTime;

use adam::Adam;
use gradient::Gradient;
use self_play::{Pupil, Tally};

/// Trains a judge by self-play.
#[derive(Parser)]
struct Arguments {
    game: GameName,
    /// Where to write the weights, after every twentieth of the games.
    out: PathBuf,
    /// The weights to go on from; random ones otherwise.
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 100_000)]
    games: u32,
    /// The games for each step of the optimiser.
    #[arg(long, default_value_t = 4)]
    batch: u32,
    /// The learning rate at the start. It falls to zero in a straight line.
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    /// How much of a move's target comes from beyond the seat's next move.
    #[arg(long, default_value_t = 0.7)]
    lambda: f32,
    #[arg(long, default_value = "train")]
    seed: String,
}

#[derive(Clone, Copy, ValueEnum)]
enum GameName {
    BattleLine,
    Blox,
}

fn main() -> io::Result<()> {
    let arguments = Arguments::parse();
    match arguments.game {
        GameName::BattleLine => train::<ai::battle_line::General>(&arguments),
        GameName::Blox => train::<ai::blox::Builder>(&arguments),
    }
}

fn train<J: Pupil>(arguments: &Arguments) -> io::Result<()> {
    let mut rng = Seed::from_text(&arguments.seed).rng(Stream::Computer);
    let mut adam = Adam::new(match &arguments.from {
        Some(path) => read_weights(&fs::read(path)?),
        None => random_weights::<J>(&mut rng),
    });
    let (steps, mut tally) = (arguments.games.div_ceil(arguments.batch), Tally::default());
    for step in 1..=steps {
        let judge = J::new(adam.weights.clone());
        let mut gradient = Gradient::new(judge.weights());
        for _ in 0..arguments.batch {
            self_play::learn_from_a_game(
                &judge,
                arguments.lambda,
                &mut gradient,
                &mut tally,
                &mut rng,
            );
        }
        adam.step(
            &gradient.rows,
            arguments.rate * (1.0 - (step - 1) as f32 / steps as f32),
        );
        if step % steps.div_ceil(20) == 0 || step == steps {
            let (games, seconds) = (
                step * arguments.batch,
                ProcessTime::now().as_duration().as_secs(),
            );
            println!("{games} games, {seconds} s: {}", std::mem::take(&mut tally));
            fs::write(&arguments.out, adam.to_bytes())?;
        }
    }
    Ok(())
}

fn random_weights<J: Judge>(rng: &mut Rng) -> Vec<Row> {
    let row = |_| {
        let numbers: Vec<f32> = (0..Row::LANES)
            .map(|_| rng.below(301) as f32 / 1000.0 - 0.15)
            .collect();
        Row::from_fn(|lane| numbers[lane])
    };
    // The instinct's rows are every judge's last.
    (0..=J::INSTINCT.output).map(row).collect()
}
