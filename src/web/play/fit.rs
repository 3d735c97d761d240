//! How the stage lies in the window: sized, scaled and turned to fill the screen.

use crate::ui::{Rect, Screen};
use crate::web::dom::by_id;
use crate::web::js;

#[derive(Default, PartialEq)]
pub struct Fit {
    room: Rect,
    /// Clockwise, when the picture is turned towards the mover.
    quarter_turns: u8,
}

impl Fit {
    pub fn fill(&mut self, quarter_turns: u8) {
        let fit = Fit {
            room: by_id("table").bounds(),
            quarter_turns,
        };
        if *self == fit {
            return;
        }
        *self = fit;
        let (screen, (x, y)) = (self.screen(), self.corner());
        let [x, y, w, h, scale] =
            [x, y, screen.w, screen.h, screen.scale].map(|it| js::print(&it.into()));
        let degrees = 90 * u32::from(quarter_turns);
        by_id("stage").flag("data-phone", screen.is_phone()).css(&format!(
            "width:{w}px;height:{h}px;transform:translate({x}px,{y}px) rotate({degrees}deg) scale({scale})"
        ));
        by_id("dialog").attr("data-turns", &quarter_turns.to_string());
    }

    pub fn screen(&self) -> Screen {
        let Rect { w, h, .. } = self.room;
        if self.quarter_turns.is_multiple_of(2) {
            Screen::fit(w, h)
        } else {
            Screen::fit(h, w)
        }
    }

    /// A way across the window, in the stage's units and directions.
    pub fn way(&self, (x, y): (f32, f32)) -> (f32, f32) {
        let scale = self.screen().scale;
        let (x, y) = (x / scale, y / scale);
        [(x, y), (y, -x), (-x, -y), (-y, x)][usize::from(self.quarter_turns)]
    }

    /// A part of the window, as a part of the stage.
    pub fn on_stage(&self, area: Rect) -> Rect {
        let point = |x: f32, y: f32| {
            let corner = self.corner();
            let (x, y) = self.way((x - self.room.x - corner.0, y - self.room.y - corner.1));
            Rect::new(x, y, 0.0, 0.0)
        };
        point(area.x, area.y).union(point(area.right(), area.bottom()))
    }

    /// Where in the room the stage's top left corner lies.
    fn corner(&self) -> (f32, f32) {
        let Rect { w, h, .. } = self.room;
        [(0.0, 0.0), (w, 0.0), (w, h), (0.0, h)][usize::from(self.quarter_turns)]
    }
}
