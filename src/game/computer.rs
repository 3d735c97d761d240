//! Asks a computer player, and hands it nothing but one seat's view.

use web_time::Instant;

use serde::Serialize;

use super::{Error, Game, History, Kind, Move, each, fresh_seed};
use crate::ai::maths::sigmoid;
use crate::ai::{self, Budget, Duel, Evaluated, Evaluator, Level, Question, Ranker, Share};
use crate::rules::{Rng, Seat, Seed, Stream};

/// The rollouts with which a review judges a move of a game for two.
const REVIEW_ROLLOUTS: u32 = 400;

/// How long a computer may think, and its luck.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Search {
    /// The most milliseconds to take. It only cuts a search short, and never makes it longer.
    pub millis: Option<f64>,
    /// The most rollouts, in place of Hard's own number. Level 7 takes its usual part of them, and the levels below
    /// it none. A draw or a step of Scout takes a sixth.
    pub iterations: Option<u32>,
    /// Any text. With it, and no cap by `millis`, the answer is repeatable.
    pub seed: Option<String>,
}

/// A move, and what it promises.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Advice {
    /// The move.
    #[serde(rename = "move")]
    pub mv: Move,
    /// The mover's chance of winning the game after it, from 0 to 1. A shared win counts as its share.
    pub chance: f64,
}

/// A move beside the best one, both judged on the same deals. They are equal if the move is the best.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Comparison {
    pub best: Advice,
    pub given: Advice,
}

impl Game {
    /// A computer player's move, from the mover's view alone. Its choice may change between releases.
    pub fn suggest(&self, level: Level, search: &Search) -> Result<Move, Error> {
        self.suggest_sharing(level, search, None)
    }

    /// The same, as one of the threads that `share` the search. The move is the best so far.
    pub(crate) fn suggest_sharing(
        &self,
        level: Level,
        search: &Search,
        share: Option<&mut Share>,
    ) -> Result<Move, Error> {
        if let Some(game) = self.declaring() {
            return game.suggest(level, search, share);
        }
        let time_is_up = search.timer();
        let seat = self.check_running()?;
        let budget = Budget {
            share,
            ..search.budget(&time_is_up)
        };
        let mut rng = search.rng()?;
        Ok(each!(&self.history, history => history.suggest(seat, level, budget, &mut rng)))
    }

    /// The mover's best few moves, best first, as Hard finds them from the mover's view alone.
    pub fn analyse(&self, search: &Search) -> Result<Vec<Advice>, Error> {
        self.advise(None, search)
    }

    /// Judges a legal move against the best, from the mover's view alone. Unless `search` says otherwise, it
    /// takes a part of Hard's search that is small enough to review every move of a game.
    #[doc(hidden)]
    pub fn compare(&self, mv: Move, search: &Search) -> Result<Comparison, Error> {
        self.preview(mv)?;
        let advice = self.advise(Some(mv), search)?;
        let given = advice
            .iter()
            .find(|advice| advice.mv == mv)
            .expect("the given move is never eliminated");
        Ok(Comparison {
            best: if given.chance < advice[0].chance {
                advice[0]
            } else {
                *given
            },
            given: *given,
        })
    }

    /// Each seat's chance of winning; they add up to 1, unless the game was stopped. It is repeatable and takes
    /// a few milliseconds. It rests on every seat's view, and so tells secrets while the game goes on.
    #[doc(hidden)]
    pub fn chances(&self) -> Vec<f64> {
        if let Some(game) = self.declaring() {
            return game.chances();
        }
        let seats = Seat::all(self.players());
        let weights: Vec<f64> = match self.result() {
            Some(result) => seats
                .map(|seat| result.winners.contains(&seat).into())
                .collect(),
            None => seats
                .map(|seat| each!(&self.history, history => history.pooling_weight(seat)))
                .collect(),
        };
        let total = weights.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        weights.iter().map(|weight| weight / total).collect()
    }

    pub(crate) fn advise(
        &self,
        given: Option<Move>,
        search: &Search,
    ) -> Result<Vec<Advice>, Error> {
        if let Some(game) = self.declaring() {
            return game.advise(given, search);
        }
        let time_is_up = search.timer();
        let seat = self.check_running()?;
        let budget = search.budget(&time_is_up);
        let mut rng = search.rng()?;
        Ok(each!(&self.history, history => history.advise(seat, given, budget, &mut rng)))
    }

    /// Plays two legal moves on in so many deals, from the mover's view alone. `None` while a claim can be declared.
    pub(crate) fn duel(&self, moves: [Move; 2], deals: u32, search: &Search) -> Option<Duel> {
        if let Some(game) = self.declaring() {
            return game.undeclared()?.duel(moves, deals, search);
        }
        let (seat, time_is_up) = (self.turn()?, search.timer());
        let mut rng = search.rng().ok()?;
        each!(&self.history, history => history.duel(seat, moves, deals, &time_is_up, &mut rng))
    }

    /// The legal moves in the order in which they catch the eye, each with its chance before any search.
    #[doc(hidden)]
    pub fn first_impressions(&self) -> Vec<Advice> {
        match (self.declaring(), self.turn()) {
            (Some(game), _) => (game.undeclared()).map_or(Vec::new(), |it| it.first_impressions()),
            (None, Some(seat)) => each!(&self.history, history => history.first_impressions(seat)),
            (None, None) => Vec::new(),
        }
    }
}

impl Search {
    fn rng(&self) -> Result<Rng, Error> {
        let seed = match &self.seed {
            Some(text) => Seed::from_text(text),
            None => fresh_seed()?,
        };
        Ok(seed.rng(Stream::Computer))
    }

    fn budget<'a>(&self, time_is_up: &'a dyn Fn() -> bool) -> Budget<'a> {
        Budget {
            rollouts: self.iterations,
            time_is_up,
            share: None,
        }
    }

    /// Starts the clock, and returns what tells whether the time is up.
    fn timer(&self) -> impl Fn() -> bool {
        // The rollout that is under way when the time is up still has to finish.
        const SHARE: f64 = 0.92;
        let (start, allowed) = (
            Instant::now(),
            self.millis.map(|millis| SHARE * millis / 1000.0),
        );
        move || allowed.is_some_and(|seconds| start.elapsed().as_secs_f64() >= seconds)
    }
}

impl<R: Kind + Evaluated> History<R> {
    fn suggest(&self, seat: Seat, level: Level, budget: Budget, rng: &mut Rng) -> Move {
        let ladder = R::Evaluator::LADDER;
        ai::choose(
            R::evaluator(),
            &self.now.view(Some(seat)),
            ladder.style(level),
            ladder.tastes(level),
            budget,
            rng,
        )
        .into()
    }

    fn advise(
        &self,
        seat: Seat,
        given: Option<Move>,
        mut budget: Budget,
        rng: &mut Rng,
    ) -> Vec<Advice> {
        let question = given
            .and_then(R::own_move)
            .map_or(Question::Chances, Question::Compare);
        if given.is_some() {
            // With more players a rollout is longer, and a game has more moves to review.
            budget
                .rollouts
                .get_or_insert(REVIEW_ROLLOUTS * 8 / u32::from(self.now.players()).pow(3));
        }
        let view = self.now.view(Some(seat));
        let found = ai::Search::new(R::evaluator(), &view).run(question, budget, rng);
        found
            .iter()
            .map(|&(mv, chance)| Advice {
                mv: mv.into(),
                chance: chance.into(),
            })
            .collect()
    }

    fn duel(
        &self,
        seat: Seat,
        moves: [Move; 2],
        deals: u32,
        time_is_up: &dyn Fn() -> bool,
        rng: &mut Rng,
    ) -> Option<Duel> {
        let moves = [R::own_move(moves[0])?, R::own_move(moves[1])?];
        let view = self.now.view(Some(seat));
        ai::Search::new(R::evaluator(), &view).duel(moves, deals, time_is_up, rng)
    }

    fn first_impressions(&self, seat: Seat) -> Vec<Advice> {
        let (evaluator, position) = (
            R::evaluator(),
            ai::any_deal::<R>(&self.now.view(Some(seat))),
        );
        let context = evaluator.prepare(&position);
        let mut moves = R::Moves::default();
        position.legal_moves(&mut moves);
        let scores = Ranker::new(evaluator)
            .policy_scores(&position, &context, &moves)
            .to_vec();
        let mut scored: Vec<(R::Move, f32)> = moves.iter().copied().zip(scores).collect();
        scored.sort_by(|one, other| other.1.total_cmp(&one.1));
        let advice = |(mv, _): (R::Move, f32)| Advice {
            mv: mv.into(),
            chance: sigmoid(evaluator.value(&position, &context, mv)).into(),
        };
        scored.into_iter().map(advice).collect()
    }

    pub(super) fn chance_of(&self, seat: Seat) -> f64 {
        let mut rng = Seed(0).rng(Stream::Computer);
        ai::chance_of(R::evaluator(), &self.now.view(Some(seat)), seat, &mut rng)
            .max(1e-6)
            .into()
    }

    fn pooling_weight(&self, seat: Seat) -> f64 {
        let power = R::calibration(self.now.players()).pooling_power;
        self.chance_of(seat).powf(power.into())
    }
}
