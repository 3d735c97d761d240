//! What stands on the board. The light comes from the upper left.

use crate::blox::Colour;
use crate::scene::blox::{BRICK_TOP, Scoring};
use crate::scene::{Align, Rect, Tint};
use crate::web::art::lettering::Face;
use crate::web::art::pen::Fill;
use crate::web::art::theme::{self, GLAZE, GOLD};
use crate::web::art::{Pen, marks, pictures, silhouettes};

impl Pen {
    pub(super) fn brick(&self, rect: Rect, colour: Colour) {
        let pigment = theme::brick(colour);
        let radius = rect.w * 0.13;
        let rim = (rect.w * 0.018).max(0.6);
        self.fill(rect.inset(-rim), radius + rim, "#000000b3");
        self.fill(
            rect,
            radius,
            Fill::Down(&[
                (0.4, pigment.body),
                (0.8, pigment.body),
                (1.0, pigment.shade),
            ]),
        );
        // In a stock a brick shows less of its top, so that its sign stays large.
        let depth = if rect.w < 28.0 && rect.h > rect.w * 0.74 {
            0.22
        } else {
            BRICK_TOP
        };
        let mut front = rect;
        let top = front.cut_top(rect.w * depth, 0.0);
        self.fill(
            top,
            radius,
            Fill::Down(&[
                (0.0, pigment.body),
                (0.25, pigment.light),
                (1.0, pigment.light),
            ]),
        );
        let ends = [
            (0.0, "#ffffff3d"),
            (0.1, "#ffffff00"),
            (0.82, "#00000000"),
            (1.0, "#00000052"),
        ];
        self.fill(rect, radius, Fill::Across(&ends));
        let ridge = Rect::new(
            rect.x + radius * 0.7,
            top.bottom() - rim,
            rect.w - radius * 1.4,
            rim * 1.6,
        );
        self.fill(
            ridge,
            rim,
            Fill::Across(&[(0.0, "#ffffffe6"), (1.0, "#ffffff40")]),
        );
        let size = (front.h * 0.68).min(rect.w * 0.34);
        self.picture(
            front.centred(size, size),
            pictures::blox_sign(colour),
            pigment.ink,
        );
    }

    pub(super) fn tower_shadow(&self, rect: Rect) {
        for layer in 0..5 {
            let inset = rect.w * 0.022 * (layer as f32 - 1.5);
            self.fill(rect.inset(inset), rect.w * 0.18 - inset, "#0000001c");
        }
    }

    pub(super) fn marker(&self, rect: Rect, height: u8, is_due: bool) {
        if is_due {
            self.haloed(rect.h * 0.2, GOLD.body, || {
                self.oval(rect.inset(-1.0), GOLD.ink)
            });
            self.oval(rect, GOLD);
        } else {
            self.oval(rect.scaled(0.84).inset(-0.7), "#00000066");
            self.oval(rect.scaled(0.84), "#ddd9cf");
        }
        let (face, size) = if is_due {
            (Face::Bold, 1.12)
        } else {
            (Face::Plain, 0.95)
        };
        self.write(
            rect.scaled(size),
            &height.to_string(),
            face,
            Align::Centre,
            GLAZE,
        );
    }

    pub(super) fn prize(&self, rect: Rect, points: u8) {
        self.fill(rect.inset(-1.0), rect.h, marks::CASING);
        self.fill(rect, rect.h, marks::OFFER);
        self.write(
            rect,
            &format!("+{points}"),
            Face::Bold,
            Align::Centre,
            GLAZE,
        );
    }

    pub(super) fn foot(&self, rect: Rect, colour: Colour) {
        let pigment = theme::brick(colour);
        self.oval(rect.inset(-1.0), "#00000099");
        self.oval(rect, pigment.shade);
        self.oval(rect.part(0.0, 0.0, 1.0, 0.9), pigment.body);
        for x in [0.04, 0.82] {
            self.picture(
                rect.part(x, 0.3, 0.14, 0.3),
                pictures::blox_sign(colour),
                pigment.ink,
            );
        }
    }

    pub(super) fn standing_builder(&self, rect: Rect, tint: Tint) {
        self.oval(
            rect.part(0.0, 0.8, 1.06, 0.24),
            Fill::Outwards(&[(0.5, "#00000059"), (1.0, "#00000000")]),
        );
        self.builder(rect, tint);
    }

    /// A pawn in a hard hat. A neutral one is bareheaded.
    pub(in crate::web::art) fn builder(&self, rect: Rect, tint: Tint) {
        const BODY: &str =
            "M8.6 8.5C8.4 13 3.5 16 2 20.8c-.8 3.9 20.8 3.9 20 0C20.5 16 15.6 13 15.4 8.5z";
        const HEAD: &str = "M12 1.7a6.2 4.15 0 1 0 .01 0z";
        const HAT: &str = "M5.2 4.6C5.2-.8 18.8-.8 18.8 4.6c2.6.3 2.6 1.5 0 1.6-4 .5-9.6.5-13.6 0-2.6-.1-2.6-1.3 0-1.6z";
        let pigment = self.pigment(tint);
        let round = [
            (0.05, pigment.body),
            (0.33, pigment.light),
            (0.52, pigment.body),
            (0.95, pigment.shade),
        ];
        let parts: &[&str] = if tint == Tint::Neutral {
            &[BODY, HEAD]
        } else {
            &[BODY, HEAD, HAT]
        };
        for part in parts {
            self.shape_outline(rect, part, 0.9, "#000000a6");
            self.shape(rect, part, Fill::Across(&round));
        }
        self.gleam(
            rect.part(
                0.3,
                if tint == Tint::Neutral { 0.12 } else { 0.04 },
                0.22,
                0.11,
            ),
            0.85,
        );
        if let Tint::Builder(seat) = tint {
            self.picture(
                rect.part(0.33, 0.64, 0.34, 0.25),
                pictures::builder_sign(self.config.chairs.of(seat)),
                pigment.ink,
            );
        }
    }

    pub(super) fn subtotal(&self, mut rect: Rect, scoring: Scoring, points: u16) {
        let icon = rect.cut_left(rect.h.min(rect.w * 0.42), 2.0);
        self.silhouette(
            icon.scaled(0.9),
            silhouettes::scoring(scoring),
            self.theme.accent,
        );
        self.write(
            rect,
            &points.to_string(),
            Face::Bold,
            Align::Left,
            self.theme.text,
        );
    }
}
