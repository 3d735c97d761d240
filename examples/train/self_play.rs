//! Games of an evaluator against itself. The value of each move learns from the values of the seat's later moves
//! and from the result, by TD(λ) as in Tesauro, "Temporal Difference Learning and TD-Gammon" (1995). The policy
//! learns to like the moves of most value.

use std::fmt;

use blox_battle_line::internals::ai::maths::sigmoid;
use blox_battle_line::internals::ai::nn::OptionSink;
use blox_battle_line::internals::ai::{Evaluator, MoveOf, Ranker, ScoredMove, WON, share_of_win};
use blox_battle_line::internals::rules::{Rng, Rules, Seat};

use crate::gradient::Gradient;
use crate::loss::{Loss, cross_entropy, softmax};

/// The moves that are valued at most turns.
const WIDTH: usize = 5;
/// At one turn in so many, all moves are valued, and the policy learns.
const FULL_WIDTH_EVERY: u32 = 16;
/// An exploring move is one of the best so many.
const EXPLORED_MOVES: usize = 20;
/// The gap in value at which the policy should like a move `e` times less.
const TEMPERATURE: f32 = 0.04;

/// An evaluator that can learn.
pub trait Trainable: Evaluator<Game: Send> + Sized + Sync {
    /// The belief learns from one position in so many.
    const BELIEF_EVERY: u32;
    /// How often the end of each game is played again, from another move. The evaluator errs most there.
    const REPLAYS: u32;

    /// A new game with random options, for `players` or else a random number of them.
    fn deal(players: Option<u8>, rng: &mut Rng) -> Self::Game;
    /// The chance, in hundredths, of exploring a move other than the best.
    fn epsilon(position: &Self::Game) -> u32;
    /// Learns that the mover of `game[0]` wins with chance `target` after `mv`. The rest is how the game went on.
    fn learn_value(
        &self,
        game: &[Self::Game],
        mv: MoveOf<Self>,
        target: f32,
        gradient: &mut Gradient,
    );
    /// Learns to guess the hand of one of the mover's rivals.
    fn learn_belief(&self, position: &Self::Game, gradient: &mut Gradient);
}

/// Figures that show how training goes.
#[derive(Default)]
pub struct Statistics {
    pub games: u32,
    choices: f64,
    squared_td_errors: f64,
    policy_samples: f64,
    policy_regret: f64,
}

/// A move that was not forced.
struct Choice<M> {
    /// The number of moves before it.
    ply: usize,
    played: ScoredMove<M>,
    best_value: f32,
}

/// Plays games, and sums what is to be learnt from them.
pub struct SelfPlay<'a, E> {
    evaluator: &'a E,
    lambda: f32,
    pub gradient: Gradient<'a>,
    pub statistics: Statistics,
}

impl<'a, E: Trainable> SelfPlay<'a, E> {
    pub fn new(evaluator: &'a E, lambda: f32) -> Self {
        SelfPlay {
            evaluator,
            lambda,
            gradient: Gradient::new(evaluator.weights()),
            statistics: Statistics::default(),
        }
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.gradient.merge(&other.gradient);
        self.statistics.add(&other.statistics);
        self
    }

    pub fn learn_from_a_game(&mut self, players: Option<u8>, rng: &mut Rng) {
        let game = self.learn_from(E::deal(players, rng), rng);
        self.statistics.games += 1;
        for _ in 0..E::REPLAYS {
            let replayed = 2 + rng.below(game.len() as u32 * 2 / 5) as usize;
            self.learn_from(game[game.len() - replayed], rng);
        }
    }

    /// Plays to the end from `start`, learns, and returns every position.
    fn learn_from(&mut self, start: E::Game, rng: &mut Rng) -> Vec<E::Game> {
        let (game, choices) = self.play(start, rng);
        let end = &game[game.len() - 1];
        let seats = Seat::all(end.players());
        let mut targets: Vec<f32> = seats
            .clone()
            .filter_map(|seat| share_of_win(end, seat))
            .collect();
        for choice in choices.iter().rev() {
            let rest = &game[choice.ply..];
            let mover = rest[0].turn().expect("a choice has a mover");
            let target = targets[mover.index()];
            if rest[1].turn().is_some() {
                self.evaluator.learn_value(
                    rest,
                    choice.played.mv,
                    target.clamp(0.0, 1.0),
                    &mut self.gradient,
                );
            }
            if rng.below(E::BELIEF_EVERY) == 0 {
                self.evaluator.learn_belief(&rest[0], &mut self.gradient);
            }

            let predicted = sigmoid(choice.played.value);
            let td_error = target - predicted;
            targets[mover.index()] = predicted + self.lambda * td_error;
            self.statistics.squared_td_errors += f64::from(td_error * td_error);

            // What exploring was known to cost is neither held against earlier moves, nor put to a rival's credit.
            let cost = sigmoid(choice.best_value) - predicted;
            let rivals = f32::from(end.players() - 1);
            for (seat, target) in seats.clone().zip(&mut targets) {
                *target += if seat == mover { cost } else { -cost / rivals };
            }
        }
        self.statistics.choices += choices.len() as f64;
        game
    }

    /// Every position of a game, and its choices. The first choice always explores.
    fn play(
        &mut self,
        mut position: E::Game,
        rng: &mut Rng,
    ) -> (Vec<E::Game>, Vec<Choice<MoveOf<E>>>) {
        let mut ranker = Ranker::new(self.evaluator);
        let mut game = vec![position];
        let mut choices = Vec::new();
        let mut moves = <E::Game as Rules>::Moves::default();
        while position.turn().is_some() {
            position.legal_moves(&mut moves);
            let mut mv = moves[0];
            if moves.len() > 1 {
                let teaches_policy = rng.below(FULL_WIDTH_EVERY) == 0;
                let ranked =
                    ranker.rank(&position, if teaches_policy { usize::MAX } else { WIDTH });
                if teaches_policy {
                    self.learn_policy(&position, ranked);
                }
                let explores = choices.is_empty() || rng.below(100) < E::epsilon(&position);
                let played = if explores && ranked[0].value != WON {
                    rng.pick(&ranked[1..ranked.len().min(EXPLORED_MOVES)])
                } else {
                    ranked[0]
                };
                choices.push(Choice {
                    ply: game.len() - 1,
                    played,
                    best_value: ranked[0].value,
                });
                mv = played.mv;
            }
            position.play_unchecked(mv);
            game.push(position);
        }
        (game, choices)
    }

    fn learn_policy(&mut self, position: &E::Game, ranked: &[ScoredMove<MoveOf<E>>]) {
        let moves: Vec<_> = ranked.iter().map(|scored| scored.mv).collect();
        let best = ranked[0].value;
        let regrets: Vec<f32> = ranked
            .iter()
            .map(|scored| sigmoid(best) - sigmoid(scored.value))
            .collect();
        // Where the game is all but decided, wide gaps in log-odds mean little.
        let temperature = TEMPERATURE * (1.0 + best.abs().min(4.0) / 2.0);
        let wanted: Vec<f32> = ranked
            .iter()
            .map(|scored| scored.value / temperature)
            .collect();

        let context = self.evaluator.prepare(position);
        let encode = |sink: &mut dyn OptionSink| {
            self.evaluator
                .encode_moves(position, &context, &moves, sink)
        };
        self.gradient.add_policy_net(E::POLICY, encode, |scores| {
            let shares = softmax(scores);
            let regret: f32 = shares
                .iter()
                .zip(&regrets)
                .map(|(share, regret)| share * regret)
                .sum();
            self.statistics.policy_samples += 1.0;
            self.statistics.policy_regret += f64::from(regret);

            // A position counts for more where the policy's choice costs more.
            let weight = 0.5 + (40.0 * regret).min(3.0);
            let loss = cross_entropy(scores, &softmax(&wanted));
            Loss {
                value: weight * loss.value,
                gradient: loss
                    .gradient
                    .iter()
                    .map(|d_score| weight * d_score)
                    .collect(),
            }
        });
    }
}

impl Statistics {
    pub fn add(&mut self, other: &Statistics) {
        self.games += other.games;
        self.choices += other.choices;
        self.squared_td_errors += other.squared_td_errors;
        self.policy_samples += other.policy_samples;
        self.policy_regret += other.policy_regret;
    }
}

impl fmt::Display for Statistics {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{:.1} choices a game, TD error {:.4}, policy's regret {:.4}",
            self.choices / f64::from(self.games),
            (self.squared_td_errors / self.choices).sqrt(),
            self.policy_regret / self.policy_samples
        )
    }
}
