//! A relay, and a network that loses, delays, doubles and so reorders what goes to and from it.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::Letter;
use crate::rules::Rng;

const LOSS_PERCENT: u32 = 12;
const DOUBLE_PERCENT: u32 = 10;
const LATE_PERCENT: u32 = 10;

pub struct Packet {
    pub to: usize,
    pub letter: Rc<Letter>,
    pub is_fresh: bool,
    due: f64,
}

pub struct Network {
    rng: Rng,
    devices: usize,
    /// What the relay holds: each device's latest letter.
    pub stored: BTreeMap<usize, Rc<Letter>>,
    packets: Vec<Packet>,
}

impl Network {
    pub fn new(rng: Rng, devices: usize) -> Network {
        Network {
            rng,
            devices,
            stored: BTreeMap::new(),
            packets: Vec::new(),
        }
    }

    pub fn post(&mut self, from: usize, letter: &Letter, now: f64) {
        if self.happens(LOSS_PERCENT) {
            return;
        }
        let letter = Rc::new(Letter::from_text(&letter.to_text()).unwrap());
        self.stored.insert(from, letter.clone());
        for to in 0..self.devices {
            self.send(to, &letter, true, now);
        }
    }

    pub fn subscribe(&mut self, to: usize, now: f64) {
        for letter in self.stored.clone().values() {
            self.send(to, letter, false, now);
        }
    }

    pub fn arrivals(&mut self, now: f64) -> Vec<Packet> {
        self.packets.extract_if(.., |it| it.due <= now).collect()
    }

    fn send(&mut self, to: usize, letter: &Rc<Letter>, is_fresh: bool, now: f64) {
        if self.happens(LOSS_PERCENT) {
            return;
        }
        let copies = 1 + usize::from(self.happens(DOUBLE_PERCENT));
        for _ in 0..copies {
            let longest = if self.happens(LATE_PERCENT) {
                90_000
            } else {
                2000
            };
            self.packets.push(Packet {
                to,
                letter: letter.clone(),
                is_fresh,
                due: now + f64::from(self.rng.below(longest)),
            });
        }
    }

    fn happens(&mut self, percent: u32) -> bool {
        self.rng.below(100) < percent
    }
}
