//! What each seat can go for at its next turn, and the turn after, as one seat sees it.

use super::counts::Counts;
use super::hand_odds::HandOdds;
use super::map::{BLOCKED, COLOURS, FIGURE, Map, REACHED, reached_by, reached_by_rivals};
use super::target::{KINDS, Kind, Target, each_target, knock_cost};
use crate::ai::maths::raise;
use crate::rules::blox::{Position, STOCK_LIMIT};
use crate::rules::{BySeat, Seat};

/// A seat's prospects against one kind of target.
#[derive(Clone, Copy, Default)]
pub struct Threats {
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

/// Every seat's threats, as the viewer reckons them.
pub struct PositionFeatures<'a> {
    pub position: &'a Position,
    pub viewer: Seat,
    pub hands: BySeat<HandOdds, 4>,
    pub threats: BySeat<[Threats; KINDS], 4>,
    /// Each rival's chance of being able to knock off one of the viewer's figures.
    pub knock_risk: BySeat<f32, 4>,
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

impl<'a> PositionFeatures<'a> {
    /// What `viewer` knows of a position, whose `map` has its reach marked. Hands are read from `hand` alone.
    pub fn new(position: &'a Position, map: &Map, viewer: Seat, hand: HandOdds) -> Self {
        let mut facts = PositionFeatures {
            position,
            viewer,
            hands: BySeat([hand; 4]),
            threats: BySeat::default(),
            knock_risk: BySeat::default(),
            reach: BySeat::default(),
        };
        for seat in Seat::all(position.players) {
            facts.reach[seat] = reached_by(position, seat);
            if seat != viewer {
                facts.hands[seat] = hand.with(Counts::default(), position.jokers[seat]);
            }
        }
        each_target(position, map, &mut |target| facts.add(map, target));
        facts
    }

    fn add(&mut self, map: &Map, target: Target) {
        let ways = self.approaches(map, target);
        let owner = map.0[target.cell] & (0xf * FIGURE);
        let mut seat = self.viewer;
        let mut unrivalled = 1.0;
        // The viewer comes last, when it is known what its rivals leave it.
        for _ in 0..self.position.players {
            seat = seat.next(self.position.players);
            let is_in_line = ways.standing & FIGURE << seat.0 != 0;
            if owner == FIGURE << seat.0 || !is_in_line && ways.empty & self.reach[seat] == 0 {
                continue;
            }
            let is_full =
                target.kind == Kind::Tower && self.position.stocks[seat].total() >= STOCK_LIMIT;
            let threats =
                &mut self.threats[seat][if is_full { Kind::Later } else { target.kind } as usize];
            let hand = &self.hands[seat];
            if !is_in_line {
                let chance = threats.add_near(
                    hand,
                    target,
                    if seat == self.viewer { ways.steps } else { 0 },
                );
                if hand.kept.beyond(target.cost).colours() & ways.safe_steps != 0 {
                    raise(&mut threats.safe_near, chance);
                }
                continue;
            }
            let chance = threats.add_in_line(hand, target);
            let cell = map.0[target.cell];
            let risk = match seat == self.viewer {
                true => f32::from(cell & reached_by_rivals(seat) != 0),
                false if cell & REACHED << self.viewer.0 == 0 => 0.0,
                false => self.hands[self.viewer].pays(knock_cost(cell)),
            };
            raise(&mut threats.lasting, chance * (1.0 - risk));
            if seat == self.viewer {
                threats.readiness = threats.readiness.max(4 - hand.lacks(target.cost));
                raise(&mut threats.unrivalled, chance * unrivalled);
                raise(&mut threats.safe, if ways.is_safe { chance } else { 0.0 });
            } else if !is_full {
                unrivalled *= 1.0 - chance;
                if owner == FIGURE << self.viewer.0 {
                    self.knock_risk[seat] += chance * (1.0 - self.knock_risk[seat]);
                }
            }
        }
    }

    #[inline(always)]
    fn approaches(&self, map: &Map, target: Target) -> Approaches {
        let own = FIGURE << self.viewer.0;
        let reach = self.reach[self.viewer];
        let danger = reached_by_rivals(self.viewer);
        let mut ways = Approaches::default();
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

impl Threats {
    /// Returns the chance of paying for it.
    fn add_in_line(&mut self, hand: &HandOdds, target: Target) -> f32 {
        let chance = hand.pays(target.cost);
        let mut points = f32::from(target.cost.total());
        if matches!(target.kind, Kind::Neutral | Kind::Figure) {
            let sure = hand
                .kept
                .count(target.cost.colours().trailing_zeros() as usize)
                + u8::from(hand.joker);
            raise(&mut points, f32::from(sure) + f32::from(hand.draws) / 4.0);
        }
        self.in_line += 1;
        raise(&mut self.best, chance);
        self.any += chance * (1.0 - self.any);
        raise(&mut self.points, chance * points);
        chance
    }

    /// A step of one of the colours `steps` leads to it; none, if the hand is unknown anyway. Returns the chance
    /// of paying for both.
    fn add_near(&mut self, hand: &HandOdds, target: Target, steps: u16) -> f32 {
        self.near += 1;
        let has_spare_step = steps == 0 || hand.kept.beyond(target.cost).colours() & steps != 0;
        // The step's card is replaced, and if it is not in the hand yet, one of the draws is for it.
        let mut later = *hand;
        later.draws += u8::from(has_spare_step);
        let doubt = if has_spare_step {
            1.0
        } else {
            0.4 + 0.15 * steps.count_ones() as f32
        };
        let chance = doubt * later.pays(target.cost);
        raise(&mut self.best_near, chance);
        chance
    }
}
