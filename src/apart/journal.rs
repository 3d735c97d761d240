//! A room's entries, as a hash graph: each names the latest that its author had, as a commit does in git. Any two
//! copies merge, and put their entries in the same order.

use std::collections::{BTreeMap, BTreeSet};

use super::entry::{Act, Entry, EntryId};
use crate::deal::Device;

/// A game of Blox for four takes a quarter of this from each device.
const MAX_BYTES_OF_A_DEVICE: usize = 150_000;
const MAX_AUTHORS: usize = 16;

#[derive(Clone, Default)]
pub(super) struct Journal {
    /// Parents come before their children.
    entries: Vec<(EntryId, Entry)>,
    /// Each entry's place in `entries`, and the most entries at the table on any path that leads to it.
    index: BTreeMap<EntryId, (usize, u32)>,
    heads: Vec<EntryId>,
    bytes: BTreeMap<Device, usize>,
}

impl Journal {
    pub fn has(&self, id: &EntryId) -> bool {
        self.index.contains_key(id)
    }

    /// The entries that none follows. They stand for the whole journal.
    pub fn heads(&self) -> &[EntryId] {
        &self.heads
    }

    pub fn entries(&self) -> impl DoubleEndedIterator<Item = (EntryId, &Entry)> {
        self.entries.iter().map(|(id, entry)| (*id, entry))
    }

    /// Returns whether it is new, and was taken. It is not if a parent is missing, or its author has written too much.
    pub fn add(&mut self, entry: Entry) -> bool {
        let id = entry.id();
        let size = postcard::to_allocvec(&entry).map_or(0, |it| it.len())
            + self.bytes.get(&entry.author).unwrap_or(&0);
        let has_room = size <= MAX_BYTES_OF_A_DEVICE
            && (self.bytes.len() < MAX_AUTHORS || self.bytes.contains_key(&entry.author));
        if self.has(&id) || !has_room || !entry.parents.iter().all(|it| self.has(it)) {
            return false;
        }
        let depth = entry
            .parents
            .iter()
            .map(|it| self.index[it].1)
            .max()
            .unwrap_or(0)
            + u32::from(entry.is_at_table());
        self.index.insert(id, (self.entries.len(), depth));
        self.heads.retain(|head| !entry.parents.contains(head));
        self.heads.push(id);
        self.bytes.insert(entry.author, size);
        self.entries.push((id, entry));
        true
    }

    /// The order in which entries take effect: after all that their authors knew. Of a no and a yes that crossed,
    /// the yes comes first, since play may have gone on from it.
    pub fn in_order(&self) -> Vec<(EntryId, &Entry)> {
        let says_no = |entry: &Entry| {
            entry
                .acts
                .iter()
                .any(|act| matches!(act, Act::Answer { is_yes: false, .. }))
        };
        let mut ranks: Vec<(u32, bool, EntryId)> = self
            .entries()
            .map(|(id, entry)| (self.index[&id].1, says_no(entry), id))
            .collect();
        ranks.sort_unstable();
        ranks
            .into_iter()
            .map(|(.., id)| (id, &self.entries[self.index[&id].0].1))
            .collect()
    }

    /// The entries that a device with these heads has, as far as this journal knows them.
    pub fn known_to(&self, heads: &[EntryId]) -> BTreeSet<EntryId> {
        let mut known: BTreeSet<EntryId> =
            heads.iter().copied().filter(|id| self.has(id)).collect();
        for (id, entry) in self.entries().rev() {
            if known.contains(&id) {
                known.extend(&entry.parents);
            }
        }
        known
    }

    /// The fewest heads that stand for as much as all of these.
    pub fn reduced(&self, heads: &[EntryId]) -> Vec<EntryId> {
        let known = self.known_to(heads);
        let followed: BTreeSet<EntryId> = self
            .entries()
            .filter(|it| known.contains(&it.0))
            .flat_map(|it| it.1.parents.clone())
            .collect();
        known.difference(&followed).copied().collect()
    }

    /// The entries that some other device than their author has written after.
    pub fn answered(&self) -> BTreeSet<EntryId> {
        let mut answered = BTreeSet::new();
        for (id, entry) in self.entries().rev() {
            let is_answered = answered.contains(&id);
            let is_answer_to = |parent: &&EntryId| {
                is_answered || self.entries[self.index[*parent].0].1.author != entry.author
            };
            answered.extend(entry.parents.iter().filter(is_answer_to));
        }
        answered
    }
}
