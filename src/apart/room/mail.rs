//! A room's messages, in and out, through relays and by links.

use std::collections::BTreeSet;

use super::{Room, Tools};
use crate::Seat;
use crate::apart::charter::Origin;
use crate::apart::entry::EntryId;
use crate::apart::mailbox::{self, Urgency};
use crate::apart::outlook::Outlook;
use crate::apart::{Charter, Invitation, Link, Message, MessageError};
use crate::deal::Device;

/// A message that is to go through relays.
#[derive(Clone, Debug, PartialEq)]
pub struct Post {
    pub message: Message,
    pub urgency: Urgency,
    /// For each device that must get it, the relays that it can read. That is all of them, until it has said.
    pub readers: Vec<Vec<String>>,
}

impl Room {
    /// Messages may come in any order, and any number of times. Returns whether the game has changed.
    pub fn read(&mut self, message: &Message, tools: Tools) -> Result<bool, MessageError> {
        let charter = message
            .charter
            .as_ref()
            .filter(|it| self.charter.is_none() && it.id() == Some(self.id));
        if let Some(charter @ Charter::Sealed { start, origin }) = charter {
            Charter::open(start, origin)?;
            self.charter = Some(charter.clone());
        }
        let (mut has_changed, mut is_at_table, mut is_forged) = (charter.is_some(), false, false);
        for entry in message.entries.iter().filter(|_| self.charter.is_some()) {
            if self.journal.has(&entry.id()) {
                continue;
            }
            let is_genuine = entry.is_genuine(self.id, tools.curve);
            is_forged |= !is_genuine;
            if is_genuine && self.journal.add(entry.clone()) {
                has_changed = true;
                is_at_table |= entry.is_at_table();
            }
        }
        if has_changed {
            self.act(Vec::new(), tools);
        }
        self.mailbox.hear(message, &self.journal, self.is_member());
        // A long game comes in several messages, each of which must be asked for.
        if has_changed && self.mailbox.is_behind(&self.journal) {
            self.mailbox.raise(Urgency::Soon);
        }
        // In a lobby the deal will soon say as much, and needs the relays' room.
        if is_at_table && self.is_member() && self.state().is_some_and(|it| !it.is_lobby()) {
            self.mailbox.raise(Urgency::Receipt);
        }
        if is_forged {
            Err(MessageError::Unreadable)
        } else {
            Ok(has_changed)
        }
    }

    /// Makes a message due if another device may lack something: a relay may have lost what it was sent.
    pub fn wake(&mut self) {
        let told = self.mailbox.told(&self.journal);
        let undelivered = self.undelivered();
        if !undelivered.is_empty() {
            self.mailbox
                .raise(if undelivered.iter().all(|id| told.contains(id)) {
                    Urgency::Soon
                } else {
                    Urgency::Now
                });
        } else if self.outlook.is_none()
            || self.is_member()
                && self
                    .journal
                    .entries()
                    .any(|(id, it)| it.is_at_table() && !told.contains(&id))
        {
            self.mailbox.raise(Urgency::Receipt);
        }
    }

    /// The message that is due, if one is. `reached` are the relays that this device can read.
    pub fn take_post(&mut self, reached: &[String]) -> Option<Post> {
        let urgency = self.mailbox.take_due()?;
        let (askers, known) = self.mailbox.take_askers(&self.journal);
        let relays = self.relays();
        let reach = |device| {
            self.mailbox
                .reach(device, &relays)
                .unwrap_or_else(|| relays.clone())
        };
        let mut readers: Vec<Vec<String>> =
            self.others().into_iter().chain(askers).map(reach).collect();
        // The first message tries every relay, and so lies wherever a newcomer may look.
        if self.expects_newcomers()
            && readers.is_empty()
            && self.mailbox.told(&self.journal).is_empty()
        {
            readers.extend(relays.iter().map(|relay| vec![relay.clone()]));
        }
        let mut message = self.message(known);
        mailbox::fit_to_relay(&mut message.entries);
        message.reaches = self.mailbox.announce(reached);
        Some(Post {
            message,
            urgency,
            readers,
        })
    }

    pub fn lose_relay(&mut self, relay: &str) {
        if self.is_member() && self.state().is_some_and(|it| it.is_running()) {
            self.mailbox.lose_relay(relay);
        }
    }

    /// A relay has handed back a message, of this device's or another's.
    pub fn note_at_relay(&mut self, message: &Message) {
        if message.from == self.device {
            self.mailbox.note_sent(&message.heads, &self.journal);
        }
    }

    /// Whether all that was done here has reached a relay, or every device.
    pub fn is_sent(&self) -> bool {
        let told = self.mailbox.told(&self.journal);
        self.undelivered().iter().all(|id| told.contains(id))
    }

    /// The seats on other devices that the game waits for: to move, to deal, to vote, or to learn of its end.
    pub fn awaited(&self) -> Vec<Seat> {
        let Some(Outlook { state, referee, .. }) = &self.outlook else {
            return Vec::new();
        };
        let dealers = referee
            .sealing()
            .map_or(Vec::new(), |it| it.awaited.clone());
        let mut seats = match referee.game().turn() {
            _ if !dealers.is_empty() => dealers,
            Some(mover) => state
                .seats()
                .filter(|&it| {
                    referee.config().is_person(it) && state.keeper(it) == state.keeper(mover)
                })
                .collect(),
            None => referee.config().people(),
        };
        seats.extend(state.requests.iter().flat_map(|it| state.missing_votes(it)));
        let is_elsewhere = |seat: &Seat| {
            state.holders[seat.index()].is_none_or(|it| it.device != self.device && !it.has_left)
        };
        state
            .seats()
            .filter(|seat| seats.contains(seat) && is_elsewhere(seat))
            .collect()
    }

    /// Whether those whom the game waits for have all that was done here.
    pub fn is_delivered(&self) -> bool {
        let has_all = |seat: Seat| {
            let device = self.state().and_then(|state| state.keeper(seat));
            let known = device.map(|it| self.mailbox.known_to(it, &self.journal));
            known.is_some_and(|known| {
                self.journal
                    .entries()
                    .all(|(id, entry)| entry.author != self.device || known.contains(&id))
            })
        };
        self.awaited().into_iter().all(has_all)
    }

    /// Whether a seat's device has all that has happened at the table.
    pub fn is_up_to_date(&self, seat: Seat) -> bool {
        let Some(device) = self.state().and_then(|state| state.keeper(seat)) else {
            return false;
        };
        let known = self.mailbox.known_to(device, &self.journal);
        device == self.device
            || self
                .journal
                .entries()
                .all(|(id, entry)| known.contains(&id) || !entry.is_at_table())
    }

    /// A link with all that the other players lack. `previous` is the room of the game before.
    pub fn link(&self, previous: Option<&Room>) -> Link {
        let has_begun_everywhere = self
            .others()
            .iter()
            .all(|&it| !self.mailbox.known_to(it, &self.journal).is_empty());
        let rooms = previous
            .filter(|_| !has_begun_everywhere)
            .into_iter()
            .chain([self]);
        Link {
            room: self.id,
            invitation: self
                .expects_newcomers()
                .then(|| self.invitation(self.relays())),
            messages: rooms
                .map(|room| (room.id, room.message(Vec::new())))
                .collect(),
            key: None,
        }
    }

    /// A link for a device that is new to the room. With no relay that `works`, it must hold the whole game.
    pub fn invitation_link(&self, working: Vec<String>) -> Link {
        let messages = working
            .is_empty()
            .then(|| (self.id, self.message(vec![BTreeSet::new()])));
        let relays = if working.is_empty() {
            self.relays()
        } else {
            working
        };
        Link {
            room: self.id,
            invitation: Some(self.invitation(relays)),
            messages: Vec::from_iter(messages),
            key: None,
        }
    }

    /// The same with this device's key, and so with its hand.
    pub fn own_link(&self, working: Vec<String>) -> Link {
        Link {
            key: Some(self.key),
            ..self.invitation_link(working)
        }
    }

    fn invitation(&self, relays: Vec<String>) -> Invitation {
        let game = self.referee().map(|it| it.game());
        Invitation {
            from: game
                .zip(self.own_seats().first())
                .map_or(String::new(), |(game, seat)| {
                    game.names()[seat.index()].clone()
                }),
            game: game.map_or("", |it| it.options().game().key()).to_owned(),
            relays,
            is_open: self.is_open(),
        }
    }

    /// A message for the other players, and for devices that have only the `known` entries.
    fn message(&self, mut known: Vec<BTreeSet<EntryId>>) -> Message {
        known.extend(self.expects_newcomers().then(BTreeSet::new));
        let is_rematch = matches!(
            self.charter.as_ref().and_then(Charter::origin),
            Some(Origin::Rematch(_))
        );
        let needs_charter = known.iter().any(BTreeSet::is_empty);
        known.extend(
            self.others()
                .into_iter()
                .map(|it| self.mailbox.known_to(it, &self.journal)),
        );
        let needs_charter = needs_charter || !is_rematch && known.iter().any(BTreeSet::is_empty);
        let mut message = self.mailbox.write(self.device, &self.journal, &known);
        message.charter = self.charter.clone().filter(|_| needs_charter);
        message.is_asking |= self.outlook.is_none();
        message
    }

    fn expects_newcomers(&self) -> bool {
        self.state()
            .is_some_and(|state| !state.free_seats().is_empty())
    }

    fn is_member(&self) -> bool {
        self.state()
            .is_some_and(|state| state.members().contains(&self.device))
    }

    /// The other players' devices, and those that have asked for a seat.
    fn others(&self) -> Vec<Device> {
        let Some(state) = self.state() else {
            return Vec::new();
        };
        let mut others = state.members();
        others.extend(state.requests.iter().filter_map(|it| it.asker));
        others.retain(|&it| it != self.device);
        others
    }

    /// This device's entries that another is not known to have.
    fn undelivered(&self) -> Vec<EntryId> {
        let known: Vec<BTreeSet<EntryId>> = self
            .others()
            .into_iter()
            .map(|it| self.mailbox.known_to(it, &self.journal))
            .collect();
        let is_lacked =
            |id: &EntryId| self.expects_newcomers() || known.iter().any(|it| !it.contains(id));
        self.journal
            .entries()
            .filter(|it| it.1.author == self.device)
            .map(|it| it.0)
            .filter(is_lacked)
            .collect()
    }
}
