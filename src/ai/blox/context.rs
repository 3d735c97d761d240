//! What the mover works out once, and uses for all its moves.

use super::belief::Evidence;
use super::hand_odds::{HandOdds, Pool};
use super::lines::{Reach, Stops};
use super::position_features::PositionFeatures;
use super::target::hands_to_knock;
use super::threats::prospects;
use crate::ai::nn::Row;
use crate::rules::blox::{Colour, Colours, Fields, Move, Position};
use crate::rules::{BySeat, Seat};

/// With this chance of holding the cards for a knock-off, the mover counts as a danger.
const LIKELY: f32 = 0.4;

/// The board's lines, and what the mover believes of the cards.
pub struct Context {
    stops: Stops,
    pub(super) reach: Reach,
    pub(super) pool: Pool,
    /// The chances of each rival's hand.
    pub beliefs: BySeat<HandOdds, 4>,
}

impl Context {
    pub(super) fn new(weights: &[Row], position: &Position) -> Context {
        let stops = Stops::new(position);
        let mut context = Context {
            reach: stops.reach(position),
            stops,
            pool: Pool::new(position),
            beliefs: BySeat::default(),
        };
        let by_chance = context.pool.fill(Colours::default());
        for (rival, evidence) in context.evidence(position) {
            context.beliefs[rival] = by_chance.given(&evidence.likelihoods(weights));
        }
        context
    }

    /// What the table tells of the hand of each of the mover's rivals.
    pub fn evidence<'a>(
        &self,
        position: &'a Position,
    ) -> impl Iterator<Item = (Seat, Evidence)> + use<'a> {
        let all = prospects(position, &self.reach, position.turn, Fields::default());
        let rivals = Seat::all(position.players).filter(|&seat| seat != position.turn);
        rivals.map(move |rival| (rival, Evidence::new(position, rival, &all[rival])))
    }

    /// What the mover knows of `after`, to which `mv` leads from `position`, before it sees what it has drawn.
    #[inline]
    pub fn after<'a>(
        &'a self,
        position: &Position,
        mv: Move,
        after: &'a Position,
    ) -> PositionFeatures<'a> {
        let viewer = position.turn;
        let kept = position.hands[viewer] - position.cards_spent(mv);
        let hand = self.pool.fill(kept);
        let mut pays_for = Fields::default();
        for (colour, &fields) in Colour::ALL.into_iter().zip(&after.coloured) {
            if hand.chance(hands_to_knock(after, viewer, colour)) > LIKELY {
                pays_for = pays_for | fields;
            }
        }
        let reach = self.stops.reach(after);
        PositionFeatures {
            position: after,
            viewer,
            kept,
            hand,
            beliefs: &self.beliefs,
            prospects: prospects(after, &reach, viewer, pays_for),
        }
    }
}
