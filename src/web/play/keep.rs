//! Puts games on the table, stores every change at once, and keeps two tabs from overwriting each other.

use js_sys::Date;

use super::Play;
use crate::Error;
use crate::table::{Save, Table, Tallied};
use crate::text::{self, say};
use crate::web::dom::{self, by_id, listen};
use crate::web::shelf::{GAMES, RESULTS, fresh_id};
use crate::web::store::PREFIX;
use crate::web::{App, device, js, notice};

/// The id of the game that was on the table last, in any tab.
const OPEN: &str = "open";

pub fn wire() {
    listen(&dom::window(), "storage", |app, event| {
        let key = js::text(event, "key");
        let Some(id) = key.strip_prefix(PREFIX).and_then(|key| key.strip_prefix(GAMES)) else { return };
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
            Err(error) => self.complain(say!(CANNOT_START, error)),
        }
    }

    pub fn begin_lesson(&mut self, table: Table) {
        self.seat(Some(Play::new(table, None)));
    }

    pub fn resume(&mut self, id: &str) {
        match self.store.game(id).map(|save| save.and_then(|save| Ok((save.open()?, save)))) {
            Some(Ok((table, save))) => self.seat(Some(Play::new(table, Some(save)))),
            Some(Err(fault)) => self.complain(text::save_fault(fault)),
            None => self.home.forget_lists(),
        }
    }

    /// After a reload, this tab's own game. In a new tab, the last game, unless that is over.
    pub fn resume_last(&mut self) {
        let unfinished =
            |id: &String| !self.store.game(id).is_some_and(|save| save.is_ok_and(|save| save.over));
        let own = js::get(&js::global("history"), "state").as_string();
        if let Some(id) = own.or_else(|| self.store.get(OPEN).filter(unfinished)) {
            self.resume(&id);
        }
    }

    /// Puts a game on the table, or with `None` clears it for the start screen.
    pub fn seat(&mut self, play: Option<Play>) {
        if let Some(mut old) = std::mem::replace(&mut self.play, play) {
            old.surface.wipe();
        }
        ["targets", "line", "detail", "earlier", "buttons", "spoken", "banner"]
            .into_iter()
            .for_each(|id| by_id(id).clear());
        by_id("dialog").set("data-turns", None);
        self.thinker.forget();
        self.dialog = None;
        self.home.arrive();
        self.remember_open();
    }

    fn remember_open(&mut self) {
        let id = self.game_id().unwrap_or_default().to_owned();
        drop(js::call(&js::global("history"), "replaceState", &[id.as_str().into(), "".into()]));
        if id.is_empty() { self.store.remove(OPEN) } else { self.store.set(OPEN, &id) }
    }

    /// Stores the game if it has changed.
    pub fn keep(&mut self) {
        let Some(Play { table, kept: Some(kept), .. }) = &self.play else { return };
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
        let Some(Play { kept: Some(kept), .. }) = &self.play else { return };
        let stored = self.store.game(&kept.id).and_then(Result::ok);
        let Some(stored) = stored.filter(|stored| !stored.is_like(kept)) else { return };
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
        if let Some(tallied) = Tallied::of(&play.table, save.updated)
            .filter(|_| play.kept.as_ref().is_some_and(|kept| !kept.over))
        {
            self.store.write(&format!("{RESULTS}{}", save.id), &tallied);
        }
        play.kept = Some(save);
    }
}
