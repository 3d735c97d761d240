//! Puts games on the table, stores every change at once, and keeps two tabs from overwriting each other.

use js_sys::Date;

use super::Play;
use crate::Error;
use crate::i18n::{self, say};
use crate::table::{Save, Table, Tallied};
use crate::web::dom::{self, by_id, listen};
use crate::web::shelf::{GAMES, RESULTS, fresh_id};
use crate::web::store::PREFIX;
use crate::web::{App, device, js, notice};

pub fn wire() {
    listen(&dom::window(), "storage", |app, event| {
        let key = js::text(event, "key");
        let Some(id) = key
            .strip_prefix(PREFIX)
            .and_then(|key| key.strip_prefix(GAMES))
        else {
            return;
        };
        app.home.forget_lists();
        if app.game_id() == Some(id) {
            app.follow_other_tab();
            app.render();
        }
    });
}

impl App {
    pub fn game_id(&self) -> Option<&str> {
        Some(&self.play.as_ref()?.kept.as_ref()?.id)
    }

    /// Starts a new game, which never takes another's place.
    pub fn begin(&mut self, table: Result<Table, Error>) {
        match table {
            Ok(table) => {
                let save = Save::of(&table, &fresh_id(), Date::now());
                self.store.put_game(&save);
                self.seat(Some(Play::new(table, Some(save))));
                device::ask_to_persist();
            }
            Err(error) => self.complain(say!(
                CANNOT_START,
                i18n::errors::error(i18n::language(), &error)
            )),
        }
    }

    pub fn begin_lesson(&mut self, table: Table) {
        self.seat(Some(Play::new(table, None)));
    }

    pub fn resume(&mut self, id: &str) {
        match self
            .store
            .game(id)
            .map(|save| save.and_then(|save| Ok((save.open()?, save))))
        {
            Some(Ok((table, save))) => self.seat(Some(Play::new(table, Some(save)))),
            Some(Err(fault)) => self.complain(i18n::save_fault(fault)),
            None => self.home.forget_lists(),
        }
    }

    /// Puts a game on the table, or with `None` clears it for the start screen.
    pub fn seat(&mut self, play: Option<Play>) {
        if let Some(mut old) = std::mem::replace(&mut self.play, play) {
            old.surface.wipe();
            self.reviewed = old.kept.zip(old.table.review).or(self.reviewed.take());
        }
        if let (Some(play), Some((save, review))) = (&mut self.play, &self.reviewed) {
            let is_same = play
                .kept
                .as_ref()
                .is_some_and(|kept| kept.record == save.record);
            play.table.review = is_same.then(|| review.clone());
        }
        [
            "targets", "line", "detail", "earlier", "buttons", "spoken", "banner",
        ]
        .into_iter()
        .for_each(|id| by_id(id).clear());
        by_id("dialog").set("data-turns", None);
        self.thinker.forget();
        self.dialog = None;
        self.home.arrive();
        self.remember_open();
    }

    /// Stores the game if it has changed.
    pub fn keep(&mut self) {
        let Some(Play {
            table,
            kept: Some(kept),
            ..
        }) = &self.play
        else {
            return;
        };
        let own = Save::of(table, &kept.id, Date::now());
        if own.is_like(kept) {
            return;
        }
        match self.store.game(&kept.id) {
            // Another tab has written, and its news has not come yet.
            Some(Ok(stored)) if stored.record != kept.record && !stored.leads_to(&own) => {
                if kept.leads_to(&own) && own.leads_to(&stored) {
                    self.resume(&own.id)
                } else {
                    self.fork(own)
                }
            }
            Some(Err(_)) => self.fork(own),
            _ => self.write(own),
        }
    }

    fn follow_other_tab(&mut self) {
        let Some(Play {
            kept: Some(kept), ..
        }) = &self.play
        else {
            return;
        };
        let stored = self.store.game(&kept.id).and_then(Result::ok);
        let Some(stored) = stored.filter(|stored| !stored.is_like(kept)) else {
            return;
        };
        if kept.leads_to(&stored) || stored.leads_to(kept) {
            self.resume(&stored.id);
        } else {
            self.fork(kept.clone());
        }
    }

    /// Goes on as a game of its own, so that neither tab loses a move.
    fn fork(&mut self, mut save: Save) {
        save.id = fresh_id();
        self.write(save);
        self.remember_open();
        notice::show(&say!(FORKED_TAB));
    }

    fn write(&mut self, save: Save) {
        let Some(play) = &mut self.play else { return };
        self.store.put_game(&save);
        if play
            .kept
            .as_ref()
            .is_some_and(|kept| kept.over != save.over)
        {
            let key = format!("{RESULTS}{}", save.id);
            match Tallied::of(&play.table, save.updated) {
                Some(tallied) => self.store.write(&key, &tallied),
                None => self.store.remove(&key),
            }
        }
        play.kept = Some(save);
    }
}
