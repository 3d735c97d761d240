//! What has happened at a table besides its moves.

use serde::{Deserialize, Serialize};

use super::{Note, NoteKind, Takeback};

const MAX_ENTRIES: usize = 1000;
const MAX_WORD_BYTES: usize = 64;

/// Part of the stored format: see `docs/saves.md`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct TableLog {
    pub notes: Vec<Note>,
    /// Whether a hint was used, or a move taken back after its consequences were seen.
    pub helped: bool,
    /// Whether another saved game has the same deal. A copy counts in no tally.
    pub is_copy: bool,
    /// Counts the changes of players and agreements, so that a merge knows which are the later.
    pub amendments: u32,
    pub takebacks: Vec<Takeback>,
}

impl TableLog {
    /// The log of a game from a position that its players have chosen or seen, which says nothing of their strength.
    pub fn uncounted() -> TableLog {
        TableLog {
            helped: true,
            is_copy: true,
            ..TableLog::default()
        }
    }

    /// Whether this can be the log of a game for `players`.
    pub fn fits(&self, players: u8) -> bool {
        self.notes.iter().all(|note| note.seat.0 < players)
    }

    /// Whether each list is of a size that play can reach. A link or a message may bring any.
    pub fn is_within_limits(&self) -> bool {
        let is_short = |note: &Note| !matches!(&note.kind, NoteKind::Unknown(kind) if kind.len() > MAX_WORD_BYTES);
        let mut lines = self.takebacks.iter().flat_map(|takeback| &takeback.lines);
        self.notes.len() <= MAX_ENTRIES
            && self.notes.iter().all(is_short)
            && self.takebacks.len() <= MAX_ENTRIES
            && lines.clone().count() <= MAX_ENTRIES
            && lines.all(|line| line.len() <= MAX_WORD_BYTES)
    }

    pub fn has_note(&self, kind: NoteKind) -> bool {
        self.notes.iter().any(|note| note.kind == kind)
    }

    pub(super) fn amend(&mut self) {
        // A link may bring any count.
        self.amendments = self.amendments.saturating_add(1);
    }
}
