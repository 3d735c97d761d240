//! What the page must keep saying. Each bar takes room of its own, and so covers no control.

use super::apart;
use super::controls::{button, main_button, paragraph};
use super::node::{Node, el};
use crate::app::{Installer, Msg, SettingChange, ViewModel};
use crate::coach::Activity;
use crate::i18n::say;
use crate::solo;
use crate::table::Perspective;

pub fn view(model: &ViewModel) -> Vec<Node> {
    let perspective = model.perspective();
    let language = model.language;
    let mut bars = perspective.map_or(Vec::new(), |perspective| apart::bars(model, perspective));
    if !model.is_all_saved {
        let export = match perspective.filter(|it| it.activity.is_game() && it.remote.is_none()) {
            Some(_) => button(
                "unsaved-export",
                say!(language, "export"),
                Msg::Export(None),
            ),
            None => button(
                "unsaved-export",
                say!(language, "export-all"),
                Msg::ExportAll,
            ),
        };
        bars.push(bar("unsaved", say!(language, "not-saved")).child(export));
    } else if model.is_update_ready {
        bars.push(
            bar("update-ready", say!(language, "update-ready")).children([
                button("update-later", say!(language, "later"), Msg::PostponeUpdate),
                main_button("update", say!(language, "update"), Msg::AcceptUpdate),
            ]),
        );
    }
    if let (Some(origin), Some(perspective)) = (
        model.session().and_then(|it| it.origin.as_ref()),
        perspective,
    ) {
        let words = match perspective.activity {
            Activity::Analysis(_) => say!(language, "analysis-board"),
            Activity::Puzzle(_) => say!(language, "goal-improve"),
            _ => say!(language, "trying"),
        };
        let label = match origin.replay {
            Some(_) => say!(language, "back-to-review"),
            None => say!(language, "back-to-game"),
        };
        bars.push(bar("origin", words).child(button("go-back", label, Msg::Go(origin.route()))));
    }
    bars.extend(perspective.and_then(occasion));
    bars.extend(installing(model));
    bars
}

fn occasion(perspective: &Perspective) -> Option<Node> {
    let snapshot = &perspective.shown.snapshot;
    let words = solo::words::occasion(perspective.language(), snapshot)?;
    Some(bar("occasion", words))
}

/// On the start screen, once a game has been finished.
fn installing(model: &ViewModel) -> Option<Node> {
    let language = model.language;
    let is_due = model.home()?.finished.total() > 0 && !model.settings.knows_installing;
    let words = match model.environment.installer.filter(|_| is_due)? {
        Installer::ShareSheet => say!(language, "install-by-share-sheet"),
        Installer::Menu => say!(language, "install-by-menu"),
    };
    let known = Msg::Setting(SettingChange::KnowsInstalling);
    Some(bar("installing", words).child(button("knows-installing", say!(language, "close"), known)))
}

pub fn bar(id: &str, words: String) -> Node {
    el("div").id(id).class("bar").child(paragraph(words))
}
