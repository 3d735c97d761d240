//! Blox: fields, glossy blocks, builders and cards. Each colour has a sign: circle, square, triangle, diamond.

use super::pen::Face;
use super::theme::{self, GOLD, IVORY, NIGHT, Paint};
use super::{Pen, pictures};
use crate::blox::Colour;
use crate::ui::{Rect, Tint};

impl Pen {
    pub(super) fn field(&self, rect: Rect, colour: Colour) {
        let paint = theme::field(colour);
        self.fill(rect.inset(rect.w * 0.018), rect.w * 0.08, paint.0);
        self.picture(
            rect.part(0.055, 0.06, 0.18, 0.18),
            pictures::sign(colour),
            paint.2,
        );
    }

    pub(super) fn block(&self, rect: Rect, colour: Colour) {
        let (paint, radius) = (theme::block(colour), rect.short_side() * 0.24);
        let rim = if matches!(colour, Colour::Black | Colour::Burgundy) {
            "#f5eedd"
        } else {
            "#23262b"
        };
        let width = (rect.w * 0.026).clamp(0.7, 1.3);
        self.fill(
            rect.shifted(rect.w * 0.06, rect.h * 0.1),
            radius,
            "#00000047",
        );
        self.shade(rect, radius, paint);
        self.fill(rect.part(0.06, 0.12, 0.88, 0.24), radius * 0.5, "#ffffff38");
        self.outline(rect.inset(width / 2.0), radius, width, rim);
        self.picture(
            rect.centred(rect.w * 0.5, rect.h * 0.58),
            pictures::sign(colour),
            paint.2,
        );
    }

    pub(super) fn marker(&self, rect: Rect, points: u8) {
        self.fill(rect.inset(-0.8), rect.w, "#4a3608");
        self.shade(rect, rect.w, GOLD);
        self.write(
            rect.inset(-rect.w * 0.02),
            &points.to_string(),
            Face::Bold,
            0.5,
            GOLD.2,
        );
    }

    /// A seat's builders wear its number.
    pub(super) fn builder(&self, rect: Rect, tint: Tint) {
        let (paint, [body, face, hat]) = (theme::tint(tint), pictures::BUILDER);
        let skin = if tint == Tint::Neutral {
            Paint("#f7f0dd", "#f7f0dd", NIGHT)
        } else {
            Paint("#ffe3c2", "#f0c496", NIGHT)
        };
        let rim = if tint == Tint::Neutral {
            "#5c5033"
        } else {
            IVORY
        };
        self.solid(
            rect,
            &[(body, paint), (face, skin), (hat, paint)],
            &[(2.4, "#00000073"), (1.3, rim)],
        );
        if let (Tint::Builder(seat), true) = (tint, rect.w >= 20.0) {
            self.write(
                rect.part(0.0, 0.53, 1.0, 0.42),
                &(seat.0 + 1).to_string(),
                Face::Bold,
                0.5,
                paint.2,
            );
        }
    }

    pub(super) fn blox_card(&self, rect: Rect, colour: Colour) {
        let paint = theme::block(colour);
        let ground = self.card_ground(rect, paint);
        if rect.w > 26.0 {
            self.faded(0.35, &|| {
                self.outline(ground.inset(rect.w * 0.07), rect.w * 0.05, 1.0, paint.2)
            });
        }
        self.picture(
            ground.inset(ground.w * 0.23),
            pictures::sign(colour),
            paint.2,
        );
    }

    /// The back of a card of the deck, or else of a joker.
    pub(super) fn back(&self, rect: Rect, paint: Paint, is_of_deck: bool) {
        let ground = self.card_ground(rect, paint);
        let (picture, ink) = if is_of_deck {
            (pictures::TOWERS, GOLD.1)
        } else {
            (pictures::STAR, "#ffffff24")
        };
        self.picture(ground.inset(ground.w * 0.18), picture, ink);
    }

    pub(super) fn joker(&self, rect: Rect) {
        let ground = self.card_ground(rect, GOLD);
        let has_signs = rect.w > 26.0;
        self.picture(
            ground.inset(ground.w * if has_signs { 0.2 } else { 0.08 }),
            pictures::STAR,
            GOLD.2,
        );
        for (place, colour) in Colour::ALL.into_iter().enumerate().filter(|_| has_signs) {
            let corner = ground.inset(ground.w * 0.17).part(
                (place % 2) as f32,
                (place / 2) as f32,
                0.0,
                0.0,
            );
            self.picture(
                corner.centred(ground.w * 0.2, ground.w * 0.2),
                pictures::sign(colour),
                theme::field(colour).0,
            );
        }
    }
}
