//! Opens what comes from outside: a record, a link or all games. What is refused leaves the table untouched.

use std::rc::Rc;

use js_sys::Date;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::link::{self, LinkFault};
use super::shelf::{Filed, id_of};
use super::{App, files, js, notice, with_app};
use crate::i18n::{self, say};
use crate::table::{Aids, Intent, Save, Table, Terms};
use crate::{Error, Game};

/// An export of all games is about as large as the storage that held them.
const LARGEST_FILE: f32 = 30_000_000.0;

impl App {
    pub fn import_file(&mut self, file: JsValue) {
        if js::number(&file, "size") > LARGEST_FILE {
            return self.complain(say!(TOO_LARGE));
        }
        spawn_local(async move {
            let text = files::text_of(&file)
                .await
                .ok()
                .and_then(|text| text.as_string());
            with_app(|app| {
                match text {
                    Some(text) => app.import(&text),
                    None => app.complain(say!(FILE_UNREADABLE)),
                }
                app.render();
            });
        });
    }

    pub fn import(&mut self, text: &str) {
        let is_archive = text
            .trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
            .starts_with('{');
        let outcome = if is_archive {
            self.import_archive(text)
        } else {
            self.import_record(text)
        };
        let Err(why) = outcome else { return };
        // Only now, since a name in a record may look like a link.
        match [link::RECORD, link::TURN]
            .into_iter()
            .find_map(|kind| Some((kind, text.split_once(kind)?.1)))
        {
            Some((kind, payload)) => import_link(kind, payload.to_owned()),
            None => self.complain(why),
        }
    }

    fn import_archive(&mut self, text: &str) -> Result<(), String> {
        let count = self
            .store
            .restore(text.trim_start_matches('\u{feff}'))
            .map_err(i18n::save_fault)?;
        self.home.forget_lists();
        self.dialog = None;
        notice::show(&say!(IMPORTED, count));
        Ok(())
    }

    fn import_record(&mut self, record: &str) -> Result<(), String> {
        let game =
            Game::load(record).map_err(|error| i18n::errors::error(i18n::language(), &error))?;
        let (record, people) = (game.save(), vec![None; game.players().into()]);
        let id = id_of(&record);
        // An export and an import must not switch on the aids that the table went without.
        let aids = self.store.aids_of_deal(&record).unwrap_or(Aids::USUAL);
        let table = Table::new(game, Terms::new(people, aids));
        let save = Save::of(&table, &id, Date::now());
        // The same record again must not undo who was given which seat since.
        let known = self
            .store
            .game(&id)
            .and_then(Result::ok)
            .filter(|known| known.record == save.record);
        self.import_save(known.unwrap_or(save))
    }

    fn import_save(&mut self, mut save: Save) -> Result<(), String> {
        let table = save.open().map_err(i18n::save_fault)?;
        let (players, names) = (table.game().players(), table.game().names());
        save.updated = Date::now();
        // In a group's chat, people open links that are meant for others. A device keeps its seat.
        let own = self
            .store
            .game(&save.id)
            .and_then(Result::ok)
            .and_then(|stored| stored.terms.apart);
        let meant = save
            .terms
            .apart
            .filter(|&meant| own.is_some_and(|own| own != meant));
        let kept = Terms {
            apart: own.or(save.terms.apart),
            ..save.terms.clone()
        };
        if kept.fit(players) {
            save.terms = kept;
        }
        let (id, filed) = self.store.file_game(save);
        match filed {
            Filed::Stored => {}
            Filed::Older => drop(notice::show(&say!(OLDER_LINK))),
            Filed::Forked => drop(notice::show(&say!(FORKED_LINK))),
        }
        self.resume(&id);
        if let Some(meant) = meant.filter(|_| filed == Filed::Stored) {
            let name = i18n::name(names, meant);
            let take_seat =
                Rc::new(move |app: &mut App| app.act(Intent::Apart(Some(meant)).into()));
            self.confirm(say!(OTHERS_LINK, name), say!(I_AM, name), take_seat);
        }
        Ok(())
    }
}

fn import_link(kind: &'static str, payload: String) {
    spawn_local(async move {
        let text = link::read(&payload).await;
        with_app(|app| {
            let outcome = match text {
                Ok(record) if kind == link::RECORD => app.import_record(&record),
                Ok(json) => Save::read(js::parse(&json))
                    .map_err(i18n::save_fault)
                    .and_then(|save| app.import_save(save)),
                Err(LinkFault::Damaged) => Err(say!(LINK_DAMAGED)),
                Err(LinkFault::TooLarge) => Err(i18n::errors::error(
                    i18n::language(),
                    &Error::RecordTooLarge,
                )),
            };
            outcome.unwrap_or_else(|why| app.complain(why));
            app.render();
        });
    });
}
