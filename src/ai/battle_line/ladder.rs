//! How each level plays Battle Line.

use crate::ai::maths::uniform;
use crate::ai::{Handicap, Ladder, MoveClass, SearchConfig, Style};
use crate::rules::Rng;
use crate::rules::battle_line::{Cards, Move, Position};

/// The levels.
pub const LADDER: Ladder = Ladder([
    (handicapped(1, 24.0, 0.8), 400),
    (handicapped(1, 16.0, 0.6), 550),
    (handicapped(2, 16.0, 0.4), 700),
    (handicapped(3, 14.0, 0.25), 850),
    (handicapped(4, 10.0, 0.1), 1000),
    (Style::Greedy, 1150),
    (Style::Searching { percent: 10 }, 1250),
    (Style::Searching { percent: 100 }, 1350),
]);

const fn handicapped(noticed: usize, noise: f32, forgetfulness: f32) -> Style {
    Style::Handicapped(Handicap {
        noticed,
        noise,
        forgetfulness,
        aggression: 1.0,
    })
}

pub fn search_config(position: &Position) -> SearchConfig {
    SearchConfig {
        rollouts: 2000 / u32::from(position.players),
        candidates: 14,
        turns: 3,
        width: 3,
        decided: 3.5,
        prior_deals: 10.0,
        confidence: 1.8,
    }
}

pub fn classify(mv: Move) -> MoveClass {
    match mv.card_played() {
        Some(card) if !card.is_troop() => MoveClass::Costly,
        _ => MoveClass::Ordinary,
    }
}

/// Counts some troops that lie face up as if they could still be drawn.
pub fn forget_cards(position: &mut Position, forgetfulness: f32, rng: &mut Rng) {
    for card in (Cards::TROOPS - position.unseen).iter() {
        if uniform(rng) < forgetfulness {
            position.unseen.insert(card);
        }
    }
}
