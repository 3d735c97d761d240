//! What each [`Dialog`] shows.

mod board_editor;
mod campaign;
mod confirm;
mod detail;
mod learn;
mod log;
mod menu;
mod new_game;
mod puzzles;
mod settings;
mod share;
mod summary;

use std::mem::{Discriminant, discriminant};

pub use learn::RulesPage;

use super::apart;
use super::controls::{button, main_button, row, warning};
use super::node::{Node, el};
use crate::app::{Dialog, Msg, RulesTab, ViewModel};
use crate::i18n::say;

/// While it stays the same, a dialog is patched, and keeps its focus and scroll.
pub type DialogKey = (Discriminant<Dialog>, Option<RulesTab>);

pub struct DialogView {
    pub key: DialogKey,
    /// Whether a tap beside it closes it.
    pub is_light: bool,
    pub nodes: Vec<Node>,
}

/// A dialog's own parts. The footer stays in view, however long the body is.
pub(super) struct Sheet {
    title: String,
    body: Vec<Node>,
    footer: Vec<Node>,
}

impl Sheet {
    pub fn new(title: String, body: impl IntoIterator<Item = Node>) -> Sheet {
        let body = body.into_iter().collect();
        let footer = Vec::new();
        Sheet {
            title,
            body,
            footer,
        }
    }

    pub fn with_footer(mut self, buttons: impl IntoIterator<Item = Node>) -> Sheet {
        self.footer.extend(buttons);
        self
    }
}

/// `None` too for a dialog about the table, if there is none.
pub fn view(model: &ViewModel) -> Option<DialogView> {
    let (language, perspective) = (model.language, model.perspective());
    let dialog = model.dialog?;
    let Sheet {
        title,
        body,
        footer,
    } = match dialog {
        Dialog::Menu => menu::menu(model.session()?),
        Dialog::Settings => settings::view(model, perspective),
        Dialog::Players => menu::players(model, perspective?),
        Dialog::End => menu::end(perspective?),
        Dialog::Log => log::log(perspective?),
        Dialog::Description => log::description(perspective?),
        Dialog::Summary(seat) => summary::view(perspective?, *seat)?,
        Dialog::Puzzles(game) => puzzles::view(model, *game, model.puzzle_record.as_ref()?),
        Dialog::Campaign(game, stop) => {
            campaign::view(model, *game, stop.as_deref(), model.stars.as_ref()?)
        }
        Dialog::Detail(dialog) => detail::view(perspective?, *dialog),
        Dialog::Rules(game, tab) => learn::rules(model, *game, *tab)?,
        Dialog::Lessons(game) => learn::lessons(model, *game),
        Dialog::NewGame(form) => new_game::view(model, model.home()?, form),
        Dialog::SavedGame(id) => super::home::saved_game(model, model.home()?, id),
        Dialog::Tidy => super::home::tidy(language, model.home()?),
        Dialog::Relays(form) => apart::relay_form(model, form),
        Dialog::BoardEditor(editor) => board_editor::view(language, editor),
        Dialog::Confirm(confirmation) => confirm::view(language, perspective, confirmation)?,
        Dialog::Export(export) => share::export(model, export),
        Dialog::Import(form) => share::import(language, form),
        Dialog::Apart(dialog) => apart::dialog(model, perspective, dialog)?,
        Dialog::Problem(problem) => {
            let words = warning(problem.words(language)).attr("role", "alert");
            let close = main_button("understood", say!(language, "close"), Msg::CloseDialog);
            Sheet::new(say!(language, "problem"), [words]).with_footer([close])
        }
    };
    let close =
        button("dialog-close", "×", Msg::CloseDialog).attr("aria-label", say!(language, "close"));
    let head = el("div")
        .class("head")
        .children([el("h2").id("dialog-title").text(title), close]);
    let body = el("div")
        .id("dialog-body")
        .class("body")
        .attr("tabindex", "0")
        .attr("role", "region")
        .attr("aria-labelledby", "dialog-title")
        .children(body);
    let footer = (!footer.is_empty()).then(|| row(footer).class("row foot"));
    let tab = match dialog {
        Dialog::Rules(_, tab) => Some(*tab),
        _ => None,
    };
    Some(DialogView {
        key: (discriminant(dialog), tab),
        is_light: dialog.is_light(),
        nodes: [head, body].into_iter().chain(footer).collect(),
    })
}
