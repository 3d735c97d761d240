//! Opens what comes from outside: a record, a position, a link or all games. What is refused leaves the table untouched.

use super::library::{id_for, migrate};
use super::link::{self, LinkKind};
use super::pasted::{self, Json};
use super::{
    ApartMsg, Context, Effect, Event, Notice, Problem, Route, Session, SettingChange, analysis,
    occasions, title,
};
use crate::apart::{Link, MessageError};
use crate::client::Intent;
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
    /// The link goes on with a game apart that this device does not have.
    NotOnThisDevice,
    /// The link is to the deal of a day that has not come.
    DayToCome,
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
            ImportError::NotOnThisDevice => say!(language, "not-on-this-device"),
            ImportError::DayToCome => say!(language, "day-to-come"),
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
    let (kind, bytes) = link::find(text).ok_or(error)?;
    let bytes = bytes?;
    let text = || str::from_utf8(&bytes).map_err(|_| ImportError::LinkDamaged);
    let link = match kind {
        LinkKind::Record => return import_record(text()?, cx),
        LinkKind::Position => return import_position(text()?, cx),
        LinkKind::Deal => return occasions::open_link(text()?, cx),
        LinkKind::Turn => return import_turn(text()?, cx),
        LinkKind::Live => migrate::invitation(text()?).ok_or(ImportError::LinkDamaged)?,
        LinkKind::Apart => Link::from_bytes(&bytes).map_err(|error| match error {
            MessageError::Newer => ImportError::Save(SaveError::Newer),
            MessageError::Unreadable => ImportError::LinkDamaged,
        })?,
    };
    cx.emit(Event::Apart(ApartMsg::Open(Box::new(link))));
    Ok(())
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
    cx.emit(Event::Apart(ApartMsg::Restore(std::mem::take(
        &mut restored.rooms,
    ))));
    cx.dismiss_dialog();
    cx.notify(Notice::Restored(restored));
    Ok(())
}

fn import_record(text: &str, cx: &mut Context) -> Result<(), ImportError> {
    let game = Game::load(text).map_err(ImportError::Record)?;
    let id = id_for(&game.save());
    let original = cx.library.same_deal(&game);
    let table = title::table_for(game, text, original.as_ref().map(Save::config));
    let (id, filed) = cx
        .library
        .file(Save::new(&table, &id, cx.now))
        .map_err(ImportError::Save)?;
    match title::asks_autoplay(text)
        .then(|| Session::resume(&id, None, cx))
        .flatten()
    {
        Some(mut session) => {
            session.table.act(Intent::Autoplay(0));
            cx.show(session);
        }
        None => cx.go(Route::game(&id)),
    }
    cx.events.extend(Notice::of_link(filed).map(Event::Notify));
    Ok(())
}

fn import_turn(json: &str, cx: &mut Context) -> Result<(), ImportError> {
    let mut game = migrate::open_game(json, &cx.library.store).map_err(ImportError::Save)?;
    if !game.save.is_within_limits() {
        return Err(ImportError::PastLimits);
    }
    game.save.open().map_err(ImportError::Save)?;
    game.save = game.save.without_seats();
    game.save.updated = cx.now;
    let previous = migrate::previous_game(json, &game.save.id, &cx.library.store);
    let seats = previous
        .as_ref()
        .and_then(|it| migrate::seats_after(&it.id, &cx.library));
    // The turn itself is worth opening even if what came with it is not.
    if let Some(Ok((id, _))) = previous
        .filter(|_| seats.is_some())
        .map(|it| cx.library.file(it.without_seats()))
    {
        cx.library.tally_stored(&id, cx.now);
    }
    cx.emit(Event::Apart(ApartMsg::Resume(
        Box::new(game),
        seats.unwrap_or_default(),
    )));
    Ok(())
}
