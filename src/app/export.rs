//! Games on their way out: a record, a turn for the next player, or everything at once.

use super::link::{self, LinkKind};
use super::title::titled_record;
use super::{Context, Dialog, Effect, Event, Session};
use crate::apart::Room;
use crate::game::data::GameName;
use crate::i18n::{self, Narrator, say};
use crate::table::Save;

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
    /// What the players of these names lack of a game apart, and the `words` that go with the link.
    Turn {
        receivers: String,
        words: String,
    },
    /// The `words` for a chat, before a link to a deal or to the site.
    Post {
        words: String,
    },
    /// This device's seat, for another of its person's.
    Seat,
    /// An unfinished game apart, of which this device has no record to give.
    Sealed,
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
        if table
            .referee()
            .sealing()
            .is_some_and(|it| it.has_stand_ins() && it.check.is_none())
        {
            return Export::offer(Contents::Sealed, None, None, cx);
        }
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

    /// Offers a room's link for those whom it waits for. Nothing here depends on whether it is ever sent.
    pub(super) fn offer_turn(room: &Room, link: String, cx: &mut Context) {
        let Some((state, referee)) = room.state().zip(room.referee()) else {
            return;
        };
        let narrator = Narrator::new(
            cx.language(),
            referee.game().names(),
            &referee.config().computers,
        );
        let receivers = narrator.names(room.awaited());
        let (game, from) = (
            i18n::game(cx.language(), referee.game().options().game()),
            narrator.names(room.own_seats()),
        );
        let words = match referee.game().turn() {
            _ if state.is_lobby() => say!(narrator, "nudge-join", game),
            _ if !state.requests.is_empty() => say!(narrator, "nudge-request", from, game),
            Some(mover) if room.awaited().contains(&mover) => {
                say!(narrator, "nudge-turn", name = narrator.name(mover), game)
            }
            Some(_) => say!(narrator, "nudge-deal", names = receivers, game),
            None => say!(narrator, "nudge-over", game),
        };
        Export::offer(Contents::Turn { receivers, words }, None, Some(link), cx);
    }

    pub(super) fn offer_seat(link: String, cx: &mut Context) {
        Export::offer(Contents::Seat, None, Some(link), cx);
    }

    pub(super) fn offer_post(words: String, link: String, cx: &mut Context) {
        Export::offer(Contents::Post { words }, None, Some(link), cx);
    }

    pub(super) fn offer_site(cx: &mut Context) {
        let words = say!(cx.language(), "site-description");
        Export::offer_post(words, link::to_site(&cx.environment.address), cx);
    }

    /// What goes before the link.
    pub fn words(&self) -> &str {
        match &self.contents {
            Contents::Turn { words, .. } | Contents::Post { words } => words,
            _ => "",
        }
    }

    /// Returns the id of the game whose record has gone out.
    pub(super) fn deliver(&self, delivery: Delivery, cx: &mut Context) -> Option<&str> {
        let (stem, extension) = match self.contents {
            Contents::Record { game, .. } => (game.key(), "txt"),
            Contents::Position => ("position", "json"),
            Contents::Unreadable => ("unreadable-save", "json"),
            _ => ("blox-battle-line", "json"),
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
            Delivery::Share => self.link.clone().map(|link| Effect::Share {
                words: self.words().to_owned(),
                link,
            }),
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
