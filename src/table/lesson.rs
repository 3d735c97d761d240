//! Plays a lesson, which is data: `docs/lessons.md` gives the format.

use serde_json::Value;

use super::{Aids, Remark, Table, Terms};
use crate::rules::Seed;
use crate::{Game, Level, Move, Position};

#[derive(Clone, Debug)]
pub struct Lesson {
    data: Value,
    step: usize,
}

impl Lesson {
    pub fn id(&self) -> &str {
        self.data["id"].as_str().unwrap_or_default()
    }

    pub fn title(&self) -> &Value {
        &self.data["title"]
    }

    /// What to do now, or at the end why it was right.
    pub fn words(&self) -> &Value {
        if self.is_done() {
            &self.data["why"]
        } else {
            &self.step()["say"]
        }
    }

    pub(super) fn solution(&self, game: &Game) -> Option<Move> {
        game.parse_move(texts(&self.step()["accept"]).next()?).ok()
    }

    pub(super) fn is_done(&self) -> bool {
        self.step().is_null()
    }

    fn step(&self) -> &Value {
        &self.data["steps"][self.step]
    }
}

fn texts(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array()
        .into_iter()
        .flatten()
        .filter_map(Value::as_str)
}

fn fits(patterns: &Value, mv: &str) -> bool {
    texts(patterns).any(|pattern| {
        pattern
            .strip_suffix('*')
            .map_or(pattern == mv, |start| mv.starts_with(start))
    })
}

impl Table {
    /// `names` are the learner's and the rival's.
    pub fn for_lesson(data: &Value, names: [String; 2]) -> Option<Table> {
        let lesson = Lesson {
            data: data.clone(),
            step: 0,
        };
        let position = Position::read(data["position"].clone()).ok()?;
        let game =
            Game::from_named_position(&position, Some(names.into()), Seed::from_text(lesson.id()))
                .ok()?;
        let terms = Terms::new(vec![None, Some(Level::Easy)], Aids::USUAL);
        Some(Table {
            lesson: Some(lesson),
            ..Table::new(game, terms)
        })
    }

    pub(super) fn try_in_lesson(&mut self, mv: Move) {
        let Some(lesson) = &mut self.lesson else {
            return;
        };
        let (step, notation) = (lesson.step().clone(), mv.to_string());
        if fits(&step["accept"], &notation) {
            lesson.step += 1;
            for notation in [notation.as_str()].into_iter().chain(texts(&step["then"])) {
                self.change(|game| game.play(game.parse_move(notation)?).map(drop));
            }
        } else {
            let known = step["wrong"]
                .as_array()
                .into_iter()
                .flatten()
                .find(|wrong| fits(&wrong["moves"], &notation));
            self.clear_picks();
            self.remark = Some(Remark::Lesson(
                known
                    .map_or(&step["otherwise"], |wrong| &wrong["say"])
                    .clone(),
            ));
        }
    }
}
