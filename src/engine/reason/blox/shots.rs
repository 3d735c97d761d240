//! What a seat could score in its next turn, over all the hands that it may then hold.

use super::super::legal_moves;
use super::Target;
use crate::Seat;
use crate::rules::blox::{Colour, Colours, Move, Owner, Position};

/// Hands, each with its chance.
pub type Hands = Vec<(Colours, f32)>;

#[derive(Default)]
pub struct Shots {
    /// The mean of the most points that a hand can score.
    pub expected: f32,
    /// Each target with its fewest points, and the chance of a hand that pays for it.
    pub targets: Vec<(Target, u8, f32)>,
}

impl Shots {
    /// `mover` is the seat that the reason speaks to.
    pub fn new(position: &Position, seat: Seat, hands: &Hands, mover: Seat) -> Shots {
        let mut shots = Shots::default();
        let mut turned = *position;
        turned.turn = seat;
        for &(hand, chance) in hands {
            turned.hands[seat] = hand;
            let mut paid: Vec<Target> = Vec::new();
            let mut most = 0;
            for mv in legal_moves(&turned) {
                let Some(target) = target(&turned, mv, mover) else {
                    continue;
                };
                let points = points(&turned, mv);
                most = most.max(points);
                shots.add(
                    target,
                    points,
                    if paid.contains(&target) { 0.0 } else { chance },
                );
                paid.push(target);
            }
            shots.expected += chance * f32::from(most);
        }
        shots
    }

    /// The chance of scoring at least so many `points` at a target. What a build scores depends on the phase.
    pub fn chance(&self, target: Target, points: u8) -> f32 {
        let is_alike = |other: Target| match (other, target) {
            // The mover may have taken the other figure's place.
            (Target::Mover(one), Target::Figure(other))
            | (Target::Figure(one), Target::Mover(other)) => one == other,
            _ => other == target,
        };
        self.targets
            .iter()
            .find(|it| is_alike(it.0) && it.1 >= points)
            .map_or(0.0, |it| it.2)
    }

    fn add(&mut self, target: Target, points: u8, chance: f32) {
        match self.targets.iter_mut().find(|it| it.0 == target) {
            Some(known) => *known = (target, known.1.min(points), known.2 + chance),
            None => self.targets.push((target, points, chance)),
        }
    }
}

/// What `kept` may become when `count` cards are drawn from `pool`.
pub fn drawn(kept: Colours, pool: Colours, count: u8) -> Hands {
    let mut hands = vec![(kept, 1.0)];
    for _ in 0..count {
        let mut longer = Hands::new();
        for (hand, chance) in hands {
            let left = pool - (hand - kept);
            for colour in Colour::ALL.into_iter().filter(|&it| left.count(it) > 0) {
                let hand = hand + colour.into();
                let chance = chance * f32::from(left.count(colour)) / f32::from(left.total());
                match longer.iter_mut().find(|it| it.0 == hand) {
                    Some(known) => known.1 += chance,
                    None => longer.push((hand, chance)),
                }
            }
        }
        hands = longer;
    }
    hands
}

pub fn points(position: &Position, mv: Move) -> u8 {
    match mv {
        Move::Demolish { .. } | Move::Build { .. } | Move::Knock { .. } => {
            position.cost(mv).total()
        }
        Move::Enter { .. } | Move::Move { .. } | Move::Change { .. } => 0,
    }
}

fn target(position: &Position, mv: Move, mover: Seat) -> Option<Target> {
    match mv {
        Move::Demolish { to, .. } => Some(Target::Tower(to)),
        Move::Knock { to, .. } if position.owner(to) == Some(Owner::Seat(mover)) => {
            Some(Target::Mover(to))
        }
        Move::Knock { to, .. } => Some(Target::Figure(to)),
        Move::Build { .. } => Some(Target::Build),
        Move::Enter { .. } | Move::Move { .. } | Move::Change { .. } => None,
    }
}
