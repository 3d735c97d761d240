//! The players that the arena can seat.

use std::error::Error;

use blox_battle_line::internals::ai::net::read_weights;
use blox_battle_line::internals::ai::{
    Budget, Judge, Judged, MoveOf, Plan, Question, Ranker, ViewOf, search,
};
use blox_battle_line::internals::rules::{Rng, Rules};

pub const HELP: &str = "\
A player is random, easy, medium or hard, and then any settings, with commas: hard,part=20,turns=3.
  weights=FILE  a judge from the trainer, in place of the shipped one
  blur=X        how far Easy strays
  part=N        an Nth of Hard's search
  playouts, candidates, turns, width, decided, prior, patience: the fields of Hard's plan";

enum Style {
    Random,
    Easy,
    Medium,
    Hard,
}

pub struct Player<J> {
    style: Style,
    judge: J,
    blur: f32,
    plan: Plan,
}

impl<J: Judge> Player<J> {
    pub fn parse(text: &str) -> Result<Self, Box<dyn Error>>
    where
        J::Game: Judged,
    {
        let mut words = text.split(',');
        let style = match words.next() {
            Some("random") => Style::Random,
            Some("easy") => Style::Easy,
            Some("medium") => Style::Medium,
            Some("hard") => Style::Hard,
            _ => return Err(format!("{text} is not random, easy, medium or hard").into()),
        };
        let judge = J::new(J::Game::judge().weights().to_vec());
        let mut player = Player {
            style,
            judge,
            blur: J::CARELESSNESS,
            plan: J::PLAN,
        };
        for setting in words {
            let (name, value) = setting
                .split_once('=')
                .ok_or_else(|| format!("{setting} has no value"))?;
            player
                .set(name, value)
                .map_err(|error| format!("{setting}: {error}"))?;
        }
        Ok(player)
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), Box<dyn Error>> {
        let count = || value.parse().map(std::num::NonZeroU32::get);
        match name {
            "weights" => {
                let weights = read_weights(&std::fs::read(value)?);
                if weights.len() != self.judge.weights().len() {
                    return Err("these weights are for another judge".into());
                }
                self.judge = J::new(weights);
            }
            "blur" => self.blur = value.parse()?,
            "part" => self.plan.playouts /= count()?,
            "playouts" => self.plan.playouts = value.parse()?,
            "candidates" => self.plan.candidates = count()? as usize,
            "turns" => self.plan.turns = count()?,
            "width" => self.plan.width = count()? as usize,
            "decided" => self.plan.decided = value.parse()?,
            "prior" => self.plan.prior = value.parse()?,
            "patience" => self.plan.patience = value.parse()?,
            _ => return Err("there is no such setting".into()),
        }
        Ok(())
    }

    pub fn choose(&self, view: &ViewOf<J>, rng: &mut Rng) -> MoveOf<J> {
        let (mut ranker, position) = (Ranker::new(&self.judge), J::Game::determinize(view, rng));
        match self.style {
            Style::Random => {
                let mut moves = <J::Game as Rules>::Moves::default();
                position.legal_moves(&mut moves);
                rng.pick(&moves)
            }
            Style::Easy => ranker.casual(&position, self.blur, rng),
            Style::Medium => ranker.rank(&position, usize::MAX)[0].mv,
            Style::Hard => {
                search(
                    &self.judge,
                    view,
                    Question::Move,
                    &self.plan,
                    Budget::of(None),
                    rng,
                )[0]
                .0
            }
        }
    }
}
