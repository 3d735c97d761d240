//! Keeps a double tap or a drag from carrying over into the next stage, which may be another player's.

use gloo_timers::callback::Timeout;

use super::Play;
use crate::table::Stage;
use crate::web::dom::{El, after, by_id, focused};
use crate::web::{App, device};

/// For so long after a turn has passed, and so near the last tap, a second tap does nothing.
const GUARD_MILLIS: u32 = 450;
const GUARD_REACH: f32 = 24.0;

#[derive(Default)]
pub struct Guard {
    stage: Option<Stage>,
    timer: Option<Timeout>,
}

impl Play {
    /// Follows every render.
    pub(super) fn settle_input(&mut self) {
        let stage = self.table.stage();
        let before = self.guard.stage.replace(stage);
        let is_new =
            before != Some(stage) && !matches!((before, stage), (Some(Stage::Replay(_)), Stage::Replay(_)));
        if is_new {
            self.pointer.drop_drag();
            let is_shared =
                self.table.terms().owner().is_none() || matches!(stage, Stage::Over | Stage::Learned);
            let is_lift = matches!((before, stage), (None, _) | (Some(Stage::Covered(_)), Stage::Turn(_)));
            if is_shared && !is_lift {
                self.guard.timer = Some(after(GUARD_MILLIS, lift_guard));
            }
        }
        if before.is_none() && device::has_been_used() {
            self.lead_focus();
        }
        self.settle_focus(is_new);
        if self.guard.timer.is_some() {
            let is_near = |button: &El| match self.pointer.last_tap {
                Some(tap) => button.bounds().meets(tap.inset(-GUARD_REACH)),
                None => focused().as_ref() == Some(button),
            };
            for button in by_id("stage").all("button:not([aria-disabled])").into_iter().filter(is_near) {
                button.attr("aria-disabled", "true").flag("data-guarded", true);
            }
        }
    }
}

fn lift_guard(app: &mut App) {
    let Some(play) = &mut app.play else { return };
    play.guard.timer = None;
    for button in by_id("stage").all("[data-guarded]") {
        let is_dead = play.action_of(&button.id()).is_none();
        button.flag("data-guarded", false).set("aria-disabled", is_dead.then_some("true"));
    }
}
