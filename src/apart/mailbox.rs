//! What each device is known to have, and so what a message must hold and when one is due. Relays allow few
//! events, so a device keeps quiet unless somebody lacks something.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::entry::{Entry, EntryId};
use super::journal::Journal;
use super::message::Message;
use crate::deal::Device;
use crate::engine::curve::hash;

/// Relays take events of 64 KB, in base 64. A device that lacks more asks again.
const MAX_ENTRY_BYTES: usize = 30_000;
const MAX_PEERS: usize = 16;

/// How much of a relay's budget a message is worth. The most urgent is last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// It only says what has arrived.
    Receipt,
    /// It can ride on the next move.
    Soon,
    /// Somebody is waiting for it.
    Now,
}

/// Part of a stored room.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Mailbox {
    peers: BTreeMap<Device, Peer>,
    /// This device's heads in the last message that a relay took.
    told: Vec<EntryId>,
    /// The relays that this device last said it could read.
    announced: Vec<[u8; 2]>,
    #[serde(skip)]
    due: Option<Urgency>,
    /// The devices that have asked for more, with their heads.
    #[serde(skip)]
    asked: BTreeMap<Device, Vec<EntryId>>,
    /// An entry that this device has heard of, and lacks.
    #[serde(skip)]
    lacked: Option<EntryId>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Peer {
    heads: Vec<EntryId>,
    reaches: Vec<[u8; 2]>,
}

fn short_name(relay: &str) -> [u8; 2] {
    hash(&relay)
}

impl Mailbox {
    pub fn raise(&mut self, urgency: Urgency) {
        self.due = self.due.max(Some(urgency));
    }

    pub fn take_due(&mut self) -> Option<Urgency> {
        self.due.take()
    }

    /// Follows a message whose entries the journal has been offered.
    pub fn hear(&mut self, message: &Message, journal: &Journal, is_member: bool) {
        let mut has_moved = false;
        if self.peers.len() < MAX_PEERS || self.peers.contains_key(&message.from) {
            let peer = self.peers.entry(message.from).or_default();
            peer.heads = journal.reduced(&[&peer.heads[..], &message.heads].concat());
            if !message.reaches.is_empty() {
                has_moved = !peer.reaches.iter().all(|it| message.reaches.contains(it));
                peer.reaches.clone_from(&message.reaches);
            }
        }
        let lacks_ours = journal.known_to(&message.heads).len() < journal.entries().count()
            || message.heads.is_empty();
        if (message.is_asking || has_moved)
            && is_member
            && lacks_ours
            && self.asked.len() < MAX_PEERS
        {
            self.asked.insert(message.from, message.heads.clone());
            self.raise(Urgency::Soon);
        }
        let unknown = message
            .heads
            .iter()
            .chain(&self.lacked)
            .find(|id| !journal.has(id))
            .copied();
        // A question stays at the relays until another message takes its place.
        if std::mem::replace(&mut self.lacked, unknown) != unknown {
            self.raise(Urgency::Receipt);
        }
    }

    /// Whether this device has heard of an entry that it lacks.
    pub fn is_behind(&self, journal: &Journal) -> bool {
        self.lacked.iter().any(|id| !journal.has(id))
    }

    /// The others must be told if a relay that they rely on can no longer be read here.
    pub fn lose_relay(&mut self, relay: &str) {
        if self.announced.contains(&short_name(relay)) {
            self.raise(Urgency::Receipt);
        }
    }

    pub fn announce(&mut self, reached: &[String]) -> Vec<[u8; 2]> {
        if !reached.is_empty() {
            self.announced = reached.iter().map(|it| short_name(it)).collect();
        }
        self.announced.clone()
    }

    /// Another tab's knowledge of the same room.
    pub fn merge(&mut self, other: &Mailbox, journal: &Journal) {
        self.told = journal.reduced(&[&self.told[..], &other.told].concat());
        for (device, theirs) in &other.peers {
            let peer = self.peers.entry(*device).or_insert_with(|| theirs.clone());
            peer.heads = journal.reduced(&[&peer.heads[..], &theirs.heads].concat());
        }
    }

    pub fn knows_as_much_as(&self, other: &Mailbox) -> bool {
        let heads = |mailbox: &Mailbox| {
            mailbox
                .peers
                .iter()
                .map(|it| (*it.0, it.1.heads.clone()))
                .collect::<Vec<_>>()
        };
        self.told == other.told && heads(self) == heads(other)
    }

    pub fn note_sent(&mut self, heads: &[EntryId], journal: &Journal) {
        self.told = journal.reduced(&[&self.told[..], heads].concat());
    }

    /// The entries that have been told to a relay.
    pub fn told(&self, journal: &Journal) -> BTreeSet<EntryId> {
        journal.known_to(&self.told)
    }

    /// The entries that a device has said it has, or has written after.
    pub fn known_to(&self, device: Device, journal: &Journal) -> BTreeSet<EntryId> {
        let written = journal
            .entries()
            .filter(|it| it.1.author == device)
            .map(|it| it.0);
        let said = self
            .peers
            .get(&device)
            .into_iter()
            .flat_map(|peer| peer.heads.iter().copied());
        journal.known_to(&written.chain(said).collect::<Vec<EntryId>>())
    }

    /// Which of the `relays` a device can read, if it has said so.
    pub fn reach(&self, device: Device, relays: &[String]) -> Option<Vec<String>> {
        let peer = self
            .peers
            .get(&device)
            .filter(|peer| !peer.reaches.is_empty())?;
        Some(
            relays
                .iter()
                .filter(|it| peer.reaches.contains(&short_name(it)))
                .cloned()
                .collect(),
        )
    }

    /// A message, with no charter, for devices that each have the `known` entries.
    pub fn write(&self, from: Device, journal: &Journal, known: &[BTreeSet<EntryId>]) -> Message {
        let is_lacked = |id: &EntryId| known.iter().any(|known| !known.contains(id));
        Message {
            from,
            heads: journal.heads().to_vec(),
            is_asking: self.is_behind(journal),
            reaches: Vec::new(),
            charter: None,
            entries: journal
                .entries()
                .filter(|it| is_lacked(&it.0))
                .map(|it| it.1.clone())
                .collect(),
        }
    }

    /// What each device that has asked has. The next message answers them.
    pub fn take_askers(&mut self, journal: &Journal) -> (Vec<Device>, Vec<BTreeSet<EntryId>>) {
        std::mem::take(&mut self.asked)
            .into_iter()
            .map(|(device, heads)| (device, journal.known_to(&heads)))
            .unzip()
    }
}

/// Leaves out the latest entries, if there are too many for one event.
pub(super) fn fit_to_relay(entries: &mut Vec<Entry>) {
    let mut total = 0;
    entries.retain(|entry| {
        total += postcard::to_allocvec(entry).map_or(0, |it| it.len());
        total <= MAX_ENTRY_BYTES
    });
}
