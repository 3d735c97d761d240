//! Taps, drags and holds on the table.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use web_sys::{Event, PointerEvent};

use super::fit::Fit;
use crate::app::Msg;
use crate::client::{Intent, battle_line};
use crate::scene::{Action, Key, Scene, Sprite, Target, TargetGroup};
use crate::web::{dom, guard, queue};

/// How far a finger moves before a tap is a drag.
const SLACK: f32 = 10.0;
/// How long a finger rests before a tap is a hold.
const HOLD_MILLIS: u32 = 550;

#[derive(Default)]
pub struct Pointer {
    press: Option<Press>,
    /// The click that ends a drag or a hold is no tap.
    ignores_click: Rc<Cell<bool>>,
}

struct Press {
    target: Target,
    start: (f32, f32),
    /// How far the dragged sprite has come, in the table's units.
    carried: Option<(Key, (f32, f32))>,
    /// Opens the large view, unless it is dropped first.
    hold: Option<Timeout>,
}

/// The id of the button that an event came from, unless that is out of use.
fn button_id(event: &Event) -> Option<String> {
    Some(dom::source(event, "button:not([aria-disabled])")?.id())
}

fn intend(intent: Intent) -> Msg {
    Msg::Act(intent.into())
}

impl Pointer {
    pub fn click(&mut self, event: &Event, scene: &Scene) -> Vec<Msg> {
        if self.ignores_click.take() && !guard::is_by_keys() {
            return Vec::new();
        }
        let action = button_id(event).and_then(|id| scene.action(&id));
        vec![action.map_or(Msg::Hurry, Msg::Act)]
    }

    pub fn press(&mut self, event: &PointerEvent, scene: &Scene) {
        if !event.is_primary() || event.button() != 0 {
            return;
        }
        self.ignores_click.set(false);
        self.press = button_id(event)
            .and_then(|id| scene.find(&id))
            .map(|target| Press {
                target: target.clone(),
                start: dom::point(event),
                carried: None,
                hold: target.close_up.map(|dialog| self.start_hold(dialog.into())),
            });
    }

    fn start_hold(&self, action: Action) -> Timeout {
        let ignores_click = self.ignores_click.clone();
        Timeout::new(HOLD_MILLIS, move || {
            ignores_click.set(true);
            queue::send(Msg::Act(action));
        })
    }

    /// A right click, the menu key, or a browser's own long press.
    pub fn ask_for_close_up(&mut self, event: &Event, scene: &Scene) -> Vec<Msg> {
        if self.carried().is_some() {
            return Vec::new();
        }
        self.let_go();
        let dialog = button_id(event).and_then(|id| scene.find(&id)?.close_up);
        dialog
            .map(|dialog| Msg::Act(dialog.into()))
            .into_iter()
            .collect()
    }

    pub fn drag(&mut self, event: &PointerEvent, fit: &Fit) -> Vec<Msg> {
        let Some(press) = self.press.as_mut().filter(|_| event.is_primary()) else {
            return Vec::new();
        };
        let (x, y) = dom::point(event);
        let (x, y) = fit.displacement((x - press.start.0, y - press.start.1));
        let is_starting = press.carried.is_none();
        let is_tap = is_starting && x.abs().max(y.abs()) < SLACK;
        press.hold.take_if(|_| !is_tap);
        let has_been_held = is_starting && self.ignores_click.get();
        let Some(key) = press.target.drags.filter(|_| !is_tap && !has_been_held) else {
            return Vec::new();
        };
        press.carried = Some((key, (x, y)));
        self.ignores_click.set(true);
        match press.target.action.filter(|_| is_starting) {
            // The tactic that takes this card stays picked.
            Some(Action::Intend(intent @ Intent::BattleLine(battle_line::Tap::Fielded(_)))) => {
                (press.target.is_picked != Some(true))
                    .then(|| intend(intent))
                    .into_iter()
                    .collect()
            }
            // Whatever else was picked, the drag is about this piece alone.
            Some(Action::Intend(intent)) => vec![intend(Intent::Cancel), intend(intent)],
            _ => Vec::new(),
        }
    }

    pub fn release(&mut self, event: &PointerEvent, scene: &Scene) -> Vec<Msg> {
        let press = self.press.take_if(|_| event.is_primary());
        let Some(press) = press.filter(|press| press.carried.is_some()) else {
            return Vec::new();
        };
        let under = dom::id_at(dom::point(event));
        guard::note_tap(dom::point(event), under.clone());
        let onto =
            under.filter(|id| *id != press.target.id.to_string() && event.type_() == "pointerup");
        let dropped = onto.and_then(|id| scene.find(&id)).and_then(|onto| {
            match (press.target.reorders().zip(onto.reorders()), onto.action?) {
                (Some((card, onto)), _) => Some(Intent::Reorder { card, onto }),
                (_, Action::Intend(intent @ (Intent::Blox(_) | Intent::BattleLine(_)))) => {
                    (onto.id.group() != TargetGroup::Hand).then_some(intent)
                }
                _ => None,
            }
        });
        dropped.map(intend).into_iter().collect()
    }

    pub fn let_go(&mut self) {
        self.press = None;
    }

    pub fn carried(&self) -> Option<(Key, (f32, f32))> {
        self.press.as_ref()?.carried
    }

    /// Moves the dragged sprite under the finger, and over all the others.
    pub fn carry(&self, sprites: &mut Vec<Sprite>) {
        let Some((key, (x, y))) = self.carried() else {
            return;
        };
        if let Some(at) = sprites.iter().position(|sprite| sprite.key == Some(key)) {
            let sprite = sprites.remove(at);
            let rect = sprite.rect.shifted(x, y);
            sprites.push(Sprite { rect, ..sprite });
        }
    }
}
