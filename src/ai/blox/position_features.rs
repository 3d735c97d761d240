//! What the network is told of a position.

use super::hand_odds::HandOdds;
use super::hand_set::{HandSet, most_of_a_colour};
use super::score_odds::{ScoreOdds, lead};
use super::target::{Kind, hands_to_build};
use super::threats::{Prospects, Threats};
use crate::ai::nn::Features;
use crate::rules::blox::{Colour, Colours, Demolish, IDLE_ROUNDS, LAST_PHASE, Period, Position};
use crate::rules::{BySeat, Seat};

const PROGRESS_INPUTS: usize = 72;
const HAND_INPUTS: usize = 12;
const SEAT_INPUTS: usize = 50;
const THREAT_INPUTS: usize = 15;
/// The network's inputs.
pub const INPUTS: usize = PROGRESS_INPUTS + HAND_INPUTS + 3 * SEAT_INPUTS + 2 * 4 * THREAT_INPUTS;

/// A position as the viewer, who has just moved, sees it.
pub struct PositionFeatures<'a> {
    pub(super) position: &'a Position,
    pub(super) viewer: Seat,
    /// The cards that the viewer did not spend.
    pub(super) kept: Colours,
    /// The chances of its hand, once it has drawn.
    pub(super) hand: HandOdds,
    pub(super) beliefs: &'a BySeat<HandOdds, 4>,
    pub(super) prospects: BySeat<Prospects, 4>,
}

impl PositionFeatures<'_> {
    /// The features. The rivals beyond the next one share their inputs, and are told of in less detail.
    #[inline(always)]
    pub fn features(&self, score: ScoreOdds) -> Features {
        let players = self.position.players;
        let mut features = Features::new(0..INPUTS);
        features.block(PROGRESS_INPUTS, |features| {
            self.add_progress(score, features)
        });
        features.block(HAND_INPUTS, |features| self.add_hand(features));
        let mut seat = self.viewer;
        for place in 0..players {
            if place == 3 {
                features.rewind(SEAT_INPUTS);
            }
            features.block(SEAT_INPUTS, |features| self.add_seat(seat, features));
            if place < 2 {
                for threats in &self.prospects[seat].threats {
                    features.block(THREAT_INPUTS, |features| {
                        self.add_threats(seat, threats, features)
                    });
                }
            }
            seat = seat.next(players);
        }
        features
    }

    /// The chances of the hand of `seat`.
    #[inline]
    pub(super) fn odds(&self, seat: Seat) -> &HandOdds {
        if seat == self.viewer {
            &self.hand
        } else {
            &self.beliefs[seat]
        }
    }

    /// The hands with which `seat` can build at its next turn.
    #[inline]
    pub(super) fn builds(&self, seat: Seat) -> HandSet {
        match self.position.figures[seat].is_empty() {
            true => HandSet::default(),
            false => hands_to_build(self.position, seat, self.position.build_height(), 0),
        }
    }

    fn has_a_turn(&self, seat: Seat) -> bool {
        self.position.stage == Period::Phases || seat > self.viewer
    }

    fn add_progress(&self, score: ScoreOdds, features: &mut Features) {
        let PositionFeatures {
            position, viewer, ..
        } = *self;
        let phase = usize::from(position.phase);
        let is_last_phase = position.phase == LAST_PHASE;
        let left = usize::from(position.towers_of_height[phase].saturating_sub(1));
        let figures: u8 = position.figures.0.iter().map(|own| own.count()).sum();
        let neutrals = (position.occupied & !position.built).count() - figures;
        features.one_of(usize::from(position.players - 2), 3);
        features.one_of(phase - 1, 4);
        features.one_of(8 * usize::from(is_last_phase) + left.min(7), 16);
        features.number(f32::from(position.towers_of_height[phase + 1]) / 6.0);
        features.one_of_if(usize::from(position.phase - 1), 4, left <= 1);
        features.number(f32::from(neutrals) / 4.0);
        features.flag(position.options.demolish == Demolish::UpTo);
        let idle = f32::from(position.idle) / f32::from(IDLE_ROUNDS * u16::from(position.players));
        features.one_of_with(is_last_phase.into(), 2, idle.min(1.0) * idle.min(1.0));
        features.number((score.odds / 2.0).clamp(-2.0, 2.0));
        features.number(3.0 * score.per_point);

        let rivals = Seat::all(position.players).filter(|&other| other != viewer);
        let leader = rivals
            .max_by_key(|&rival| position.scores[rival])
            .unwrap_or(viewer);
        features.flag(position.players > 2 && leader == viewer.next(position.players));
        if is_last_phase && (left <= 2 || idle > 0.8) {
            let lead = lead(position, viewer, leader);
            features.one_of(usize::from(position.players - 1 - viewer.0), 4);
            features.one_of((lead + 8.0).max(0.0) as usize, 17);
            features.number((lead / 8.0).clamp(-2.0, 2.0));
            let stocks = position.stocks[viewer]
                .total()
                .cmp(&position.stocks[leader].total());
            features.number(f32::from(stocks as i8));
            features.flag(position.stage == Period::LastRound);
        }
    }

    fn add_hand(&self, features: &mut Features) {
        if self.has_a_turn(self.viewer) {
            features.one_of(self.kept.total().into(), 6);
            features.one_of(most_of_a_colour(self.kept).into(), 6);
        }
    }

    fn add_seat(&self, seat: Seat, features: &mut Features) {
        if !self.has_a_turn(seat) {
            return;
        }
        let position = self.position;
        let stock = position.stocks[seat];
        let height = position.build_height();
        let colours = Colour::ALL
            .iter()
            .filter(|&&colour| stock.count(colour) > 0);
        features.flag(position.jokers[seat]);
        features.one_of(position.figures[seat].count().into(), 5);
        features.one_of(stock.total().into(), 10);
        features.one_of(usize::from((stock.total() + 4).saturating_sub(height)), 8);
        features.number(colours.count() as f32 / 4.0);

        let prospects = &self.prospects[seat];
        let of_kind = |kind: Kind| &prospects.threats[kind as usize];
        let live = |hands: fn(&Threats) -> HandSet| {
            hands(of_kind(Kind::Tower))
                | hands(of_kind(Kind::Neutral))
                | hands(of_kind(Kind::Figure))
        };
        let builds = self.builds(seat);
        let [knocks_four, knocks_five] = prospects.big_knocks;
        let next_builds = match position.phase {
            LAST_PHASE => HandSet::default(),
            _ => hands_to_build(position, seat, height + 1, 0),
        };
        let sets = [
            builds,
            hands_to_build(position, seat, height, 0),
            hands_to_build(position, seat, height, 1),
            next_builds,
            prospects.once,
            prospects.once | builds,
            prospects.twice | prospects.once & builds,
            knocks_four,
            knocks_five,
            of_kind(Kind::Tower).paid,
            of_kind(Kind::Figure).paid,
            live(|threats| threats.lasting) | builds,
            live(|threats| threats.safe & threats.unrivalled & threats.unblockable),
            live(|threats| threats.paid_without_joker),
            live(|threats| threats.almost),
            live(|threats| threats.near_paid | threats.paid) | builds,
            live(|threats| threats.near_safe | threats.almost) | builds,
            prospects.leading_on,
            prospects.leading_on & live(|threats| threats.lasting),
            prospects.back_to_back,
            live(|threats| threats.safe & threats.lasting),
            prospects.against_active,
            prospects.near_fork,
            prospects.near_sound,
        ];
        add_chances(self.odds(seat), &sets, features);
        features.number(f32::from(prospects.good_steps) / 8.0);
    }

    fn add_threats(&self, seat: Seat, threats: &Threats, features: &mut Features) {
        if !self.has_a_turn(seat) {
            return;
        }
        features.one_of_if(
            threats.in_line.saturating_sub(1).into(),
            3,
            threats.in_line > 0,
        );
        features.number(f32::from(threats.near.min(8)) / 4.0);
        // What is seldom different from `paid` is given as the difference, which is mostly zero and so costs nothing.
        let sets = [
            threats.paid,
            threats.almost,
            threats.paid - threats.paid_without_joker,
            threats.paid - threats.unrivalled,
            threats.paid - threats.safe,
            threats.paid - threats.unblockable,
            threats.paid - threats.lasting,
            threats.near_paid,
            threats.near_almost,
            threats.near_almost - threats.near_safe,
            threats.anywhere,
        ];
        add_chances(self.odds(seat), &sets, features);
    }
}

#[inline]
fn add_chances(odds: &HandOdds, sets: &[HandSet], features: &mut Features) {
    for &hands in sets {
        features.number(if hands == HandSet::default() {
            0.0
        } else {
            odds.chance(hands)
        });
    }
}
