//! The keyboard on the table, and where the focus goes after a choice.

use web_sys::KeyboardEvent;

use super::overlay::Overlay;
use crate::app::Msg;
use crate::client::Intent;
use crate::client::blox::Tap;
use crate::scene::{Action, Scene, neighbour};
use crate::web::dom::{self, by_id};

/// Whether the player is done with the control, and does not want to use it again.
pub fn leads_on(msg: &Msg) -> bool {
    match msg {
        Msg::Act(Action::Intend(Intent::Blox(tap))) => {
            !matches!(tap, Tap::Card(_) | Tap::Joker | Tap::Amount)
        }
        Msg::Act(Action::Intend(intent)) => {
            matches!(
                intent,
                Intent::BattleLine(_) | Intent::Cancel | Intent::Latch(_)
            )
        }
        _ => false,
    }
}

pub fn key(event: &KeyboardEvent, scene: &Scene, overlay: &mut Overlay) -> Vec<Msg> {
    let intents = match event.key().as_str() {
        _ if by_id("dialog").has_attribute("open") => Vec::new(),
        // A held key must not run through one choice after another.
        "Enter" | " " if event.repeat() => {
            event.prevent_default();
            Vec::new()
        }
        "Escape" => vec![Intent::Peek(None), Intent::Cancel],
        "i" if !event.ctrl_key() && !event.meta_key() => {
            return close_up(scene).into_iter().collect();
        }
        _ => step(event, scene, overlay).into_iter().collect(),
    };
    intents
        .into_iter()
        .map(|intent| Msg::Act(intent.into()))
        .collect()
}

fn close_up(scene: &Scene) -> Option<Msg> {
    let dialog = scene.find(&dom::focused()?.id())?.close_up?;
    Some(Msg::Act(dialog.into()))
}

/// An arrow moves the focus, or with Shift a card within the hand.
fn step(event: &KeyboardEvent, scene: &Scene, overlay: &mut Overlay) -> Option<Intent> {
    let (right, down) = dom::arrow(event)?;
    let from = scene.find(&dom::focused()?.id())?;
    event.prevent_default();
    let to = neighbour(&scene.targets, from.rect, (right.into(), down.into()))?;
    if let Some((card, onto)) = from
        .reorders()
        .zip(to.reorders())
        .filter(|_| event.shift_key())
    {
        return Some(Intent::Reorder { card, onto });
    }
    overlay.focus(to, scene);
    None
}

pub fn lead_focus(scene: &Scene, overlay: &mut Overlay) {
    let Some(id) = scene.next_focus() else { return };
    match scene.find(&id) {
        Some(target) => overlay.focus(target, scene),
        None => dom::focus(&by_id(&id)),
    }
}
