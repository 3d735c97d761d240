//! Requests, and their votes. One stands until it is answered or withdrawn, or the game has left it behind.

use super::entry::{EntryId, Request};
use super::state::{News, Phase, State, open_line};
use crate::deal::Device;
use crate::engine::curve::hash;
use crate::referee::{Command, Motion, NoteKind};
use crate::{Game, Level, Seat};

/// So that nobody can bury a table in questions.
const MAX_REQUESTS_OF_A_DEVICE: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Pending {
    pub id: EntryId,
    pub request: Request,
    /// The asker's device. A request that came from before deals were sealed has only its votes.
    pub asker: Option<Device>,
    /// The asker's seats first.
    pub agreed: Vec<Seat>,
}

impl Request {
    /// The seat that would change hands.
    pub fn subject(&self) -> Option<Seat> {
        match self {
            Request::Computer { seat, .. } | Request::Seat { seat, .. } => Some(Seat(*seat)),
            _ => None,
        }
    }

    /// What the referee is to do, if the request is one of its motions.
    pub fn motion(&self) -> Option<Motion> {
        match *self {
            Request::OpenHands => Some(Motion::OpenHands),
            Request::Stop => Some(Motion::Stop),
            Request::Gather => Some(Motion::Gather),
            Request::Computer { seat, level } => {
                let level = Level::ALL.into_iter().find(|it| it.number() == level)?;
                Some(Motion::SetPlayer {
                    seat: Seat(seat),
                    computer: Some(level),
                })
            }
            Request::Undo(_) | Request::Rematch | Request::Seat { .. } => None,
        }
    }
}

impl State {
    /// The people whose yes is missing. A seat's own player has no say in its going to another, since they may be
    /// the one who is gone, unless there is nobody else.
    pub fn missing_votes(&self, pending: &Pending) -> Vec<Seat> {
        let mut voters = self.referee.config().people();
        voters.retain(|seat| self.holders[seat.index()].is_none_or(|it| !it.has_left));
        if voters.len() > 1 {
            voters.retain(|&seat| Some(seat) != pending.request.subject());
        }
        voters.retain(|seat| !pending.agreed.contains(seat));
        voters
    }

    pub fn is_in_order(&self, request: &Request) -> bool {
        let config = self.referee.config();
        let has_leaver = self.holders.iter().flatten().any(|it| it.has_left);
        match *request {
            _ if self.is_lobby() || self.is_gathered() => false,
            // It may cross with the resignation that it follows.
            Request::Rematch => !self.has_rematch && !has_leaver,
            _ if !self.is_running() => false,
            Request::Undo(kept) => (self.epochs.last().map_or(0, |it| it.at)
                ..self.referee.game().move_count())
                .contains(&(kept as usize)),
            Request::Seat { seat, ref name } => seat < config.players() && Game::is_name(name),
            Request::Computer { seat, .. } if config.people() == [Seat(seat)] => false,
            // Both need every device's keys.
            Request::Gather | Request::OpenHands if has_leaver && !self.is_open() => false,
            _ => request
                .motion()
                .is_some_and(|motion| self.referee.is_in_order(motion)),
        }
    }

    /// Asking for what another has asked for is a yes.
    pub(super) fn ask(&mut self, id: EntryId, asker: Device, request: &Request) {
        let agreed = self.seats_of(asker);
        let is_for_seat = matches!(request, Request::Seat { .. });
        let open = self
            .requests
            .iter()
            .filter(|it| it.asker == Some(asker))
            .count();
        match self
            .requests
            .iter()
            .find(|it| it.request == *request && (!is_for_seat || it.asker == Some(asker)))
        {
            Some(standing) => self.answer(id, asker, standing.id, true),
            None if open < MAX_REQUESTS_OF_A_DEVICE && (is_for_seat || !agreed.is_empty()) => {
                self.requests.push(Pending {
                    id,
                    request: request.clone(),
                    asker: Some(asker),
                    agreed,
                });
            }
            None => {}
        }
    }

    pub(super) fn resume_request(&mut self, id: EntryId, request: &Request, votes: &[u8]) {
        let agreed = self
            .seats()
            .filter(|seat| votes.contains(&seat.0))
            .collect();
        let is_known = self.requests.iter().any(|it| it.request == *request)
            || self.news.iter().any(|it| it.2.is_about(request));
        if !is_known {
            self.requests.push(Pending {
                id,
                request: request.clone(),
                asker: None,
                agreed,
            });
        }
    }

    pub(super) fn answer(&mut self, id: EntryId, author: Device, request: EntryId, is_yes: bool) {
        let own = self.seats_of(author);
        let Some(place) = self.requests.iter().position(|it| it.id == request) else {
            return;
        };
        let pending = &mut self.requests[place];
        let is_asker = pending.asker.map_or(
            pending.agreed.first().is_some_and(|it| own.contains(it)),
            |it| it == author,
        );
        let news = match own.first() {
            _ if is_yes => return pending.agreed.extend(own),
            _ if is_asker => News::Withdrawn(pending.request.clone()),
            Some(&seat) => News::Declined(seat, pending.request.clone()),
            None => return,
        };
        self.requests.remove(place);
        self.news.push((id, author, news));
    }

    /// Carries each request that has every vote, and drops those that no longer make sense.
    pub(super) fn settle_requests(&mut self, id: EntryId, author: Device) {
        loop {
            let standing = std::mem::take(&mut self.requests);
            self.requests = standing
                .into_iter()
                .filter(|it| self.is_in_order(&it.request))
                .collect();
            let is_due = |it: &Pending| {
                self.missing_votes(it).is_empty()
                    && !(it.request == Request::Rematch && self.is_running())
            };
            let Some(place) = self.requests.iter().position(is_due) else {
                return;
            };
            let pending = self.requests.remove(place);
            self.carry(&pending);
            self.news.push((id, author, News::Carried(pending.request)));
        }
    }

    fn carry(&mut self, Pending { request, asker, .. }: &Pending) {
        match (request, *asker) {
            (&Request::Undo(kept), _) => {
                self.execute(Command::TakeBack(kept as usize));
                self.moves.truncate(kept as usize);
                self.requests
                    .retain(|it| !matches!(it.request, Request::Undo(_)));
                let point = (
                    self.referee.game().move_count(),
                    self.referee.log().takebacks.len(),
                );
                self.line = if self.is_open() {
                    open_line(&self.referee)
                } else {
                    hash(&(self.line, point))
                };
            }
            (Request::Rematch, _) => self.has_rematch = true,
            (&Request::Seat { seat, ref name }, Some(asker)) => {
                self.execute(Command::Carry(Motion::SetPlayer {
                    seat: Seat(seat),
                    computer: None,
                }));
                self.execute(Command::Note(NoteKind::TookOver, Seat(seat)));
                self.seat(Seat(seat), asker, name);
            }
            _ => request
                .motion()
                .into_iter()
                .for_each(|motion| self.execute(Command::Carry(motion))),
        }
        if let Some(seat) = request.subject() {
            self.requests
                .retain(|it| it.request.subject() != Some(seat));
            self.follow_seats(seat);
        }
    }

    /// Deals again if any cards have changed hands. A device keeps its own only if no other is left of the last deal:
    /// two cannot make a deck of what neither holds without telling each other.
    fn follow_seats(&mut self, changed: Seat) {
        if !self.referee.config().is_person(changed) {
            self.holders[changed.index()] = None;
        }
        let Some(before) = self
            .epochs
            .last()
            .filter(|_| self.phase == Phase::Sealed)
            .map(|it| it.holders.clone())
        else {
            return;
        };
        let stays = |seat: &Seat| self.keeper(*seat) == Some(before[seat.index()]);
        if self.seats().all(|seat| stays(&seat)) {
            return;
        }
        let mut keepers = self.seats().filter(stays).map(|seat| before[seat.index()]);
        let dealer = keepers
            .next()
            .filter(|&first| keepers.all(|it| it == first));
        self.execute(Command::Note(NoteKind::DealtAgain, changed));
        self.deal(dealer);
    }
}

impl News {
    fn is_about(&self, request: &Request) -> bool {
        matches!(self, News::Carried(it) | News::Declined(_, it) | News::Withdrawn(it) if it == request)
    }
}
