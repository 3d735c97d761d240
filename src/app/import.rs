//! Opens what comes from outside: a record, a position, a link or all games. What is refused leaves the table untouched.

use super::library::{Filed, id_for};
use super::link::{self, LinkKind};
use super::next_game::{self, TurnLink};
use super::pasted::{self, Json};
use super::{
    Confirmation, Context, Effect, Notice, Problem, Route, SettingChange, analysis, live, title,
};
use crate::client::Seating;
use crate::i18n::{self, Language, say};
use crate::rules::words::is_blank;
use crate::table::{Save, SaveError};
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

/// Returns whether the page's fragment holds a link of ours.
pub(super) fn follow_link(fragment: &str, cx: &mut Context) -> bool {
    let is_ours = link::find(fragment).is_some();
    if is_ours && let Err(error) = import(Ok(fragment.to_owned()), cx) {
        cx.report(Problem::CannotImport(error));
    }
    is_ours
}

pub(super) fn import(
    text: Result<String, ImportError>,
    cx: &mut Context,
) -> Result<(), ImportError> {
    import_text(&text?, cx)?;
    cx.run(Effect::RequestPersistence);
    Ok(())
}

fn import_text(text: &str, cx: &mut Context) -> Result<(), ImportError> {
    // A record is looked for first and a link last, since a player's name may look like anything.
    let Err(error) = import_record(text, cx) else {
        return Ok(());
    };
    match pasted::find_json(text) {
        Some(Json::Position(json)) => return import_position(&json, cx),
        Some(Json::Archive(json)) => return import_archive(&json, cx),
        None if text.trim_start_matches(is_blank).starts_with('{') => {
            return Err(ImportError::NotAnArchive);
        }
        None => {}
    }
    match link::find(text).ok_or(error)? {
        (LinkKind::Record, record) => import_record(&record?, cx),
        (LinkKind::Position, json) => import_position(&json?, cx),
        (LinkKind::Turn, json) => import_turn(&json?, cx),
        (LinkKind::Live, text) => live::open_invitation(&text?, cx),
    }
}

fn import_position(json: &str, cx: &mut Context) -> Result<(), ImportError> {
    analysis::open(pasted::read_position(json)?, cx);
    Ok(())
}

fn import_archive(json: &str, cx: &mut Context) -> Result<(), ImportError> {
    let mut restored = cx.library.restore(json)?;
    restored
        .learned
        .retain(|id| !cx.settings.learned.contains(id));
    cx.change_setting(SettingChange::Learned(restored.learned.clone()));
    cx.dismiss_dialog();
    cx.notify(Notice::Restored(restored));
    Ok(())
}

fn import_record(text: &str, cx: &mut Context) -> Result<(), ImportError> {
    let game = Game::load(text).map_err(ImportError::Record)?;
    let id = id_for(&game.save());
    let original = cx.library.same_deal(&game);
    let table = title::table_for(game, text, original.as_ref().map(Save::config));
    import_save(Save::new(&table, &id, cx.now), cx).map(drop)
}

fn import_turn(json: &str, cx: &mut Context) -> Result<(), ImportError> {
    let mut save = cx
        .library
        .read_save(json)
        .map_err(ImportError::Save)?
        .received();
    if !save.is_within_limits() {
        return Err(ImportError::PastLimits);
    }
    save.updated = cx.now;
    let meant = save.seating();
    if let Some(previous) = serde_json::from_str(json)
        .ok()
        .and_then(|it: TurnLink| it.previous)
    {
        next_game::catch_up(previous, &save.id, cx);
    }
    let (id, filed) = import_save(save, cx)?;
    cx.library.tally_stored(&id, cx.now);
    // In a group's chat, people open links that are meant for others. A device keeps its seat.
    if let (
        Seating::Unknown {
            expected: Some(meant),
        },
        Some(Ok(stored)),
    ) = (meant, cx.library.save(&id))
        && matches!(stored.seating(), Seating::Own(own) if !own.contains(&meant))
        && !matches!(filed, Filed::Older | Filed::Forked)
    {
        cx.open(Confirmation::TakeSeat(meant));
    }
    Ok(())
}

fn import_save(save: Save, cx: &mut Context) -> Result<(String, Filed), ImportError> {
    let (id, filed) = cx.library.file(save).map_err(ImportError::Save)?;
    cx.go(Route::game(&id));
    match filed {
        Filed::Older => cx.notify(Notice::OlderLink),
        Filed::Forked => cx.notify(Notice::ForkedLink),
        Filed::Added | Filed::Updated | Filed::Unchanged => {}
    }
    Ok((id, filed))
}
