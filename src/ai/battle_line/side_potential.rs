//! What one side of a flag can become: with cards in the hand, and with cards still to come.

use super::lanes::{self, EVERY_LANE, LANE, any_colour, count};
use crate::rules::battle_line::{Cards, Formation, Side, Strength};

/// The formations, strongest first, as [`SidePotential::prospects`] lists them.
pub const KINDS: [Formation; 5] = {
    use Formation::*;
    [StraightFlush, ThreeOfAKind, Flush, Straight, Sum]
};

/// How near a side is to one kind of formation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    /// The cards that have yet to turn up.
    pub missing: u8,
    /// The runs that lack no more than that; 1 for the other kinds, and 0 if the kind is out of reach.
    pub ways: u8,
    /// The formation's sum: exact if nothing is missing, and otherwise a guess.
    pub sum: u8,
    /// The hidden troops that would help.
    pub outs: u64,
}

const OUT_OF_REACH: Prospect = Prospect {
    missing: 0,
    ways: 0,
    sum: 0,
    outs: 0,
};

/// A side's prospects.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SidePotential {
    /// Its free places.
    pub need: u8,
    /// The sum of the cards that it has.
    pub laid: u8,
    /// One for each of [`KINDS`]. Those below a kind that is certain are out of reach.
    pub prospects: [Prospect; 5],
    /// The best that it can become without a new card.
    pub sure: Option<Strength>,
    /// The best that it can become at all.
    pub top: Option<Strength>,
}

/// The cards of the hand that a side counts on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reserved {
    /// Those that complete a straight flush or three of a kind.
    pub firm: u64,
    /// Those that bring one nearer.
    pub hopeful: u64,
    /// Those that complete a lesser formation.
    pub fallback: u64,
}

/// A side, and the troops that it may get.
pub struct SideCards<'a> {
    pub side: &'a Side,
    pub size: u8,
    pub fog: bool,
    /// Those that its seat is known to hold.
    pub held: u64,
    /// Those whose place is unknown.
    pub hidden: u64,
}

impl SidePotential {
    /// That of a side that nobody looks at.
    pub const NONE: SidePotential = SidePotential {
        need: 0,
        laid: 0,
        prospects: [OUT_OF_REACH; 5],
        sure: None,
        top: None,
    };

    /// The potential of a side, and what it wants of the hand.
    pub fn new(cards: &SideCards) -> (SidePotential, Reserved) {
        let SideCards {
            side,
            size,
            fog,
            held,
            hidden,
        } = *cards;
        let top = side.best(
            size,
            fog,
            Cards {
                troops: held | hidden,
                tactics: 0,
            },
        );
        let mut potential = SidePotential {
            need: cards.need(),
            laid: side.top_sum,
            top,
            ..SidePotential::NONE
        };
        let mut reserved = Reserved::default();
        let Some(top) = top else {
            return (potential, reserved);
        };
        let strongest = Formation::StraightFlush as usize - top.formation as usize;
        for (kind, &formation) in (strongest..).zip(&KINDS[strongest..]) {
            let (prospect, used) = match formation {
                _ if potential.need == 0 => (
                    Prospect {
                        missing: 0,
                        ways: 1,
                        sum: top.sum,
                        outs: 0,
                    },
                    0,
                ),
                Formation::StraightFlush => cards.straight_flush(),
                Formation::ThreeOfAKind => cards.of_a_kind(),
                Formation::Flush => cards.flush(),
                Formation::Straight => cards.straight(),
                Formation::Sum => cards.sum(),
            };
            potential.prospects[kind] = prospect;
            let is_strong = formation >= Formation::ThreeOfAKind;
            if prospect.ways > 0 && prospect.missing == 0 {
                if is_strong {
                    reserved.firm = used;
                } else {
                    reserved.fallback = used;
                }
                potential.sure = Some(Strength {
                    formation,
                    sum: prospect.sum,
                });
                break;
            } else if is_strong && prospect.missing == 1 {
                reserved.hopeful |= used;
            }
        }
        (potential, reserved)
    }

    /// The hidden troops of which any one would lift the side above `target`.
    pub fn outs_against(&self, target: Strength) -> u64 {
        let mut outs = 0;
        for (prospect, kind) in self.prospects.iter().zip(KINDS) {
            if prospect.missing == 1 && kind >= target.formation {
                outs |= match kind {
                    _ if kind > target.formation => prospect.outs,
                    Formation::Flush | Formation::Sum if self.need == 1 => {
                        prospect.outs & lanes::above(target.sum.saturating_sub(self.laid))
                    }
                    _ if prospect.sum > target.sum => prospect.outs,
                    _ => 0,
                };
            }
        }
        outs
    }
}

/// Each method gives a prospect, and the held troops that it uses.
impl SideCards<'_> {
    /// What a card that has yet to turn up is taken to add to a sum.
    const USUAL_VALUE: u8 = 6;

    #[inline(always)]
    fn need(&self) -> u8 {
        self.size - self.side.count()
    }

    fn straight_flush(&self) -> (Prospect, u64) {
        let lanes = match self.side.colours {
            0 => EVERY_LANE,
            one => 1 << (10 * one.trailing_zeros()),
        };
        self.run(self.held, self.hidden, lanes)
    }

    fn straight(&self) -> (Prospect, u64) {
        let (prospect, used) = self.run(any_colour(self.held), any_colour(self.hidden), 1);
        let outs = (prospect.outs * EVERY_LANE) & self.hidden;
        (
            Prospect { outs, ..prospect },
            (used * EVERY_LANE) & self.held,
        )
    }

    /// The runs in the lanes whose lowest bits are `lanes`.
    fn run(&self, held: u64, hidden: u64, lanes: u64) -> (Prospect, u64) {
        let SideCards { side, size, .. } = *self;
        let values = u64::from(side.values);
        let mut starts = if side.has_shield {
            0b111
        } else {
            LANE >> (size - 1)
        };
        if values != 0 {
            let lowest = values & values.wrapping_neg();
            let highest = 1 << values.ilog2();
            starts &= (2 * lowest - 1) & !((highest - 1) >> (size - 1));
        }
        if side.has_pair || starts == 0 {
            return (OUT_OF_REACH, 0);
        }
        let laid = values * lanes;
        let wilds = usize::from(side.leaders + u8::from(side.has_shield));
        let alive = lanes::runs_lacking(laid | held | hidden, starts * lanes, size)[wilds];
        let lacking = lanes::runs_lacking(laid | held, alive, size);
        let Some(lacks) = (wilds..4).find(|&lacks| lacking[lacks] != 0) else {
            return (OUT_OF_REACH, 0);
        };
        let runs = lacking[lacks];
        let missing = (lacks - wilds) as u8;
        let start = any_colour(runs).ilog2();
        let best = runs & EVERY_LANE << start;
        let sum = size * (start as u8 + 1) + size * (size - 1) / 2;
        let outs = if missing == 0 {
            0
        } else {
            lanes::run_troops(runs, size) & hidden & !(laid | held)
        };
        let used = lanes::run_troops(best & best.wrapping_neg(), size) & held & !laid;
        (
            Prospect {
                missing,
                ways: count(runs),
                sum,
                outs,
            },
            used,
        )
    }

    fn of_a_kind(&self) -> (Prospect, u64) {
        let mut values = match u64::from(self.side.values) {
            0 if self.held == 0 => any_colour(self.hidden),
            0 => any_colour(self.held),
            fixed if fixed.is_power_of_two() => fixed,
            _ => 0,
        };
        values &= if self.side.has_shield { 0b111 } else { LANE };
        let need = self.need();
        let mut best = (OUT_OF_REACH, 0);
        while let Some(bit) = values.checked_ilog2() {
            values ^= 1 << bit;
            let held = self.held & EVERY_LANE << bit;
            let hidden = self.hidden & EVERY_LANE << bit;
            let missing = need.saturating_sub(count(held));
            if count(hidden) >= missing && (best.0.ways == 0 || missing < best.0.missing) {
                let sum = self.size * (bit as u8 + 1);
                let outs = if missing == 0 { 0 } else { hidden };
                let spare = count(held) > need;
                let used = if spare {
                    lanes::highest(held, need).0
                } else {
                    held
                };
                best = (
                    Prospect {
                        missing,
                        ways: 1,
                        sum,
                        outs,
                    },
                    used,
                );
            }
        }
        best
    }

    fn flush(&self) -> (Prospect, u64) {
        let lane = |colour: u32| LANE << (10 * colour);
        let plenty = |&colour: &u32| {
            (
                count(self.held & lane(colour)),
                count(self.hidden & lane(colour)),
            )
        };
        match self.side.colours {
            0 => self.fill(lane((0..6).max_by_key(plenty).expect("there are colours"))),
            one if one.is_power_of_two() => self.fill(lane(one.trailing_zeros())),
            _ => (OUT_OF_REACH, 0),
        }
    }

    fn sum(&self) -> (Prospect, u64) {
        // So early the hand's high cards say little, and to ignore them spares weighing the flag again.
        if self.held != 0 && self.need() > 1 && !self.fog {
            let sum = self.side.top_sum + SideCards::USUAL_VALUE * self.need();
            return (
                Prospect {
                    missing: 0,
                    ways: 1,
                    sum,
                    outs: 0,
                },
                0,
            );
        }
        self.fill(LANE * EVERY_LANE)
    }

    /// The free places filled with the highest of any troops in `allowed`.
    fn fill(&self, allowed: u64) -> (Prospect, u64) {
        let (used, sum) = lanes::highest(self.held & allowed, self.need());
        let missing = self.need() - count(used);
        let hidden = self.hidden & allowed;
        if count(hidden) < missing {
            return (OUT_OF_REACH, 0);
        }
        let sum = self.side.top_sum + sum + SideCards::USUAL_VALUE * missing;
        (
            Prospect {
                missing,
                ways: 1,
                sum,
                outs: if missing == 0 { 0 } else { hidden },
            },
            used,
        )
    }
}
