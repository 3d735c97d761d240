//! What the table network is told besides the flags: the hands, the decks, the tactics and the tempo.

use super::lanes::{above, any_colour, count, highest};
use super::position_features::PositionFeatures;
use crate::ai::nn::Features;
use crate::rules::Seat;
use crate::rules::battle_line::{
    Cards, ClaimTime, Deck, Position, PossibleTie, Step, Tactic, Terrain,
};

/// The table network's inputs.
pub const INPUTS: usize = 336;

impl PositionFeatures {
    /// Adds the features of `position`, in which the seat is about to draw from `drawing`, if that is settled.
    pub(super) fn add_table(
        &self,
        position: &Position,
        drawing: Option<Deck>,
        features: &mut Features,
    ) {
        let options = &position.options;
        let deck = self.global.deck;
        features.one_of(usize::from(deck.div_ceil(4)), 11);
        features.one_of_if(deck.into(), 8, deck < 8);
        features.flag(position.players == 3);
        features.flag(options.claim == ClaimTime::TurnStart);
        features.flag(options.possible_tie == PossibleTie::Claim);
        features.flag(options.hand_size == 7);
        features.flag(position.passes > 0);
        self.add_tempo(position, features);
        features.block(110, |features| {
            if options.has_tactics(position.players) {
                self.add_tactics(position, drawing, features);
                self.add_scouted(position, drawing, features);
            }
        });
    }

    /// A seat that has run out of harmless moves must spoil a side.
    fn add_tempo(&self, position: &Position, features: &mut Features) {
        let mut places = [0; 2];
        let mut idle_places = [0; 2];
        for flag in position.open_flags(self.seat).iter() {
            let [near, far] = &self.contests[flag.index()].sides;
            let is_decided = near.top < far.sure || far.top < near.sure;
            for (which, side) in [near, far].into_iter().enumerate() {
                places[which] += side.need;
                idle_places[which] += if is_decided { side.need } else { 0 };
            }
        }
        for which in 0..2 {
            features.one_of(usize::from(places[which].div_ceil(2)), 8);
            features.one_of(idle_places[which].into(), 4);
        }
        features.number((f32::from(places[0]) - f32::from(places[1])) / 4.0);
        let [begun, empty] = self.all_reserved();
        let troops = position.hands[self.seat].troops;
        features.one_of(count(begun.firm).into(), 5);
        features.one_of(count(empty.firm).min(1).into(), 2);
        features.number(f32::from(count(begun.hopeful & !begun.firm)) / 3.0);
        features.number(f32::from(count(begun.fallback & !begun.firm)) / 3.0);
        let spare = troops & !(begun.firm | begun.hopeful | begun.fallback | empty.firm);
        features.one_of(count(spare).into(), 6);
        features.number(f32::from(count(troops & above(7))) / 3.0);
        let links = [
            troops & troops >> 1 & !above(9),
            troops & troops >> 2 & !above(8),
        ];
        features.number(f32::from(count(links[0]) + count(links[1])) / 3.0);
        features.number(f32::from(count(troops) - count(any_colour(troops))) / 3.0);
        features.one_of(count(troops).into(), 9);
        features.one_of(usize::from(self.global.rival_troops.div_ceil(2)), 6);
        let rivals = Seat::all(position.players).filter(|&other| other != self.seat);
        features.one_of(position.won[self.seat].count() as usize, 5);
        features.one_of(
            rivals
                .map(|rival| position.won[rival].count() as usize)
                .max()
                .unwrap_or(0),
            5,
        );
        features.one_of(count(spare).min(idle_places[0]).into(), 5);
        features.one_of(
            (count(troops) + 4)
                .saturating_sub(self.global.rival_troops)
                .into(),
            9,
        );
    }

    fn add_tactics(&self, position: &Position, drawing: Option<Deck>, features: &mut Features) {
        let global = &self.global;
        let tactic_right = usize::from(self.global.tactic_right);
        let held = global.tactics.count_ones() as usize;
        let rivals_hold = usize::from(global.rival_tactics);
        // While tactics are left to draw, a seat can put off the end of the troops.
        features.one_of(position.tactic_deck.len(), 6);
        features.one_of_with(tactic_right, 3, rivals_hold.saturating_sub(3) as f32 / 2.0);
        features.flag(position.tactics_played[self.seat].is_empty());
        features.one_of(tactic_right * 4 + held.min(3), 12);
        features.one_of(tactic_right * 4 + rivals_hold.min(3), 12);
        features.set_of(global.tactics, 10, 1.0);

        let each = 1.0 / global.hidden_tactics.count_ones().max(1) as f32;
        features.set_of(global.hidden_tactics, 10, each * rivals_hold as f32);
        features.flag(position.has_played_leader(self.seat));
        features.flag(position.has_played_leader(self.seat.next(position.players)));
        features.flag(position.tactic_deck.is_empty());
        features.flag(position.options.terrain == Terrain::Locks);

        let draws_tactic = f32::from(drawing == Some(Deck::Tactic));
        features.flag(drawing == Some(Deck::Troop));
        features.one_of_with(tactic_right * 3 + held.min(2), 9, draws_tactic);
        features.one_of_with(usize::from(global.deck.div_ceil(8)), 6, draws_tactic);
        features.one_of_with(rivals_hold, 3, draws_tactic);
        features.set_of(global.hidden_tactics, 10, 2.0 * each * draws_tactic);
        let scouting = f32::from(position.step == Step::Scout);
        features.one_of_with(
            usize::from(position.scout.draws + position.scout.returns),
            6,
            scouting,
        );
    }

    /// Whom the cards that the seat's own Scout put back will help.
    fn add_scouted(&self, position: &Position, drawing: Option<Deck>, features: &mut Features) {
        if !position.tactics_played[self.seat].contains(&Tactic::Scout.card()) {
            return;
        }
        // The troops that the seat draws or returns before a rival can draw.
        let draws_first = usize::from(position.step == Step::Draw && drawing != Some(Deck::Tactic));
        let mut coming = [0; 2];
        for &card in &position.scouted {
            let depth = position
                .troop_deck
                .iter()
                .rev()
                .position(|&other| other == card);
            let is_own = depth.is_some_and(|depth| {
                (depth + usize::from(position.scout.returns) + 1 - draws_first)
                    % usize::from(position.players)
                    == 0
            });
            coming[usize::from(!is_own)] |= Cards::from(card).troops & self.global.hidden;
        }
        for (which, cards) in coming.into_iter().enumerate() {
            let mut helps = 0;
            for flag in position.open_flags(self.seat).iter() {
                let side = &self.contests[flag.index()].sides[which];
                for (kind, prospect) in side.prospects[..3].iter().enumerate() {
                    if prospect.outs & cards != 0 && side.need < 3 {
                        helps |= 1 << (2 * kind + usize::from(prospect.missing > 1));
                    }
                }
            }
            features.set_of(helps, 6, 1.0);
            features.number(f32::from(highest(cards, 2).1) / 10.0);
        }
    }
}
