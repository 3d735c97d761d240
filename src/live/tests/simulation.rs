//! Two to five devices play over a bad network, while they sleep, reload and get in each other's way.
//! `SEED` and `GAMES` set the first seed and the number of games.

use std::ops::Range;

use super::device::Device;
use super::invitation;
use super::network::Network;
use crate::referee::{Command, Motion, Referee, TableConfig};
use crate::rules::Rng;
use crate::table::testing::{rng, setups};
use crate::{Game, Level, Move, Seat};

const GAMES: u64 = 2000;
/// One game in so many is played out. In the others, somebody soon resigns or asks to stop.
const WHOLE_ONE_IN: u64 = 40;
const TICK_MILLIS: f64 = 2000.0;
const MAX_TICKS: usize = 50_000;

struct Simulation {
    seed: u64,
    rng: Rng,
    now: f64,
    devices: Vec<Device>,
    is_awake: Vec<bool>,
    network: Network,
    /// Whether people also undo, change players and take each other's seats.
    is_unruly: bool,
    /// After so many moves, people want to end the game.
    patience: usize,
    last_round: u32,
    /// The game as it was after each turn of a person, with its round.
    accepted: Vec<(u32, Vec<Move>)>,
}

impl Simulation {
    fn new(seed: u64) -> Simulation {
        let text = seed.to_string();
        let mut rng = rng(&text);
        let setup = setups().swap_remove(rng.below(5) as usize);
        let game = Game::new(setup.seed(&text)).unwrap();
        let mut config = TableConfig::among_people(game.players());
        config.is_apart = true;
        for computer in &mut config.computers[1..] {
            *computer = (rng.below(4) == 0).then_some(Level::Easy);
        }
        let referee = Referee::new(game, config).unwrap();
        let count = 2 + rng.below(4) as usize;
        let device = |key| Device::new(&invitation(&text), key, &referee);
        let is_whole = seed.is_multiple_of(WHOLE_ONE_IN);
        Simulation {
            seed,
            now: 1e12,
            devices: (0..count).map(device).collect(),
            is_awake: vec![true; count],
            network: Network::new(self::rng(&format!("network {seed}")), count),
            is_unruly: rng.below(2) == 0,
            patience: if is_whole {
                usize::MAX
            } else {
                4 + rng.below(16) as usize
            },
            last_round: u32::from(!is_whole && rng.below(5) == 0),
            accepted: Vec::new(),
            rng,
        }
    }

    fn run(&mut self) {
        for _ in 0..MAX_TICKS {
            if self.is_finished() {
                return;
            }
            self.tick();
        }
        panic!("seed {}: the devices never agreed", self.seed);
    }

    fn is_finished(&self) -> bool {
        let is_over = |device: &Device| {
            device.referee().game().turn().is_none() && device.member.room.round == self.last_round
        };
        let digest = |device: &Device| device.message(self.now).digest();
        self.devices.iter().all(is_over)
            && (self.devices.windows(2)).all(|pair| digest(&pair[0]) == digest(&pair[1]))
    }

    fn tick(&mut self) {
        self.now += TICK_MILLIS;
        for packet in self.network.arrivals(self.now) {
            if self.is_awake[packet.to] {
                let read = self.devices[packet.to].read(&packet.message, packet.is_fresh, self.now);
                assert_eq!(read, Ok(()), "seed {}", self.seed);
                self.write(packet.to);
            }
        }
        if self.one_in(200) {
            self.network.stored.clear();
        }
        for place in 0..self.devices.len() {
            let is_stirred = self.mishap(place) | self.act(place);
            let next = self.devices[place]
                .member
                .next_change(self.now - TICK_MILLIS);
            if is_stirred || next.is_some_and(|at| at <= self.now) {
                self.write(place);
            }
        }
    }

    fn write(&mut self, place: usize) {
        let Device { member, table, .. } = &mut self.devices[place];
        if let Some(message) = member.write(table, self.is_awake[place], self.now) {
            self.network.post(place, &message, self.now);
        }
    }

    /// Returns whether anything happened.
    fn mishap(&mut self, place: usize) -> bool {
        if self.is_awake[place] && self.one_in(40) {
            self.is_awake[place] = false;
        } else if !self.is_awake[place] && self.one_in(6) {
            self.is_awake[place] = true;
            self.network.subscribe(place, self.now);
        } else if self.one_in(80) {
            self.devices[place].reload();
            self.network.subscribe(place, self.now);
        } else {
            return false;
        }
        true
    }

    /// People also act while their device is off the network. Returns whether they did.
    fn act(&mut self, place: usize) -> bool {
        if self.one_in(2) {
            return false;
        }
        self.take_seat(place) || self.vote(place) || self.propose(place) || self.play(place)
    }

    fn take_seat(&mut self, place: usize) -> bool {
        let takes_over = self.is_unruly && self.one_in(100);
        let device = &self.devices[place];
        let seat = self.rng.pick(&device.referee().config().people());
        // Among orderly people each chair has one taker, and any further device only watches.
        let chair = device.referee().config().chair(seat);
        let may_sit = self.is_unruly || chair % self.devices.len() == place;
        let sits = takes_over || may_sit && device.member.is_free(seat, device.referee());
        if sits {
            self.devices[place].sit(seat, &format!("Guest {place}"), self.now);
        }
        sits
    }

    fn vote(&mut self, place: usize) -> bool {
        let declines = self.one_in(8);
        let device = &mut self.devices[place];
        let people = device.people();
        let Some(proposal) = device.referee().log().proposal.clone() else {
            return false;
        };
        if people.iter().all(|seat| proposal.agreed.contains(seat)) {
            return false;
        }
        device.execute(match declines {
            true => Command::Decline,
            false => Command::Agree(proposal.motion, people),
        });
        true
    }

    fn propose(&mut self, place: usize) -> bool {
        let device = &self.devices[place];
        let people = device.people();
        let game = device.referee().game();
        let config = device.referee().config();
        if people.is_empty() || device.referee().log().proposal.is_some() {
            return false;
        }
        // The first chair stays a person's.
        let seat = Seat(self.rng.below(game.players().into()) as u8);
        let computer = (config.is_person(seat) && config.chair(seat) > 0).then_some(Level::Easy);
        let agree = |motion| Command::Agree(motion, people.clone());
        let is_weary = game.move_count() > self.patience;
        let command = match self.rng.below(40) {
            0..10 if game.turn().is_none() && device.member.room.round < self.last_round => {
                agree(Motion::Rematch)
            }
            0..10 if is_weary => agree(Motion::Stop),
            10..20 if is_weary => Command::Resign(people[0]),
            20 | 21 if self.is_unruly => agree(Motion::Undo),
            22 if self.is_unruly => agree(Motion::SetPlayer { seat, computer }),
            23 => agree(Motion::OpenHands),
            24..28 if device.referee().has_open_turn() => Command::Undo(game.turn()),
            _ => return false,
        };
        self.devices[place].execute(command);
        true
    }

    fn play(&mut self, place: usize) -> bool {
        let is_slow = self.one_in(8);
        let device = &mut self.devices[place];
        let game = device.referee().game();
        let Some(mover) = game.turn() else {
            return false;
        };
        if !device.referee().config().is_person(mover) {
            // A slow device's search is cut short, and finds another move than the others do.
            let mut common = rng(&game.move_count().to_string());
            device.play(choose(
                game,
                if is_slow { &mut self.rng } else { &mut common },
            ));
        } else if device.people().contains(&mover) {
            device.play(choose(game, &mut self.rng));
            let game = device.referee().game();
            if game.turn() != Some(mover) {
                self.accepted.push((device.member.room.round, game.moves()));
            }
        } else {
            return false;
        }
        true
    }

    fn one_in(&mut self, count: u32) -> bool {
        self.rng.below(count) == 0
    }

    fn check(&self) {
        let seed = self.seed;
        let first = self.devices[0].referee();
        for device in &self.devices {
            assert_eq!(
                device.referee().game().save(),
                first.game().save(),
                "seed {seed}"
            );
            assert!(
                self.is_unruly || device.copies.is_empty(),
                "seed {seed}: a move gave way"
            );
        }
        for seat in first.config().people() {
            let holders = self.devices.iter().filter(|it| it.people().contains(&seat));
            assert!(
                holders.count() <= 1,
                "seed {seed}: two devices have seat {seat}"
            );
        }
        for (round, moves) in &self.accepted {
            let earlier = self.devices.iter().flat_map(|device| &device.earlier);
            let earlier = earlier.filter(|it| it.0 == *round).map(|it| &it.1);
            let last = (*round == self.last_round).then_some(first);
            let copies = self.devices.iter().flat_map(|device| &device.copies);
            // Two devices may each carry one undo, of moves that differ.
            let undone = self.devices.iter().flat_map(|device| &device.undone);
            let is_undone = |referee: &&Referee| !referee.game().moves().starts_with(moves);
            let mut kept = earlier
                .chain(last)
                .chain(copies)
                .chain(undone.filter(is_undone));
            let is_kept = kept.any(|referee| went_through(referee, moves));
            assert!(is_kept, "seed {seed}: move {} was lost", moves.len());
        }
    }
}

/// Moves that score are preferred, or Blox would never end.
fn choose(game: &Game, rng: &mut Rng) -> Move {
    let moves = game.legal_moves();
    let tries = (0..12).map(|_| rng.pick(&moves));
    let best = tries.max_by_key(|&mv| game.preview(mv).unwrap().points);
    best.unwrap()
}

/// Whether the game has these moves, or had them until the table agreed to take some back.
fn went_through(referee: &Referee, moves: &[Move]) -> bool {
    let notation = |moves: &[Move]| -> Vec<String> { moves.iter().map(Move::to_string).collect() };
    let wanted = notation(moves);
    let mut lines = notation(&referee.game().moves());
    for takeback in referee.log().takebacks.iter().rev() {
        if lines.starts_with(&wanted) {
            break;
        }
        lines.truncate(takeback.at);
        lines.extend_from_slice(&takeback.lines);
    }
    lines.starts_with(&wanted)
}

/// Half of the seeds, with half of the whole games, so that two tests share the work.
fn simulate(parity: u64) {
    let setting = |name, default| std::env::var(name).map_or(default, |it| it.parse().unwrap());
    let first = setting("SEED", 0);
    let seeds: Range<u64> = first..first + setting("GAMES", GAMES);
    for seed in seeds.filter(|seed| (seed + seed / WHOLE_ONE_IN) % 2 == parity) {
        println!("seed {seed}");
        let mut simulation = Simulation::new(seed);
        simulation.run();
        simulation.check();
    }
}

#[test]
fn devices_end_with_one_record_and_lose_no_move() {
    simulate(0);
}

#[test]
fn so_they_do_with_the_other_half_of_the_seeds() {
    simulate(1);
}
