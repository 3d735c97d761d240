//! What each seat can go for at its next turn, and the turn after, as one seat sees it.

use super::counts::Counts;
use super::map::{BLOCKED, COLOURS, FIGURE, Map, REACHED, reached_by, reached_by_rivals};
use super::purse::Purse;
use super::target::{KINDS, Kind, Target, each_target, knock_cost};
use crate::rules::blox::{Position, STOCK_LIMIT};
use crate::rules::{BySeat, Seat};

/// A seat's prospects against one kind of target.
#[derive(Clone, Copy, Default)]
pub struct Aim {
    /// The targets that its figures are in line with.
    pub in_line: u8,
    /// Its best chance of paying for one of those, and of paying for any.
    pub best: f32,
    pub any: f32,
    /// The most points that it can expect from one.
    pub points: f32,
    /// The targets that one card would bring it in line with.
    pub near: u8,
    /// Its best chance of paying for that card and such a target.
    pub best_near: f32,
    /// Its best chance at one in line, less the risk of being knocked off the field that it takes.
    pub lasting: f32,
    /// The rest is for the viewer alone. 4 less the fewest cards that it lacks for a target in line.
    pub readiness: u8,
    /// Its best chance at a target that no rival can take first.
    pub unrivalled: f32,
    /// Its best chance with a figure that no rival can knock off.
    pub safe: f32,
    /// Its best chance at one that is near, by way of a field that no rival can reach.
    pub safe_near: f32,
}

pub struct Survey<'a> {
    pub position: &'a Position,
    pub viewer: Seat,
    pub purses: BySeat<Purse, 4>,
    pub aims: BySeat<[Aim; KINDS], 4>,
    /// Each rival's chance of being able to knock off one of the viewer's figures.
    pub menace: BySeat<f32, 4>,
    reach: BySeat<u16, 4>,
}

/// The ways to one target.
#[derive(Default)]
struct Approaches {
    /// The bits of the cells on which something stands in line with it.
    standing: u16,
    /// The bits of the empty cells in line with it.
    empty: u16,
    /// The colours of those that the viewer can get to.
    steps: u16,
    /// The colours of those of them that no rival can reach.
    safe_steps: u16,
    /// Whether one of the viewer's figures in line with it cannot be knocked off.
    is_safe: bool,
}

impl<'a> Survey<'a> {
    /// Surveys a position, whose `map` has its reach marked. Hands are read from `purse` alone.
    pub fn of(position: &'a Position, map: &Map, viewer: Seat, purse: Purse) -> Self {
        let mut survey = Survey {
            position,
            viewer,
            purses: BySeat([purse; 4]),
            aims: BySeat::default(),
            menace: BySeat::default(),
            reach: BySeat::default(),
        };
        for seat in Seat::all(position.players) {
            survey.reach[seat] = reached_by(position, seat);
            if seat != viewer {
                survey.purses[seat] = purse.with(Counts::default(), position.jokers[seat]);
            }
        }
        each_target(position, map, &mut |target| survey.add(map, target));
        survey
    }

    fn add(&mut self, map: &Map, target: Target) {
        let (ways, owner) = (
            self.approaches(map, target),
            map.0[target.cell] & (0xf * FIGURE),
        );
        let (mut seat, mut unrivalled) = (self.viewer, 1.0);
        // The viewer comes last, when it is known what its rivals leave it.
        for _ in 0..self.position.players {
            seat = seat.next(self.position.players);
            let is_in_line = ways.standing & FIGURE << seat.0 != 0;
            if owner == FIGURE << seat.0 || !is_in_line && ways.empty & self.reach[seat] == 0 {
                continue;
            }
            let is_full =
                target.kind == Kind::Tower && self.position.stocks[seat].total() >= STOCK_LIMIT;
            let (aim, purse) = (
                &mut self.aims[seat][if is_full { Kind::Later } else { target.kind } as usize],
                &self.purses[seat],
            );
            if !is_in_line {
                let chance = aim.add_near(
                    purse,
                    target,
                    if seat == self.viewer { ways.steps } else { 0 },
                );
                if purse.kept.beyond(target.cost).colours() & ways.safe_steps != 0 {
                    aim.safe_near = aim.safe_near.max(chance);
                }
                continue;
            }
            let chance = aim.add_in_line(purse, target);
            let cell = map.0[target.cell];
            let risk = match seat == self.viewer {
                true => f32::from(cell & reached_by_rivals(seat) != 0),
                false if cell & REACHED << self.viewer.0 == 0 => 0.0,
                false => self.purses[self.viewer].pays(knock_cost(cell)),
            };
            aim.lasting = aim.lasting.max(chance * (1.0 - risk));
            if seat == self.viewer {
                aim.readiness = aim.readiness.max(4 - purse.lacks(target.cost));
                aim.unrivalled = aim.unrivalled.max(chance * unrivalled);
                aim.safe = aim.safe.max(if ways.is_safe { chance } else { 0.0 });
            } else if !is_full {
                unrivalled *= 1.0 - chance;
                if owner == FIGURE << self.viewer.0 {
                    self.menace[seat] += chance * (1.0 - self.menace[seat]);
                }
            }
        }
    }

    #[inline(always)]
    fn approaches(&self, map: &Map, target: Target) -> Approaches {
        let (own, reach) = (FIGURE << self.viewer.0, self.reach[self.viewer]);
        let (danger, mut ways) = (reached_by_rivals(self.viewer), Approaches::default());
        map.each_approach(target.cell, target.cost.colours(), |_, cell| {
            let empty = if cell & BLOCKED == 0 { cell } else { 0 };
            ways.standing |= cell;
            ways.empty |= empty;
            ways.steps |= if empty & reach != 0 {
                cell & COLOURS
            } else {
                0
            };
            ways.safe_steps |= if empty & reach != 0 && cell & danger == 0 {
                cell & COLOURS
            } else {
                0
            };
            ways.is_safe |= cell & (own | danger) == own;
        });
        ways
    }
}

impl Aim {
    /// Returns the chance of paying for it.
    fn add_in_line(&mut self, purse: &Purse, target: Target) -> f32 {
        let chance = purse.pays(target.cost);
        let mut points = f32::from(target.cost.total());
        if matches!(target.kind, Kind::Neutral | Kind::Figure) {
            let sure = purse
                .kept
                .count(target.cost.colours().trailing_zeros() as usize)
                + u8::from(purse.joker);
            points = points.max(f32::from(sure) + f32::from(purse.draws) / 4.0);
        }
        self.in_line += 1;
        self.best = self.best.max(chance);
        self.any += chance * (1.0 - self.any);
        self.points = self.points.max(chance * points);
        chance
    }

    /// A step of one of the colours `steps` leads to it; none, if the hand is unknown anyway. Returns the chance
    /// of paying for both.
    fn add_near(&mut self, purse: &Purse, target: Target, steps: u16) -> f32 {
        self.near += 1;
        let has_spare_step = steps == 0 || purse.kept.beyond(target.cost).colours() & steps != 0;
        // The step's card is replaced, and if it is not in the hand yet, one of the draws is for it.
        let mut later = *purse;
        later.draws += u8::from(has_spare_step);
        let doubt = if has_spare_step {
            1.0
        } else {
            0.4 + 0.15 * steps.count_ones() as f32
        };
        let chance = doubt * later.pays(target.cost);
        self.best_near = self.best_near.max(chance);
        chance
    }
}
