//! One game of a judge against itself. The worth of each move learns from the worth of the seat's later moves
//! and the result, by TD(λ); the instinct learns to like the moves that are worth most.

use std::fmt;

use blox_battle_line::internals::ai::maths::sigmoid;
use blox_battle_line::internals::ai::{Judge, MoveOf, Ranker, WON, Weighed, share_of_win};
use blox_battle_line::internals::rules::{Rng, Rules, Seat};

use crate::gradient::Gradient;

/// The moves that are weighed at most turns.
const WIDTH: usize = 6;
/// At one turn in so many, all moves are weighed, and the instinct learns.
const FULL_WIDTH_EVERY: u32 = 8;
/// The gap in worth at which the instinct should like a move `e` times less.
const TEMPERATURE: f32 = 0.04;

/// A judge that can learn.
pub trait Pupil: Judge + Sized {
    /// A new game, with a random number of players and options.
    fn deal(rng: &mut Rng) -> Self::Game;
    /// The chance, in hundredths, of trying a move other than the best.
    fn curiosity(position: &Self::Game) -> u32;
    /// Learns that the mover of `game[0]` wins with chance `target` after `mv`. The rest is how the game went on.
    fn learn(
        &self,
        game: &[Self::Game],
        mv: MoveOf<Self>,
        target: f32,
        gradient: &mut Gradient,
        rng: &mut Rng,
    );
}

/// Figures that show how training goes.
#[derive(Default)]
pub struct Tally {
    games: f64,
    choices: f64,
    squared_errors: f64,
    instinct_lessons: f64,
    instinct_regret: f64,
}

struct Choice<M> {
    at: usize,
    played: Weighed<M>,
    best_worth: f32,
}

pub fn learn_from_a_game<J: Pupil>(
    judge: &J,
    lambda: f32,
    gradient: &mut Gradient,
    tally: &mut Tally,
    rng: &mut Rng,
) {
    let game = learn_from(judge, J::deal(rng), lambda, gradient, tally, rng);
    tally.games += 1.0;
    // The judge errs most near the end, so that part is played again, from another move.
    let replayed = 2 + rng.below(game.len() as u32 * 2 / 5) as usize;
    learn_from(
        judge,
        game[game.len() - replayed],
        lambda,
        gradient,
        tally,
        rng,
    );
}

/// Plays to the end from `start`, learns, and returns every position.
fn learn_from<J: Pupil>(
    judge: &J,
    start: J::Game,
    lambda: f32,
    gradient: &mut Gradient,
    tally: &mut Tally,
    rng: &mut Rng,
) -> Vec<J::Game> {
    let (game, choices) = play(judge, start, gradient, tally, rng);
    let end = &game[game.len() - 1];
    let mut targets: Vec<f32> = Seat::all(end.players())
        .filter_map(|seat| share_of_win(end, seat))
        .collect();
    for &Choice {
        at,
        played,
        best_worth,
    } in choices.iter().rev()
    {
        let target = &mut targets[game[at].turn().unwrap_or_default().index()];
        if game[at + 1].turn().is_some() {
            judge.learn(
                &game[at..],
                played.mv,
                target.clamp(0.0, 1.0),
                gradient,
                rng,
            );
        }
        let surprise = *target - sigmoid(played.worth);
        tally.squared_errors += f64::from(surprise * surprise);
        *target = sigmoid(played.worth) + lambda * surprise;
        // What an experiment was known to cost is neither held against earlier moves, nor put to a rival's credit.
        let (cost, rivals) = (
            sigmoid(best_worth) - sigmoid(played.worth),
            f32::from(end.players() - 1),
        );
        for (seat, target) in Seat::all(end.players()).zip(&mut targets) {
            *target += if game[at].turn() == Some(seat) {
                cost
            } else {
                -cost / rivals
            };
        }
    }
    tally.choices += choices.len() as f64;
    game
}

/// Every position of a game, and the moves that were not forced. The first of those is an experiment.
fn play<J: Pupil>(
    judge: &J,
    mut position: J::Game,
    gradient: &mut Gradient,
    tally: &mut Tally,
    rng: &mut Rng,
) -> (Vec<J::Game>, Vec<Choice<MoveOf<J>>>) {
    let mut ranker = Ranker::new(judge);
    let (mut game, mut choices) = (vec![position], Vec::new());
    let mut moves = <J::Game as Rules>::Moves::default();
    while position.turn().is_some() {
        position.legal_moves(&mut moves);
        let mut mv = moves[0];
        if moves.len() > 1 {
            let is_lesson = rng.below(FULL_WIDTH_EVERY) == 0;
            let ranked = ranker.rank(&position, if is_lesson { usize::MAX } else { WIDTH });
            if is_lesson {
                teach_instinct(judge, &position, ranked, gradient, tally);
            }
            let is_curious = choices.is_empty() || rng.below(100) < J::curiosity(&position);
            let is_curious = is_curious && ranked[0].worth != WON;
            let played = if is_curious {
                rng.pick(&ranked[1..ranked.len().min(20)])
            } else {
                ranked[0]
            };
            choices.push(Choice {
                at: game.len() - 1,
                played,
                best_worth: ranked[0].worth,
            });
            mv = played.mv;
        }
        position.play_unchecked(mv);
        game.push(position);
    }
    (game, choices)
}

fn teach_instinct<J: Judge>(
    judge: &J,
    position: &J::Game,
    ranked: &[Weighed<MoveOf<J>>],
    gradient: &mut Gradient,
    tally: &mut Tally,
) {
    let moves: Vec<_> = ranked.iter().map(|weighed| weighed.mv).collect();
    // Where the game is all but decided, wide gaps in log-odds mean little.
    let temperature = TEMPERATURE * (1.0 + ranked[0].worth.abs().min(4.0) / 2.0);
    let wanted = softmax(
        &ranked
            .iter()
            .map(|weighed| weighed.worth / temperature)
            .collect::<Vec<_>>(),
    );
    let slopes = |scores: &[f32]| {
        let favourite =
            (0..scores.len()).max_by(|&one, &other| scores[one].total_cmp(&scores[other]));
        tally.instinct_lessons += 1.0;
        tally.instinct_regret +=
            f64::from(sigmoid(ranked[0].worth) - sigmoid(ranked[favourite.unwrap_or(0)].worth));
        // A lesson counts for more where the instinct's choice costs more.
        let liked = softmax(scores);
        let expected: f32 = liked
            .iter()
            .zip(ranked)
            .map(|(liked, weighed)| liked * sigmoid(weighed.worth))
            .sum();
        let stress = 0.5 + (40.0 * (sigmoid(ranked[0].worth) - expected)).min(3.0);
        liked
            .iter()
            .zip(wanted)
            .map(|(liked, wanted)| stress * (liked - wanted))
            .collect()
    };
    gradient.add_chooser(
        J::INSTINCT,
        |cues| judge.describe(position, &judge.study(position), &moves, cues),
        slopes,
    );
}

pub fn softmax(scores: &[f32]) -> Vec<f32> {
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    let shares: Vec<f32> = scores
        .iter()
        .map(|score| (score - top).max(-30.0).exp())
        .collect();
    let total: f32 = shares.iter().sum();
    shares.iter().map(|share| share / total).collect()
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{:.1} choices a game, error {:.4}, instinct's regret {:.4}",
            self.choices / self.games,
            (self.squared_errors / self.choices).sqrt(),
            self.instinct_regret / self.instinct_lessons
        )
    }
}
