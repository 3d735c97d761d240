//! The table as one seat sees it: a potential for both sides of every open flag.

use super::draw_odds::DrawOdds;
use super::global_features::{GlobalFeatures, LEADERS, bit};
use super::lanes::count;
use super::neighbours::Neighbours;
use super::overlap::Overlap;
use super::side_potential::{Reserved, SideCards, SidePotential};
use crate::rules::Seat;
use crate::rules::battle_line::{
    Cards, Flag, FlagState, Flags, Front, Position, PossibleTie, Side, Strength, Tactic,
};

/// One open flag. The near side is the seat's own; at a flag between its two rivals, the next seat's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contest {
    /// The near side and the far one.
    pub sides: [SidePotential; 2],
    /// Whether the flag is outside the seat's front.
    pub foreign: bool,
    /// Whether only the sum counts.
    pub fog: bool,
    /// Whether formations have four cards.
    pub mud: bool,
    /// Whether the near side wins a tie.
    pub first: bool,
    /// Whether the far side got a card at its seat's last turn, and at the one before.
    pub is_recent: [bool; 2],
    /// Whether the seat can claim it at its next turn, with a troop that it holds or without.
    pub provable: bool,
    /// The best that each side can become with a tactic that its seat holds, or may hold.
    pub with_tactic: [Option<Strength>; 2],
    /// If the near side is empty, the number of such sides: all of them count on the same cards.
    pub empty_sides: u8,
    /// What the flag would do for each side's seat, given the flags that are claimed.
    pub neighbours: [Neighbours; 2],
    /// Which cards its sides count on that other sides count on too.
    pub overlap: Overlap,
}

/// The table as one seat sees it.
#[derive(Clone, Debug)]
pub struct PositionFeatures {
    /// The seat.
    pub seat: Seat,
    /// The unclaimed flags.
    pub open: Flags,
    pub(super) global: GlobalFeatures,
    /// The seat's, and a rival's.
    pub(super) draw_odds: [DrawOdds; 2],
    pub(super) contests: [Contest; 9],
    pub(super) reserved: [Reserved; 9],
    /// The troops that the seat's Traitor could take.
    stealable: u64,
}

/// The seats on the near and the far side of a flag.
#[inline]
pub fn sides_of(flag: Flag, seat: Seat, players: u8) -> [Seat; 2] {
    let near = if Front::for_seat(seat, players).flags.contains(flag) {
        seat
    } else {
        seat.next(players)
    };
    [near, flag.rival(near, players)]
}

impl Contest {
    const NONE: Contest = Contest {
        sides: [SidePotential::NONE; 2],
        foreign: false,
        fog: false,
        mud: false,
        first: false,
        is_recent: [false; 2],
        provable: false,
        with_tactic: [None; 2],
        empty_sides: 0,
        neighbours: [Neighbours::UNCLAIMED; 2],
        overlap: Overlap::NONE,
    };
}

impl PositionFeatures {
    /// What `seat` knows of `position`.
    pub fn new(position: &Position, seat: Seat) -> PositionFeatures {
        let global = GlobalFeatures::new(position, seat);
        let draw_odds =
            |held: u8| DrawOdds::new(held, global.deck, count(global.hidden), position.players);
        let mut facts = PositionFeatures {
            seat,
            open: unclaimed(position),
            global,
            draw_odds: [draw_odds(0), draw_odds(global.rival_troops)],
            contests: [Contest::NONE; 9],
            reserved: Default::default(),
            stealable: 0,
        };
        facts.add_rival_sides(position);
        facts.assign_hand(position);
        facts.add_neighbours(position);
        facts.add_overlaps();
        facts
    }

    /// The features after the seat has laid a troop, which leaves the rivals' sides and the global features as they were.
    pub(super) fn after_troop(&self, position: &Position, flag: Flag) -> PositionFeatures {
        let mut facts = PositionFeatures {
            open: unclaimed(position),
            ..self.clone()
        };
        facts.contests[flag.index()].first = position.flag(flag).first == Some(self.seat);
        facts.assign_hand(position);
        if facts.open != self.open {
            facts.add_neighbours(position);
        }
        facts.add_overlaps();
        facts
    }

    fn add_rival_sides(&mut self, position: &Position) {
        let mut bare = None;
        for flag in self.open.iter() {
            let state = position.flag(flag);
            let seats = sides_of(flag, self.seat, position.players);
            let contest = &mut self.contests[flag.index()];
            contest.fog = state.fog;
            contest.mud = state.mud;
            contest.foreign = seats[0] != self.seat;
            contest.first = state.first == Some(seats[0]);
            contest.is_recent =
                position.recent_flags.0[seats[1]].map(|recent| recent == Some(flag));
            for (which, &seat) in seats
                .iter()
                .enumerate()
                .filter(|&(_, &seat)| seat != self.seat)
            {
                let side = &state.sides[seat];
                let hidden = self.global.hidden;
                let potential = || {
                    SidePotential::new(&SideCards {
                        side,
                        size: state.size(),
                        fog: state.fog,
                        held: 0,
                        hidden,
                    })
                    .0
                };
                let is_bare = side.count() == 0 && !state.fog && !state.mud;
                contest.sides[which] = if is_bare {
                    *bare.get_or_insert_with(potential)
                } else {
                    potential()
                };
                if (1..state.size()).contains(&side.count()) {
                    contest.with_tactic[which] =
                        best_with_tactic(state, side, self.global.feared_tactics, hidden, 0);
                }
                if !contest.foreign && self.global.tactics & bit(Tactic::Traitor) != 0 {
                    self.stealable |= side.cards().iter().copied().collect::<Cards>().troops;
                }
            }
        }
    }

    /// Looks at the seat's own sides, the fullest first. A card that completes one is not there for the next.
    fn assign_hand(&mut self, position: &Position) {
        let seat = self.seat;
        let hidden = self.global.hidden;
        let mut by_cards = [Flags::default(); 5];
        for flag in position.open_flags(seat).iter() {
            by_cards[usize::from(position.flag(flag).sides[seat].count())].0 |= 1 << flag.index();
        }
        let mut held = position.hands[seat].troops;
        let mut bare = None;
        for cards in (0..by_cards.len()).rev() {
            for flag in by_cards[cards].iter() {
                let state = position.flag(flag);
                let contest = &mut self.contests[flag.index()];
                let side = &state.sides[seat];
                let potential = || {
                    SidePotential::new(&SideCards {
                        side,
                        size: state.size(),
                        fog: state.fog,
                        held,
                        hidden,
                    })
                };
                let is_bare = cards == 0 && !state.fog && !state.mud;
                let (potential, reserved) = if is_bare {
                    *bare.get_or_insert_with(potential)
                } else {
                    potential()
                };
                contest.sides[0] = potential;
                self.reserved[flag.index()] = reserved;
                contest.empty_sides = if cards == 0 {
                    by_cards[0].count() as u8
                } else {
                    0
                };
                contest.provable = potential.need <= 1
                    && potential.sure >= contest.sides[1].top
                    && is_provable(position, flag, seat, potential.sure);
                if cards > 0 && potential.need > 0 && self.global.tactics != 0 {
                    contest.with_tactic[0] =
                        best_with_tactic(state, side, self.global.tactics, held, self.stealable);
                } else {
                    contest.with_tactic[0] = None;
                }
                if cards > 0 {
                    held &= !reserved.firm;
                }
            }
        }
    }

    /// What the sides that have cards want of the hand, and what the empty ones want of the rest.
    pub(super) fn all_reserved(&self) -> [Reserved; 2] {
        let mut all = [Reserved::default(); 2];
        for flag in self.open.iter() {
            let one = &self.reserved[flag.index()];
            let all = &mut all[usize::from(self.contests[flag.index()].empty_sides > 0)];
            all.firm |= one.firm;
            all.hopeful |= one.hopeful;
            all.fallback |= one.fallback;
        }
        all
    }
}

#[inline]
fn unclaimed(position: &Position) -> Flags {
    let [one, two, three] = position.won.0;
    Flags(0x1ff & !(one.0 | two.0 | three.0))
}

/// Who has claimed each flag.
pub fn owners(position: &Position) -> [Option<Seat>; 9] {
    std::array::from_fn(|flag| position.owner(Flag(flag as u8)))
}

/// Whether the side of `seat` could claim `flag` with the formation `own`.
fn is_provable(position: &Position, flag: Flag, seat: Seat, own: Option<Strength>) -> bool {
    let state = position.flag(flag);
    let rival = flag.rival(seat, position.players);
    let wins_tie = match state.is_complete(rival) {
        true => state.first == Some(seat),
        false => position.options.possible_tie == PossibleTie::Claim,
    };
    let best = state.best(rival, position.unseen);
    own.is_some() && (own > best || own == best && wins_tie)
}

/// The best that a side with a free place can become with `troops` and one of `tactics`. Traitor takes from `stealable`.
fn best_with_tactic(
    state: &FlagState,
    side: &Side,
    tactics: u16,
    troops: u64,
    stealable: u64,
) -> Option<Strength> {
    let best =
        |side: &Side, troops: u64| side.best(state.size(), state.fog, Cards { troops, tactics: 0 });
    let may_steal = tactics & bit(Tactic::Traitor) != 0 && side.count() + 1 == state.size();
    let mut strongest = if may_steal {
        best(side, stealable)
    } else {
        None
    };
    // A leader can do all that the other wild cards can.
    let lesser = tactics & (bit(Tactic::Cavalry) | bit(Tactic::Shield));
    let wilds = Cards {
        troops: 0,
        tactics: if tactics & LEADERS != 0 {
            bit(Tactic::Darius)
        } else {
            lesser
        },
    };
    for wild in wilds.iter() {
        let mut longer = *side;
        longer.push(wild);
        strongest = strongest.max(best(&longer, troops));
    }
    strongest
}
