//! How the stage lies in the window: sized and scaled to fill it.

use crate::scene::{self, Screen};
use crate::table::Perspective;
use crate::web::dom::{self, by_id};

#[derive(Default)]
pub struct Fit {
    screen: Screen,
}

impl Fit {
    pub fn fill(&mut self, perspective: &Perspective) {
        let room = dom::bounds(&by_id("table"));
        let screen = scene::roomy(Screen::fit(room.w, room.h), perspective);
        let stage = by_id("stage");
        dom::set_flag(
            &stage,
            "data-face-to-face",
            perspective.face_to_face.is_some(),
        );
        if std::mem::replace(&mut self.screen, screen) != screen {
            let Screen { w, h, scale } = screen;
            dom::set_flag(&stage, "data-phone", screen.is_phone());
            let least = screen.least_font_size();
            let rules =
                format!("width:{w}px;height:{h}px;transform:scale({scale});--least:{least}px");
            stage.style().set_css_text(&rules);
        }
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// A way across the window, in the stage's units.
    pub fn displacement(&self, (x, y): (f32, f32)) -> (f32, f32) {
        (x / self.screen.scale, y / self.screen.scale)
    }
}
