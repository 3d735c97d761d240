//! Who sits where. It goes by chairs, which stay the same from game to game.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::message::MAX_DEVICE_BYTES;
use crate::referee::Referee;
use crate::{Game, Seat};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster(Vec<Claim>);

/// The last word on one chair.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Claim {
    /// How often the chair has changed hands.
    count: u32,
    /// When it last did, in milliseconds since 1970.
    at: u64,
    /// `None` while the chair is free.
    device: Option<String>,
    name: String,
}

impl Claim {
    /// A claim outranks the one that it replaced. Of two that crossed, the earlier wins.
    fn rank(&self) -> impl Ord {
        (self.count, Reverse(self.at), &self.device, &self.name)
    }
}

impl Roster {
    /// Every chair is free, under the name that the game has for it.
    pub fn new(referee: &Referee) -> Roster {
        let game = referee.game();
        let mut claims = vec![Claim::default(); game.players().into()];
        for (seat, name) in Seat::all(game.players()).zip(game.names()) {
            claims[referee.config().chair(seat)].name.clone_from(name);
        }
        Roster(claims)
    }

    pub fn fits(&self, players: u8) -> bool {
        let is_sound = |claim: &Claim| {
            Game::is_name(&claim.name) && claim.device.iter().all(|it| it.len() <= MAX_DEVICE_BYTES)
        };
        self.0.len() == usize::from(players) && self.0.iter().all(is_sound)
    }

    pub fn device(&self, chair: usize) -> Option<&str> {
        self.0[chair].device.as_deref()
    }

    pub fn name(&self, chair: usize) -> &str {
        &self.0[chair].name
    }

    /// Gives a chair to a device, or frees it. A name that is empty or too long leaves the chair's as it is.
    pub fn assign(&mut self, chair: usize, device: Option<String>, name: &str, now: f64) {
        let claim = &mut self.0[chair];
        claim.count = claim.count.saturating_add(1);
        claim.at = now as u64;
        claim.device = device;
        if !name.is_empty() && Game::is_name(name) {
            name.clone_into(&mut claim.name);
        }
    }

    pub fn merge(&mut self, other: &Roster) {
        for (own, other) in self.0.iter_mut().zip(&other.0) {
            if other.rank() > own.rank() {
                own.clone_from(other);
            }
        }
    }
}
