//! What a player does that shows its manners more than its strength.

use blox_battle_line::internals::rules::{Rules, Seat, battle_line, blox};

/// A game whose events the arena counts.
pub trait Habits: Rules {
    /// The names of the two things that are counted.
    const NAMES: [&str; 2];

    /// Whether `event` is each of those things, for the player in the seat `own`.
    fn count(event: Self::Event, own: Seat) -> [bool; 2];

    /// The points that `event` gives to `own` for a knock-off, and in all.
    fn points(_event: Self::Event, _own: Seat) -> [u8; 2] {
        [0; 2]
    }
}

impl Habits for battle_line::Position {
    const NAMES: [&str; 2] = ["tactics drawn", "tactics played"];

    fn count(event: battle_line::Event, own: Seat) -> [bool; 2] {
        use battle_line::Event::*;
        match event {
            Drew { seat, deck, .. } => [seat == own && deck == battle_line::Deck::Tactic, false],
            Played { seat, card, .. } => [false, seat == own && card.as_tactic().is_some()],
            Scouted { seat, .. }
            | Redeployed { seat, .. }
            | Deserted { seat, .. }
            | Betrayed { seat, .. } => [false, seat == own],
            _ => [false; 2],
        }
    }
}

impl Habits for blox::Position {
    const NAMES: [&str; 2] = ["rivals knocked off", "stalled phases"];

    fn count(event: blox::Event, own: Seat) -> [bool; 2] {
        use blox::Event::*;
        match event {
            Knocked { seat, victim, .. } => {
                [seat == own && matches!(victim, blox::Owner::Seat(_)), false]
            }
            Phase { stalled, .. } | LastRound { stalled, .. } => [false, stalled],
            _ => [false; 2],
        }
    }

    fn points(event: blox::Event, own: Seat) -> [u8; 2] {
        use blox::Event::*;
        match event {
            Knocked { seat, points, .. } if seat == own => [points, points],
            Demolished { seat, points, .. } | Built { seat, points, .. } if seat == own => {
                [0, points]
            }
            _ => [0; 2],
        }
    }
}
