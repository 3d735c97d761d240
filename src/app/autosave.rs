//! Stores every change of the game at once, and keeps tabs from overwriting each other.
//!
//! It is a three-way merge: the tab remembers the text that it last read or wrote, and so can tell its own
//! changes from another tab's, or an import's.

use super::library::Filed;
use super::{Model, Notice, Settings};
use crate::referee::Progress;
use crate::table::Save;

/// A game as this tab last read or wrote it.
#[derive(Clone, Debug)]
pub(super) struct Stored {
    pub save: Save,
    text: Option<String>,
}

impl Model {
    pub(super) fn stored(&self, save: Save) -> Stored {
        let text = self.library.game_text(&save.id);
        Stored { save, text }
    }

    pub(super) fn storage_changed(&mut self) {
        self.library.store.touch();
        self.settings = Settings::load(&self.library);
        self.effects
            .extend(self.languages.choose(self.settings.language.as_deref()));
        self.follow_stored_room();
    }

    pub(super) fn autosave(&mut self) {
        self.store_table();
        if self.library.is_all_saved() {
            return;
        }
        for (old_id, new_id) in self.library.retry() {
            if self.game_id() == Some(&old_id) {
                self.resume(&new_id);
                self.notify(Notice::ForkedTab);
            }
        }
        // What was tried again may have been merged with another tab's moves.
        self.store_table();
    }

    fn store_table(&mut self) {
        let Some(session) = &self.session else { return };
        let Some(stored) = &session.stored else {
            return;
        };
        let id = &stored.save.id;
        let own = Save::new(&session.table, id, self.now);
        let has_changed = !own.is_like(&stored.save);
        let text = self.library.game_text(id);
        let has_changed_elsewhere = text.is_some() && text != stored.text;
        match (has_changed, has_changed_elsewhere) {
            (false, false) => {}
            (true, false) => self.write(own),
            (true, true) => self.merge_into_library(own),
            (false, true) => {
                // If a later release has written it, this tab's next move makes a copy.
                if let Some(Ok(theirs)) = self.library.table(id) {
                    match session.table.referee().compare(theirs.referee()) {
                        Progress::Diverged if !self.is_live() => self.merge_into_library(own),
                        _ => self.reload(&own.id),
                    }
                }
            }
        }
    }

    fn write(&mut self, save: Save) {
        self.library.put_game(&save);
        let stored = self.stored(save);
        let Some(session) = &mut self.session else {
            return;
        };
        let was_over = session.stored.as_ref().is_some_and(|it| it.save.over);
        if stored.save.over != was_over {
            self.library
                .tally(&stored.save.id, session.table.referee(), self.now);
        }
        session.stored = Some(stored);
    }

    /// Goes on with both tabs' moves, or if they differ as a game of its own.
    fn merge_into_library(&mut self, own: Save) {
        let (id, filed) = self.library.file(own).expect("this tab's own save opens");
        self.reload(&id);
        if let Some(session) = &self.session {
            self.library.tally(&id, session.table.referee(), self.now);
        }
        if filed == Filed::Forked {
            self.notify(Notice::ForkedTab);
        }
    }
}
