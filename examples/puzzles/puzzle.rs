//! A puzzle as the page reads it. `docs/coach.md` gives the format.

use blox_battle_line::Position;
use blox_battle_line::internals::rules::Seed;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    Win,
    WinInTwo,
    Prove,
    Stop,
    Score,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    pub id: String,
    pub goal: Goal,
    pub grade: u8,
    /// The day of the week, from Monday's 0, on which it may be the day's puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weekday: Option<u8>,
    pub position: Position,
    /// Each right move, followed by what is played before the solver's second turn.
    pub answers: Vec<Vec<String>>,
}

pub fn path(game: &str) -> String {
    let root = env!("CARGO_MANIFEST_DIR");
    format!("{root}/www/learn/{game}-puzzles.json")
}

pub fn shipped(game: &str) -> Vec<Puzzle> {
    let file = std::fs::read_to_string(path(game)).expect("each game has a file of puzzles");
    serde_json::from_str(&file).expect("the file is a list of puzzles")
}

/// A position's id, which also seeds the deal of its hidden cards.
pub fn id_for(position: &Position) -> String {
    Seed::from_text(&json!(position).to_string()).to_string()[..8].to_owned()
}

/// Answers of one move each.
pub fn single_moves(moves: &[impl ToString]) -> Vec<Vec<String>> {
    moves.iter().map(|mv| vec![mv.to_string()]).collect()
}

impl Puzzle {
    /// One line, with the position's defaults left out.
    pub fn to_json(&self) -> String {
        let mut puzzle = json!(self);
        puzzle["position"]["options"] = match self.goal {
            Goal::Prove => json!({ "declare": true }),
            _ => Value::Null,
        };
        leave_out_defaults(&mut puzzle["position"]);
        puzzle.to_string()
    }
}

fn leave_out_defaults(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|_, field| ![Value::Null, json!(false), json!([])].contains(field));
            for field in fields.values_mut() {
                leave_out_defaults(field);
            }
        }
        Value::Array(items) => {
            for item in items {
                leave_out_defaults(item);
            }
        }
        _ => {}
    }
}
