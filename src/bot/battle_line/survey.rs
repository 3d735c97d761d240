//! The table as one seat sees it: an outlook for both sides of every open flag.

use super::lanes::count;
use super::outlook::{Earmarks, Means, Outlook};
use super::supply::Supply;
use crate::rules::Seat;
use crate::rules::battle_line::{Flag, Flags, Front, Position, Tactic};

/// What bears on all flags alike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Climate {
    /// The troops whose place the seat does not know.
    pub hidden: u64,
    /// The troops in the deck.
    pub deck: u8,
    /// The troops in a rival's hand, on average.
    pub rival_troops: u8,
    /// The tactics in the rivals' hands.
    pub rival_tactics: u8,
    /// The seat's tactics, but for a leader that it can never play.
    pub tactics: u16,
    /// 0 if the seat may not play a tactic, 2 if it may and a rival may not, and otherwise 1.
    pub licence: u8,
}

/// One open flag. The near side is the seat's own; at a flag between its two rivals, the next seat's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contest {
    /// The near side and the far one.
    pub sides: [Outlook; 2],
    /// Whether the flag is outside the seat's front.
    pub foreign: bool,
    /// Whether only the sum counts.
    pub fog: bool,
    /// Whether formations have four cards.
    pub mud: bool,
    /// Whether the near side wins a tie.
    pub first: bool,
    /// Whether the near side needs only to claim it.
    pub proved: bool,
    /// If the near side is empty, the number of such sides: all of them count on the same cards.
    pub empty_sides: u8,
}

/// The table as one seat sees it.
#[derive(Clone, Debug)]
pub struct Survey {
    /// The seat.
    pub seat: Seat,
    /// The unclaimed flags.
    pub open: Flags,
    pub(super) climate: Climate,
    /// The seat's, and a rival's.
    pub(super) supplies: [Supply; 2],
    pub(super) contests: [Contest; 9],
    pub(super) earmarks: [Earmarks; 9],
}

/// The seats on the near and the far side of a flag.
#[inline]
pub fn sides_of(flag: Flag, seat: Seat, players: u8) -> [Seat; 2] {
    let near = if Front::of(seat, players).flags.contains(flag) { seat } else { seat.next(players) };
    [near, flag.rival(near, players)]
}

impl Climate {
    pub fn of(position: &Position, seat: Seat) -> Climate {
        const LEADERS: u16 = 1 << Tactic::Alexander as u16 | 1 << Tactic::Darius as u16;
        let (hand, played) = (position.hands[seat], position.tactics_played[seat].len());
        let (mut troops, mut rival_tactics, mut fewest_played) = (0, 0, usize::MAX);
        for rival in Seat::all(position.players).filter(|&other| other != seat) {
            troops += count(position.hands[rival].troops);
            rival_tactics += position.hands[rival].tactics.count_ones() as u8;
            fewest_played = fewest_played.min(position.tactics_played[rival].len());
        }
        let barred =
            if hand.tactics & LEADERS != 0 && position.has_played_leader(seat) { LEADERS } else { 0 };
        Climate {
            hidden: position.unseen.troops & !hand.troops,
            deck: position.troop_deck.len() as u8,
            rival_troops: troops >> (position.players - 2),
            rival_tactics,
            tactics: hand.tactics & !barred,
            licence: (fewest_played.cmp(&played) as i8 + 1) as u8,
        }
    }
}

impl Contest {
    const NONE: Contest = Contest {
        sides: [Outlook::NONE; 2],
        foreign: false,
        fog: false,
        mud: false,
        first: false,
        proved: false,
        empty_sides: 0,
    };
}

impl Survey {
    /// Surveys `position` for `seat`.
    pub fn of(position: &Position, seat: Seat) -> Survey {
        let climate = Climate::of(position, seat);
        let supply = |held: u8| Supply::new(held, climate.deck, count(climate.hidden), position.players);
        let mut survey = Survey {
            seat,
            open: unclaimed(position),
            climate,
            supplies: [supply(0), supply(climate.rival_troops)],
            contests: [Contest::NONE; 9],
            earmarks: Default::default(),
        };
        survey.look_at_rivals(position);
        survey.share_out_hand(position);
        survey
    }

    /// The survey after the seat has laid a troop, which leaves the rivals' sides and the climate as they were.
    pub(super) fn after_troop(&self, position: &Position, flag: Flag) -> Survey {
        let mut survey = Survey { open: unclaimed(position), ..self.clone() };
        survey.contests[flag.index()].first = position.flag(flag).first == Some(self.seat);
        survey.share_out_hand(position);
        survey
    }

    fn look_at_rivals(&mut self, position: &Position) {
        let mut bare = None;
        for flag in self.open.iter() {
            let (state, seats) = (position.flag(flag), sides_of(flag, self.seat, position.players));
            let contest = &mut self.contests[flag.index()];
            (contest.fog, contest.mud) = (state.fog, state.mud);
            (contest.foreign, contest.first) = (seats[0] != self.seat, state.first == Some(seats[0]));
            for (which, &seat) in seats.iter().enumerate().filter(|&(_, &seat)| seat != self.seat) {
                let (side, hidden) = (&state.sides[seat], self.climate.hidden);
                let look =
                    || Outlook::of(&Means { side, size: state.size(), fog: state.fog, held: 0, hidden }).0;
                let is_bare = side.count() == 0 && !state.fog && !state.mud;
                contest.sides[which] = if is_bare { *bare.get_or_insert_with(look) } else { look() };
            }
        }
    }

    /// Looks at the seat's own sides, the fullest first. A card that completes one is not there for the next.
    fn share_out_hand(&mut self, position: &Position) {
        let (seat, hidden) = (self.seat, self.climate.hidden);
        let mut by_cards = [Flags::default(); 5];
        for flag in position.open_flags(seat).iter() {
            by_cards[usize::from(position.flag(flag).sides[seat].count())].0 |= 1 << flag.index();
        }
        let (mut held, mut bare) = (position.hands[seat].troops, None);
        for cards in (0..by_cards.len()).rev() {
            for flag in by_cards[cards].iter() {
                let (state, contest) = (position.flag(flag), &mut self.contests[flag.index()]);
                let side = &state.sides[seat];
                let look = || Outlook::of(&Means { side, size: state.size(), fog: state.fog, held, hidden });
                let is_bare = cards == 0 && !state.fog && !state.mud;
                let (outlook, earmarks) = if is_bare { *bare.get_or_insert_with(look) } else { look() };
                (contest.sides[0], self.earmarks[flag.index()]) = (outlook, earmarks);
                contest.empty_sides = if cards == 0 { by_cards[0].count() as u8 } else { 0 };
                contest.proved = outlook.need == 0 && outlook.sure >= contest.sides[1].top && {
                    let rival = flag.rival(seat, position.players);
                    state.proves(seat, rival, position.unseen, position.options.possible_tie)
                };
                if cards > 0 {
                    held &= !earmarks.firm;
                }
            }
        }
    }

    /// What the sides that have cards want of the hand, and what the empty ones want of the rest.
    pub(super) fn all_earmarks(&self) -> [Earmarks; 2] {
        let mut all = [Earmarks::default(); 2];
        for flag in self.open.iter() {
            let one = &self.earmarks[flag.index()];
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
