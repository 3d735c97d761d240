//! Keeps the second half of a double tap from hitting whatever the first half put under the finger: another
//! button, a dialog, or the next player's cover.

use std::cell::RefCell;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, MouseEvent};

use super::dom;
use crate::scene::Rect;
use crate::web::dom::now;

/// For so long, and so near the last tap, controls are out of use.
const MILLIS: u32 = 400;
const REACH: f32 = 24.0;
const CONTROLS: &str = ":is(button, input, label.check):not([aria-disabled])";

thread_local! {
    static GUARD: RefCell<DoubleTapGuard> = RefCell::default();
}

#[derive(Default)]
struct DoubleTapGuard {
    /// The last tap, or `None` if the last choice was by key or screen reader.
    point: Option<(f32, f32)>,
    /// The id of what was tapped, and when.
    tapped: Option<(Option<String>, f64)>,
    is_by_keys: bool,
    /// Runs while the guard is up.
    timer: Option<Timeout>,
}

pub fn add_listeners() {
    let first = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    EventListener::new_with_options(&dom::window(), "click", first, |event| {
        see(event.unchecked_ref())
    })
    .forget();
}

fn see(click: &MouseEvent) {
    if dom::source(click, "[data-guarded]").is_some() {
        click.prevent_default();
        click.stop_propagation();
        // Somebody who keeps tapping has not yet seen the change.
        raise();
    } else if click.detail() > 0 {
        let button = dom::source(click, "button[id]").map(|button| button.id());
        note_tap(
            dom::point(click),
            button.or_else(|| dom::id_at(dom::point(click))),
        );
    } else {
        // Keyboard input cancels the double-tap guard, which would otherwise follow the focus.
        lower();
        GUARD.with_borrow_mut(|guard| {
            guard.point = None;
            guard.tapped = None;
            guard.is_by_keys = true;
        });
    }
}

/// The end of a drag counts as a tap too.
pub fn note_tap(point: (f32, f32), id: Option<String>) {
    GUARD.with_borrow_mut(|guard| {
        guard.point = Some(point);
        guard.tapped = Some((id, now()));
        guard.is_by_keys = false;
    });
}

/// Whether the last choice was made by key or screen reader.
pub fn is_by_keys() -> bool {
    GUARD.with_borrow(|guard| guard.is_by_keys)
}

pub fn is_up() -> bool {
    GUARD.with_borrow(|guard| guard.timer.is_some())
}

/// For a change that the ids do not show: the same field may be the next player's now.
pub fn raise() {
    GUARD.with_borrow_mut(|guard| {
        guard.timer = Some(Timeout::new(MILLIS, lower));
        guard.tapped = None;
    });
}

/// Follows every render.
pub fn settle() {
    let (point, tapped) = GUARD.with_borrow(|guard| (guard.point, guard.tapped.clone()));
    if let (Some(point), Some((id, when))) = (point, tapped)
        && now() < when + f64::from(MILLIS)
        && dom::id_at(point) != id
    {
        raise();
    }
    if is_up() {
        for control in controls_at_risk(point) {
            set_guarded(&control, true);
        }
    }
}

fn controls_at_risk(point: Option<(f32, f32)>) -> Vec<HtmlElement> {
    let Some((x, y)) = point else {
        let focused = dom::focused().filter(|it| it.matches(CONTROLS) == Ok(true));
        return focused.into_iter().collect();
    };
    let area = Rect::new(x, y, 0.0, 0.0).inset(-REACH);
    let mut controls = all(CONTROLS);
    controls.retain(|control| dom::bounds(control).meets(area));
    controls
}

fn lower() {
    GUARD.with_borrow_mut(|guard| guard.timer = None);
    for control in all("[data-guarded]") {
        set_guarded(&control, false);
    }
}

fn set_guarded(control: &HtmlElement, is_guarded: bool) {
    dom::set_flag(control, "data-guarded", is_guarded);
    dom::set_attribute(control, "aria-disabled", is_guarded.then_some("true"));
}

fn all(selector: &str) -> Vec<HtmlElement> {
    dom::select_all(
        &dom::document().body().expect("the page has a body"),
        selector,
    )
}
