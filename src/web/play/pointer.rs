//! Taps, drags and holds on the table.

use gloo_timers::callback::Timeout;
use web_sys::Event;

use super::Play;
use crate::table::{Intent, Stage};
use crate::ui::{Action, Key, Sprite, Target, Topic};
use crate::web::dom::{self, El, after, by_id, listen, point};
use crate::web::{App, guard, js};

/// How far a finger moves before a tap is a drag.
const SLACK: f32 = 10.0;
const HOLD_MILLIS: u32 = 300;

#[derive(Default)]
pub struct Pointer {
    press: Option<Press>,
    /// The click that ends a drag or a hold is no tap.
    ignores_click: bool,
}

struct Press {
    target: Target,
    start: (f32, f32),
    /// How far the dragged sprite has come, in the table's units.
    carried: Option<(Key, f32, f32)>,
    hold: Option<Timeout>,
}

pub fn wire() {
    let (stage, window) = (by_id("stage"), dom::window());
    listen(&stage, "click", click);
    listen(&stage, "pointerdown", press);
    listen(&window, "pointermove", drag);
    listen(&window, "pointerup", release);
    listen(&window, "pointercancel", release);
    listen(&stage, "contextmenu", |_, event| event.prevent_default());
    listen(&by_id("slider"), "input", |app, _| {
        app.act(Intent::Replay(by_id("slider").value().parse().ok()).into());
        app.render();
    });
}

/// The button that an event came from, unless it is out of use.
fn button_of(event: &Event) -> Option<El> {
    dom::source(event, "button:not([aria-disabled])")
}

pub fn is_within_slack(x: f32, y: f32) -> bool {
    x.abs().max(y.abs()) < SLACK
}

fn is_first_finger(event: &Event) -> bool {
    js::get(event, "isPrimary").is_truthy()
}

fn click(app: &mut App, event: &Event) {
    let Some(play) = &mut app.play else { return };
    let by_pointer = !app.guard.by_keys;
    if std::mem::take(&mut play.pointer.ignores_click) && by_pointer {
        return;
    }

    match button_of(event).and_then(|button| play.action_of(&button.id())) {
        // A pointer must hold a name, since a stray tap would show a hand.
        Some(Action::Peek(seat)) if by_pointer => app.act(Topic::Seat(seat).into()),
        Some(
            Action::Table(Intent::Blox(_) | Intent::BattleLine(_)) | Action::Open(Topic::Flag(_)),
        )
        | None
            if matches!(play.table.stage(), Stage::Thinking(_)) =>
        {
            play.computer.hurry()
        }
        Some(action) => {
            play.leads_focus = !by_pointer && super::keys::leads_on(action);
            app.act(action);
        }
        None => return,
    }
    app.render();
}

fn press(app: &mut App, event: &Event) {
    let Some(play) = app
        .play
        .as_mut()
        .filter(|_| is_first_finger(event) && js::number(event, "button") == 0.0)
    else {
        return;
    };
    play.pointer.ignores_click = false;
    let id = button_of(event)
        .map(|button| button.id())
        .unwrap_or_default();
    play.pointer.press = play.target(&id).cloned().map(|target| {
        let hold = matches!(target.action, Some(Action::Peek(_))).then(|| after(HOLD_MILLIS, hold));
        Press {
            target,
            start: point(event),
            carried: None,
            hold,
        }
    });
    if let Some(Action::Table(intent)) = play.action_of(&id) {
        play.rehearse(intent);
    }
}

fn hold(app: &mut App) {
    let Some(input) = app.play.as_mut().map(|play| &mut play.pointer) else {
        return;
    };
    if let Some(Action::Peek(seat)) = input.press.as_ref().and_then(|press| press.target.action) {
        input.ignores_click = true;
        app.act(Intent::Peek(Some(seat)).into());
        app.render();
    }
}

fn drag(app: &mut App, event: &Event) {
    let Some(play) = app.play.as_mut().filter(|_| is_first_finger(event)) else {
        return;
    };
    let Some((press, key)) = play
        .pointer
        .press
        .as_mut()
        .and_then(|press| press.target.drags.map(|key| (press, key)))
    else {
        return;
    };
    let (x, y) = point(event);
    let (x, y) = play.fit.way((x - press.start.0, y - press.start.1));
    let is_starting = press.carried.is_none();
    if is_starting && is_within_slack(x, y) {
        return;
    }
    press.carried = Some((key, x, y));
    play.pointer.ignores_click = true;
    match press.target.action {
        Some(Action::Table(intent)) if is_starting => {
            // Whatever else was picked, the drag is about this piece alone.
            if !press.target.id.starts_with("fielded") {
                play.table.act(Intent::Cancel);
                play.table.act(intent);
            } else if press.target.is_picked != Some(true) {
                play.table.act(intent);
            }
            app.render();
        }
        _ => play.paint_soon(),
    }
}

fn release(app: &mut App, event: &Event) {
    let Some(play) = app.play.as_mut().filter(|_| is_first_finger(event)) else {
        return;
    };
    let Some(press) = play.pointer.press.take() else {
        return;
    };
    if press.hold.is_some() && play.pointer.ignores_click {
        play.table.act(Intent::Peek(None));
    } else if press.carried.is_some() {
        let under = guard::id_at(point(event));
        let onto = play
            .target(&under)
            .filter(|_| under != press.target.id && event.type_() == "pointerup");
        app.guard.tap_at(point(event), under);
        match onto.map(|onto| {
            (
                press.target.reorders.zip(onto.reorders),
                onto.action,
                onto.group(),
            )
        }) {
            Some((Some((card, onto)), ..)) => play.table.act(Intent::Reorder { card, onto }),
            Some((
                _,
                Some(Action::Table(intent @ (Intent::Blox(_) | Intent::BattleLine(_)))),
                group,
            )) if group != "hand" => play.table.act(intent),
            _ => {}
        }
        // Even if the drop changed nothing, the piece has to fly home.
        play.motion_start = f64::MIN;
    } else {
        return;
    }
    app.render();
}

impl Pointer {
    /// Only a peek goes on: the finger is still on the name when a computer has moved.
    pub fn drop_drag(&mut self) {
        self.press.take_if(|press| press.hold.is_none());
    }

    /// Moves the dragged sprite under the finger, and over all the others.
    pub fn carry(&self, sprites: &mut Vec<Sprite>) {
        let Some((key, x, y)) = self.press.as_ref().and_then(|press| press.carried) else {
            return;
        };
        if let Some(at) = sprites.iter().position(|sprite| sprite.key == Some(key)) {
            let sprite = sprites.remove(at);
            let rect = sprite.rect.shifted(x, y);
            sprites.push(sprite.moved_to(rect));
        }
    }
}

impl Play {
    pub(super) fn target(&self, id: &str) -> Option<&Target> {
        self.scene.targets.iter().find(|target| target.id == id)
    }

    fn action_of(&self, id: &str) -> Option<Action> {
        let button = self
            .scene
            .prompt
            .buttons
            .iter()
            .find(|button| button.id == id);
        button
            .map(|button| button.action)
            .or_else(|| self.target(id)?.action)
    }
}
