//! Which hand a rival is likely to hold. It keeps the cards for what its figures stand in line with, so its
//! figures give its hand away.

use super::BELIEF;
use super::counts::Counts;
use super::hand_odds::HandOdds;
use super::map::Map;
use super::position_features::PositionFeatures;
use crate::ai::maths::sigmoid;
use crate::ai::nn::{Features, Group, OptionSink, Row, Scorer};
use crate::rules::blox::{Colours, HAND_SIZE, Position};
use crate::rules::{Rng, Seat};

/// The inputs of [`BELIEF`].
pub const INPUTS: usize = 48;

/// Describes `hands`, for the logarithm of how much likelier than by chance it is that `rival` holds each.
pub fn encode_hands(
    position: &Position,
    rival: Seat,
    hands: &[Colours],
    sink: &mut dyn OptionSink,
) {
    let mut map = Map::new(position);
    let mover_hand = HandOdds::for_mover(position);
    map.mark_reach(position);
    let stock = Counts::from(position.stocks[rival]);
    let height = position.build_height();
    for &hand in hands {
        let hand = mover_hand.with(hand.into(), position.jokers[rival]);
        let mut features = Features::new(0..INPUTS);
        features.flag(hand.joker);
        features.one_of(usize::from(hand.kept.most() - 2), 4);
        let lacks = height.saturating_sub(stock.common(hand.kept).total());
        features.one_of_with(lacks.into(), 5, f32::from(stock.total() >= height));
        features.number(f32::from(stock.common(hand.kept).total()) / 3.0);
        for threats in &PositionFeatures::new(position, &map, rival, hand).threats[rival] {
            features.one_of_with(threats.readiness.into(), 5, f32::from(threats.in_line > 0));
            features.number(threats.points / 3.0);
            features.flag(threats.best_near == 1.0);
        }
        sink.option([Group::default(); 2], &features);
    }
}

/// How likely each rival of a seat is to hold each hand.
pub struct Belief {
    seat: Seat,
    hands: Vec<Colours>,
    /// For each seat, a factor for each hand.
    factors: Vec<Vec<f32>>,
}

impl Belief {
    /// The belief of `seat`. It reads no hand.
    pub fn new(weights: &[Row], position: &Position, seat: Seat) -> Belief {
        let mut hands = Vec::new();
        Colours::each(HAND_SIZE)
            .each_part(|hand| hands.extend((hand.total() == HAND_SIZE).then_some(hand)));
        let factors = |rival: Seat| {
            let mut scorer = Scorer::new(weights, BELIEF);
            encode_hands(
                position,
                rival,
                if rival == seat { &[] } else { &hands },
                &mut scorer,
            );
            scorer
                .scores
                .iter()
                .map(|&score| sigmoid(score) / sigmoid(-score))
                .collect()
        };
        Belief {
            seat,
            factors: Seat::all(position.players).map(factors).collect(),
            hands,
        }
    }

    /// Swaps cards between the rivals' hands and the deck (by Metropolis' rule) until the hands are as likely
    /// as the belief says.
    pub fn resample(&self, position: &mut Position, rng: &mut Rng) {
        const SWAPS: usize = 16;
        for rival in Seat::all(position.players).filter(|&other| other != self.seat) {
            let place = |hand: Colours| self.hands.iter().position(|&other| other == hand);
            let factor =
                |hand: Colours| place(hand).map_or(0.0, |place| self.factors[rival.index()][place]);
            for _ in 0..SWAPS.min(2 * position.deck.len()) {
                let hand = position.hands[rival];
                let place = rng.below(position.deck.len() as u32) as usize;
                let Some(held) = hand.iter().nth(rng.below(HAND_SIZE.into()) as usize) else {
                    break;
                };
                let swapped = hand - held.into() + position.deck[place].into();
                if factor(hand) * (rng.below(1024) as f32) < factor(swapped) * 1024.0 {
                    position.hands[rival] = swapped;
                    position.deck[place] = held;
                }
            }
        }
    }
}
