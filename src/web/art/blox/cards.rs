//! The cards and the joker.

use crate::blox::Colour;
use crate::scene::Rect;
use crate::web::art::theme::{self, GLAZE, GOLD, IVORY, Pigment};
use crate::web::art::{Pen, card_radius, marks, pictures, silhouettes};

const TEAL: Pigment = Pigment::new("#2a706a", "#1d5753", "#133d3b", IVORY);

impl Pen {
    pub(super) fn blox_card(&self, rect: Rect, colour: Colour) {
        let pigment = theme::brick(colour);
        let ground = self.card_stock(rect, pigment);
        let sign = pictures::blox_sign(colour);
        if rect.w < 30.0 {
            return self.picture(ground.scaled(0.66), sign, pigment.ink);
        }
        self.faded(0.13, || self.brickwork(ground, pigment));
        self.faded(0.35, || {
            self.outline(
                ground.inset(rect.w * 0.06),
                card_radius(rect) * 0.5,
                1.0,
                pigment.ink,
            )
        });
        self.picture(ground.scaled(0.46), sign, pigment.ink);
    }

    /// A small card, edged in the colour of all that can be tapped next.
    pub(super) fn fare(&self, rect: Rect, colour: Colour) {
        let (pigment, radius) = (theme::brick(colour), rect.w * 0.16);
        self.fill(rect.inset(-2.6), radius + 2.6, marks::CASING);
        self.fill(rect.inset(-1.8), radius + 1.8, marks::OFFER);
        self.fill(rect, radius, pigment.body);
        self.picture(rect.scaled(0.62), pictures::blox_sign(colour), pigment.ink);
    }

    /// The joints of a wall in running bond.
    fn brickwork(&self, rect: Rect, pigment: Pigment) {
        const WALL: &str = "M0 4h24M0 8h24M0 12h24M0 16h24M0 20h24M12 0v4M6 4v4M18 4v4M12 8v4M6 12v4M18 12v4M12 16v4M6 20v4M18 20v4";
        self.shape_outline(rect.inset(rect.w * 0.065), WALL, 0.35, pigment.ink);
    }

    pub(super) fn blox_back(&self, rect: Rect) {
        self.card_edges(rect, 2);
        let ground = self.card_stock(rect, TEAL);
        self.outline(
            ground.inset(rect.w * 0.07),
            card_radius(rect) * 0.4,
            1.0,
            GOLD.shade,
        );
        self.silhouette(ground.scaled(0.66), silhouettes::CRANE, GOLD.body);
    }

    pub(super) fn joker(&self, rect: Rect, is_up: bool) {
        if !is_up {
            self.slot(rect);
            return self.picture(rect.scaled(0.6), pictures::STAR, self.theme.edge);
        }
        let ground = self.card_stock(rect, TEAL);
        self.clipped(ground, card_radius(rect) * 0.7, || {
            for (place, colour) in Colour::ALL.into_iter().enumerate() {
                self.fill(
                    ground.cell(place, 2, 2, 0.0),
                    0.0,
                    theme::brick(colour).body,
                );
            }
        });
        self.picture(ground.scaled(0.96), pictures::STAR, GLAZE);
        self.picture(ground.scaled(0.8), pictures::STAR, GOLD.body);
    }
}
