//! Formations and proofs, by trying every troop that a wild card can be and every way to fill a side.

use std::cmp::Ordering;

use blox_battle_line::Seat;
use blox_battle_line::battle_line::{
    Card, Colour, FlagData, Formation, PositionData, PossibleTie, Strength, Tactic,
};

type Troop = (Colour, u8);

pub fn troops() -> Vec<Card> {
    let of = |colour| (1..=10).map(move |value| Card::troop(colour, value).unwrap());
    Colour::ALL.into_iter().flat_map(of).collect()
}

pub fn wild_cards() -> [Card; 4] {
    [
        Tactic::Alexander,
        Tactic::Darius,
        Tactic::Cavalry,
        Tactic::Shield,
    ]
    .map(Tactic::card)
}

/// Visits every choice of `count` of the cards, each added to `chosen`.
pub fn each_choice(
    cards: &[Card],
    count: usize,
    chosen: &mut Vec<Card>,
    visit: &mut dyn FnMut(&[Card]),
) {
    if count == 0 {
        return visit(chosen);
    }
    for (index, &card) in cards.iter().enumerate() {
        chosen.push(card);
        each_choice(&cards[index + 1..], count - 1, chosen, visit);
        chosen.pop();
    }
}

fn strength_of_troops(troops: &[Troop], fog: bool) -> Strength {
    let (mut one_colour, mut one_value, mut all_different) = (true, true, true);
    let (mut lowest, mut highest, mut sum) = (10, 1, 0);
    for (index, &(colour, value)) in troops.iter().enumerate() {
        one_colour &= colour == troops[0].0;
        one_value &= value == troops[0].1;
        all_different &= troops[..index].iter().all(|earlier| earlier.1 != value);
        (lowest, highest, sum) = (value.min(lowest), value.max(highest), sum + value);
    }
    let in_a_row = all_different && usize::from(highest - lowest) == troops.len() - 1;
    let formation = match (fog, one_colour, one_value, in_a_row) {
        (false, true, _, true) => Formation::StraightFlush,
        (false, _, true, _) => Formation::ThreeOfAKind,
        (false, true, _, _) => Formation::Flush,
        (false, _, _, true) => Formation::Straight,
        _ => Formation::Sum,
    };
    Strength { formation, sum }
}

/// Orders strengths without the help of the engine's `Ord`.
fn rank(strength: Strength) -> (u8, u8) {
    let kind = match strength.formation {
        Formation::StraightFlush => 5,
        Formation::ThreeOfAKind => 4,
        Formation::Flush => 3,
        Formation::Straight => 2,
        Formation::Sum => 1,
    };
    (kind, strength.sum)
}

fn keep_stronger(best: &mut Option<Strength>, other: Strength) {
    if best.map(rank) < Some(rank(other)) {
        *best = Some(other);
    }
}

fn each_reading(cards: &[Card], fixed: &mut Vec<Troop>, visit: &mut dyn FnMut(&[Troop])) {
    let Some((card, rest)) = cards.split_first() else {
        return visit(fixed);
    };
    let troop = card.as_troop();
    let values = match (troop, card.as_tactic()) {
        (Some((_, value)), _) => value..=value,
        (_, Some(Tactic::Cavalry)) => 8..=8,
        (_, Some(Tactic::Shield)) => 1..=3,
        _ => 1..=10,
    };
    for colour in Colour::ALL {
        if troop.is_none_or(|(own, _)| own == colour) {
            for value in values.clone() {
                fixed.push((colour, value));
                each_reading(rest, fixed, visit);
                fixed.pop();
            }
        }
    }
}

/// What a complete side is worth.
pub fn strength(cards: &[Card], fog: bool) -> Strength {
    let mut best = None;
    each_reading(cards, &mut Vec::new(), &mut |troops| {
        keep_stronger(&mut best, strength_of_troops(troops, fog))
    });
    best.unwrap()
}

/// The best that a side can become, unless there are too few unseen troops to fill it.
pub fn best(cards: &[Card], size: usize, fog: bool, unseen: &[Card]) -> Option<Strength> {
    let mut best = None;
    each_choice(
        unseen,
        size - cards.len(),
        &mut cards.to_vec(),
        &mut |side| keep_stronger(&mut best, strength(side, fog)),
    );
    best
}

pub fn size(flag: &FlagData) -> usize {
    if flag.mud { 4 } else { 3 }
}

pub fn unseen(position: &PositionData) -> Vec<Card> {
    let at_flags = position.flags.iter().flat_map(|flag| flag.sides.concat());
    let seen: Vec<Card> = at_flags.chain(position.discard.iter().copied()).collect();
    troops()
        .into_iter()
        .filter(|card| !seen.contains(card))
        .collect()
}

/// Whether `seat` can prove the flag against `rival`.
pub fn proves(flag: &FlagData, seat: Seat, rival: Seat, unseen: &[Card], tie: PossibleTie) -> bool {
    let (own, other) = (&flag.sides[seat.index()], &flag.sides[rival.index()]);
    if own.len() < size(flag) {
        return false;
    }
    let Some(threat) = best(other, size(flag), flag.fog, unseen) else {
        return true;
    };
    match rank(strength(own, flag.fog)).cmp(&rank(threat)) {
        Ordering::Equal if other.len() == size(flag) => flag.first == Some(seat),
        Ordering::Equal => tie == PossibleTie::Claim,
        order => order.is_gt(),
    }
}

/// The two seats that fight over a flag, which is counted from 0.
pub fn seats(flag: usize, players: u8) -> [Seat; 2] {
    if players == 2 {
        [0, 1]
    } else {
        [[0, 1], [1, 2], [2, 0]][flag / 3]
    }
    .map(Seat)
}
