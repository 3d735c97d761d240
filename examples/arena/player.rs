//! The players that the arena can seat.

use blox_battle_line::internals::ai::nn::read_weights;
use blox_battle_line::internals::ai::{Budget, Evaluated, Evaluator, Style, Taste, choose};
use blox_battle_line::internals::rules::{Notation, Rng};
use blox_battle_line::{Level, Position};

use crate::Fallible;
use crate::yardstick::Yardstick;

pub const HELP: &str = "\
A player is one of these:
  1 to 8, easy, medium, hard      a level
  old-easy, old-medium, old-hard  a level of the first release; run scripts/yardstick first
  random                          any legal move

A level may have settings, after commas: 6,weights=run/weights.bin
  weights=FILE   weights from the trainer, in place of the shipped ones
  percent=N      for a level that searches, its part of the full search
  noticed=N, noise=X, forgetfulness=X, aggression=X   for a lower level, its handicap
  HABIT=X:Y      a taste, with its salience and bonus, for a habit that the report names: 4,centre=5:0.1
  tastes=none    no tastes but those that follow";

pub enum Player<R: Evaluated> {
    Random,
    Current {
        evaluator: R::Evaluator,
        style: Style,
        tastes: Vec<Taste<R>>,
    },
    Old {
        level: Level,
        yardstick: Yardstick,
    },
}

impl<R: Evaluated<Data: Into<Position>>> Player<R> {
    pub fn parse(text: &str) -> Fallible<Self> {
        if text == "random" {
            return Ok(Player::Random);
        }
        if let Some(level) = text.strip_prefix("old-") {
            return Ok(Player::Old {
                level: parse_level(level)?,
                yardstick: Yardstick::start()?,
            });
        }
        let (level, settings) = text.split_once(',').unwrap_or((text, ""));
        let mut evaluator = R::Evaluator::new(R::evaluator().weights().clone());
        let level = parse_level(level)?;
        let mut style = R::Evaluator::LADDER.style(level);
        let mut tastes = R::Evaluator::LADDER.tastes(level).to_vec();
        for setting in settings.split_terminator(',') {
            apply(setting, &mut evaluator, &mut style, &mut tastes)
                .map_err(|error| format!("{setting}: {error}"))?;
        }
        Ok(Player::Current {
            evaluator,
            style,
            tastes,
        })
    }

    pub fn choose(&mut self, position: &R, rng: &mut Rng) -> Fallible<R::Move> {
        Ok(match self {
            Player::Random => {
                let mut moves = R::Moves::default();
                position.legal_moves(&mut moves);
                rng.pick(&moves)
            }
            Player::Current {
                evaluator,
                style,
                tastes,
            } => {
                let view = position.view(position.turn());
                choose(evaluator, &view, *style, tastes, Budget::untimed(None), rng)
            }
            Player::Old { level, yardstick } => {
                let notation =
                    yardstick.suggest(&position.to_data().into(), *level, rng.next_u32())?;
                R::Move::parse(&notation)?
            }
        })
    }
}

fn parse_level(text: &str) -> Fallible<Level> {
    let value = match text.parse::<u64>() {
        Ok(number) => number.into(),
        Err(_) => text.into(),
    };
    Ok(serde_json::from_value(value)?)
}

fn apply<E: Evaluator>(
    setting: &str,
    evaluator: &mut E,
    style: &mut Style,
    tastes: &mut Vec<Taste<E::Game>>,
) -> Fallible<()> {
    let (name, value) = setting.split_once('=').ok_or("it has no value")?;
    match (name, style) {
        ("weights", _) => {
            let weights = read_weights(&std::fs::read(value)?);
            if weights.len() != E::ROWS {
                return Err("these weights are for another evaluator".into());
            }
            *evaluator = E::new(weights.into());
        }
        ("percent", Style::Searching { percent }) => *percent = value.parse()?,
        ("noticed", Style::Handicapped(handicap)) => handicap.noticed = value.parse()?,
        ("noise", Style::Handicapped(handicap)) => handicap.noise = value.parse()?,
        ("forgetfulness", Style::Handicapped(handicap)) => {
            handicap.forgetfulness = value.parse()?
        }
        ("aggression", Style::Handicapped(handicap)) => handicap.aggression = value.parse()?,
        ("tastes", _) if value == "none" => tastes.clear(),
        _ => {
            let habit = E::HABITS.iter().find(|habit| habit.name == name);
            let habit = habit.ok_or("this level has no such setting")?;
            let (salience, bonus) = value.split_once(':').ok_or("it needs two numbers")?;
            tastes.retain(|taste| taste.habit.name != name);
            tastes.push(habit.taste(salience.parse()?, bonus.parse()?));
        }
    }
    Ok(())
}
