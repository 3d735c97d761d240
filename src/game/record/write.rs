//! From a game to its record.

use serde_json::{Map, Value};

use super::{CHANCE_VERSION, LATER_OPTIONS, MAGIC, fields, name, position_fields, tree};
use crate::game::{CutShort, Game, Options, Position, data, each};
use crate::rules::Rules;

impl Game {
    /// The game's record. It holds the deal, and so reveals the hands.
    ///
    /// It is written in the oldest version of the format that can hold the game.
    pub fn save(&self) -> String {
        let game = data::write(&self.options().game());
        let (mut version, options) = version_and_options(self.options());
        if each!(&self.history, history => !history.chances.is_empty()) {
            version = CHANCE_VERSION;
        }
        let names: Vec<String> = self.names.iter().map(|name| name::write(name)).collect();
        let mut lines = vec![
            format!("{MAGIC} {version}"),
            format!("game {}", tree::write(&game)),
            format!("players {}", self.players()),
            format!("names {}", names.join(" ")),
            format!("seed {}", self.seed),
            format!("options {}", tree::write(&options.into())),
        ];
        if self.from_position {
            let start = each!(&self.history, history => Position::from(history.start.to_data()));
            lines.push(format!(
                "position {}",
                tree::write(&position_fields(&start).into())
            ));
        }
        lines.push("moves".to_owned());
        lines.extend(each!(&self.history, history => history.lines()));
        match self.cut_short {
            Some(CutShort::Resigned(seat)) => lines.push(format!("resign {seat}")),
            Some(CutShort::Stopped) => lines.push("stop".to_owned()),
            None => {}
        }
        lines.push(format!("end {}\n", self.move_count()));
        lines.join("\n")
    }
}

/// The oldest version that can hold `options`, and the options that it lists.
fn version_and_options(options: Options) -> (u32, Map<String, Value>) {
    let defaults = fields(&Options::defaults(options.game()));
    let mut listed = fields(&options);
    let mut version = 1;
    for (key, since) in LATER_OPTIONS {
        if listed.get(key) == defaults.get(key) {
            listed.remove(key);
        } else {
            version = version.max(since);
        }
    }
    (version, listed)
}
