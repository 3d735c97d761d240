//! Devices in one room, driven as the page drives them.

use std::rc::Rc;

use crate::apart::{Act, Link, Message, Request, Room, State, Tools};
use crate::client::{Intent, Stage};
use crate::deal::testing::ToyCurve;
use crate::engine::curve::{Curve, Key, Memoised, Ristretto, hash};
use crate::referee::{Command, Finding, Referee, TableConfig};
use crate::rules::Rng;
use crate::table::testing::{command, rng};
use crate::table::{Save, Table};
use crate::{Game, Level, Move, Seat, Setup};

pub const RELAY: &str = "ws://127.0.0.1:1";

pub struct Device {
    pub room: Room,
    pub table: Table,
}

pub struct Party {
    pub devices: Vec<Device>,
    pub rng: Rng,
    pub curve: Rc<dyn Curve>,
}

pub fn real_curve() -> Rc<dyn Curve> {
    Rc::new(Memoised::new(Ristretto))
}

pub fn named(setup: Setup, players: u8) -> Game {
    Game::new(
        setup
            .names(["Ann", "Bo", "Cy", "Di"].into_iter().take(players.into()))
            .seed("party"),
    )
    .unwrap()
}

impl Device {
    pub fn state(&self) -> &State {
        self.room.state().unwrap()
    }

    pub fn game(&self) -> &Game {
        self.table.referee().game()
    }

    pub fn finding(&self) -> (Finding, Vec<String>) {
        let check = self
            .table
            .referee()
            .sealing()
            .unwrap()
            .check
            .clone()
            .unwrap();
        (check.finding, check.names)
    }

    /// The cards of a seat that its snapshot shows here.
    pub fn hand(&self, seat: u8) -> Vec<String> {
        match self.table.referee().snapshot(Some(Seat(seat))).view.table {
            crate::TableView::Blox(view) => {
                view.hand.unwrap().iter().map(|it| it.to_string()).collect()
            }
            crate::TableView::BattleLine(view) => {
                view.hand.unwrap().iter().map(ToString::to_string).collect()
            }
        }
    }
}

impl Party {
    /// A new game with a device for each seat, in which all have been dealt their cards.
    pub fn of(setup: Setup, players: u8) -> Party {
        let config = TableConfig {
            is_apart: true,
            ..TableConfig::among_people(players)
        };
        let seats: Vec<Vec<u8>> = (0..players).map(|seat| vec![seat]).collect();
        Party::seated(
            &Referee::new(named(setup, players), config).unwrap(),
            &seats,
            Rc::new(ToyCurve),
            "party",
        )
    }

    /// The first device is the host.
    pub fn lobby(referee: &Referee, seats: &[u8], curve: Rc<dyn Curve>, seed: &str) -> Party {
        let mut party = Party {
            devices: Vec::new(),
            rng: rng(seed),
            curve: curve.clone(),
        };
        let seats: Vec<Seat> = seats.iter().map(|&it| Seat(it)).collect();
        let room = Room::host(
            referee,
            &seats,
            vec![RELAY.to_owned()],
            Tools {
                curve: &*curve,
                entropy: party.key(),
            },
        );
        party.devices.push(Device {
            room,
            table: Table::shared(referee.clone()),
        });
        party.sync(0);
        party
    }

    pub fn seated(referee: &Referee, seats: &[Vec<u8>], curve: Rc<dyn Curve>, seed: &str) -> Party {
        let mut party = Party::lobby(referee, &seats[0], curve, seed);
        for own in &seats[1..] {
            let device = party.join(0);
            party.act(
                device,
                own.iter()
                    .map(|&seat| Act::Sit {
                        seat,
                        name: String::new(),
                    })
                    .collect(),
            );
        }
        party.settle();
        party
    }

    pub fn key(&mut self) -> Key {
        hash(&[(); 4].map(|()| self.rng.next_u32()))
    }

    pub fn with<T>(&mut self, device: usize, work: impl FnOnce(&mut Room, Tools) -> T) -> T {
        let (curve, entropy) = (self.curve.clone(), self.key());
        let result = work(
            &mut self.devices[device].room,
            Tools {
                curve: &*curve,
                entropy,
            },
        );
        self.sync(device);
        result
    }

    pub fn sync(&mut self, device: usize) {
        let (curve, entropy) = (self.curve.clone(), self.key());
        let Device { room, table } = &mut self.devices[device];
        // Once gathered, a game goes on without its room.
        if !room.local.is_closed {
            room.sync(
                table,
                Tools {
                    curve: &*curve,
                    entropy,
                },
            );
            room.local.is_closed = !table.referee().config().is_apart;
        }
    }

    pub fn act(&mut self, device: usize, acts: Vec<Act>) {
        self.with(device, |room, tools| room.act(acts, tools));
    }

    pub fn ask(&mut self, device: usize, request: Request) {
        self.act(device, vec![Act::Ask(request)]);
    }

    pub fn answer(&mut self, device: usize, is_yes: bool) {
        let request = self.devices[device].state().requests[0].id;
        self.act(device, vec![Act::Answer { request, is_yes }]);
    }

    /// A new device opens an invitation from another.
    pub fn join(&mut self, inviter: usize) -> usize {
        let link = self.devices[inviter].room.invitation_link(Vec::new());
        let (curve, key) = (self.curve.clone(), self.key());
        let tools = Tools {
            curve: &*curve,
            entropy: self.key(),
        };
        let mut room = Room::join(link.room, false, key, tools);
        room.local.relays = vec![RELAY.to_owned()];
        room.read(&link.messages[0].1, tools).unwrap();
        let table = Table::shared(room.referee().unwrap().clone());
        self.devices.push(Device { room, table });
        self.sync(self.devices.len() - 1);
        self.devices.len() - 1
    }

    pub fn reload(&mut self, device: usize) {
        self.devices[device].table = Save::new(&self.devices[device].table, "", 0.0)
            .open()
            .unwrap();
        self.with(device, |room, tools| {
            *room = Room::from_bytes(&room.to_bytes(), false, tools).unwrap();
            room.wake();
        });
    }

    pub fn post(&mut self, device: usize) -> Option<Message> {
        let packed = self.devices[device]
            .room
            .take_post(&[RELAY.to_owned()])?
            .message
            .pack();
        Some(Message::read(&Message::inflate(&packed).unwrap()).unwrap())
    }

    pub fn deliver(&mut self, message: &Message, device: usize) {
        self.with(device, |room, tools| room.read(message, tools).unwrap());
    }

    /// Carries a link by hand, and returns how many characters it has.
    pub fn send_link(&mut self, from: usize, to: usize) -> usize {
        let bytes = self.devices[from].room.link(None).to_bytes();
        self.deliver(&Link::from_bytes(&bytes).unwrap().messages[0].1, to);
        let address = "https://owner-name.github.io/blox-battle-line/?openExternalBrowser=1#apart=";
        address.len()
            + miniz_oxide::deflate::compress_to_vec(&bytes, 9)
                .len()
                .div_ceil(3)
                * 4
    }

    /// Every device is awake, and no message is lost, until all is said.
    pub fn settle(&mut self) {
        let all: Vec<usize> = (0..self.devices.len()).collect();
        self.settle_among(&all);
    }

    pub fn settle_among(&mut self, awake: &[usize]) {
        for _ in 0..100 {
            let messages: Vec<(usize, Message)> = awake
                .iter()
                .filter_map(|&it| Some((it, self.post(it)?)))
                .collect();
            if messages.is_empty() {
                return;
            }
            for (from, message) in messages {
                self.devices[from].room.note_at_relay(&message);
                awake
                    .iter()
                    .filter(|&&to| to != from)
                    .for_each(|&to| self.deliver(&message, to));
            }
        }
        panic!("the devices never fall quiet");
    }

    /// Makes one move that its table offers, for a person or a computer. Moves that score are preferred.
    pub fn play_move(&mut self, device: usize) -> Option<Move> {
        let table = &mut self.devices[device].table;
        if matches!(table.stage(), Stage::Done(_) | Stage::Covered(_)) {
            table.act(Intent::Cover);
            table.act(Intent::Lift);
        }
        let (Stage::Turn(seat) | Stage::Thinking(seat)) = table.stage() else {
            return None;
        };
        let legal = table.referee().snapshot(Some(seat)).legal;
        let tries = (0..6).map(|_| &legal[self.rng.below(legal.len() as u32) as usize]);
        let mv = tries
            .max_by_key(|it| (it.mv.to_string() == "scout", it.points))
            .unwrap()
            .mv;
        command(table, Command::Play(seat, mv));
        self.sync(device);
        Some(mv)
    }

    /// Plays for as long as a device can. Returns whether it could at all.
    pub fn play(&mut self, device: usize) -> bool {
        std::iter::from_fn(|| self.play_move(device)).count() > 0
    }

    /// Plays so many turns, or to the end, with every device awake.
    pub fn play_turns(&mut self, turns: usize) {
        for _ in 0..turns {
            if !(0..self.devices.len()).any(|device| self.play(device)) {
                return assert!(!self.devices[0].state().is_running(), "nobody can move");
            }
            self.settle();
        }
    }
}

pub fn config(computers: Vec<Option<Level>>, is_apart: bool) -> TableConfig {
    TableConfig {
        is_apart,
        ..TableConfig::new(computers)
    }
}
