//! What a room's entries come to. Every device that has the same entries gets the same state, and it holds no secret.
//! An act that its author may not make changes nothing.

use std::collections::BTreeMap;

use super::charter::{self, Charter, Origin};
use super::entry::{Act, Entry, EntryId, Line, Request, Saying};
use super::journal::Journal;
use super::requests::Pending;
use super::{MessageError, relays};
use crate::deal::{Device, Epoch, Played, PublicMove, Secret, StepId, Transcript};
use crate::engine::curve::hash;
use crate::referee::{Command, Motion, NoteKind, Progress, Referee};
use crate::{Game, Seat};

#[derive(Clone)]
pub struct State {
    /// Its hidden cards are stand-ins, unless the deal is open.
    pub referee: Referee,
    /// For each seat. A computer has none.
    pub holders: Vec<Option<Holder>>,
    pub requests: Vec<Pending>,
    /// The earliest first, each with the entry that brought it.
    pub news: Vec<(EntryId, Device, News)>,
    pub relays: Vec<String>,
    pub has_rematch: bool,
    pub(super) phase: Phase,
    pub(super) moves: Vec<Played>,
    /// Empty before the game begins, and if its deal is open.
    pub(super) epochs: Vec<Epoch>,
    pub(super) steps: Vec<(StepId, Device, Vec<u8>)>,
    pub(super) secrets: BTreeMap<Device, Secret>,
    /// The name that each device last sat down under.
    pub(super) names: BTreeMap<Device, String>,
    /// The device that told its secret while the game went on.
    pub(super) objector: Option<Device>,
    pub(super) line: Line,
    first_to_reveal: Option<Device>,
    resigned: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    /// Seats are being taken. The `dealer` is the host, if it has cards to hand on.
    Lobby {
        host: Device,
        dealer: Option<Device>,
    },
    Sealed,
    /// Every device has the deal, and so a seat has nothing to guard.
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Holder {
    pub device: Device,
    pub has_left: bool,
}

/// What the people at the other devices should be told.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Said(Seat, Saying),
    Carried(Request),
    Declined(Seat, Request),
    Withdrawn(Request),
    Left(Seat),
    /// Something came that the rules do not allow.
    Refused(Option<Seat>),
}

impl State {
    /// `draft` is an entry that follows all of the journal's. `Ok(None)` is an open game that no entry has brought yet.
    pub(super) fn new(
        charter: &Charter,
        journal: &Journal,
        draft: Option<&Entry>,
    ) -> Result<Option<State>, MessageError> {
        let mut entries = journal.in_order();
        entries.extend(draft.map(|entry| (entry.id(), entry)));
        let mut state = match charter {
            Charter::Sealed { start, origin } => State::sealed(start, origin)?,
            Charter::Open => match resumed(&entries) {
                Some(referee) => State::at(referee, Vec::new(), Phase::Open),
                None => return Ok(None),
            },
        };
        let overruled = overruled(&entries, journal);
        for (id, entry) in entries {
            for act in &entry.acts {
                match act {
                    Act::Moves { .. } if overruled.contains(&id) => {
                        state.note(NoteKind::MovedTwice, entry.author)
                    }
                    _ => state.apply(id, entry.author, act),
                }
                state.settle_requests(id, entry.author);
            }
        }
        state.finish();
        Ok(Some(state))
    }

    fn at(referee: Referee, moves: Vec<Played>, phase: Phase) -> State {
        State {
            holders: vec![None; referee.game().players().into()],
            line: open_line(&referee),
            referee,
            requests: Vec::new(),
            news: Vec::new(),
            relays: Vec::new(),
            has_rematch: false,
            phase,
            moves,
            epochs: Vec::new(),
            steps: Vec::new(),
            secrets: BTreeMap::new(),
            names: BTreeMap::new(),
            objector: None,
            first_to_reveal: None,
            resigned: None,
        }
    }

    fn sealed(start: &str, origin: &Origin) -> Result<State, MessageError> {
        let (referee, moves) = Charter::open(start, origin)?;
        Ok(match *origin {
            Origin::New { host } => State::at(referee, moves, Phase::Lobby { host, dealer: None }),
            Origin::Parted { host, .. } => State::at(
                referee,
                moves,
                Phase::Lobby {
                    host,
                    dealer: Some(host),
                },
            ),
            Origin::Rematch(ref devices) => {
                let mut state = State::at(referee, moves, Phase::Sealed);
                for (seat, device) in Seat::all(devices.len() as u8).zip(devices) {
                    device
                        .iter()
                        .for_each(|&device| state.seat(seat, device, ""));
                }
                state.deal(None);
                state
            }
        })
    }

    pub fn is_lobby(&self) -> bool {
        matches!(self.phase, Phase::Lobby { .. })
    }

    pub fn is_open(&self) -> bool {
        self.phase == Phase::Open
    }

    pub fn is_running(&self) -> bool {
        self.referee.game().turn().is_some()
    }

    /// Whether the players have agreed to go on round one device.
    pub fn is_gathered(&self) -> bool {
        !self.referee.config().is_apart
    }

    /// Whether every device of the last deal has told its secret.
    pub fn has_all_secrets(&self) -> bool {
        self.epochs
            .last()
            .iter()
            .flat_map(|it| &it.holders)
            .all(|it| self.secrets.contains_key(it))
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.referee.game().players())
    }

    /// The people who play on a device.
    pub fn seats_of(&self, device: Device) -> Vec<Seat> {
        self.seats()
            .filter(|seat| {
                self.holders[seat.index()]
                    == Some(Holder {
                        device,
                        has_left: false,
                    })
            })
            .collect()
    }

    /// The device that has a seat's cards. A computer's are with the person who moves before it, who is awake then.
    pub fn keeper(&self, seat: Seat) -> Option<Device> {
        let config = self.referee.config();
        let person = if config.is_person(seat) {
            seat
        } else {
            *config.people_from(seat).last()?
        };
        Some(self.holders[person.index()]?.device)
    }

    /// The devices that must have every entry.
    pub(super) fn members(&self) -> Vec<Device> {
        let seated = self
            .holders
            .iter()
            .flatten()
            .filter(|it| !it.has_left)
            .map(|it| it.device);
        let host = match self.phase {
            Phase::Lobby { host, .. } => Some(host),
            Phase::Sealed | Phase::Open => None,
        };
        let mut members: Vec<Device> = seated.chain(host).collect();
        members.sort_unstable();
        members.dedup();
        members
    }

    pub fn free_seats(&self) -> Vec<Seat> {
        self.referee
            .config()
            .people()
            .into_iter()
            .filter(|seat| self.holders[seat.index()].is_none())
            .collect()
    }

    /// In a lobby one device may not take every seat, since it would then be dealt every hand.
    pub fn may_sit(&self, seat: Seat, device: Device) -> bool {
        let people = self.referee.config().people();
        let would_have_all = people.len() > 1 && self.seats_of(device).len() + 1 == people.len();
        match self.phase {
            Phase::Lobby { .. } => self.free_seats().contains(&seat) && !would_have_all,
            Phase::Open => people.contains(&seat),
            Phase::Sealed => false,
        }
    }

    /// The act by which `device` begins the game, if it is the host and every seat is taken.
    pub(super) fn beginning(&self, device: Device) -> Option<Act> {
        let is_host = matches!(self.phase, Phase::Lobby { host, .. } if host == device);
        let names = self.referee.game().names();
        let seated = self
            .holders
            .iter()
            .zip(names)
            .map(|(holder, name)| holder.map(|it| (it.device, name.clone())));
        (is_host && self.free_seats().is_empty()).then(|| Act::Begin(seated.collect()))
    }

    pub(super) fn transcript(&self) -> Option<Transcript<'_>> {
        (!self.epochs.is_empty()).then(|| Transcript {
            game: self.referee.game(),
            moves: &self.moves,
            epochs: &self.epochs,
            sent: &self.steps,
            are_hands_open: self.referee.config().open_hands,
            is_ended: !self.is_running() || self.is_gathered(),
        })
    }

    fn apply(&mut self, id: EntryId, author: Device, act: &Act) {
        let own = self.seats_of(author);
        let is_own = |seat: u8| own.contains(&Seat(seat));
        match *act {
            Act::Sit { seat, ref name } if self.may_sit(Seat(seat), author) => {
                self.seat(Seat(seat), author, name)
            }
            Act::Stand(seat) if is_own(seat) && self.phase != Phase::Sealed => {
                self.holders[usize::from(seat)] = None
            }
            Act::Begin(ref seated) => self.begin(author, seated),
            Act::Leave => own.iter().for_each(|&seat| self.leave(id, author, seat)),
            Act::Moves { after, ref moves } if after == self.line => {
                if !moves.iter().all(|mv| self.play(author, mv)) {
                    self.refuse(id, author);
                }
            }
            Act::Resign(seat) if is_own(seat) => self.resigned = self.resigned.or(Some(Seat(seat))),
            Act::Ask(ref request) => self.ask(id, author, request),
            Act::Answer { request, is_yes } => self.answer(id, author, request, is_yes),
            Act::CloseHands if !own.is_empty() => self.execute(Command::CloseHands),
            Act::UseHint if !own.is_empty() => self.execute(Command::UseHint),
            Act::Peek(seat) if is_own(seat) => {
                self.execute(Command::Note(NoteKind::Peeked, Seat(seat)))
            }
            Act::Say(saying) if !own.is_empty() => {
                self.news.push((id, author, News::Said(own[0], saying)))
            }
            Act::Relays(ref more) if self.is_open() || self.members().contains(&author) => {
                relays::extend(&mut self.relays, more)
            }
            Act::Step(step, ref output) => self.steps.push((step, author, output.clone())),
            Act::Reveal(secret) => {
                self.secrets.entry(author).or_insert(secret);
                let is_dealt_in = self
                    .epochs
                    .last()
                    .is_some_and(|epoch| epoch.holders.contains(&author));
                self.first_to_reveal = self.first_to_reveal.or(is_dealt_in.then_some(author));
            }
            Act::Resume {
                request: Some((ref request, ref votes)),
                ..
            } if self.is_open() => self.resume_request(id, request, votes),
            // It crossed with something that it cannot follow.
            _ => {}
        }
    }

    /// A resignation takes effect after any move that it crossed with. Once a secret is out, the game cannot go on.
    fn finish(&mut self) {
        if let Some(seat) = self.resigned.filter(|_| !self.is_lobby()) {
            self.execute(Command::Resign(seat));
        }
        if self.first_to_reveal.is_some() && self.is_running() && !self.is_gathered() {
            self.objector = self.first_to_reveal;
            self.execute(Command::Carry(Motion::Stop));
        }
        self.settle_requests(EntryId::default(), Device::default());
    }

    /// A command that is out of order has crossed with another, and is passed over.
    pub(super) fn execute(&mut self, command: Command) {
        self.referee.execute(command).ok();
    }

    pub(super) fn seat(&mut self, seat: Seat, device: Device, name: &str) {
        self.holders[seat.index()] = Some(Holder {
            device,
            has_left: false,
        });
        if !name.trim().is_empty() && Game::is_name(name) {
            self.referee.rename(seat, name.trim());
        }
        self.names
            .insert(device, self.referee.game().names()[seat.index()].clone());
    }

    fn begin(&mut self, author: Device, seated: &[Option<(Device, String)>]) {
        let computers = self.referee.config().computers.iter().map(Option::is_some);
        if let Phase::Lobby { host, dealer } = self.phase
            && host == author
            && seated.iter().map(Option::is_none).eq(computers)
        {
            for (seat, holder) in self.seats().zip(seated) {
                holder
                    .iter()
                    .for_each(|(device, name)| self.seat(seat, *device, name));
            }
            self.phase = Phase::Sealed;
            self.deal(dealer);
        }
    }

    pub(super) fn deal(&mut self, dealer: Option<Device>) {
        let holders = self
            .seats()
            .map(|seat| self.keeper(seat).expect("every person has a device"))
            .collect();
        self.epochs.push(Epoch {
            at: self.moves.len(),
            holders,
            dealer,
            packs: self.referee.game().packs(),
        });
        self.line = hash(&(self.line, "deal"));
    }

    fn leave(&mut self, id: EntryId, device: Device, seat: Seat) {
        self.holders[seat.index()] = Some(Holder {
            device,
            has_left: true,
        })
        .filter(|_| !self.is_lobby());
        self.execute(Command::Note(NoteKind::Left, seat));
        self.news.push((id, device, News::Left(seat)));
    }

    fn play(&mut self, author: Device, mv: &PublicMove) -> bool {
        let Some(mover) = self.referee.game().turn().filter(|_| !self.is_gathered()) else {
            // It crossed with a stop.
            return true;
        };
        let is_legal = match (self.phase, mv) {
            (Phase::Sealed, _) if self.keeper(mover) == Some(author) => self
                .referee
                .play_blind(mv)
                .map(|it| self.moves.push(it))
                .is_ok(),
            (Phase::Open, PublicMove::Open(text)) => {
                let mv = self.referee.game().parse_move(text);
                mv.is_ok_and(|mv| self.referee.execute(Command::Play(mover, mv)).is_ok())
            }
            _ => false,
        };
        if is_legal {
            self.line = match self.phase {
                Phase::Open => open_line(&self.referee),
                _ => hash(&(self.line, mv)),
            };
        }
        is_legal
    }

    fn refuse(&mut self, id: EntryId, author: Device) {
        self.note(NoteKind::Refused, author);
        self.news.push((
            id,
            author,
            News::Refused(self.seats_of(author).first().copied()),
        ));
    }

    fn note(&mut self, kind: NoteKind, device: Device) {
        if let Some(&seat) = self.seats_of(device).first() {
            self.execute(Command::Note(kind, seat));
        }
    }
}

/// The furthest of the open games that devices have brought.
fn resumed(entries: &[(EntryId, &Entry)]) -> Option<Referee> {
    let saves = entries
        .iter()
        .flat_map(|it| &it.1.acts)
        .filter_map(|act| match act {
            Act::Resume { save, .. } => charter::open_save(save).ok(),
            _ => None,
        });
    saves.reduce(|mut furthest, other| {
        let is_further = other.game().move_count() > furthest.game().move_count();
        if furthest.merge(&other) == Progress::Diverged && is_further {
            other
        } else {
            furthest
        }
    })
}

/// The entries whose moves give way, since their author made others at the same point and those have been answered.
/// So nobody can see a card and then choose another move.
fn overruled(entries: &[(EntryId, &Entry)], journal: &Journal) -> Vec<EntryId> {
    type Made<'a> = Vec<(EntryId, &'a [PublicMove])>;
    let mut rivals: BTreeMap<(Device, Line), Made> = BTreeMap::new();
    for (id, entry) in entries {
        for act in &entry.acts {
            if let Act::Moves { after, moves } = act {
                rivals
                    .entry((entry.author, *after))
                    .or_default()
                    .push((*id, moves));
            }
        }
    }
    rivals.retain(|_, made| made.len() > 1);
    let answered = if rivals.is_empty() {
        Default::default()
    } else {
        journal.answered()
    };
    let losers = |made: Made| {
        let winner = made
            .iter()
            .find(|it| answered.contains(&it.0))
            .unwrap_or(&made[0])
            .1;
        made.iter()
            .filter(|it| it.1 != winner)
            .map(|it| it.0)
            .collect::<Vec<EntryId>>()
    };
    rivals.into_values().flat_map(losers).collect()
}

/// An open game's earlier moves may come by a link of the old kind, and must give the same line.
pub(super) fn open_line(referee: &Referee) -> Line {
    hash(&(referee.game().move_count(), referee.log().takebacks.len()))
}
