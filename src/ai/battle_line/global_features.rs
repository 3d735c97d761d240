//! The decks, the hands' backs and the tactics: what is the same at every flag.

use std::cmp::Ordering;

use super::lanes::count;
use crate::rules::Seat;
use crate::rules::battle_line::{Cards, Position, Tactic};

/// The bit of a tactic in a set of them.
pub const fn bit(tactic: Tactic) -> u16 {
    1 << tactic as u16
}

pub const LEADERS: u16 = bit(Tactic::Alexander) | bit(Tactic::Darius);

/// What bears on all flags alike, as one seat sees it.
#[derive(Clone, Copy, Debug)]
pub struct GlobalFeatures {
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
    /// The tactics whose place the seat does not know.
    pub hidden_tactics: u16,
    /// Those of them that some rival could play.
    pub feared_tactics: u16,
    /// 0 if the seat may not play a tactic, 2 if it may and a rival may not, and otherwise 1.
    pub tactic_right: u8,
}

impl GlobalFeatures {
    pub fn new(position: &Position, seat: Seat) -> GlobalFeatures {
        let hand = position.hands[seat];
        let mut troops = 0;
        let mut rival_tactics = 0;
        let mut fewest_played = usize::MAX;
        let mut hidden_tactics = Cards::TACTICS.tactics & !hand.tactics;
        let mut barred = 0;
        let mut barred_to_rivals = LEADERS;
        for other in Seat::all(position.players) {
            let played = &position.tactics_played[other];
            let set = played
                .iter()
                .fold(0, |set, &card| set | Cards::from(card).tactics);
            let leaders_barred = if set & LEADERS == 0 { 0 } else { LEADERS };
            hidden_tactics &= !set;
            if other == seat {
                barred = leaders_barred;
            } else {
                troops += count(position.hands[other].troops);
                rival_tactics += position.hands[other].tactics.count_ones() as u8;
                fewest_played = fewest_played.min(played.len());
                barred_to_rivals &= leaders_barred;
            }
        }
        GlobalFeatures {
            hidden: position.unseen.troops & !hand.troops,
            deck: position.troop_deck.len() as u8,
            rival_troops: troops / (position.players - 1),
            rival_tactics,
            tactics: hand.tactics & !barred,
            hidden_tactics,
            feared_tactics: if rival_tactics == 0 {
                0
            } else {
                hidden_tactics & !barred_to_rivals
            },
            tactic_right: match position.tactics_played[seat].len().cmp(&fewest_played) {
                Ordering::Greater => 0,
                Ordering::Equal => 1,
                Ordering::Less => 2,
            },
        }
    }

    /// How many of these tactics the rivals can be expected to hold and be able to use.
    pub fn fear_of(&self, tactics: u16) -> f32 {
        let feared = (self.feared_tactics & tactics).count_ones() * u32::from(self.rival_tactics);
        feared as f32 / self.hidden_tactics.count_ones().max(1) as f32
    }
}
