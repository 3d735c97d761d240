//! The sealed deal: devices deal a game among themselves, and none learns another's hand or the order of a deck.
//!
//! It is mental poker (Shamir, Rivest and Adleman, 1979), audited at the end. `docs/sealed-deal.md` tells how it
//! goes. The moves that all can see give a [`plan`] of [`step`]s, each for one device to work out. What a device
//! has opened, with stand-ins for the rest, makes an ordinary [`Game`] for the rules. Nothing here knows of
//! sockets, storage or the page.

mod boxes;
mod dealing;
mod handover;
mod plan;
mod public_move;
mod stand_ins;
mod step;
#[cfg(test)]
pub mod testing;

pub use dealing::{Dealing, Transcript};
pub use public_move::{Played, PublicMove, stand_in_start};
pub use stand_ins::KnownHand;
pub use step::StepId;

use crate::engine::curve::Key;
use crate::game::cards::Pack;

/// A device, by its public key.
pub type Device = Key;

/// What all of a device's locks and shuffles in one game follow from. It is told at the end.
pub type Secret = Key;

/// A stretch of a game in which the same devices hold the same seats. Each begins with a deal.
#[derive(Clone, Debug)]
pub struct Epoch {
    /// The number of moves before it.
    pub at: usize,
    /// The device that holds each seat's cards.
    pub holders: Vec<Device>,
    /// The device that hands on cards which stay where they were. With `None` all are dealt afresh.
    pub dealer: Option<Device>,
    /// Stand-ins for the hidden cards, which give their number and which they are as a whole.
    pub packs: Vec<Pack>,
}

impl Epoch {
    /// Each holder once, in the order of play from `seat` on.
    fn devices_from(&self, seat: usize) -> Vec<Device> {
        let mut devices = Vec::new();
        for device in self
            .holders
            .iter()
            .cycle()
            .skip(seat)
            .take(self.holders.len())
        {
            if !devices.contains(device) {
                devices.push(*device);
            }
        }
        devices
    }

    pub fn devices(&self) -> Vec<Device> {
        self.devices_from(0)
    }

    /// The namer and the first shuffler of the piles that a dealer hands on.
    fn given_lockers(&self) -> [Device; 2] {
        let devices = self.devices();
        [devices[0], devices[1 % devices.len()]]
    }
}
