//! The players that the arena can seat.

use std::error::Error;

use blox_battle_line::internals::ai::nn::read_weights;
use blox_battle_line::internals::ai::{
    Budget, Evaluator, Evaluated, MoveOf, SearchConfig, Question, Ranker, ViewOf, search,
};
use blox_battle_line::internals::rules::{Rng, Rules};

pub const HELP: &str = "\
A player is random, easy, medium or hard, and then any settings, with commas: hard,part=20,turns=3.
  weights=FILE  a evaluator from the trainer, in place of the shipped one
  blur=X        how far Easy strays
  part=N        an Nth of Hard's search
  rollouts, candidates, turns, width, decided, prior, patience: the fields of Hard's config";

enum Style {
    Random,
    Easy,
    Medium,
    Hard,
}

pub struct Player<E> {
    style: Style,
    evaluator: E,
    blur: f32,
    config: SearchConfig,
}

impl<E: Evaluator> Player<E> {
    pub fn parse(text: &str) -> Result<Self, Box<dyn Error>>
    where
        E::Game: Evaluated,
    {
        let mut words = text.split(',');
        let style = match words.next() {
            Some("random") => Style::Random,
            Some("easy") => Style::Easy,
            Some("medium") => Style::Medium,
            Some("hard") => Style::Hard,
            _ => return Err(format!("{text} is not random, easy, medium or hard").into()),
        };
        let evaluator = E::new(E::Game::evaluator().weights().to_vec());
        let mut player = Player {
            style,
            evaluator,
            blur: E::CARELESSNESS,
            config: E::SEARCH,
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
                if weights.len() != self.evaluator.weights().len() {
                    return Err("these weights are for another evaluator".into());
                }
                self.evaluator = E::new(weights);
            }
            "blur" => self.blur = value.parse()?,
            "part" => self.config.rollouts /= count()?,
            "rollouts" => self.config.rollouts = value.parse()?,
            "candidates" => self.config.candidates = count()? as usize,
            "turns" => self.config.turns = count()?,
            "width" => self.config.width = count()? as usize,
            "decided" => self.config.decided = value.parse()?,
            "prior" => self.config.prior = value.parse()?,
            "patience" => self.config.patience = value.parse()?,
            _ => return Err("there is no such setting".into()),
        }
        Ok(())
    }

    pub fn choose(&self, view: &ViewOf<E>, rng: &mut Rng) -> MoveOf<E> {
        let (mut ranker, position) = (Ranker::new(&self.evaluator), E::Game::imagine(view, rng));
        match self.style {
            Style::Random => {
                let mut moves = <E::Game as Rules>::Moves::default();
                position.legal_moves(&mut moves);
                rng.pick(&moves)
            }
            Style::Easy => ranker.casual(&position, self.blur, rng),
            Style::Medium => ranker.rank(&position, usize::MAX)[0].mv,
            Style::Hard => {
                search(
                    &self.evaluator,
                    view,
                    Question::Move,
                    &self.config,
                    Budget::of(None),
                    rng,
                )[0]
                .0
            }
        }
    }
}
