//! Highlights. Each has a dark casing, so that it shows on black and on white.

use super::pictures::{self, Picture};
use super::theme::{GLAZE, GOLD, IVORY, Ink};
use super::{Pen, card_radius};
use crate::scene::{Icon, Mark, Rect, Tint};

pub(super) const CASING: Ink = "#1a120bb3";
pub(super) const OFFER: Ink = "#5ff0c4";
const ADVICE: Ink = "#6cc4ff";

impl Pen {
    pub(super) fn mark(&self, rect: Rect, mark: Mark) {
        let radius = card_radius(rect);
        let ring = |outset: f32, width: f32, ink: Ink| {
            self.outline(rect.inset(-outset), radius + outset, width + 1.6, CASING);
            self.outline(rect.inset(-outset), radius + outset, width, ink);
        };
        let size = (rect.short_side() * 0.34).clamp(14.0, 22.0);
        let stud = |x: f32, y: f32| Rect::around(rect.part(x, y, 0.0, 0.0).centre(), size, size);
        match mark {
            Mark::Offer => ring(1.0, 3.0, OFFER),
            Mark::Place => {
                self.faded(0.13, || self.fill(rect, radius, self.theme.accent));
                self.dashed(&[6.0, 6.0], || {
                    self.outline(rect.inset(1.0), radius, 2.0, self.theme.accent)
                });
            }
            Mark::Joker => self.stud(stud(0.5, 0.5).scaled(1.15), pictures::STAR, GOLD.body),
            Mark::Picked => ring(1.0, (rect.w * 0.055).clamp(3.0, 4.5), GOLD.body),
            Mark::Advice => {
                self.dashed(&[5.0, 7.0], || ring(2.0, 3.0, ADVICE));
                self.stud(stud(0.5, 0.0), pictures::icon(Icon::Hint), ADVICE);
            }
            Mark::Recent(tint) => {
                let dot = stud(0.96, 0.03).scaled(0.5);
                ring(
                    0.5,
                    2.2,
                    if matches!(tint, Tint::Builder(_)) {
                        self.pigment(tint).light
                    } else {
                        IVORY
                    },
                );
                self.oval(dot.inset(-1.5), IVORY);
                self.oval(dot, self.pigment(tint));
            }
            Mark::Fresh => self.stud(stud(0.5, 0.0).scaled(0.85), pictures::SPARKLE, GOLD.body),
            Mark::Danger => self.warning(Rect::new(rect.right() - size, rect.y, size, size)),
            Mark::Glow => self.haloed(
                13.0,
                if self.config.is_dark {
                    "#ffc933"
                } else {
                    "#ff8a00"
                },
                || {
                    // A halo grows denser with each stroke.
                    for _ in 0..3 {
                        self.outline(rect.inset(-2.0), radius + 2.0, 4.0, GOLD.light);
                    }
                },
            ),
        }
    }

    fn stud(&self, rect: Rect, picture: Picture, ink: Ink) {
        self.oval(rect, GLAZE);
        self.picture(rect.scaled(0.7), picture, ink);
    }

    fn warning(&self, rect: Rect) {
        const TRIANGLE: &str = "M12 1.5 23.5 22H.5z";
        self.shape_outline(rect, TRIANGLE, 4.5, GLAZE);
        self.shape(rect, TRIANGLE, GOLD);
        self.shape_outline(rect, "M12 9v5.5M12 18.6v.1", 3.0, GLAZE);
    }
}
