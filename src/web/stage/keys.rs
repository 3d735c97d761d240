//! The keyboard on the table, and where the focus goes after a choice.

use web_sys::KeyboardEvent;

use super::overlay::Overlay;
use crate::app::Msg;
use crate::client::Intent;
use crate::client::blox::Tap;
use crate::ui::{Action, Scene, TargetId, neighbour};
use crate::web::dom::{self, by_id};

/// Whether the player is done with the control, and does not want to use it again.
pub fn leads_on(msg: &Msg) -> bool {
    match msg {
        Msg::Table(Action::Table(Intent::Blox(tap))) => {
            !matches!(tap, Tap::Card(_) | Tap::Joker | Tap::Amount)
        }
        Msg::Table(Action::Table(intent)) => {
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
        // A held key must not run through the hand-over and lift the next cover.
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
        .map(|intent| Msg::Table(intent.into()))
        .collect()
}

fn close_up(scene: &Scene) -> Option<Msg> {
    let topic = scene.find(&dom::focused()?.id())?.close_up?;
    Some(Msg::Table(topic.into()))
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
    overlay.focus(to);
    None
}

pub fn lead_focus(scene: &Scene, overlay: &mut Overlay) {
    let targets = &scene.targets;
    let main = scene.prompt.buttons.iter().find(|button| button.is_main);
    // Building is only one of the things that a picked figure can do.
    let is_optional = main.is_none_or(|main| main.action == Intent::Blox(Tap::Build).into());
    let offered = targets
        .iter()
        .find(|target| target.is_offered && is_optional);
    let steps_on = |action| matches!(action, Some(Action::Table(Intent::Replay(_))));
    let own = targets
        .iter()
        .find(|target| target.is_picked.is_some() && target.id != TargetId::Unseen);
    let own = own
        .or(targets.iter().rfind(|target| steps_on(target.action)))
        .or(targets.first());
    match (offered, main) {
        (Some(target), _) => overlay.focus(target),
        (None, Some(main)) => dom::focus(&by_id(main.id)),
        (None, None) => own.into_iter().for_each(|target| overlay.focus(target)),
    }
}
