//! The players of the first release, in a process of their own.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use blox_battle_line::{Level, Position};
use serde_json::json;

/// Where `scripts/yardstick` leaves the program.
const PROGRAM: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/target/yardstick/target/release/yardstick"
);

pub struct Yardstick {
    process: Child,
    answers: BufReader<ChildStdout>,
}

impl Yardstick {
    pub fn start() -> io::Result<Yardstick> {
        let mut process = Command::new(PROGRAM)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|error| io::Error::other(format!("run scripts/yardstick first: {error}")))?;
        let answers = BufReader::new(process.stdout.take().expect("its output is piped"));
        Ok(Yardstick { process, answers })
    }

    /// The notation of the move that `level` makes.
    pub fn suggest(&mut self, position: &Position, level: Level, seed: u32) -> io::Result<String> {
        let mut position = json!(position);
        // The first release refuses an option that it does not know. The arena never turns this one on.
        if let Some(options) = position["options"].as_object_mut() {
            options.remove("declare");
        }
        let question = format!("{}\n", json!([position, level, seed.to_string()]));
        let questions = self.process.stdin.as_mut().expect("its input is piped");
        questions.write_all(question.as_bytes())?;
        let mut answer = String::new();
        match self.answers.read_line(&mut answer)? {
            0 => Err(io::Error::other("the yardstick has stopped")),
            _ => Ok(answer),
        }
    }
}

impl Drop for Yardstick {
    fn drop(&mut self) {
        // This closes its input, at which it ends.
        if let Err(error) = self.process.wait() {
            eprintln!("the yardstick did not end: {error}");
        }
    }
}
