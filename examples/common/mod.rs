//! What the arena and the calibration share: the choice of a table, and games played on all cores.

use blox_battle_line::internals::rules::{battle_line, blox};
use clap::{Args, ValueEnum};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

/// The game and its options.
#[derive(Args)]
pub struct Table {
    pub game: GameName,
    #[arg(long, default_value_t = 2)]
    pub players: u8,
    /// Battle Line: whether the tactics are in the game. By default they are with two players.
    #[arg(long)]
    pub tactics: Option<bool>,
    /// Battle Line: the seven-card rules.
    #[arg(long)]
    pub seven_card: bool,
    /// Blox: lower towers may be demolished too.
    #[arg(long)]
    pub up_to: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum GameName {
    BattleLine,
    Blox,
}

impl Table {
    pub fn battle_line_options(&self) -> battle_line::Options {
        let mut options = if self.seven_card {
            battle_line::Options::seven_card()
        } else {
            Default::default()
        };
        options.tactics = self.tactics;
        options
    }

    pub fn blox_options(&self) -> blox::Options {
        let mut options = blox::Options::default();
        if self.up_to {
            options.demolish = blox::Demolish::UpTo;
        }
        options
    }
}

/// The result of `play` for each number below `count`, in order, with a progress bar.
pub fn on_all_cores<T: Send>(count: u32, play: impl Fn(u32) -> T + Sync) -> Vec<T> {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")
        .expect("the template is valid");
    let bar = ProgressBar::new(count.into()).with_style(style);
    let counted = |number| {
        let result = play(number);
        bar.inc(1);
        result
    };
    let results = (0..count)
        .into_par_iter()
        .with_max_len(1)
        .map(counted)
        .collect();
    bar.finish_and_clear();
    results
}
