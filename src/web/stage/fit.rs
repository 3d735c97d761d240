//! How the stage lies in the window: sized, scaled and turned to fill the screen.

use crate::ui::{Rect, Screen};
use crate::web::dom::{self, by_id};

#[derive(Default, PartialEq)]
pub struct Fit {
    room: Rect,
    /// Clockwise, when the picture is turned towards the mover.
    quarter_turns: u8,
}

impl Fit {
    pub fn fill(&mut self, quarter_turns: u8) {
        let fit = Fit {
            room: dom::bounds(&by_id("table")),
            quarter_turns,
        };
        if *self == fit {
            return;
        }
        *self = fit;
        let (screen, (x, y)) = (self.screen(), self.corner());
        let Screen { w, h, scale } = screen;
        let degrees = 90 * u32::from(quarter_turns);
        let stage = by_id("stage");
        dom::set_flag(&stage, "data-phone", screen.is_phone());
        stage.style().set_css_text(&format!(
            "width:{w}px;height:{h}px;transform:translate({x}px,{y}px) rotate({degrees}deg) scale({scale})"
        ));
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

    /// Where in the room the stage's top left corner lies.
    fn corner(&self) -> (f32, f32) {
        let Rect { w, h, .. } = self.room;
        [(0.0, 0.0), (w, 0.0), (w, h), (0.0, h)][usize::from(self.quarter_turns)]
    }
}
