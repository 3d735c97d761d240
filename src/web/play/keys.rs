//! The keyboard on the table, and where the focus goes after a choice.

use web_sys::Event;

use super::Play;
use crate::table::Intent;
use crate::table::blox::Tap;
use crate::ui::{Action, neighbour};
use crate::web::dom::{self, by_id, find, focused, listen};
use crate::web::{App, js};

pub fn wire() {
    listen(&dom::window(), "keydown", key);
}

/// Whether the player is done with the control, and does not want to use it again.
pub fn leads_on(action: Action) -> bool {
    match action {
        Action::Table(Intent::Blox(tap)) => !matches!(tap, Tap::Card(_) | Tap::Joker | Tap::Amount),
        Action::Table(intent) => matches!(intent, Intent::BattleLine(_) | Intent::Cancel),
        _ => false,
    }
}

fn key(app: &mut App, event: &Event) {
    let Some(play) = app.play.as_mut().filter(|_| app.dialog.is_none()) else {
        return;
    };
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
    let Some(heading) = dom::arrow(event).map(|(x, y)| (x.into(), y.into())) else {
        return;
    };
    let Some(from) = focused().and_then(|element| play.target(&element.id())) else {
        return;
    };
    event.prevent_default();
    let Some(to) = neighbour(&play.scene.targets, from.rect, heading) else {
        return;
    };
    match from
        .reorders
        .zip(to.reorders)
        .filter(|_| js::get(event, "shiftKey").is_truthy())
    {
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
    pub(super) fn lead_focus(&mut self) {
        let targets = &self.scene.targets;
        let main = self
            .scene
            .prompt
            .buttons
            .iter()
            .find(|button| button.is_main)
            .map(|button| button.id);
        let offered = targets
            .iter()
            .find(|target| target.is_offered)
            .filter(|_| main.is_none_or(|id| id == "build"));
        let own = || {
            targets
                .iter()
                .find(|target| target.is_picked.is_some() || target.id == "replay-on")
                .or(targets.first())
        };
        match offered.or_else(|| own().filter(|_| main.is_none())) {
            Some(target) => {
                self.overlay.make_stop(target);
                by_id(&target.id).take_focus();
            }
            None => main
                .and_then(find)
                .into_iter()
                .for_each(|button| button.take_focus()),
        }
    }
}
