//! Which hidden troops a rival is likely to hold. It keeps those that suit its sides, and lays those that
//! complete them, so its sides give its hand away.

use super::BELIEF;
use super::fit::Fit;
use super::lanes::{EVERY_LANE, LANE, count};
use crate::ai::maths::sigmoid;
use crate::ai::nn::{Features, Group, OptionSink, Row, Scorer};
use crate::rules::battle_line::{Card, Cards, Deck, FlagState, Formation, Position, Side};
use crate::rules::{Rng, Seat};

const TABLE_INPUTS: usize = 16;
/// The inputs of [`BELIEF`].
pub const INPUTS: usize = TABLE_INPUTS + 120;

/// The troops that `seat` cannot place.
pub fn hidden_troops(position: &Position, seat: Seat) -> Cards {
    position.unseen - position.hands[seat]
}

/// Describes each of the [`hidden_troops`], for the log-odds that `rival` holds it.
pub fn encode_hidden(position: &Position, seat: Seat, rival: Seat, sink: &mut dyn OptionSink) {
    let hidden = hidden_troops(position, seat);
    let held = f32::from(count(position.hands[rival].troops));
    let mut features = Features::new(0..TABLE_INPUTS);
    features.one_of(position.troop_deck.len().div_ceil(4), 11);
    features.number(2.0 * held / hidden.len().max(1) as f32);
    features.number(position.free_flags(rival).count() as f32 / 8.0);
    features.flag(position.players == 3);
    let table = sink.group(Group::default(), &features);

    for card in hidden.iter() {
        let mut features = Features::new(TABLE_INPUTS..INPUTS);
        let value = card.0 % 10;
        let bit = 1 << card.0;
        let lane = LANE << (card.0 - value);
        features.one_of(value.into(), 10);
        features.number(f32::from(count(hidden.troops & EVERY_LANE << value)) / 4.0);
        features.number(f32::from(count(hidden.troops & lane & (bit << 1 | bit >> 1))) / 2.0);
        add_fits(position, rival, card, &mut features);
        add_missed_chances(position, rival, card, &mut features);
        for flag in position.recent_flags.0[rival] {
            features.block(24, |features| {
                if let Some(flag) = flag {
                    add_recent_play(position.flag(flag), rival, card, features);
                }
            });
        }
        sink.option([table, Group::default()], &features);
    }
}

/// How the card fits the rival's sides, by their free places and by how far the facing side has come.
fn add_fits(position: &Position, rival: Seat, card: Card, features: &mut Features) {
    let mut classes = [0; 6];
    for flag in position.free_flags(rival).iter() {
        let state = position.flag(flag);
        let side = &state.sides[rival];
        let facing = &state.sides[flag.rival(rival, position.players)];
        if side.count() > 0 && !state.fog {
            let situation = 3 * usize::from(side.count() + 1 == state.size())
                + usize::from(facing.count().clamp(1, 3) - 1);
            classes[situation] |= 1 << Fit::new(side, state.size()).class(card);
        }
    }
    for classes in classes {
        features.set_of(classes, Fit::CLASSES, 1.0);
    }
}

/// What the rival could have done with the card at its last turn, had it held it: complete a side, take away a
/// card that a facing side waits for, or prove a flag by that.
fn add_missed_chances(position: &Position, rival: Seat, card: Card, features: &mut Features) {
    let unseen = position.unseen - card.into();
    let mut completions = 0;
    let mut proves = false;
    let mut blocks = 0;
    for flag in position.open_flags(rival).iter() {
        let state = position.flag(flag);
        let facing = flag.rival(rival, position.players);
        let threat = state.best(facing, unseen);
        let facing_need = usize::from(state.size() - state.sides[facing].count());
        let is_threat_lowered = threat < state.best(facing, position.unseen);
        if is_threat_lowered && facing_need < 3 {
            blocks |= 1 << (facing_need - 1);
        }
        if state.is_complete(rival) {
            proves |= is_threat_lowered && state.best(rival, unseen) > threat;
        } else if state.sides[rival].count() + 1 == state.size() {
            let completed = state.best(rival, card.into());
            let rank = match (
                completed > threat,
                completed == state.best(rival, position.unseen),
            ) {
                (true, _) => 0,
                (false, true) => 1,
                (false, false) => 2,
            };
            completions |= 1 << (3 * rank + facing_need.min(2));
        }
    }
    features.set_of(completions, 9, 1.0);
    features.set_of(blocks, 2, 1.0);
    features.flag(proves);
}

/// How the card goes with one that the rival has just laid, and whether it would have been the better one to lay.
fn add_recent_play(state: &FlagState, rival: Seat, card: Card, features: &mut Features) {
    let side = &state.sides[rival];
    let Some((&laid, earlier)) = side.cards().split_last() else {
        return;
    };
    let class_at = |side: &Side, card: Card| Fit::new(side, state.size()).class(card);
    features.one_of_if(
        usize::from(earlier.is_empty()) * Fit::CLASSES + class_at(side, card),
        2 * Fit::CLASSES,
        !state.is_complete(rival),
    );
    if laid.is_troop() && !earlier.is_empty() {
        let before: Side = earlier.iter().copied().collect();
        let [own, other] =
            [card, laid].map(|card| (Fit::formation(class_at(&before, card)), card.0 % 10));
        features.flag(own.0 > other.0);
        features.flag(own.0 == other.0 && own.1 > other.1);
        // A card that is thrown away was of no use with those that are kept.
        let class = class_at(&[laid].into_iter().collect(), card);
        features.one_of_if(
            Fit::formation(class) as usize,
            5,
            other.0 < Formation::ThreeOfAKind,
        );
    }
}

/// The odds that each rival of a seat holds each troop.
pub struct Belief {
    seat: Seat,
    odds: [[f32; Card::TROOPS as usize]; 3],
}

impl Belief {
    /// The belief of `seat`. It reads nothing that is hidden from it.
    pub fn new(weights: &[Row], position: &Position, seat: Seat) -> Belief {
        let mut belief = Belief {
            seat,
            odds: [[1.0; Card::TROOPS as usize]; 3],
        };
        for rival in Seat::all(position.players).filter(|&other| other != seat) {
            let mut scorer = Scorer::new(weights, BELIEF);
            encode_hidden(position, seat, rival, &mut scorer);
            for (card, &score) in hidden_troops(position, seat).iter().zip(&scorer.scores) {
                belief.odds[rival.index()][usize::from(card.0)] = sigmoid(score) / sigmoid(-score);
            }
        }
        belief
    }

    /// Swaps troops between the rivals' hands and the deck (by Metropolis' rule) until they are as likely as
    /// the odds say. The cards that the seat's Scout saw stay where they are.
    pub fn resample(&self, position: &mut Position, rng: &mut Rng) {
        const SWEEPS: usize = 4;
        let known: Cards = position.scouted.iter().copied().collect();
        for rival in Seat::all(position.players).filter(|&other| other != self.seat) {
            let odds = |card: Card| self.odds[rival.index()][usize::from(card.0)];
            for _ in 0..SWEEPS.min(position.troop_deck.len()) {
                for held in (position.hands[rival].of(Deck::Troop) - known).iter() {
                    let place = rng.below(position.troop_deck.len() as u32) as usize;
                    let other = position.troop_deck[place];
                    if !known.contains(other)
                        && odds(held) * (rng.below(1024) as f32) < odds(other) * 1024.0
                    {
                        position.troop_deck[place] = held;
                        position.hands[rival].remove(held);
                        position.hands[rival].insert(other);
                    }
                }
            }
        }
    }
}
