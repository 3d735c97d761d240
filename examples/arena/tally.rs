//! What the arena counts of one player.

use std::time::Duration;

use blox_battle_line::internals::ai::{Evaluated, Evaluator, share_of_win};
use blox_battle_line::internals::rules::Seat;

use crate::habits::Habits;

/// Sums over some games. A player in two seats of a game has played two.
#[derive(Clone, Default)]
pub struct Tally {
    pub games: u32,
    pub wins: f64,
    pub turns: u32,
    pub thinking: Duration,
    /// By [`Habits::NAMES`].
    pub events: [u32; 2],
    pub knock_off_points: u32,
    pub points: u32,
    /// For each of [`Evaluator::HABITS`], how often it passed such a move up, and how often it chose one.
    pub choices: Vec<[u32; 2]>,
}

impl Tally {
    pub fn new<R: Evaluated>() -> Tally {
        Tally {
            choices: vec![[0; 2]; R::Evaluator::HABITS.len()],
            ..Tally::default()
        }
    }

    pub fn count_move<R: Evaluated>(&mut self, position: &R, mv: R::Move, thinking: Duration) {
        self.thinking += thinking;
        self.turns += u32::from(R::Evaluator::begins_turn(position));
        for (choices, habit) in self.choices.iter_mut().zip(R::Evaluator::HABITS) {
            if let Some(is_chosen) = habit.is_chosen(position, mv) {
                choices[usize::from(is_chosen)] += 1;
            }
        }
    }

    pub fn count_event<R: Habits>(&mut self, event: R::Event, seat: Seat) {
        for (count, happened) in self.events.iter_mut().zip(R::count(event, seat)) {
            *count += u32::from(happened);
        }
        let [knock_off_points, points] = R::points(event, seat);
        self.knock_off_points += u32::from(knock_off_points);
        self.points += u32::from(points);
    }

    pub fn count_end<R: Evaluated>(&mut self, position: &R, seat: Seat) {
        self.games += 1;
        self.wins += f64::from(share_of_win(position, seat).expect("the game is over"));
    }
}
