//! Games on their way out: a record, a turn for the next player, or everything at once.

use super::link::{self, LinkKind};
use super::next_game::{self, TurnLink};
use super::title::titled_record;
use super::{Context, Dialog, Effect, Event, Session};
use crate::Seat;
use crate::client::Seating;
use crate::game::data::GameName;
use crate::i18n::Narrator;
use crate::table::{Save, Table};

#[derive(Clone, Debug, PartialEq)]
pub struct Export {
    pub contents: Contents,
    /// What a file would hold.
    pub text: Option<String>,
    pub link: Option<String>,
    /// Whether the last try to copy worked.
    pub is_copied: Option<bool>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    Record {
        id: String,
        game: GameName,
    },
    /// The game for the player of this name.
    Turn {
        receiver: String,
    },
    Archive,
    Position,
    /// A save that this release cannot open, as it is stored.
    Unreadable,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Delivery {
    Download,
    CopyText,
    CopyLink,
    Share,
}

/// Whom the game should go to next: somebody whose vote is missing, or else the next person to move.
fn receiver(table: &Table) -> Option<Seat> {
    let status = table.referee().status();
    let here = table.client().seating().people(status.config);
    let first = status.turn.or(here.first().copied()).unwrap_or(Seat(0));
    let mut others = status.config.people_from(first);
    others.retain(|seat| !here.contains(seat));
    let proposal = status.log.proposal.as_ref();
    let is_voter = |seat: &&Seat| proposal.is_some_and(|it| !it.agreed.contains(seat));
    others.iter().find(is_voter).or(others.first()).copied()
}

impl Export {
    /// The ids of the fields that show the link and the text.
    pub const LINK_FIELD: &str = "link";
    pub const TEXT_FIELD: &str = "export-text";

    /// Offers a saved game, or with no `id` the one on the table.
    pub(super) fn offer_record(id: Option<String>, session: Option<&Session>, cx: &mut Context) {
        let Some(id) = id.or(session.and_then(Session::id).map(str::to_owned)) else {
            return;
        };
        let stored = cx.library.table(&id);
        let table = match (&stored, session) {
            (Some(Ok(table)), _) => table,
            (Some(Err(_)), _) => {
                return Export::offer(Contents::Unreadable, cx.library.game_text(&id), None, cx);
            }
            // Another tab has deleted it.
            (None, Some(session)) => &session.table,
            (None, None) => return cx.library.store.touch(),
        };
        let text = titled_record(table);
        let link = link::make(&cx.environment.address, LinkKind::Record, &text);
        Export::offer(
            Contents::Record {
                id,
                game: table.game_name(),
            },
            Some(text),
            Some(link),
            cx,
        );
    }

    pub(super) fn offer_position(json: String, cx: &mut Context) {
        let link = link::make(&cx.environment.address, LinkKind::Position, &json);
        Export::offer(Contents::Position, Some(json), Some(link), cx);
    }

    pub(super) fn offer_archive(cx: &mut Context) {
        Export::offer(
            Contents::Archive,
            Some(cx.library.archive(&cx.settings.learned)),
            None,
            cx,
        );
    }

    /// Offers the game as a link for the next player. Nothing here depends on whether it is ever sent.
    pub(super) fn offer_turn(session: &Session, cx: &mut Context) {
        let table = &session.table;
        let (Some(id), Seating::Own(_)) = (session.id(), table.client().seating()) else {
            return;
        };
        let receiver = receiver(table);
        let turn = TurnLink {
            save: Save::new(table, id, cx.now).addressed_to(receiver),
            previous: next_game::previous_game(id, table, &cx.library)
                .map(|it| it.addressed_to(None)),
        };
        let json = serde_json::to_string(&turn).expect("a save is plain data");
        let link = link::make(&cx.environment.address, LinkKind::Turn, &json);
        let referee = table.referee();
        let narrator = Narrator::new(
            cx.language(),
            referee.game().names(),
            &referee.config().computers,
        );
        Export::offer(
            Contents::Turn {
                receiver: narrator.names(receiver),
            },
            None,
            Some(link),
            cx,
        );
    }

    /// Returns the id of the game whose record has gone out.
    pub(super) fn deliver(&self, delivery: Delivery, cx: &mut Context) -> Option<&str> {
        let (stem, extension) = match self.contents {
            Contents::Record { game, .. } => (game.key(), "txt"),
            Contents::Archive | Contents::Turn { .. } => ("blox-battle-line", "json"),
            Contents::Position => ("position", "json"),
            Contents::Unreadable => ("unreadable-save", "json"),
        };
        let stem = stem.to_owned();
        cx.effects.extend(match delivery {
            Delivery::Download => self.text.clone().map(|text| Effect::Download {
                stem,
                extension,
                text,
            }),
            Delivery::CopyText => Some(Effect::Copy(Export::TEXT_FIELD)),
            Delivery::CopyLink => Some(Effect::Copy(Export::LINK_FIELD)),
            Delivery::Share => self.link.clone().map(Effect::Share),
        });
        match &self.contents {
            Contents::Record { id, .. } => Some(id),
            _ => None,
        }
    }

    fn offer(contents: Contents, text: Option<String>, link: Option<String>, cx: &mut Context) {
        cx.open(Dialog::Export(Export {
            contents,
            text,
            link,
            is_copied: None,
        }));
    }
}

/// Notes in a game's log that its record has gone out.
pub(super) fn note_export(id: &str, session: Option<&mut Session>, cx: &mut Context) {
    if let Some(session) = session.filter(|it| it.id() == Some(id)) {
        session.table.note_export();
        cx.emit(Event::TableChanged);
    } else if let Some(Ok(before)) = cx.library.save(id)
        && let Ok(mut table) = before.open()
    {
        table.note_export();
        cx.library.put_game(&Save::new(&table, id, before.updated));
    }
}
