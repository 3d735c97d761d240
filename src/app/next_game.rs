//! The game that follows a finished one. Apart, or within a match, its id and deal follow from the last game, so
//! that everybody gets the same.

use serde::{Deserialize, Serialize};

use super::Model;
use super::library::id_for;
use crate::client::Seating;
use crate::table::{Save, Table};

/// What a turn's link holds beside its save.
#[derive(Serialize, Deserialize)]
pub(super) struct Turn {
    #[serde(flatten)]
    pub save: Save,
    /// The game before, whose end the receiver may never have been sent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub previous: Option<Save>,
}

fn seed_after(id: &str, record: &str) -> String {
    format!("after {id} {record}")
}

fn id_from(seed: &str) -> String {
    id_for(&format!("id {seed}"))
}

pub(super) fn id_after(save: &Save) -> String {
    id_from(&seed_after(&save.id, &save.record))
}

impl Model {
    pub(super) fn rematch(&mut self) {
        if self.ask_for_rematch() {
            return;
        }
        let fresh = self.fresh_text();
        let Some(session) = &self.session else { return };
        let referee = session.table.referee();
        let is_fixed = referee.config().is_apart || referee.is_match_running();
        let seed = match session.id() {
            Some(id) if is_fixed => seed_after(id, &referee.game().save()),
            _ => fresh,
        };
        let id = id_from(&seed);
        match self.library.game_text(&id) {
            Some(_) => self.resume(&id),
            None => self.begin_as(&id, session.table.rematch(&seed)),
        }
    }

    /// The game that led to this one, for as long as somebody has not yet moved in this one.
    pub(super) fn previous_game(&self, id: &str, table: &Table) -> Option<Save> {
        let snapshot = table.referee().snapshot(None);
        if snapshot.turns.len() >= usize::from(snapshot.players()) {
            return None;
        }
        let finished = self.library.entries().into_iter().filter(|it| it.over);
        finished
            .filter_map(|entry| self.library.save(&entry.id)?.ok())
            .find(|save| id_after(save) == id)
    }

    /// Takes in the end of a game that is played here, and sits down at `next_id` as a tap on Rematch would.
    pub(super) fn catch_up(&mut self, mut previous: Save, next_id: &str) {
        let seed = seed_after(&previous.id, &previous.record);
        if id_from(&seed) != next_id
            || !previous.is_within_limits()
            || self.library.game_text(&previous.id).is_none()
        {
            return;
        }
        previous.updated = self.now;
        // The turn itself is worth opening even if what came with it is not.
        let Ok((id, _)) = self.library.file(previous.received()) else {
            return;
        };
        let Some(Ok(table)) = self.library.table(&id) else {
            return;
        };
        self.library.tally(&id, table.referee(), self.now);
        if matches!(table.client().seating(), Seating::Own(_))
            && self.library.game_text(next_id).is_none()
            && let Ok(next) = table.rematch(&seed)
        {
            self.library.put_game(&Save::new(&next, next_id, self.now));
        }
    }
}
