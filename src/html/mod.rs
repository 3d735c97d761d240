//! The HTML of the page, as data: [`view`] reads the view model, and changes nothing.
//!
//! `web` patches the document to match, so a form is built once and keeps its focus, scroll and typed text.

mod apart;
mod bars;
mod controls;
mod dialogs;
mod home;
mod node;
mod position;
mod study;
pub mod table;

pub use dialogs::{DialogKey, DialogView, RulesPage};
pub use node::{Content, Handler, Node, State};

use crate::app::{EngineWait, ScreenView, ViewModel};
use crate::i18n::{Language, say};
use crate::scene::{self, Edge, Speed};
use crate::table::Perspective;

pub struct Page {
    pub language: Language,
    pub is_dark: bool,
    pub loaded_fonts: usize,
    pub title: String,
    /// The number of games apart that wait for this device, for the installed icon.
    pub waiting: usize,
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

pub fn view(model: ViewModel) -> Page {
    let language = model.language;
    let engine_wait = model.engine_wait.map(|wait| match wait {
        EngineWait::Loading => say!(language, "engine-loading"),
        EngineWait::Unreachable => say!(language, "engine-unreachable"),
    });
    let notice = model
        .notice
        .map(|notice| notice.words(language))
        .or(engine_wait);
    let waiting = model
        .apart
        .games
        .iter()
        .filter(|it| it.0.is_waiting())
        .count();
    Page {
        waiting,
        language,
        is_dark: model.is_dark(),
        loaded_fonts: model.environment.loaded_fonts,
        title: match waiting {
            0 => say!(language, "title"),
            count => say!(
                language,
                "waiting-title",
                count,
                title = say!(language, "title")
            ),
        },
        bars: bars::view(&model),
        notice: Vec::from_iter(notice.map(|words| node::el("p").class("notice").text(words))),
        home: match model.screen {
            ScreenView::Home(home) => home::view(&model, home),
            ScreenView::PositionEditor(editor) => position::view(language, editor),
            ScreenView::Loading => vec![controls::note(say!(language, "loading"))],
            ScreenView::Table(_) => Vec::new(),
        },
        study: model.session().map_or(Vec::new(), study::view),
        dialog: dialogs::view(&model),
        table: match model.screen {
            ScreenView::Table(session) => Some(CanvasView {
                session_number: session.number,
                edge: scene::front_edge(&session.perspective),
                is_behind_dialog: model.dialog.is_some(),
                has_sound: model.settings.sound,
                speed: model.settings.speed,
                perspective: session.perspective,
            }),
            _ => None,
        },
    }
}
