//! How each level plays Blox.

use super::habits::{BUILD, DEMOLISH, ENTER, JOKER, KNOCK};
use crate::ai::maths::uniform;
use crate::ai::{Handicap, Ladder, MoveClass, SearchConfig, Style};
use crate::rules::Rng;
use crate::rules::blox::{Move, Position};

/// The levels. The odd ones are peaceful and the even ones bullies, so that a table of neighbours has both. Level 5
/// needs its best knock-offs to stand up to level 6, so it thinks of them all, and dislikes them.
#[rustfmt::skip]
pub const LADDER: Ladder<Position> = Ladder([
    (handicapped(1, 9.0, 1.0, 0.0), &[ENTER.taste(4.0, 0.0)], 400),
    (handicapped(1, 7.3, 1.0, 0.12), &[KNOCK.taste(6.0, 0.0), JOKER.taste(3.0, 0.2)], 590),
    (handicapped(3, 7.5, 0.8, 0.0), &[BUILD.taste(4.0, 0.3)], 760),
    (handicapped(3, 6.0, 0.5, 0.18), &[KNOCK.taste(4.0, 0.3), DEMOLISH.taste(4.0, 0.3)], 905),
    (handicapped(16, 2.0, 0.1, 1.0), &[BUILD.taste(2.0, 0.15), KNOCK.taste(0.0, -0.95)], 1050),
    (Style::Greedy, &[], 1220),
    (Style::Searching { percent: 2 }, &[BUILD.taste(0.0, 0.5), KNOCK.taste(0.0, -0.2)], 1340),
    (Style::Searching { percent: 100 }, &[], 1515),
]);

const fn handicapped(noticed: usize, noise: f32, forgetfulness: f32, aggression: f32) -> Style {
    Style::Handicapped(Handicap {
        noticed,
        noise,
        forgetfulness,
        aggression,
    })
}

pub fn search_config(position: &Position) -> SearchConfig {
    SearchConfig {
        // With more players, a rollout is longer.
        rollouts: 8000 / u32::from(position.players),
        candidates: 20,
        turns: 3,
        width: 4,
        decided: 4.0,
        prior_deals: 10.0,
        confidence: 1.8,
        unseen_variance: 0.02,
    }
}

pub fn classify(position: &Position, mv: Move) -> MoveClass {
    match mv {
        _ if (KNOCK.includes)(position, mv) => MoveClass::Aggressive,
        Move::Enter { joker: Some(_), .. } | Move::Move { joker: Some(_), .. } => MoveClass::Costly,
        _ => MoveClass::Ordinary,
    }
}

/// Counts some of the discards as if they could still be drawn.
pub fn forget_cards(position: &mut Position, forgetfulness: f32, rng: &mut Rng) {
    for card in position.discard.iter() {
        if uniform(rng) < forgetfulness {
            position.discard = position.discard - card.into();
        }
    }
}
