//! A relay, and a network that loses, delays, doubles and so reorders what goes to and from it.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::Message;
use crate::rules::Rng;

const LOSS_PERCENT: u32 = 12;
const DOUBLE_PERCENT: u32 = 10;
const LATE_PERCENT: u32 = 10;

pub struct Packet {
    pub to: usize,
    pub message: Rc<Message>,
    pub is_fresh: bool,
    due: f64,
}

pub struct Network {
    rng: Rng,
    devices: usize,
    /// What the relay holds: each device's latest message.
    pub stored: BTreeMap<usize, Rc<Message>>,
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

    pub fn post(&mut self, from: usize, message: &Message, now: f64) {
        if self.happens(LOSS_PERCENT) {
            return;
        }
        let message = Rc::new(Message::from_text(&message.to_text()).unwrap());
        self.stored.insert(from, message.clone());
        for to in 0..self.devices {
            self.send(to, &message, true, now);
        }
    }

    pub fn subscribe(&mut self, to: usize, now: f64) {
        for message in self.stored.clone().values() {
            self.send(to, message, false, now);
        }
    }

    pub fn arrivals(&mut self, now: f64) -> Vec<Packet> {
        self.packets.extract_if(.., |it| it.due <= now).collect()
    }

    fn send(&mut self, to: usize, message: &Rc<Message>, is_fresh: bool, now: f64) {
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
                message: message.clone(),
                is_fresh,
                due: now + f64::from(self.rng.below(longest)),
            });
        }
    }

    fn happens(&mut self, percent: u32) -> bool {
        self.rng.below(100) < percent
    }
}
