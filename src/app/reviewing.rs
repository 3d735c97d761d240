//! A finished game's review, and the way back to a game from a try or an analysis of it.

use super::{Model, Session};
use crate::client::{Intent, Stage};
use crate::coach::Judgement;

/// The key of where the last try or analysis came from: its own name, the game's id, and any move studied.
const ORIGIN: &str = "origin";

/// The saved game from which what is on the table was opened.
pub struct Origin {
    id: String,
    /// The point of its replay.
    pub at: Option<usize>,
}

impl Model {
    pub(super) fn run_review(&mut self, is_running: bool) {
        let Some(Session { table, .. }) = &mut self.session else {
            return;
        };
        if is_running && table.stage() == Stage::Over {
            table.act(Intent::Replay(Some(0)));
        }
        let moves = table.referee().game().move_count();
        let review = table.review.get_or_insert_default();
        review.is_running = is_running && review.judgements().len() <= moves;
    }

    pub(super) fn add_to_review(&mut self, judgement: Judgement) {
        let Some(session) = &mut self.session else {
            return;
        };
        session.table.add_to_review(judgement);
        if let (Some(id), Some(review)) = (session.id(), &session.table.review) {
            self.library
                .put_review(id, session.table.referee().game(), review);
        }
    }

    pub(super) fn load_review(&mut self) {
        if let Some(session) = &mut self.session
            && let Some(id) = session.id()
        {
            session.table.review = self.library.review(id, session.table.referee().game());
        }
    }

    /// Plays on from the point that the replay shows, in a game of its own.
    pub(super) fn try_from_here(&mut self) {
        let origin = self.here();
        if let Some(table) = self.session.as_ref().and_then(|it| it.table.branch()) {
            self.begin(Ok(table));
            self.set_origin(origin);
        }
    }

    /// The game on the table, as a place to come back to.
    pub(super) fn here(&self) -> Option<Origin> {
        let session = self.session.as_ref()?;
        Some(Origin {
            id: session.id()?.to_owned(),
            at: match session.table.stage() {
                Stage::Replay(at) => Some(at),
                _ => None,
            },
        })
    }

    /// Notes where what is now on the table came from.
    pub(super) fn set_origin(&mut self, origin: Option<Origin>) {
        match (self.name_of_table(), origin) {
            (Some(name), Some(Origin { id, at })) => {
                let at = at.map_or(String::new(), |at| at.to_string());
                self.library.store.set(ORIGIN, [name, id, at].join("\n"));
            }
            _ if self.origin().is_some() => self.library.store.remove(ORIGIN),
            _ => {}
        }
    }

    pub fn origin(&self) -> Option<Origin> {
        let text = self.library.store.get(ORIGIN)?;
        let mut lines = text.lines();
        if lines.next()? != self.name_of_table()? {
            return None;
        }
        let id = lines.next()?.to_owned();
        let at = lines.next().and_then(|at| at.parse().ok());
        self.library.game_text(&id).map(|_| Origin { id, at })
    }

    pub(super) fn return_to_origin(&mut self) {
        if let Some(Origin { id, at }) = self.origin() {
            self.resume_at(&id, at);
        }
    }

    /// A try that has no move of its own is not worth a place among the saved games.
    pub(super) fn drop_idle_try(&mut self) {
        let (Some(origin), Some(session)) = (self.origin(), &self.session) else {
            return;
        };
        let (Some(id), Some(Ok(original))) = (session.id(), self.library.table(&origin.id)) else {
            return;
        };
        let tried = session.table.referee();
        let has_nothing_new = original
            .referee()
            .game()
            .moves()
            .starts_with(&tried.game().moves());
        if has_nothing_new && !tried.config().is_apart {
            self.library.remove_game(id);
        }
    }

    /// Opens a game, and with `at` its replay and any review that was begun.
    pub(super) fn resume_at(&mut self, id: &str, at: Option<usize>) {
        self.resume(id);
        if at.is_some() && self.game_id() == Some(id) {
            self.intend(Intent::Replay(at));
        }
        let is_begun = self
            .session
            .as_ref()
            .is_some_and(|it| it.table.review.is_some());
        if at.is_some() && is_begun {
            self.run_review(true);
        }
    }

    fn name_of_table(&self) -> Option<String> {
        let session = self.session.as_ref()?;
        match session.table.analysis() {
            Some(_) => Some(format!("analysis of {}", session.game().key())),
            None => session.id().map(str::to_owned),
        }
    }
}
