//! How each level plays Blox.

use crate::ai::maths::uniform;
use crate::ai::{Handicap, Ladder, MoveClass, SearchConfig, Style};
use crate::rules::Rng;
use crate::rules::blox::{Move, Owner, Position};

/// The levels.
pub const LADDER: Ladder = Ladder([
    (handicapped(1, 12.0, 1.0, 0.05), 400),
    (handicapped(1, 8.0, 1.0, 0.1), 595),
    (handicapped(2, 8.0, 0.8, 0.15), 785),
    (handicapped(3, 6.0, 0.5, 0.25), 970),
    (handicapped(4, 4.0, 0.2, 0.5), 1105),
    (Style::Greedy, 1245),
    (Style::Searching { percent: 2 }, 1395),
    (Style::Searching { percent: 100 }, 1505),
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
        Move::Knock { to, .. } if matches!(position.owner(to), Some(Owner::Seat(_))) => {
            MoveClass::Aggressive
        }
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
