//! What a changed page can do with a room.

use super::{Room, Tools};
use crate::apart::entry::{Act, Entry, EntryId};
use crate::apart::mailbox::Urgency;

impl Room {
    pub fn heads(&self) -> Vec<EntryId> {
        self.journal.heads().to_vec()
    }

    /// Signs any acts as following any entries, and does nothing that falls due.
    pub fn forge(&mut self, parents: Vec<EntryId>, acts: Vec<Act>, tools: Tools) {
        let mut entry = Entry {
            author: self.device,
            parents,
            acts,
            signature: Vec::new(),
        };
        entry.sign(self.id, self.key, tools.curve);
        assert!(self.journal.add(entry));
        self.outlook = self.look(None, tools).unwrap();
        self.mailbox.raise(Urgency::Now);
    }

    /// The same room with its last entry written again, as `change` leaves it.
    pub fn with_last_entry(&self, change: impl FnOnce(&mut Vec<Act>), tools: Tools) -> Room {
        let mut entries: Vec<Entry> = self.journal.entries().map(|it| it.1.clone()).collect();
        let mut last = entries.pop().filter(|it| it.author == self.device).unwrap();
        change(&mut last.acts);
        let mut room = Room {
            journal: Default::default(),
            ..self.clone()
        };
        entries
            .into_iter()
            .for_each(|entry| assert!(room.journal.add(entry)));
        room.forge(last.parents, last.acts, tools);
        room
    }
}
