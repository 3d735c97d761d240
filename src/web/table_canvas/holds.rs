//! Fingers on the hands of a table that is played face to face. Several may be down at once.

use std::collections::BTreeMap;

use web_sys::{Event, PointerEvent};

use crate::Seat;
use crate::app::Msg;
use crate::client::Intent;
use crate::scene::{Scene, TargetId};
use crate::web::{dom, guard};

/// A browser's own click comes within this time of the finger's lift, if it comes at all.
const CLICK_MILLIS: f64 = 80.0;
/// A quick slide ends in an unseen fling of about this length. Chromium takes a tap in that time for stopping it.
const FLING_MILLIS: f64 = 1500.0;

#[derive(Default)]
pub struct Holds {
    /// By the id of their pointer.
    fingers: BTreeMap<i32, Finger>,
    /// When a tap was last made here, in the browser's place.
    tapped_at: Option<f64>,
    /// When a finger last left a hand.
    slid_at: Option<f64>,
}

enum Finger {
    /// It holds a hand open, and is over this target.
    Holding { seat: Seat, over: Option<TargetId> },
    /// It came down on the button with this id. A browser makes no click of a tap during another touch or a fling.
    Tapping { id: String, may_lack_click: bool },
}

impl Holds {
    pub fn press(&mut self, event: &PointerEvent, scene: &Scene) -> Option<Msg> {
        let id = dom::source(event, "button")
            .map(|button| button.id())
            .unwrap_or_default();
        let is_flinging =
            (self.slid_at.take()).is_some_and(|then| event.time_stamp() < then + FLING_MILLIS);
        let may_lack_click = is_flinging || !self.fingers.is_empty();
        for finger in self.fingers.values_mut() {
            if let Finger::Tapping { may_lack_click, .. } = finger {
                *may_lack_click = true;
            }
        }
        let (finger, msg) = match scene.find(&id).map(|target| target.id) {
            Some(TargetId::Grip(seat)) if event.button() == 0 => {
                (Finger::Holding { seat, over: None }, Some(hold(seat, true)))
            }
            _ => (Finger::Tapping { id, may_lack_click }, None),
        };
        self.fingers.insert(event.pointer_id(), finger);
        msg
    }

    /// A finger picks the card of its own hand that it slides onto.
    pub fn slide(&mut self, event: &PointerEvent, scene: &Scene) -> Option<Msg> {
        let Finger::Holding { seat, over } = self.fingers.get_mut(&event.pointer_id())? else {
            return None;
        };
        let target = dom::id_at(dom::point(event)).and_then(|id| scene.find(&id));
        let before = std::mem::replace(over, target.map(|target| target.id));
        let target = target.filter(|target| Some(target.id) != before)?;
        let is_own = matches!(target.id, TargetId::Fanned(owner, _) if owner == *seat);
        target.action.filter(|_| is_own).map(Msg::Act)
    }

    pub fn release(&mut self, event: &PointerEvent, scene: &Scene) -> Option<Msg> {
        match self.fingers.remove(&event.pointer_id())? {
            Finger::Holding { seat, .. } => {
                self.slid_at = Some(event.time_stamp());
                let is_held = |finger: &Finger| matches!(finger, Finger::Holding { seat: own, .. } if *own == seat);
                Some(hold(seat, self.fingers.values().any(is_held)))
            }
            Finger::Tapping { id, may_lack_click } => {
                let point = dom::point(event);
                let is_tap =
                    event.type_() == "pointerup" && dom::id_at(point).as_ref() == Some(&id);
                let is_in_use = !dom::find(&id)?.has_attribute("aria-disabled");
                let is_face_to_face = scene
                    .targets
                    .iter()
                    .any(|it| matches!(it.id, TargetId::Grip(_)));
                let action = scene
                    .action(&id)
                    .filter(|_| may_lack_click && is_tap && is_in_use && is_face_to_face)?;
                self.tapped_at = Some(event.time_stamp());
                guard::note_tap(point, Some(id));
                Some(Msg::Act(action))
            }
        }
    }

    /// Whether a click only ends a hold, or repeats a tap that has been made.
    pub fn has_dealt_with(&self, click: &Event, scene: &Scene) -> bool {
        let target = dom::source(click, "button").and_then(|button| scene.find(&button.id()));
        let is_on_grip = target.is_some_and(|target| matches!(target.id, TargetId::Grip(_)));
        let is_repeat = self
            .tapped_at
            .is_some_and(|then| click.time_stamp() < then + CLICK_MILLIS);
        !guard::is_by_keys() && (is_on_grip || is_repeat)
    }
}

fn hold(seat: Seat, is_held: bool) -> Msg {
    Msg::Act(Intent::Hold(seat, is_held).into())
}
