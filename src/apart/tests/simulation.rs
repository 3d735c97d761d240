//! Seeded games among two to five devices. `SEED` and `GAMES` choose others.

use std::collections::BTreeMap;
use std::rc::Rc;

use rayon::prelude::*;

use super::party::*;
use crate::apart::{Act, Message, Request};
use crate::client::Stage;
use crate::deal::testing::ToyCurve;
use crate::referee::{Command, Finding, Motion, Referee};
use crate::table::testing::{command, points, rng, setups};
use crate::{Game, Level, Seat, Setup};

/// Which games are played to their end, and which with the real curve. The others are soon resigned.
const WHOLE_EVERY: usize = 300;
const REAL_EVERY: usize = 200;

/// A random table: new or in mid-game, with computers, shared devices, and sometimes a host that is only the table.
fn random_party(seed: &str, is_real: bool) -> Party {
    let mut rng = rng(seed);
    let setup = setups().swap_remove(rng.below(5) as usize);
    let is_new = rng.below(4) > 0;
    let game = match is_new {
        true => Game::new(setup.seed(seed)).unwrap(),
        false => Some(points(setup, seed, 7))
            .map(|mut all| all.swap_remove(rng.below(all.len().min(4) as u32) as usize))
            .unwrap(),
    };
    let computers: Vec<Option<Level>> = (0..game.players())
        .map(|seat| (seat > 1 && rng.below(4) == 0).then_some(Level::One))
        .collect();
    let mut seats: Vec<Vec<u8>> = vec![Vec::new(); usize::from(rng.below(4) == 0)];
    for seat in (0..game.players()).filter(|&it| computers[usize::from(it)].is_none()) {
        match seat > 1 && rng.below(4) == 0 {
            true => seats
                .iter_mut()
                .find(|it| !it.is_empty())
                .unwrap()
                .push(seat),
            false => seats.push(vec![seat]),
        }
    }
    let curve = if is_real {
        real_curve()
    } else {
        Rc::new(ToyCurve)
    };
    Party::seated(
        &Referee::new(game, config(computers, is_new)).unwrap(),
        &seats,
        curve,
        seed,
    )
}

struct Simulation {
    party: Party,
    awake: Vec<usize>,
    /// Each device's latest message, as a relay keeps it.
    relay: BTreeMap<usize, Message>,
    /// Messages that may still come, late or again.
    late: Vec<Message>,
    has_lost_a_device: bool,
}

impl Simulation {
    fn step(&mut self) {
        let party = &mut self.party;
        let (device, other) = (party.rng.pick(&self.awake), party.rng.pick(&self.awake));
        let state = party.devices[device].state();
        let (has_request, seats) = (
            !state.requests.is_empty(),
            party.devices[device].room.own_seats(),
        );
        let count = state.referee.game().players();
        match party.rng.below(100) {
            0..30 => _ = party.play_move(device),
            30..65 => self
                .relay
                .values()
                .for_each(|message| party.deliver(message, device)),
            65..75 => _ = party.send_link(other, device),
            75..80 if !self.late.is_empty() => {
                let place = party.rng.below(self.late.len() as u32) as usize;
                party.deliver(&self.late[place], device);
            }
            80..83 => drop(self.relay.remove(&other)),
            83..86 => party.reload(device),
            86..88 if !seats.is_empty() => {
                let seat = Seat(party.rng.below(count.into()) as u8);
                let motion = party.rng.pick(&[
                    Motion::Undo,
                    Motion::Undo,
                    Motion::OpenHands,
                    Motion::SetPlayer {
                        seat,
                        computer: Some(Level::Easy),
                    },
                ]);
                command(&mut party.devices[device].table, Command::Carry(motion));
                party.sync(device);
            }
            88..96 if has_request => {
                let is_yes = party.rng.below(4) > 0;
                party.answer(device, is_yes);
            }
            96 if seats.len() == 1 && device != other && !self.has_lost_a_device => {
                return self.replace(device, seats[0], other);
            }
            _ => {}
        }
        if let Some(message) = party.post(device).filter(|_| party.rng.below(5) > 0) {
            self.late.push(message.clone());
            self.relay.insert(device, message);
        }
    }

    /// A phone is lost for good, and a new one asks for its seat.
    fn replace(&mut self, lost: usize, seat: Seat, inviter: usize) {
        let state = self.party.devices[lost].state();
        if state.members().len() < 2 || !state.is_running() {
            return;
        }
        self.party.devices[lost].room.wake();
        self.party.settle_among(&self.awake);
        let state = self.party.devices[lost].state();
        if self.party.devices[lost].room.own_seats() != [seat]
            || state.members().len() < 2
            || !state.is_running()
        {
            return;
        }
        self.has_lost_a_device = true;
        self.awake.retain(|&it| it != lost);
        let new = self.party.join(inviter);
        self.awake.push(new);
        self.party.ask(
            new,
            Request::Seat {
                seat: seat.0,
                name: "New".into(),
            },
        );
        self.agree_to_all();
    }

    fn calm(&mut self) {
        for &device in &self.awake {
            self.party.devices[device].room.wake();
        }
        // An onlooker learns that it is behind only from a message.
        for (&from, &to) in self
            .awake
            .iter()
            .flat_map(|from| self.awake.iter().map(move |to| (from, to)))
        {
            self.party.send_link(from, to);
        }
        self.party.settle_among(&self.awake);
    }

    fn agree_to_all(&mut self) {
        self.calm();
        for device in self.awake.clone() {
            let requests = self.party.devices[device].state().requests.iter();
            let is_for_seat =
                |it: &&crate::apart::Pending| matches!(it.request, Request::Seat { .. });
            let votes = requests
                .filter(is_for_seat)
                .map(|it| Act::Answer {
                    request: it.id,
                    is_yes: true,
                })
                .collect();
            self.party.act(device, votes);
        }
        self.calm();
    }

    fn finish(&mut self, is_whole: bool) {
        self.calm();
        while self.party.devices[self.awake[0]].state().is_running() {
            assert!(
                self.awake
                    .clone()
                    .into_iter()
                    .any(|device| self.party.play(device)),
                "nobody can move"
            );
            self.party.settle_among(&self.awake);
            let seated = self
                .awake
                .iter()
                .find_map(|&it| Some((it, *self.party.devices[it].room.own_seats().first()?)));
            if let Some((device, seat)) = seated.filter(|_| !is_whole) {
                self.party.act(device, vec![Act::Resign(seat.0)]);
                self.party.settle_among(&self.awake);
            }
        }
        self.calm();
    }
}

fn simulate(seed: &str, number: usize) -> Finding {
    let party = random_party(seed, number % REAL_EVERY == 1);
    let awake = (0..party.devices.len()).collect();
    let mut simulation = Simulation {
        party,
        awake,
        relay: BTreeMap::new(),
        late: Vec::new(),
        has_lost_a_device: false,
    };
    let is_whole = number.is_multiple_of(WHOLE_EVERY);
    for _ in 0..if is_whole { 400 } else { 25 } {
        simulation.step();
    }
    simulation.finish(is_whole);
    let devices: Vec<&Device> = simulation
        .awake
        .iter()
        .map(|&it| &simulation.party.devices[it])
        .collect();
    let (finding, record) = (devices[0].finding().0, devices[0].game().save());
    for device in &devices {
        assert_eq!(
            (device.finding().0, device.game().save()),
            (finding, record.clone())
        );
    }
    assert_eq!(
        Game::load(&record).unwrap().result(),
        devices[0].game().result()
    );
    assert_eq!(
        finding,
        if simulation.has_lost_a_device {
            Finding::Unchecked
        } else {
            Finding::Fair
        }
    );
    finding
}

#[test]
fn devices_end_with_one_fair_record_whatever_is_lost_late_or_doubled() {
    let games = std::env::var("GAMES").map_or(2000, |it| it.parse().unwrap());
    let seed = std::env::var("SEED").unwrap_or_default();
    let run = |number: usize| {
        let outcome = std::panic::catch_unwind(|| simulate(&format!("{seed}{number}"), number));
        outcome.unwrap_or_else(|_| panic!("in game {number}"))
    };
    let unchecked = (0..games)
        .into_par_iter()
        .map(run)
        .filter(|&it| it == Finding::Unchecked)
        .count();
    assert!(
        unchecked * 50 > games,
        "only {unchecked} games lost a device"
    );
}

#[test]
fn devices_that_are_open_only_for_their_own_turn_never_wait_but_for_scout() {
    setups()
        .into_par_iter()
        .zip([2, 3, 4, 2, 3])
        .for_each(|(setup, players)| {
            let mut party = Party::of(setup, players);
            let mut relay: BTreeMap<usize, Message> = BTreeMap::new();
            let mut waits = 0;
            let mut visit = |party: &mut Party, device: usize, plays: bool| {
                relay
                    .values()
                    .for_each(|message| party.deliver(message, device));
                let has_played = plays && party.play(device);
                relay.extend(party.post(device).map(|it| (device, it)));
                has_played
            };
            let mut mover = 0;
            while party.devices[mover].state().is_running() {
                assert!(
                    visit(&mut party, mover, true) || !party.devices[mover].state().is_running(),
                    "{:?}",
                    party.devices[mover].table.stage()
                );
                match party.devices[mover].game().turn() {
                    Some(seat) if seat.index() == mover => {
                        assert_eq!(party.devices[mover].table.stage(), Stage::Dealing);
                        waits += 1;
                        (1..usize::from(players)).for_each(|step| {
                            visit(&mut party, (mover + step) % usize::from(players), false);
                        });
                    }
                    next => mover = next.map_or(mover, Seat::index),
                }
            }
            party.settle();
            let record = party.devices[0].game().save();
            assert_eq!(
                waits,
                record.matches("\nscout\n").count().min(waits.max(1)),
                "{record}"
            );
            assert!(
                record.contains("game battle-line") || record.contains("\nshuffle ["),
                "Blox was never reshuffled"
            );
        });
}

#[test]
fn links_between_two_players_are_short() {
    [Setup::blox(2), Setup::battle_line(2)]
        .into_par_iter()
        .for_each(|setup| {
            let referee = Referee::new(named(setup, 2), config(vec![None; 2], true)).unwrap();
            let mut party = Party::lobby(&referee, &[0], real_curve(), "links");
            party.join(0);
            party.act(
                1,
                vec![Act::Sit {
                    seat: 1,
                    name: "小明".into(),
                }],
            );
            let mut lengths = Vec::new();
            for turn in 1.. {
                party.play(turn % 2);
                lengths.push(party.send_link(turn % 2, 1 - turn % 2));
                if party
                    .devices
                    .iter()
                    .all(|it| it.table.referee().sealing().unwrap().is_audited())
                {
                    break;
                }
                assert!(turn < 400);
            }
            let (dealing, playing) = lengths.split_at(4);
            println!("{dealing:?} {:?}", playing.iter().max());
            assert!(
                dealing.iter().all(|&it| it < 6000) && playing.iter().all(|&it| it < 1200),
                "{lengths:?}"
            );
        });
}
