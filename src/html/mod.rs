//! The HTML of the page, as data: [`view`] reads the model, and changes nothing.
//!
//! `web` patches the document to match, so a form is built once and keeps its focus, scroll and typed text.

mod bars;
mod controls;
mod dialogs;
mod home;
mod live;
mod node;
mod position;
mod study;

pub use dialogs::{DialogKey, DialogView, RulesPage};
pub use node::{Content, Handler, Node, State};

use crate::app::Model;
use crate::client::Perspective;
use crate::i18n::{Language, say};
use crate::scene::{self, Edge, Speed};

pub struct Page {
    pub language: Language,
    pub is_dark: bool,
    pub title: String,
    /// What stays in view for as long as it is true, above the table or the start screen.
    pub bars: Vec<Node>,
    pub notice: Vec<Node>,
    /// Empty while a game is on the table.
    pub home: Vec<Node>,
    pub table: Option<CanvasView>,
    /// Beside the table, in a review and on the analysis board.
    pub study: Vec<Node>,
    pub dialog: Option<DialogView>,
}

/// What the canvas and its overlay are made from.
#[derive(Clone)]
pub struct CanvasView {
    /// Changes when another game is put on the table.
    pub session_number: u32,
    pub perspective: Perspective,
    /// Where the player sits whom a dialog faces.
    pub edge: Edge,
    pub is_behind_dialog: bool,
    pub has_sound: bool,
    pub speed: Speed,
}

pub fn view(model: &Model) -> Page {
    let language = model.language();
    let table = model.perspective();
    let notice = model.notice.iter().map(|notice| notice.words(language));
    Page {
        language,
        is_dark: model.is_dark(),
        title: match model.is_own_live_turn() {
            true => say!(language, "your-turn-title", title = say!(language, "title")),
            false => say!(language, "title"),
        },
        bars: bars::view(model, table.as_ref()),
        notice: notice
            .map(|words| node::el("p").class("notice").text(words))
            .collect(),
        home: match (&table, &model.position_editor) {
            (Some(_), _) => Vec::new(),
            (None, Some(editor)) => position::view(language, editor),
            (None, None) => home::view(model),
        },
        study: (table.as_ref()).map_or(Vec::new(), |table| study::view(model, table)),
        dialog: dialogs::view(model, table.as_ref()),
        table: table.map(|perspective| CanvasView {
            session_number: model.session_number,
            edge: scene::front_edge(&perspective),
            is_behind_dialog: model.dialog.is_some(),
            has_sound: model.settings.sound,
            speed: model.settings.speed,
            perspective,
        }),
    }
}
