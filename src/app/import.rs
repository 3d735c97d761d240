//! Opens what comes from outside: a record, a position, a link or all games. What is refused leaves the table untouched.

use super::export::read_title;
use super::library::{Filed, id_for};
use super::link::{self, LinkKind};
use super::next_game::Turn;
use super::pasted::{self, Json};
use super::{Confirmation, Dialog, Effect, Model, Notice, Problem, SettingChange};
use crate::client::{Intent, Seating};
use crate::i18n::{self, Language, say};
use crate::referee::{Referee, TableConfig};
use crate::rules::words::is_blank;
use crate::table::{Save, SaveError, Table};
use crate::{Error, Game};

/// An export of all games is about as large as the storage that held them.
pub const MAX_FILE_BYTES: u64 = 30_000_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ImportForm {
    /// A refused text stays, to be mended.
    pub text: String,
    pub error: Option<ImportError>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ImportError {
    FileTooLarge,
    FileUnreadable,
    /// The file's bytes did not all decode.
    NotUtf8,
    Record(Error),
    RecordTooLarge,
    LinkDamaged,
    Save(SaveError),
    NotAnArchive,
    /// A field is longer than any game could make it.
    PastLimits,
    CutOff,
    /// The JSON is not well formed.
    Damaged {
        line: usize,
        column: usize,
    },
}

impl ImportError {
    pub fn words(&self, language: Language) -> String {
        match self {
            ImportError::FileTooLarge => say!(language, "file-too-large"),
            ImportError::FileUnreadable => say!(language, "file-unreadable"),
            ImportError::NotUtf8 => say!(language, "not-utf-8"),
            ImportError::Record(error) => i18n::errors::error(language, error),
            ImportError::RecordTooLarge => i18n::errors::error(language, &Error::RecordTooLarge),
            ImportError::LinkDamaged => say!(language, "link-damaged"),
            ImportError::Save(error) => error.words(language),
            ImportError::NotAnArchive => say!(language, "not-an-archive"),
            ImportError::PastLimits => say!(language, "past-limits"),
            ImportError::CutOff => say!(language, "archive-cut-off"),
            ImportError::Damaged { line, column } => {
                say!(language, "archive-damaged", line, column)
            }
        }
    }

    /// A decoder puts U+FFFD for what it cannot read, and UTF-16 with no byte-order mark reads as text full of
    /// nulls.
    pub fn check_decoded(text: String) -> Result<String, ImportError> {
        if text.contains(['\u{fffd}', '\0']) {
            return Err(ImportError::NotUtf8);
        }
        Ok(text)
    }
}

impl Model {
    pub(super) fn type_import(&mut self, text: String) {
        if let Some(Dialog::Import(form)) = &mut self.dialog {
            form.text = text;
        }
    }

    pub(super) fn follow_link(&mut self, fragment: &str) {
        if link::find(fragment).is_some() {
            // A reload must not open it again, nor the address bar show the deal.
            self.history.forget_fragment();
            self.import(Ok(fragment.to_owned()));
        }
    }

    pub(super) fn import(&mut self, text: Result<String, ImportError>) {
        let Err(error) = text.and_then(|text| self.import_text(&text)) else {
            return self.effects.push(Effect::RequestPersistence);
        };
        match &mut self.dialog {
            Some(Dialog::Import(form)) => form.error = Some(error),
            _ => self.report(Problem::CannotImport(error)),
        }
    }

    fn import_text(&mut self, text: &str) -> Result<(), ImportError> {
        // A record is looked for first and a link last, since a player's name may look like anything.
        let Err(error) = self.import_record(text) else {
            return Ok(());
        };
        match pasted::find_json(text) {
            Some(Json::Position(json)) => return self.import_position(&json),
            Some(Json::Archive(json)) => return self.import_archive(&json),
            None if text.trim_start_matches(is_blank).starts_with('{') => {
                return Err(ImportError::NotAnArchive);
            }
            None => {}
        }
        match link::find(text).ok_or(error)? {
            (LinkKind::Record, record) => self.import_record(&record?),
            (LinkKind::Position, json) => self.import_position(&json?),
            (LinkKind::Turn, json) => self.import_turn(&json?),
            (LinkKind::Live, text) => self.open_invitation(&text?),
        }
    }

    fn import_position(&mut self, json: &str) -> Result<(), ImportError> {
        self.open_position(pasted::read_position(json)?);
        Ok(())
    }

    fn import_archive(&mut self, json: &str) -> Result<(), ImportError> {
        let mut restored = self.library.restore(json)?;
        restored
            .learned
            .retain(|id| !self.settings.learned.contains(id));
        self.change_setting(SettingChange::Learned(restored.learned.clone()));
        self.dialog = None;
        self.notify(Notice::Restored(restored));
        Ok(())
    }

    fn import_record(&mut self, text: &str) -> Result<(), ImportError> {
        let game = Game::load(text).map_err(ImportError::Record)?;
        let id = id_for(&game.save());
        let titled = read_title(text).filter(|(config, _)| config.fits(game.players()));
        let (mut config, is_face_to_face) =
            titled.unwrap_or((TableConfig::among_people(game.players()), false));
        if let Some(original) = self.library.same_deal(&game) {
            // An export and an import must not switch on what the table went without.
            config.aids = original.config().aids;
            config.open_hands = original.config().open_hands;
            config.computers.clone_from(&original.config().computers);
            config.is_copy = true;
        }
        let referee = Referee::new(game, config).ok_or(ImportError::Save(SaveError::Unreadable))?;
        let mut table = Table::shared(referee);
        table.act(Intent::LayFlat(is_face_to_face));
        self.import_save(Save::new(&table, &id, self.now))
    }

    fn import_turn(&mut self, json: &str) -> Result<(), ImportError> {
        let mut save = Save::from_json(json).map_err(ImportError::Save)?.received();
        if !save.is_within_limits() {
            return Err(ImportError::PastLimits);
        }
        save.updated = self.now;
        let meant = save.seating();
        if let Some(previous) = serde_json::from_str(json)
            .ok()
            .and_then(|it: Turn| it.previous)
        {
            self.catch_up(previous, &save.id);
        }
        self.import_save(save)?;
        let Some(session) = &self.session else {
            return Ok(());
        };
        if let Some(id) = session.id() {
            self.library.tally(id, session.table.referee(), self.now);
        }
        // In a group's chat, people open links that are meant for others. A device keeps its seat.
        if let (
            Seating::Unknown {
                expected: Some(meant),
            },
            Seating::Own(own),
        ) = (meant, session.table.client().seating())
            && !own.contains(&meant)
            && self.notice.is_none()
        {
            self.dialog = Some(Dialog::Confirm(Confirmation::TakeSeat(meant)));
        }
        Ok(())
    }

    fn import_save(&mut self, save: Save) -> Result<(), ImportError> {
        let (id, filed) = self.library.file(save).map_err(ImportError::Save)?;
        self.resume(&id);
        match filed {
            Filed::Older => self.notify(Notice::OlderLink),
            Filed::Forked => self.notify(Notice::ForkedLink),
            Filed::Added | Filed::Updated | Filed::Unchanged => {}
        }
        Ok(())
    }
}
