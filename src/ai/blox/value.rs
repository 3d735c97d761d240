//! What the network is told of a position, and the count that it corrects.

use super::counts::Counts;
use super::position_features::{PositionFeatures, Threats};
use crate::ai::maths::{log_odds, raise, sigmoid};
use crate::ai::nn::Features;
use crate::rules::Seat;
use crate::rules::blox::{Demolish, IDLE_ROUNDS, LAST_PHASE, Position, Stage};

const SEAT_INPUTS: usize = 68;
/// The network's inputs.
pub const INPUTS: usize = 64 + 44 + 3 * SEAT_INPUTS;

/// What the score alone says of a seat's chance.
#[derive(Clone, Copy)]
pub struct ScoreOdds {
    /// The log-odds of winning.
    pub odds: f32,
    /// The log-odds that one point is worth, which grow as the towers run out.
    pub per_point: f32,
}

impl ScoreOdds {
    /// That of `seat`.
    pub fn new(position: &Position, seat: Seat) -> ScoreOdds {
        let per_point = 1.0 / (3.0 + 7.0 * towers_to_go(position)).sqrt();
        let mut rivals_odds = 0.0;
        for rival in Seat::all(position.players).filter(|&other| other != seat) {
            let odds = per_point * lead(position, rival, seat);
            if position.players == 2 {
                return ScoreOdds {
                    odds: -odds,
                    per_point,
                };
            }
            let chance = sigmoid(odds.min(10.0));
            rivals_odds += chance / (1.0 - chance);
        }
        ScoreOdds {
            odds: log_odds(1.0 / (1.0 + rivals_odds)),
            per_point,
        }
    }
}

/// A guess at the demolitions that the game has left.
fn towers_to_go(position: &Position) -> f32 {
    const BUILT_IN_A_PHASE: u8 = 2;
    if position.stage != Stage::Phases {
        return 0.0;
    }
    let heights = &position.towers_of_height[usize::from(position.phase)..=usize::from(LAST_PHASE)];
    f32::from(
        heights.iter().sum::<u8>().saturating_sub(1)
            + BUILT_IN_A_PHASE * (LAST_PHASE - position.phase),
    )
}

fn lead(position: &Position, seat: Seat, over: Seat) -> f32 {
    f32::from(position.scores[seat]) - f32::from(position.scores[over])
}

impl PositionFeatures<'_> {
    /// The features, just after the viewer's move. The rivals beyond the next one share their inputs.
    #[inline(always)]
    pub fn features(&self, score: ScoreOdds) -> Features {
        let players = self.position.players;
        let mut features = Features::new(0..INPUTS);
        features.block(64, |features| self.add_progress(score, features));
        features.block(44, |features| self.add_hand(features));
        let mut seat = self.viewer;
        for place in 0..players {
            if place == 3 {
                features.rewind(SEAT_INPUTS);
            }
            features.block(SEAT_INPUTS, |features| self.add_seat(seat, features));
            seat = seat.next(players);
        }
        features
    }

    fn has_a_turn(&self, seat: Seat) -> bool {
        self.position.stage == Stage::Phases || seat > self.viewer
    }

    fn add_progress(&self, score: ScoreOdds, features: &mut Features) {
        let PositionFeatures {
            position, viewer, ..
        } = *self;
        let phase = usize::from(position.phase);
        let is_last_phase = position.phase == LAST_PHASE;
        let left = usize::from(position.towers_of_height[phase].saturating_sub(1));
        features.one_of(usize::from(position.players - 2), 3);
        features.one_of(phase - 1, 4);
        features.one_of(8 * usize::from(is_last_phase) + left.min(7), 16);
        features.number(f32::from(position.towers_of_height[phase + 1]) / 6.0);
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
            features.flag(position.stage == Stage::LastRound);
        }
    }

    fn add_hand(&self, features: &mut Features) {
        if !self.has_a_turn(self.viewer) {
            return;
        }
        let hand = &self.hands[self.viewer];
        let stock = Counts::from(self.position.stocks[self.viewer]);
        features.one_of(hand.draws.into(), 6);
        features.one_of(hand.kept.most().into(), 5);
        let lacks = self
            .position
            .build_height()
            .saturating_sub(stock.common(hand.kept).total());
        features.one_of_with(
            lacks.into(),
            4,
            f32::from(stock.total() >= self.position.build_height()),
        );
        for threats in &self.threats[self.viewer] {
            features.one_of_with(
                usize::from(threats.readiness.max(1) - 1),
                4,
                f32::from(threats.in_line > 0),
            );
            features.number(threats.unrivalled);
            features.number(threats.safe);
        }
        for threats in self.threats[self.viewer].iter() {
            features.number(threats.safe_near);
        }
    }

    fn add_seat(&self, seat: Seat, features: &mut Features) {
        if !self.has_a_turn(seat) {
            return;
        }
        let position = self.position;
        let hand = &self.hands[seat];
        let stock = Counts::from(position.stocks[seat]);
        let height = position.build_height();
        let figures = position.figures[seat].count();
        let builds = hand.builds(stock, height);
        features.flag(hand.joker);
        features.one_of(figures.into(), 5);
        features.one_of(stock.total().into(), 10);
        features.one_of(usize::from((stock.total() + 4).saturating_sub(height)), 8);
        features.number(stock.colours().count_ones() as f32 / 4.0);
        features.number(f32::from(stock.most()) / 4.0);
        features.one_of_with(usize::from(figures > 0), 2, builds);
        features.number(if position.phase < LAST_PHASE {
            hand.builds(stock, height + 1)
        } else {
            0.0
        });
        features.number(self.knock_risk[seat]);
        let [towers, _, neutrals, rivals] = &self.threats[seat];
        let mut best_points = if figures > 0 {
            builds * f32::from(height)
        } else {
            0.0
        };
        for threats in [towers, neutrals, rivals] {
            raise(&mut best_points, threats.points);
        }
        features.number(best_points / 3.0);
        for threats in self.threats[seat].iter() {
            add_threats(threats, features);
        }
        for threats in self.threats[seat].iter() {
            features.number(threats.best - threats.lasting);
        }
    }
}

fn add_threats(threats: &Threats, features: &mut Features) {
    features.one_of_with(
        usize::from(threats.in_line.max(1) - 1),
        3,
        f32::from(threats.in_line > 0),
    );
    features.number(threats.any - threats.best);
    features.number(threats.best);
    features.number(threats.points / 3.0);
    features.number(f32::from(threats.near.min(8)) / 4.0);
    features.number(threats.best_near);
}
