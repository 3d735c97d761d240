//! How each level plays Battle Line.

use super::habits::{CENTRE, COLOUR, FINISH, FOLLOW, NUMBER, OPEN};
use crate::ai::maths::uniform;
use crate::ai::{Handicap, Ladder, MoveClass, SearchConfig, Style};
use crate::rules::Rng;
use crate::rules::battle_line::{Cards, Deck, Move, Position};

/// The levels. A taste costs strength, so a level with a costly one has less of a handicap.
#[rustfmt::skip]
pub const LADDER: Ladder<Position> = Ladder([
    (handicapped(1, 18.0, 0.8), &[FOLLOW.taste(5.0, 0.0)], 400),
    (handicapped(1, 14.0, 0.6), &[OPEN.taste(8.0, 0.0)], 540),
    (handicapped(4, 13.0, 0.4), &[FINISH.taste(5.0, 0.2), OPEN.taste(-5.0, -0.25)], 715),
    (handicapped(4, 13.5, 0.25), &[COLOUR.taste(8.0, 0.3)], 835),
    (handicapped(10, 4.0, 0.1), &[CENTRE.taste(4.0, 0.35)], 945),
    (Style::Greedy, &[], 1090),
    (Style::Searching { percent: 10 }, &[NUMBER.taste(0.0, 0.6)], 1140),
    (Style::Searching { percent: 100 }, &[], 1170),
]);

const fn handicapped(noticed: usize, noise: f32, forgetfulness: f32) -> Style {
    Style::Handicapped(Handicap {
        noticed,
        noise,
        forgetfulness,
        aggression: 1.0,
    })
}

/// The search is spent late. The value of a move errs by about one point at the deal, and by ten as the deck runs
/// out, so more and more moves may turn out best, while rollouts to the end become short.
pub fn search_config(position: &Position) -> SearchConfig {
    let (rollouts, candidates, turns, width, prior_deals) = match position.troop_deck.len() {
        33.. => (300, 8, 3, 3, 12.0),
        23..33 => (600, 12, 3, 3, 12.0),
        15..23 => (1400, 20, 4, 3, 10.0),
        8..15 => (2000, 30, 5, 4, 6.0),
        ..8 => (2000, 40, u32::MAX, 6, 3.0),
    };
    SearchConfig {
        // With more players, a rollout is longer.
        rollouts: rollouts * 2 / u32::from(position.players),
        candidates,
        turns,
        width,
        decided: 3.5,
        prior_deals,
        confidence: 1.8,
        // Late, one card can turn a rollout from a loss to a win.
        unseen_variance: match position.troop_deck.len() {
            15.. => 0.02,
            8..15 => 0.1,
            ..8 => 0.3,
        },
    }
}

pub fn classify(position: &Position, mv: Move) -> MoveClass {
    if mv == Move::Draw(Deck::Tactic) && position.hands[position.turn].tactics != 0 {
        return MoveClass::Hoarding;
    }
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
