//! How the cards of a side are ordered, and what its wild cards stand for.

use crate::battle_line::{Card, Colour, FlagView, Strength, Tactic};
use crate::rules::battle_line::{Cards, Side};

/// A card at a flag.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ranked {
    pub card: Card,
    /// The troop that a wild card plays, once its side is complete.
    pub stands_for: Option<Card>,
}

/// The formation that these cards make at a flag, if they fill its side.
pub(super) fn strength(cards: &[Card], flag: &FlagView) -> Option<Strength> {
    let is_complete = cards.len() == usize::from(flag.size);
    let side: Side = is_complete.then(|| cards.iter().copied().collect())?;
    side.best(flag.size, flag.fog, Cards::default())
}

/// The cards of a side, the lowest first. A wild card that is not fixed yet comes last.
pub(super) fn in_order(cards: &[Card], flag: &FlagView) -> Vec<Ranked> {
    let mut troops = cards.to_vec();
    if let Some(formation) = strength(cards, flag) {
        for at in 0..troops.len() {
            troops[at] = stand_in(&troops, at, flag, formation);
        }
    }
    let ranked = |(&card, troop): (&Card, Card)| Ranked {
        card,
        stands_for: (troop != card).then_some(troop),
    };
    let mut ordered: Vec<Ranked> = cards.iter().zip(troops).map(ranked).collect();
    ordered.sort_by_key(|ranked| {
        let troop = ranked.stands_for.unwrap_or(ranked.card).as_troop();
        (troop.map_or(u8::MAX, |(_, value)| value), ranked.card)
    });
    ordered
}

/// A troop that can take the place of `cards[at]` and leave the formation as strong as it is.
fn stand_in(cards: &[Card], at: usize, flag: &FlagView, formation: Strength) -> Card {
    let values = match cards[at].as_tactic() {
        None => return cards[at],
        Some(Tactic::Cavalry) => 8..=8,
        Some(Tactic::Shield) => 1..=3,
        Some(_) => 1..=10,
    };
    let troops = values
        .flat_map(|value| Colour::ALL.map(|colour| Card::troop(colour, value)))
        .flatten();
    let keeps_formation = |&troop: &Card| {
        let mut trial = cards.to_vec();
        trial[at] = troop;
        strength(&trial, flag) == Some(formation)
    };
    // A twin of a card beside it is legal, but looks like a mistake.
    let best = troops
        .filter(keeps_formation)
        .min_by_key(|troop| cards.contains(troop));
    best.unwrap_or(cards[at])
}
