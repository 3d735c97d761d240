//! Tabs, and a relay between them that works whenever it is asked to.

use std::collections::BTreeMap;

use super::*;
use crate::apart::{RelayState, RoomId};

pub const RELAY: &str = "ws://127.0.0.1:1";

#[derive(Default)]
pub struct Network {
    pub tabs: Vec<Tab>,
    /// The tabs that get and send nothing.
    pub asleep: Vec<usize>,
    /// Each tab's latest message in each room.
    pub stored: BTreeMap<(RoomId, usize), Vec<u8>>,
    listening: BTreeMap<usize, Vec<RoomId>>,
}

pub fn apart_effects(tab: &mut Tab) -> Vec<ApartEffect> {
    let apart = |effect| match effect {
        Effect::Apart(effect) => Some(effect),
        _ => None,
    };
    tab.effects.drain(..).filter_map(apart).collect()
}

/// A tab's seed follows from its storage, so each device's must differ.
pub fn device(name: &str) -> Tab {
    let mut disk = Disk::default();
    disk.set("relays", RELAY).unwrap();
    disk.set(&format!("device {name}"), "").unwrap();
    Tab::open(&disk)
}

pub fn set_relay(tab: &mut Tab, state: RelayState) {
    tab.send(Msg::Apart(ApartMsg::Relay(RELAY.to_owned(), state)));
}

pub fn invitation(tab: &Tab) -> String {
    tab.model.view().apart.room.unwrap().link.to_owned()
}

impl Network {
    pub fn of(tabs: Vec<Tab>) -> Network {
        Network {
            tabs,
            ..Network::default()
        }
    }

    /// Ann and Mei at Battle Line, with Ann to move.
    pub fn pair() -> Network {
        let mut network = Network::of(vec![device("Ann"), device("Mei")]);
        network.start("battle-line-friends where-1");
        network
    }

    /// Ann sets a game up, and Mei joins it.
    pub fn start(&mut self, choices: &str) {
        self.tabs[0].click(choices);
        self.tabs[0].fill("name-0", "Ann");
        self.click(0, "start");
        let link = invitation(&self.tabs[0]);
        self.tabs[1].open_link(&link);
        self.click(1, "join");
        self.tabs[1].fill("own-name", "Mei");
        self.click(1, "sit-1");
    }

    pub fn join(&mut self, link: &str) -> usize {
        self.tabs.push(device(&self.tabs.len().to_string()));
        let place = self.tabs.len() - 1;
        self.tabs[place].open_link(link);
        self.click(place, "join");
        place
    }

    pub fn reopen(&mut self, place: usize) {
        self.asleep.retain(|&it| it != place);
        self.tabs[place].effects.clear();
        self.listening.remove(&place);
        self.tabs[place].reload();
        self.pass_messages();
    }

    pub fn pass_messages(&mut self) {
        let mut is_quiet = false;
        while !std::mem::replace(&mut is_quiet, true) {
            for place in (0..self.tabs.len())
                .filter(|it| !self.asleep.contains(it))
                .collect::<Vec<usize>>()
            {
                for effect in apart_effects(&mut self.tabs[place]) {
                    is_quiet = false;
                    self.run(place, effect);
                }
            }
        }
    }

    fn deliver(&mut self, place: usize, room: RoomId, bytes: &[u8]) {
        if !self.asleep.contains(&place)
            && self
                .listening
                .get(&place)
                .is_some_and(|it| it.contains(&room))
        {
            self.tabs[place].send(Msg::Apart(ApartMsg::Message(room, bytes.to_vec())));
        }
    }

    fn run(&mut self, place: usize, effect: ApartEffect) {
        match effect {
            ApartEffect::Subscribe(rooms) => {
                self.listening
                    .insert(place, rooms.iter().map(|it| it.room).collect());
                for ((room, _), bytes) in self.stored.clone() {
                    self.deliver(place, room, &bytes);
                }
                set_relay(&mut self.tabs[place], RelayState::Online);
            }
            ApartEffect::Post { room, bytes, .. } => {
                (0..self.tabs.len()).for_each(|to| self.deliver(to, room, &bytes));
                self.stored.insert((room, place), bytes);
            }
            _ => {}
        }
    }

    pub fn is_listening(&self, place: usize) -> bool {
        self.listening.get(&place).is_some_and(|it| !it.is_empty())
    }

    #[track_caller]
    pub fn click(&mut self, place: usize, ids: &str) {
        for id in ids.split(' ') {
            self.tabs[place].click(id);
            self.pass_messages();
        }
    }

    #[track_caller]
    pub fn play_turn(&mut self, place: usize) {
        self.tabs[place].play_turn(1);
        self.pass_messages();
    }

    #[track_caller]
    pub fn expect_moves(&self, count: usize) {
        for tab in &self.tabs {
            assert_eq!(tab.game().move_count(), count);
        }
    }
}

/// How many cards of its hand a tab shows face up.
pub fn cards_shown(tab: &Tab) -> usize {
    tab.scene()
        .unwrap()
        .targets
        .iter()
        .filter(|it| it.reorders().is_some())
        .count()
}
