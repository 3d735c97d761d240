//! The start screen.

mod games;
mod options;
mod progress;
mod setup;

use super::dialogs::{board, menu};
use super::dom::{by_id, el, find, has_lost_focus};
use super::shelf::Entry;
use super::{App, form};
use crate::i18n::say;
use crate::table::{Plan, Tallied};

pub const PLAN_KEY: &str = "setup";

#[derive(Default)]
pub struct Home {
    /// Read from storage once a visit, and not at every render.
    lists: Option<(Vec<Entry>, Vec<Tallied>)>,
    /// How many more pages of unfinished and of finished games show.
    more_pages: [usize; 2],
    shows_options: bool,
    is_arriving: bool,
    pub editor: board::Editor,
}

impl Home {
    pub fn forget_lists(&mut self) {
        self.lists = None;
    }

    pub fn arrive(&mut self) {
        (self.lists, self.more_pages, self.is_arriving) = (None, [0; 2], true);
        by_id("home").clear();
    }
}

impl App {
    pub fn change_plan(&mut self, change: &dyn Fn(&mut Plan)) {
        change(&mut self.plan);
        self.store.write(PLAN_KEY, &self.plan);
    }

    pub fn render_home(&mut self) {
        let (entries, results) = self
            .home
            .lists
            .take()
            .unwrap_or_else(|| (self.store.games(), self.store.results()));
        self.home.shows_options = find("options").map_or(self.home.shows_options, |options| {
            options.has_attribute("open")
        });
        let settings = form::button("settings", &say!(SETTINGS), |app| app.open(menu::settings));
        let header = el("header")
            .with(el("h1").text(&say!(TITLE)))
            .with(el("div row").with(menu::language(self)).with(settings));
        let side = el("div side")
            .with(games::section(self, &entries))
            .with(progress::section(self, &results));
        let columns = el("div columns").with(setup::section(self)).with(side);
        by_id("home").refill(&[header, columns, el("p note credits").text(&say!(CREDITS))]);
        self.home.lists = Some((entries, results));
        if std::mem::take(&mut self.home.is_arriving) || self.guard.by_keys && has_lost_focus() {
            by_id("home").take_focus();
        }
    }
}
