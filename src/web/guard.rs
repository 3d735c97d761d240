//! Keeps the second half of a double tap from hitting whatever the first half put under the finger: another
//! button, a dialog, or the next player's cover.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::Timeout;
use web_sys::Event;

use super::dom::{self, El, after, focused};
use super::play::Play;
use super::{App, js, with_app};
use crate::ui::Rect;

/// For so long, and so near the last tap, controls are out of use.
const MILLIS: u32 = 400;
const REACH: f32 = 24.0;
const CONTROLS: &str = ":is(button, input, label.check):not([aria-disabled])";

#[derive(Default)]
pub struct Guard {
    /// The last tap, or `None` if the last choice was by key or screen reader.
    tap: Option<(f32, f32)>,
    /// The id of what was tapped, and when.
    tapped: Option<(String, f64)>,
    pub by_keys: bool,
    timer: Option<Timeout>,
}

pub fn wire() {
    let first = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    EventListener::new_with_options(&dom::window(), "click", first, |event| {
        with_app(|app| app.guard.see(event))
    })
    .forget();
}

pub fn id_at((x, y): (f32, f32)) -> String {
    let named = dom::document()
        .element_from_point(x, y)
        .and_then(|element| element.closest("[id]").ok()?);
    named.map(|element| element.id()).unwrap_or_default()
}

fn all(selector: &str) -> Vec<El> {
    dom::document()
        .body()
        .map(|body| El::of(body).all(selector))
        .unwrap_or_default()
}

impl Guard {
    fn see(&mut self, click: &Event) {
        if dom::source(click, "[data-guarded]").is_some() {
            click.prevent_default();
            click.stop_propagation();
            // Somebody who keeps tapping has not yet seen the change.
            return self.raise();
        }
        self.by_keys = js::number(click, "detail") == 0.0;
        (self.tap, self.tapped) = (None, None);
        if !self.by_keys {
            let point = dom::point(click);
            let button = dom::source(click, "button[id]");
            self.tap_at(
                point,
                button.map_or_else(|| id_at(point), |button| button.id()),
            );
        }
    }

    /// The end of a drag counts as a tap too.
    pub fn tap_at(&mut self, point: (f32, f32), id: String) {
        (self.tap, self.tapped, self.by_keys) = (Some(point), Some((id, js::now())), false);
    }

    pub fn is_up(&self) -> bool {
        self.timer.is_some()
    }

    /// For a change that the ids do not show: the same field may be the next player's now.
    pub fn raise(&mut self) {
        (self.timer, self.tapped) = (Some(after(MILLIS, lower)), None);
    }

    /// Follows every render.
    pub fn settle(&mut self, play: Option<&Play>) {
        let has_changed = |(id, when): &(String, f64)| {
            js::now() < *when + f64::from(MILLIS) && self.tap.is_some_and(|tap| id_at(tap) != *id)
        };
        if self.tapped.as_ref().is_some_and(has_changed) {
            self.raise();
        }
        if self.is_up() {
            for control in self.controls_at_risk(play) {
                control
                    .attr("aria-disabled", "true")
                    .flag("data-guarded", true);
            }
        }
    }

    fn controls_at_risk(&self, play: Option<&Play>) -> Vec<El> {
        let Some((x, y)) = self.tap else {
            return focused()
                .filter(|it| it.matches(CONTROLS).unwrap_or_default())
                .into_iter()
                .collect();
        };
        let area = Rect::new(x, y, 0.0, 0.0).inset(-REACH);
        // The table's targets are too many to measure, and it knows where they are.
        let mut controls = all(&format!("{CONTROLS}:not(#targets *)"));
        controls.retain(|control| control.bounds().meets(area));
        controls.extend(play.map(|play| play.buttons_in(area)).unwrap_or_default());
        controls
    }
}

fn lower(app: &mut App) {
    app.guard.timer = None;
    for control in all("[data-guarded]") {
        control
            .flag("data-guarded", false)
            .flag("aria-disabled", false);
    }
}
