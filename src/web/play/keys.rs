//! The keyboard on the table, and where the focus goes after a choice.

use web_sys::Event;

use super::Play;
use crate::scene::{Action, neighbour};
use crate::table::Intent;
use crate::table::blox::Tap;
use crate::web::dom::{self, by_id, find, focused, listen};
use crate::web::{App, js};

#[derive(Default)]
pub struct Keys {
    /// Whether the last choice was by key or screen reader.
    pub are_in_use: bool,
    /// Whether the focus should go on to the next thing to choose.
    leads_focus: bool,
}

pub fn wire() {
    listen(&dom::window(), "keydown", key);
}

impl Keys {
    pub fn chose(&mut self, action: Action) {
        self.leads_focus = self.are_in_use && leads_on(action);
    }
}

/// Whether the player is done with the control, and does not want to use it again.
fn leads_on(action: Action) -> bool {
    match action {
        Action::Table(Intent::Blox(tap)) => !matches!(tap, Tap::Card(_) | Tap::Joker | Tap::Amount),
        Action::Table(intent) => matches!(intent, Intent::BattleLine(_) | Intent::Cancel),
        _ => false,
    }
}

fn key(app: &mut App, event: &Event) {
    let Some(play) = app.play.as_mut().filter(|_| app.dialog.is_none()) else { return };
    match js::text(event, "key").as_str() {
        // A held key must not run through the hand-over and lift the next cover.
        "Enter" | " " if js::get(event, "repeat").is_truthy() => return event.prevent_default(),
        "Escape" => {
            play.table.act(Intent::Peek(None));
            play.table.act(Intent::Cancel);
            return app.render();
        }
        _ => {}
    }
    let Some(heading) = dom::arrow(event).map(|(x, y)| (x.into(), y.into())) else { return };
    let Some(from) = focused().and_then(|element| play.target(&element.id())) else { return };
    event.prevent_default();
    let Some(to) = neighbour(&play.scene.targets, from.rect, heading) else { return };
    match from.reorders.zip(to.reorders).filter(|_| js::get(event, "shiftKey").is_truthy()) {
        Some((card, onto)) => {
            let id = from.id.clone();
            play.table.act(Intent::Reorder { card, onto });
            app.render();
            by_id(&id).take_focus();
        }
        None => {
            play.overlay.make_stop(to);
            by_id(&to.id).take_focus();
        }
    }
}

impl Play {
    /// After a render: the focus is never left on nothing, or behind in an earlier stage.
    pub(super) fn settle_focus(&mut self, is_new_stage: bool) {
        let is_lost = focused().is_none_or(|element| element.tag_name() == "BODY");
        if std::mem::take(&mut self.keys.leads_focus) || self.keys.are_in_use && (is_new_stage || is_lost) {
            self.lead_focus();
        }
    }

    pub(super) fn lead_focus(&mut self) {
        let targets = &self.scene.targets;
        let main = self.scene.prompt.buttons.iter().find(|button| button.is_main).map(|button| button.id);
        let offered =
            targets.iter().find(|target| target.is_offered).filter(|_| main.is_none_or(|id| id == "build"));
        let own = || targets.iter().find(|target| target.is_picked.is_some()).or(targets.first());
        match offered.or_else(|| own().filter(|_| main.is_none())) {
            Some(target) => {
                self.overlay.make_stop(target);
                by_id(&target.id).take_focus();
            }
            None => main.and_then(find).into_iter().for_each(|button| button.take_focus()),
        }
    }
}
