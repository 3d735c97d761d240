//! Taps, drags, holds and keys on the table.

use gloo_timers::callback::Timeout;
use web_sys::Event;

use super::Play;
use crate::scene::{Action, Key, Rect, Sprite, Target, Topic, neighbour};
use crate::table::blox::Tap;
use crate::table::{Intent, Stage};
use crate::web::dom::{self, El, after, by_id, find, focused, listen};
use crate::web::{App, device, js};

/// How far a finger moves before a tap is a drag.
const SLACK: f32 = 10.0;
const HOLD_MILLIS: u32 = 300;
/// For so long after a turn has passed, and so near the last tap, a second tap does nothing.
const GUARD_MILLIS: u32 = 450;
const GUARD_REACH: f32 = 24.0;

#[derive(Default)]
pub struct Input {
    press: Option<Press>,
    /// The click that ends a drag or a hold is no tap.
    ignores_click: bool,
    /// Where the last tap was, or `None` if the last choice was by key or screen reader.
    last_tap: Option<Rect>,
    uses_keys: bool,
    /// Whether the focus should go on to the next thing to choose.
    leads_focus: bool,
    stage: Option<Stage>,
    guard: Option<Timeout>,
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
    listen(&window, "keydown", key);
    listen(&by_id("slider"), "input", |app, _| {
        app.act(Intent::Replay(by_id("slider").value().parse().ok()).into());
        app.render();
    });
}

fn point(event: &Event) -> (f32, f32) {
    (js::number(event, "clientX"), js::number(event, "clientY"))
}

/// The button that an event came from, unless it is out of use.
fn button_of(event: &Event) -> Option<El> {
    El::of(event.target()?).closest("button:not([aria-disabled])").ok()?.map(El::of)
}

fn is_first_finger(event: &Event) -> bool {
    js::get(event, "isPrimary").is_truthy()
}

fn click(app: &mut App, event: &Event) {
    let Some(play) = &mut app.play else { return };
    let (by_pointer, (x, y)) = (js::number(event, "detail") > 0.0, point(event));
    if std::mem::take(&mut play.input.ignores_click) && by_pointer {
        return;
    }
    (play.input.last_tap, play.input.uses_keys) =
        (by_pointer.then_some(Rect::new(x, y, 0.0, 0.0)), !by_pointer);
    match button_of(event).and_then(|button| play.action_of(&button.id())) {
        // A pointer must hold a name, since a stray tap would show a hand.
        Some(Action::Peek(seat)) if by_pointer => app.act(Topic::Seat(seat).into()),
        Some(Action::Table(Intent::Blox(_) | Intent::BattleLine(_))) | None
            if matches!(play.table.stage(), Stage::Thinking(_)) =>
        {
            play.computer.hurry()
        }
        Some(action) => {
            play.input.leads_focus = !by_pointer && leads_on(action);
            app.act(action);
        }
        None => return,
    }
    app.render();
}

/// Whether the player is done with the control, and does not want to use it again.
fn leads_on(action: Action) -> bool {
    match action {
        Action::Table(Intent::Blox(tap)) => !matches!(tap, Tap::Card(_) | Tap::Joker | Tap::Amount),
        Action::Table(intent) => matches!(intent, Intent::BattleLine(_) | Intent::Cancel),
        _ => false,
    }
}

fn press(app: &mut App, event: &Event) {
    let Some(play) =
        app.play.as_mut().filter(|_| is_first_finger(event) && js::number(event, "button") == 0.0)
    else {
        return;
    };
    play.input.ignores_click = false;
    play.input.press = button_of(event).and_then(|button| play.target(&button.id()).cloned()).map(|target| {
        let hold = matches!(target.action, Some(Action::Peek(_))).then(|| after(HOLD_MILLIS, hold));
        Press { target, start: point(event), carried: None, hold }
    });
}

fn hold(app: &mut App) {
    let Some(input) = app.play.as_mut().map(|play| &mut play.input) else { return };
    if let Some(Action::Peek(seat)) = input.press.as_ref().and_then(|press| press.target.action) {
        input.ignores_click = true;
        app.act(Intent::Peek(Some(seat)).into());
        app.render();
    }
}

fn drag(app: &mut App, event: &Event) {
    let Some(play) = app.play.as_mut().filter(|_| is_first_finger(event)) else { return };
    let Some((press, key)) =
        play.input.press.as_mut().and_then(|press| press.target.drags.map(|key| (press, key)))
    else {
        return;
    };
    let (x, y) = point(event);
    let (x, y) = ((x - press.start.0) / play.screen.scale, (y - press.start.1) / play.screen.scale);
    let is_starting = press.carried.is_none();
    if is_starting && x.abs().max(y.abs()) < SLACK {
        return;
    }
    let (x, y) = [(x, y), (y, -x), (-x, -y), (-y, x)][usize::from(play.quarter_turns)];
    press.carried = Some((key, x, y));
    play.input.ignores_click = true;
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
    let Some(play) = app.play.as_mut().filter(|_| is_first_finger(event)) else { return };
    let Some(press) = play.input.press.take() else { return };
    if press.hold.is_some() && play.input.ignores_click {
        play.table.act(Intent::Peek(None));
    } else if press.carried.is_some() {
        let (x, y) = point(event);
        (play.input.last_tap, play.input.uses_keys) = (Some(Rect::new(x, y, 0.0, 0.0)), false);
        let under = dom::document().element_from_point(x, y).filter(|_| event.type_() == "pointerup");
        let onto =
            under.and_then(|element| play.target(&element.id())).filter(|onto| onto.id != press.target.id);
        match onto.map(|onto| (press.target.reorders.zip(onto.reorders), onto.action, onto.group())) {
            Some((Some((card, onto)), ..)) => play.table.act(Intent::Reorder { card, onto }),
            Some((_, Some(Action::Table(intent @ (Intent::Blox(_) | Intent::BattleLine(_)))), group))
                if group != "hand" =>
            {
                play.table.act(intent)
            }
            _ => {}
        }
        // Even if the drop changed nothing, the piece has to fly home.
        play.motion_start = f64::MIN;
    } else {
        return;
    }
    app.render();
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

impl Input {
    /// Moves the dragged sprite under the finger, and over all the others.
    pub fn carry(&self, sprites: &mut Vec<Sprite>) {
        let Some((key, x, y)) = self.press.as_ref().and_then(|press| press.carried) else { return };
        if let Some(at) = sprites.iter().position(|sprite| sprite.key == Some(key)) {
            let sprite = sprites.remove(at);
            sprites.push(Sprite { rect: sprite.rect.shifted(x, y), ..sprite });
        }
    }
}

impl Play {
    fn target(&self, id: &str) -> Option<&Target> {
        self.scene.targets.iter().find(|target| target.id == id)
    }

    fn action_of(&self, id: &str) -> Option<Action> {
        let button = self.scene.prompt.buttons.iter().find(|button| button.id == id);
        button.map(|button| button.action).or_else(|| self.target(id)?.action)
    }

    /// After a render: nothing that was under way carries over into another stage.
    pub(super) fn settle_input(&mut self) {
        let stage = self.table.stage();
        let before = self.input.stage.replace(stage);
        let is_new =
            before != Some(stage) && !matches!((before, stage), (Some(Stage::Replay(_)), Stage::Replay(_)));
        if is_new {
            // Only a peek goes on: the finger is still on the name when a computer has moved.
            self.input.press.take_if(|press| press.hold.is_none());
            let is_shared =
                self.table.terms().owner().is_none() || matches!(stage, Stage::Over | Stage::Learned);
            let is_lift = matches!((before, stage), (None, _) | (Some(Stage::Covered(_)), Stage::Turn(_)));
            if is_shared && !is_lift {
                self.input.guard = Some(after(GUARD_MILLIS, lift_guard));
            }
        }
        let has_lost_focus = focused().is_none_or(|element| element.tag_name() == "BODY");
        if std::mem::take(&mut self.input.leads_focus)
            || (self.input.uses_keys || before.is_none() && device::has_been_used())
                && (is_new || has_lost_focus)
        {
            self.lead_focus();
        }
        if self.input.guard.is_some() {
            let is_near = |button: &El| match self.input.last_tap {
                Some(tap) => button.bounds().meets(tap.inset(-GUARD_REACH)),
                None => focused().as_ref() == Some(button),
            };
            for button in by_id("stage").all("button:not([aria-disabled])").into_iter().filter(is_near) {
                button.attr("aria-disabled", "true").flag("data-guarded", true);
            }
        }
    }

    fn lead_focus(&mut self) {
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

fn lift_guard(app: &mut App) {
    let Some(play) = &mut app.play else { return };
    play.input.guard = None;
    for button in by_id("stage").all("[data-guarded]") {
        let is_dead = play.action_of(&button.id()).is_none();
        button.flag("data-guarded", false).set("aria-disabled", is_dead.then_some("true"));
    }
}
