//! Stores every change of a game at once, and keeps tabs from overwriting each other.
//!
//! It is a three-way merge: the tab remembers the text that it last read or wrote, and so can tell its own
//! changes from another tab's, or an import's.

use super::{Context, Problem};
use crate::coach::Review;
use crate::engine::Depth;
use crate::referee::Progress;
use crate::table::{Save, Table};

/// A game as this tab last read or wrote it.
pub(super) struct Autosave {
    save: Save,
    text: Option<String>,
    /// How many looks at its points the stored review holds.
    reviewed: usize,
}

pub(super) enum Synced {
    Done,
    /// The storage has more than the table, under this id. It is another if the two went different ways.
    Reload(String),
}

fn reviewed_points(table: &Table) -> usize {
    let judgements = table
        .activity()
        .review()
        .map_or(&[][..], Review::judgements);
    judgements.len()
        + judgements
            .iter()
            .filter(|it| it.depth == Depth::Full)
            .count()
}

impl Autosave {
    pub fn create(table: &Table, id: &str, cx: &mut Context) -> Autosave {
        cx.library.put_game(&Save::new(table, id, cx.now));
        Autosave::of_stored(table, id, cx)
    }

    /// Reads a game with its review.
    pub fn open(id: &str, cx: &mut Context) -> Option<(Table, Autosave)> {
        let mut table = cx
            .library
            .table(id)?
            .map_err(|error| cx.report(Problem::CannotOpen(error)))
            .ok()?;
        table.set_review(cx.library.review(id, table.referee().game()));
        let autosave = Autosave::of_stored(&table, id, cx);
        Some((table, autosave))
    }

    pub fn id(&self) -> &str {
        &self.save.id
    }

    pub fn sync(&mut self, table: &Table, cx: &mut Context) -> Synced {
        let id = self.save.id.clone();
        if let Some(review) = table.activity().review()
            && std::mem::replace(&mut self.reviewed, reviewed_points(table)) != self.reviewed
        {
            cx.library.put_review(&id, table.referee().game(), review);
        }
        let own = Save::new(table, &id, cx.now);
        let text = cx.library.game_text(&id);
        // Apart, the room merges what tabs do, and the save only follows it.
        let has_changed_elsewhere = text.is_some()
            && text != self.text
            && !self.save.config().is_apart
            && !own.config().is_apart;
        match (own.is_like(&self.save), has_changed_elsewhere) {
            (true, false) => Synced::Done,
            (false, false) => self.write(own, table, cx),
            (false, true) => merge_into_library(own, cx),
            (true, true) => match cx.library.table(&id) {
                Some(Ok(theirs)) => match table.referee().compare(theirs.referee()) {
                    Progress::Diverged => merge_into_library(own, cx),
                    _ => Synced::Reload(id),
                },
                // A later release has written it. This tab's next move makes a copy.
                _ => Synced::Done,
            },
        }
    }

    fn of_stored(table: &Table, id: &str, cx: &Context) -> Autosave {
        Autosave {
            save: Save::new(table, id, cx.now),
            text: cx.library.game_text(id),
            reviewed: reviewed_points(table),
        }
    }

    fn write(&mut self, save: Save, table: &Table, cx: &mut Context) -> Synced {
        cx.library.put_game(&save);
        if save.over != self.save.over {
            cx.library.tally(&save.id, table.referee(), cx.now);
        }
        self.text = cx.library.game_text(&save.id);
        self.save = save;
        Synced::Done
    }
}

/// Keeps both tabs' moves, in one game or if they differ in two.
fn merge_into_library(own: Save, cx: &mut Context) -> Synced {
    let (id, _) = cx.library.file(own).expect("this tab's own save opens");
    cx.library.tally_stored(&id, cx.now);
    Synced::Reload(id)
}
