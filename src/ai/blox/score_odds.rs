//! The count that the network corrects: the lead in points, and how much of the game is left.

use crate::ai::maths::{log_odds, sigmoid};
use crate::rules::Seat;
use crate::rules::blox::{LAST_PHASE, Period, Position};

/// What the score alone says of a seat's chance.
#[derive(Clone, Copy)]
pub struct ScoreOdds {
    /// The log-odds of winning.
    pub odds: f32,
    /// The log-odds that one point is worth, which grow as the towers run out.
    pub per_point: f32,
}

impl ScoreOdds {
    /// That of `seat`.
    pub fn new(position: &Position, seat: Seat) -> ScoreOdds {
        let per_point = 1.0 / (3.0 + 7.0 * towers_to_go(position)).sqrt();
        let mut rivals_odds = 0.0;
        for rival in Seat::all(position.players).filter(|&other| other != seat) {
            let odds = per_point * lead(position, rival, seat);
            if position.players == 2 {
                return ScoreOdds {
                    odds: -odds,
                    per_point,
                };
            }
            let chance = sigmoid(odds.min(10.0));
            rivals_odds += chance / (1.0 - chance);
        }
        ScoreOdds {
            odds: log_odds(1.0 / (1.0 + rivals_odds)),
            per_point,
        }
    }
}

/// A guess at the demolitions that the game has left.
fn towers_to_go(position: &Position) -> f32 {
    const BUILT_IN_A_PHASE: u8 = 2;
    if position.stage != Period::Phases {
        return 0.0;
    }
    let heights = &position.towers_of_height[usize::from(position.phase)..=usize::from(LAST_PHASE)];
    f32::from(
        heights.iter().sum::<u8>().saturating_sub(1)
            + BUILT_IN_A_PHASE * (LAST_PHASE - position.phase),
    )
}

/// The points by which `seat` is ahead of another.
pub fn lead(position: &Position, seat: Seat, over: Seat) -> f32 {
    f32::from(position.scores[seat]) - f32::from(position.scores[over])
}
