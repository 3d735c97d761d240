//! Which hand a rival is likely to hold. It keeps the cards for what its figures stand in line with, and spends
//! those that it can spare, so its last turn gives its hand away.
//!
//! The model is log-linear: each clue is a set of hands, which are likelier or less likely by one factor.

use arrayvec::ArrayVec;

use super::BELIEF;
use super::hand_odds::HandOdds;
use super::hand_set::{HandSet, Matches, hand_number};
use super::target::{Kind, hands_to_build};
use super::threats::Prospects;
use crate::ai::maths::sigmoid;
use crate::ai::nn::{Features, Row};
use crate::rules::blox::{Colour, Colours, HAND_SIZE, Position};
use crate::rules::{Rng, Seat};

/// The inputs of [`BELIEF`].
pub const INPUTS: usize = 44;

/// What the table tells of one seat's hand.
pub struct Evidence {
    /// The circumstances, from which [`BELIEF`] makes the logarithm of each clue's factor.
    pub features: Features,
    /// The clues.
    pub clues: [HandSet; Row::LANES],
}

impl Evidence {
    /// That for `rival`, whose `prospects` these are.
    pub(super) fn new(position: &Position, rival: Seat, prospects: &Prospects) -> Evidence {
        let last_turn = position.last_turns.0[rival];
        let mut features = Features::new(0..INPUTS);
        features.one_of(
            6 * last_turn.action as usize + usize::from(last_turn.spent.total()),
            36,
        );
        features.one_of(usize::from(position.phase - 1), 4);
        features.flag(position.jokers[rival]);
        features.flag(position.players > 2);
        features.flag(rival.next(position.players) != position.turn);
        features.flag(position.figures[rival].is_empty());

        let mut clues = ArrayVec::<HandSet, { Row::LANES }>::new();
        for threats in &prospects.threats {
            clues.extend([threats.paid, threats.almost, threats.near_almost]);
            clues.extend(threats.by_last_figure);
        }
        let height = position.build_height();
        clues.extend([0, 1].map(|lacking| hands_to_build(position, rival, height, lacking)));
        let mut spent_colours = Colours::default();
        let mut of_a_colour = [HandSet::default(); 2];
        for colour in Colour::ALL {
            let all = Colours::repeat(colour, HAND_SIZE);
            if last_turn.spent.count(colour) > 0 {
                spent_colours = spent_colours + all;
            }
            of_a_colour[0] |= Matches::with(all).at_least(3);
            of_a_colour[1] |= Matches::with(all).at_least(4);
        }
        clues.extend([1, 2, 3, 4].map(|cards| Matches::with(spent_colours).at_least(cards)));
        clues.extend(of_a_colour);
        clues.extend([
            prospects.once,
            prospects.big_knocks[0],
            prospects.threats[Kind::Tower as usize].anywhere,
        ]);
        clues.push(Matches::with(Colours::each(1)).at_least(4));
        Evidence {
            features,
            clues: clues.into_inner().expect("there is a clue for each lane"),
        }
    }

    /// How much likelier than by chance each hand is.
    pub fn likelihoods(&self, weights: &[Row]) -> HandOdds {
        let logarithms = BELIEF.apply(weights, &self.features);
        let mut likelihoods = HandOdds::EVEN;
        for (&clue, logarithm) in self.clues.iter().zip(logarithms.lanes()) {
            if clue != HandSet::default() {
                let chance = sigmoid(logarithm);
                likelihoods.favour(clue, chance / (1.0 - chance));
            }
        }
        likelihoods
    }
}

/// Swaps cards between the hand of `rival` and the deck (by Metropolis' rule) until it is as likely as
/// `likelihoods` say.
pub fn resample(position: &mut Position, rival: Seat, likelihoods: &HandOdds, rng: &mut Rng) {
    const SWAPS: usize = 24;
    let likelihood = |hand: Colours| likelihoods.weight(hand_number(hand));
    for _ in 0..SWAPS.min(2 * position.deck.len()) {
        let hand = position.hands[rival];
        let place = rng.below(position.deck.len() as u32) as usize;
        let held = hand
            .iter()
            .nth(rng.below(HAND_SIZE.into()) as usize)
            .expect("a hand has five cards");
        let swapped = hand - held.into() + position.deck[place].into();
        if likelihood(hand) * (rng.below(1024) as f32) < likelihood(swapped) * 1024.0 {
            position.hands[rival] = swapped;
            position.deck[place] = held;
        }
    }
}
