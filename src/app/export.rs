//! Games on their way out: a record, a turn for the next player, or everything at once.

use serde::{Deserialize, Serialize};

use super::link::{self, LinkKind};
use super::next_game::Turn;
use super::{Dialog, Effect, Model};
use crate::client::Seating;
use crate::game::data::GameName;
use crate::i18n::Narrator;
use crate::referee::{Aids, Series, TableConfig};
use crate::table::{Save, Table};
use crate::{Level, Seat};

/// What starts the title above an exported record.
const TITLE: &str = "table ";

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

/// What an exported record says of its table. `Game::load` passes over it, as it does over any title.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Title {
    computers: Vec<Option<Level>>,
    aids: Aids,
    open_hands: bool,
    first_chair: u8,
    helped: bool,
    #[serde(rename = "match")]
    series: Option<Series>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    face_to_face: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_coached: bool,
}

impl Title {
    fn new(config: &TableConfig, face_to_face: bool) -> Title {
        Title {
            computers: config.computers.clone(),
            aids: config.aids,
            open_hands: config.open_hands,
            first_chair: config.first_chair,
            helped: config.helped,
            series: config.series.clone(),
            face_to_face,
            is_coached: config.is_coached,
        }
    }
}

/// The record, under a title if it takes one to set the table up again.
fn titled_record(table: &Table) -> String {
    let referee = table.referee();
    let title = Title::new(referee.config(), table.client().lies_flat());
    let record = referee.game().save();
    if title == Title::new(&TableConfig::among_people(referee.game().players()), false) {
        return record;
    }
    let json = serde_json::to_string(&title).expect("a title is plain data");
    format!("{TITLE}{json}\n{record}")
}

/// The table that the title above a record describes, and whether it is played face to face.
pub(super) fn read_title(text: &str) -> Option<(TableConfig, bool)> {
    let above = text.split("blox-battle-line").next()?;
    // Strip the whitespace and quote marks that mail wrapping adds.
    let packed = above.replace(|c: char| c.is_whitespace() || c == '>', "");
    let start = packed.find(&format!("{}{{", TITLE.trim_end()))? + TITLE.trim_end().len();
    let title =
        Title::deserialize(&mut serde_json::Deserializer::from_str(&packed[start..])).ok()?;
    let config = TableConfig {
        is_coached: title.is_coached,
        aids: title.aids,
        open_hands: title.open_hands,
        first_chair: title.first_chair,
        helped: title.helped,
        series: title.series,
        ..TableConfig::new(title.computers)
    };
    Some((config, title.face_to_face))
}

/// Whom the game should go to next: somebody whose vote is missing, or else the next person to move.
fn receiver(table: &Table) -> Option<Seat> {
    let status = table.referee().status();
    let here = table.client().seating().people(status.config);
    let first = status.turn.or(here.first().copied()).unwrap_or(Seat(0));
    let mut others = status.config.people_from(first);
    others.retain(|seat| !here.contains(seat));
    let proposal = status.config.proposal.as_ref();
    let is_voter = |seat: &&Seat| proposal.is_some_and(|it| !it.agreed.contains(seat));
    others.iter().find(is_voter).or(others.first()).copied()
}

impl Export {
    fn new(contents: Contents, text: Option<String>, link: Option<String>) -> Export {
        let is_copied = None;
        Export {
            contents,
            text,
            link,
            is_copied,
        }
    }

    /// The ids of the fields that show them.
    pub const LINK_FIELD: &str = "link";
    pub const TEXT_FIELD: &str = "parcel-text";
}

impl Model {
    pub(super) fn export(&mut self, id: Option<&str>) {
        let Some(id) = id.or(self.game_id()).map(str::to_owned) else {
            return;
        };
        let export = match self.library.table(&id) {
            Some(Ok(table)) => self.record_export(id, &table),
            Some(Err(_)) => Export::new(Contents::Unreadable, self.library.game_text(&id), None),
            // Another tab has deleted it.
            None => match &self.session {
                Some(session) => self.record_export(id, &session.table),
                None => return self.library.store.touch(),
            },
        };
        self.open_dialog(Dialog::Export(export));
    }

    fn record_export(&self, id: String, table: &Table) -> Export {
        let text = titled_record(table);
        let link = link::make(&self.environment.address, LinkKind::Record, &text);
        let game = table.referee().game().options().game();
        Export::new(Contents::Record { id, game }, Some(text), Some(link))
    }

    pub(super) fn share_position(&mut self, json: String) {
        let link = link::make(&self.environment.address, LinkKind::Position, &json);
        let export = Export::new(Contents::Position, Some(json), Some(link));
        self.open_dialog(Dialog::Export(export));
    }

    pub(super) fn export_all(&mut self) {
        let text = self.library.archive(&self.settings.learned);
        self.open_dialog(Dialog::Export(Export::new(
            Contents::Archive,
            Some(text),
            None,
        )));
    }

    /// Offers the game as a link for the next player. Nothing here depends on whether it is ever sent.
    pub(super) fn send_turn(&mut self) {
        let Some(session) = &self.session else { return };
        let (Some(id), Seating::Own(_)) = (session.id(), session.table.client().seating()) else {
            return;
        };
        let receiver = receiver(&session.table);
        let save = Save::new(&session.table, id, self.now).addressed_to(receiver);
        let previous = self.previous_game(id, &session.table);
        let previous = previous.map(|it| it.addressed_to(None));
        let json = serde_json::to_string(&Turn { save, previous }).expect("a save is plain data");
        let link = link::make(&self.environment.address, LinkKind::Turn, &json);
        let referee = session.table.referee();
        let narrator = Narrator::new(
            self.language(),
            referee.game().names(),
            &referee.config().computers,
        );
        let receiver = narrator.names(receiver);
        self.open_dialog(Dialog::Export(Export::new(
            Contents::Turn { receiver },
            None,
            Some(link),
        )));
    }

    pub(super) fn deliver(&mut self, delivery: Delivery) {
        let Some(Dialog::Export(export)) = self.dialog.clone() else {
            return;
        };
        let (stem, extension) = match export.contents {
            Contents::Record { game, .. } => (game.key(), "txt"),
            Contents::Archive | Contents::Turn { .. } => ("blox-battle-line", "json"),
            Contents::Position => ("position", "json"),
            Contents::Unreadable => ("unreadable-save", "json"),
        };
        let stem = stem.to_owned();
        self.effects.extend(match delivery {
            Delivery::Download => export.text.map(|text| Effect::Download {
                stem,
                extension,
                text,
            }),
            Delivery::CopyText => Some(Effect::Copy(Export::TEXT_FIELD)),
            Delivery::CopyLink => Some(Effect::Copy(Export::LINK_FIELD)),
            Delivery::Share => export.link.map(Effect::Share),
        });
        if let Contents::Record { id, .. } = export.contents {
            self.note_export(&id);
        }
    }

    fn note_export(&mut self, id: &str) {
        match &mut self.session {
            Some(session) if session.id() == Some(id) => session.table.note_export(),
            _ => {
                if let (Some(Ok(mut table)), Some(Ok(before))) =
                    (self.library.table(id), self.library.save(id))
                {
                    table.note_export();
                    self.library
                        .put_game(&Save::new(&table, id, before.updated));
                }
            }
        }
    }

    pub(super) fn copied(&mut self, is_copied: bool) {
        match &mut self.dialog {
            Some(Dialog::Export(export)) => export.is_copied = Some(is_copied),
            _ => self.live.is_copied = Some(is_copied),
        }
    }
}
