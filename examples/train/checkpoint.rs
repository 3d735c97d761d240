//! A run's folder: all that is needed to resume it, the weights to ship, and its curve.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use blox_battle_line::internals::ai::nn::{Row, write_weights};
use serde::{Deserialize, Serialize};

use crate::adam::Adam;
use crate::self_play::Statistics;

/// The state of a run, at full precision.
#[derive(Serialize, Deserialize)]
pub struct Checkpoint {
    pub games: u32,
    pub cpu_seconds: f64,
    pub adam: Adam,
}

impl Checkpoint {
    pub fn new(weights: &[Row]) -> Checkpoint {
        Checkpoint {
            games: 0,
            cpu_seconds: 0.0,
            adam: Adam::new(weights),
        }
    }

    /// The checkpoint in `folder`, if there is one.
    pub fn load(folder: &Path) -> io::Result<Option<Checkpoint>> {
        match fs::read(folder.join("checkpoint.json")) {
            Ok(bytes) => Ok(Some(serde_json::from_slice(&bytes)?)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Writes the checkpoint and the weights, and adds a line to the curve.
    pub fn save(&self, folder: &Path, statistics: &Statistics) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        replace(&folder.join("checkpoint.json"), &serde_json::to_vec(self)?)?;
        replace(
            &folder.join("weights.bin"),
            &write_weights(&self.adam.average()),
        )?;

        let line = format!(
            "{} games, {:.0} s: {statistics}",
            self.games, self.cpu_seconds
        );
        println!("{line}");
        let mut curve = File::options()
            .create(true)
            .append(true)
            .open(folder.join("curve.log"))?;
        writeln!(curve, "{line}")
    }
}

/// Writes a file so that a run which is killed leaves either the old one or the new.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let temporary = path.with_extension("tmp");
    fs::write(&temporary, bytes)?;
    fs::rename(temporary, path)
}
