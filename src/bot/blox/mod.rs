//! A judge that goes by the game's own count.

use super::judge::final_worth;
use super::{Judge, Judged, Plan};
use crate::rules::blox::{Move, Position};
use crate::rules::{Rules, Seat};

/// The judge.
pub struct Counter;

impl Judge for Counter {
    type Game = Position;

    const PLAN: Plan =
        Plan { playouts: 1000, candidates: 8, turns: 3, width: 3, decided: 4.0, prior: 16.0, patience: 2.0 };
    const CARELESSNESS: f32 = 0.1;

    fn appeal(&self, position: &Position, moves: &[Move], appeals: &mut Vec<f32>) {
        appeals.clear();
        appeals.extend(moves.iter().map(|&mv| self.worth(position, mv)));
    }

    fn worth(&self, position: &Position, mv: Move) -> f32 {
        let (seat, mut after) = (position.turn, *position);
        after.play_unchecked(mv);
        let rivals = Seat::all(after.players).filter(|&other| other != seat);
        let best = rivals.map(|rival| after.standing(rival)).max().unwrap_or(0);
        final_worth(&after, seat).unwrap_or((after.standing(seat) as f32 - best as f32) / 2000.0)
    }

    fn begins_turn(_: &Position) -> bool {
        true
    }
}

impl Judged for Position {
    type Judge = Counter;

    fn judge() -> &'static Counter {
        &Counter
    }
}
