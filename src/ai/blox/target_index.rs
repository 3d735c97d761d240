//! The mover's targets, looked up by field, so that the policy can describe hundreds of moves quickly.

use super::hand_odds::HandOdds;
use super::hand_set::HandSet;
use super::lines::{of_rivals, perspective};
use super::target::{KINDS, Kind, Target, hands_for, targets};
use crate::ai::nn::Features;
use crate::rules::blox::{Field, Fields, Position};

/// A set of targets, by their places in a [`TargetIndex`].
pub type Targets = u64;

pub struct TargetIndex {
    /// Each target, and the hands that pay for it without the joker and with it.
    targets: Vec<(Target, [HandSet; 2])>,
    /// For each field that the mover may end on, the targets in line with it.
    in_line: [Targets; 81],
    /// The targets that a rival's figure is in line with.
    pub contested: Targets,
    /// Those that the mover's figures are in line with.
    pub at_hand: Targets,
    /// The others that one step brings it in line with.
    pub near: Targets,
    /// The fields on which a figure would block a rival's way to a target.
    pub rivals_paths: Fields,
}

impl TargetIndex {
    /// That of the mover, who can go to `steps` with one card.
    pub fn new(position: &Position, steps: Fields) -> TargetIndex {
        let mut index = TargetIndex {
            targets: Vec::with_capacity(32),
            in_line: [0; 81],
            contested: 0,
            at_hand: 0,
            near: 0,
            rivals_paths: Fields::default(),
        };
        let own = position.figures[position.turn];
        let others = targets(position).filter(|target| !own.contains(target.field));
        for target in others.take(Targets::BITS as usize) {
            index.add(position, steps, target);
        }
        index
    }

    /// The targets in line with `field`.
    #[inline]
    pub fn in_line(&self, field: Field) -> Targets {
        self.in_line[field.index()]
    }

    /// The target that stands on `field`, if there is one.
    pub fn on(&self, field: Field) -> Targets {
        let place = self.targets.iter().position(|entry| entry.0.field == field);
        place.map_or(0, |place| 1 << place)
    }

    /// Adds, for each kind, the chance of paying for one of `targets`.
    #[inline]
    pub fn add_chances(&self, mut targets: Targets, means: &Means, features: &mut Features) {
        // Even a target that cannot be paid for yet is something.
        const IN_LINE: f32 = 0.2;
        if targets == 0 {
            return features.skip(KINDS);
        }
        let mut paid = [HandSet::default(); KINDS];
        while targets != 0 {
            let (target, hands) = &self.targets[targets.trailing_zeros() as usize];
            paid[target.kind as usize] |= hands[usize::from(means.has_joker)];
            targets &= targets - 1;
        }
        for hands in paid {
            match hands {
                HandSet(0) => features.skip(1),
                _ => features.number(IN_LINE + means.odds.chance(hands)),
            }
        }
    }

    fn add(&mut self, position: &Position, steps: Fields, target: Target) {
        let bit: Targets = 1 << self.targets.len();
        let bit_if_from =
            |fields: Fields| bit * Targets::from(!(target.approaches & fields).is_empty());
        for field in (target.approaches & (steps | position.occupied)).iter() {
            self.in_line[field.index()] |= bit;
        }
        let rivals = target.approaches & of_rivals(&position.figures, position.turn);
        if target.kind != Kind::Later {
            for from in rivals.iter() {
                self.rivals_paths =
                    self.rivals_paths | target.approaches & perspective(from, position.occupied);
            }
        }
        self.contested |= bit_if_from(rivals);
        self.at_hand |= bit_if_from(position.figures[position.turn]);
        self.near |= bit_if_from(steps) & !self.at_hand;
        let hands = [hands_for(target.cost, 0), hands_for(target.cost, 1)];
        self.targets.push((target, hands));
    }
}

/// What the mover will have to pay with at its next turn.
pub struct Means {
    pub odds: HandOdds,
    pub has_joker: bool,
}
