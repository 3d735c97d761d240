//! Who gets there first. The chances of the flags leave that open when both seats may get a winning set.

use super::lanes::count;
use super::value::FlagValues;
use crate::ai::nn::Features;
use crate::rules::Seat;
use crate::rules::battle_line::{Flag, Flags, Front, Position};

/// A side with this chance counts on its flag.
const LIKELY: f32 = 0.65;
/// A distance that stands for no way at all.
const FAR_OFF: u8 = 20;

impl FlagValues {
    /// Adds the features of the race between the seat and its nearest rival.
    pub(super) fn add_race(&self, position: &Position, features: &mut Features) {
        let seat = self.facts.seat;
        let own = self.distance_to_win(position, seat);
        let mut rival = (0.0, FAR_OFF);
        for other in Seat::all(position.players).filter(|&other| other != seat) {
            let (at_once, distance) = self.distance_to_win(position, other);
            rival = (at_once.max(rival.0), distance.min(rival.1));
        }
        for (at_once, distance) in [own, rival] {
            features.number(2.0 * at_once);
            features.one_of_if(distance.into(), 6, distance < FAR_OFF);
        }
        let lead = (3 + rival.1).saturating_sub(own.1);
        features.one_of_if(lead.into(), 7, own.1.max(rival.1) < FAR_OFF);
    }

    /// The chance that `runner` wins at its next turn, and the cards that it needs to win with its likely flags.
    fn distance_to_win(&self, position: &Position, runner: Seat) -> (f32, u8) {
        let front = Front::for_seat(runner, position.players);
        let open = position.open_flags(runner);
        let mut in_hand = position.won[runner];
        let mut distances = [FAR_OFF; 9];
        let mut claims = [0.0; 9];
        for flag in in_hand.iter() {
            distances[flag.index()] = 0;
        }
        for flag in open.iter() {
            let at = flag.index();
            let which =
                usize::from(super::sides_of(flag, self.facts.seat, position.players)[1] == runner);
            let need = self.facts.contests[at].sides[which].need;
            claims[at] = self.claim_at_once(flag, which);
            in_hand.set(flag, need == 0 && claims[at] == 1.0);
            if [self.taken[at], 1.0 - self.taken[at]][which] > LIKELY {
                distances[at] = need + u8::from(claims[at] == 0.0);
            }
        }
        let mut no_win = 1.0;
        if in_hand.count() >= 2 {
            for flag in open.iter().filter(|flag| claims[flag.index()] > 0.0) {
                if front
                    .victory(Flags(in_hand.0 | 1 << flag.index()))
                    .is_some()
                {
                    no_win *= 1.0 - claims[flag.index()];
                }
            }
        }
        (1.0 - no_win, shortest_win(front, &distances))
    }

    /// The chance that one side of a flag can claim it at its next turn, with a troop or without.
    pub(super) fn claim_at_once(&self, flag: Flag, which: usize) -> f32 {
        let contest = &self.facts.contests[flag.index()];
        let global = &self.facts.global;
        let side = &contest.sides[which];
        let other = &contest.sides[1 - which];
        match (side.need, other.top) {
            _ if which == 0 && !contest.foreign => f32::from(contest.provable),
            (0, top) => f32::from(
                side.top > top
                    || side.top == top && other.need == 0 && contest.first == (which == 0),
            ),
            (1, Some(top)) => {
                let lacks_one =
                    1.0 - f32::from(global.rival_troops) / f32::from(count(global.hidden).max(1));
                1.0 - (0..count(side.outs_against(top)).min(8))
                    .fold(1.0, |lacks, _| lacks * lacks_one)
            }
            _ => 0.0,
        }
    }
}

/// The least sum of the distances of a winning set of flags.
fn shortest_win(front: &Front, distances: &[u8; 9]) -> u8 {
    let mut shortest = FAR_OFF;
    let mut last_two = [FAR_OFF; 2];
    let mut flags_at = [0; 6];
    for flag in front.order {
        let distance = distances[flag.index()];
        shortest = shortest.min(last_two[0] + last_two[1] + distance);
        last_two = [last_two[1], distance];
        if let Some(flags) = flags_at.get_mut(usize::from(distance)) {
            *flags += 1;
        }
    }
    let mut lacking = front.majority as u8;
    let mut sum = 0;
    for (distance, flags) in (0..).zip(flags_at) {
        sum += distance * lacking.min(flags);
        lacking -= lacking.min(flags);
    }
    if lacking == 0 {
        shortest.min(sum)
    } else {
        shortest
    }
}
