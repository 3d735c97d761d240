//! The plain, and what stands on it besides the cards.

use crate::Seat;
use crate::battle_line::Tactic;
use crate::ui::{Rect, Tint};
use crate::web::art::pen::{Dice, Fill};
use crate::web::art::theme::{GLAZE, GOLD, IVORY, Ink, TERRACOTTA};
use crate::web::art::{Pen, silhouettes};

impl Pen {
    /// A row of Greek keys.
    pub(super) fn meander(&self, band: Rect, ink: Ink) {
        const KEY: &str = "M0 24h24M3 24V0h17v16h-9V8";
        let count = (band.w / band.h / 1.25).round().max(1.0) as usize;
        for place in 0..count {
            self.shape_outline(band.cell(place, count, 1, 0.0), KEY, 3.6, ink);
        }
    }

    fn frieze(&self, band: Rect, [ground, pattern]: [Ink; 2]) {
        self.fill(band, 0.0, ground);
        self.meander(band.centred(band.w, band.h * 0.58), pattern);
    }

    pub(super) fn plain(&self, rect: Rect) {
        let [middle, corner] = self.theme.plain;
        self.clipped(rect, 0.0, || {
            self.fill(rect, 0.0, corner);
            self.oval(
                rect.scaled(1.45),
                Fill::Outwards(&[(0.15, middle), (1.0, corner)]),
            );
            self.grain(rect, 110.0);
        });
        let mut rest = rect;
        let height = (rect.h * 0.03).min(10.0);
        self.frieze(rest.cut_top(height, 0.0), self.theme.frieze);
        self.frieze(rest.cut_bottom(height, 0.0), self.theme.frieze);
    }

    pub(super) fn road(&self, rect: Rect) {
        self.fill(rect, rect.h, self.theme.road);
    }

    pub(super) fn flag_pawn(&self, rect: Rect) {
        const BODY: &str = "M8.6 8c.4 5-2.6 8.5-6.6 13.2 0 3.4 20 3.4 20 0C18 16.5 15 13 15.4 8z";
        let wood = [
            (0.1, "#c8503c"),
            (0.32, "#dd6a50"),
            (0.6, "#ad3524"),
            (0.95, "#6f1d13"),
        ];
        self.oval(
            rect.part(0.0, 0.8, 1.25, 0.26),
            Fill::Outwards(&[(0.45, "#00000080"), (1.0, "#00000000")]),
        );
        self.shape(rect, BODY, Fill::Across(&wood));
        let head = Rect::around(
            (rect.centre().0, rect.y + rect.w * 0.33),
            rect.w * 0.6,
            rect.w * 0.6,
        );
        self.oval(head, Fill::Across(&wood));
        self.gleam(head.part(0.14, 0.1, 0.44, 0.4), 0.5);
    }

    /// The light on something polished.
    pub(in crate::web::art) fn gleam(&self, rect: Rect, strength: f32) {
        self.faded(strength, || {
            self.oval(
                rect,
                Fill::Outwards(&[(0.0, "#ffffff"), (1.0, "#ffffff00")]),
            )
        });
    }

    pub(super) fn banner(&self, rect: Rect, seat: Seat) {
        const CLOTH: &str = "M2.5 1.5h19V24L12 19.5 2.5 24z";
        const HEM: &str = "M4.2 2v19.3L12 17.6l7.8 3.7V2";
        self.shape(
            rect.shifted(rect.w * 0.04, rect.h * 0.06),
            CLOTH,
            "#00000059",
        );
        self.shape(rect, CLOTH, self.pigment(Tint::General(seat)));
        self.shape_outline(rect, HEM, 0.7, GOLD.body);
        self.silhouette(
            rect.part(0.22, 0.15, 0.56, 0.54),
            silhouettes::general(self.config.chairs.of(seat)),
            IVORY,
        );
        self.fill(rect.part(0.0, 0.0, 1.0, 0.1), rect.h, GOLD);
    }

    /// A round shield with a general's emblem.
    pub(in crate::web::art) fn general_shield(&self, rect: Rect, seat: Seat) {
        self.oval(rect, GOLD);
        self.oval(rect.scaled(0.89), self.pigment(Tint::General(seat)));
        self.silhouette(
            rect.scaled(0.68),
            silhouettes::general(self.config.chairs.of(seat)),
            IVORY,
        );
    }

    pub(super) fn weather(&self, lane: Rect, tactic: Tactic) {
        let mut dice = Dice::default();
        let size = lane.short_side();
        let count = (lane.w.max(lane.h) / size * 8.0) as usize;
        for nth in 0..count {
            let w = size * (0.7 + 0.3 * dice.roll());
            let flatness = if tactic == Tactic::Fog { 0.2 } else { 0.4 };
            let h = w * flatness * (1.0 + 0.6 * dice.roll());
            let (along, aside) = (nth as f32 / (count - 1) as f32, dice.roll());
            let (across, down) = if lane.h > lane.w {
                (aside, along)
            } else {
                (along, aside)
            };
            let patch = Rect::new(
                lane.x + (lane.w - w) * across,
                lane.y + (lane.h - h) * down,
                w,
                h,
            );
            if tactic == Tactic::Fog {
                let [thick, thin] = self.theme.fog;
                self.oval(patch, Fill::Outwards(&[(0.0, thick), (1.0, thin)]));
            } else {
                self.oval(
                    patch,
                    Fill::Outwards(&[(0.55, "#2e1a0a99"), (1.0, "#2e1a0a00")]),
                );
                self.gleam(patch.part(0.25, 0.3, 0.35, 0.12), 0.25);
            }
        }
    }

    pub(super) fn token(&self, rect: Rect, tactic: Tactic) {
        self.oval(rect, IVORY);
        self.oval(rect.scaled(0.9), GLAZE);
        let ink = if tactic == Tactic::Fog {
            IVORY
        } else {
            TERRACOTTA
        };
        self.silhouette(rect.scaled(0.62), silhouettes::tactic(tactic), ink);
    }

    /// Two armies meet on a band of terracotta. The top is left dark, for the title.
    pub(super) fn vase_painting(&self, rect: Rect) {
        const FRIEZE: [Ink; 2] = [GLAZE, "#d98646"];
        self.fill(rect, 0.0, GLAZE);
        let band = rect.part(0.0, 0.3, 1.0, 0.42);
        self.fill(
            band,
            0.0,
            Fill::Across(&[(0.0, "#b95a24"), (0.5, "#ec9d58"), (1.0, "#b95a24")]),
        );
        self.grain(band, 160.0);
        self.frieze(rect.part(0.0, 0.25, 1.0, 0.05), FRIEZE);
        self.frieze(rect.part(0.0, 0.72, 1.0, 0.05), FRIEZE);
        let march = |army: [(u8, f32, f32); 3]| {
            for (value, x, height) in army {
                let side = band.h * height;
                let figure =
                    Rect::new(band.x + band.w * x, band.bottom() - side * 0.96, side, side);
                self.silhouette(figure, silhouettes::troop(value), GLAZE);
            }
        };
        march([(2, 0.0, 0.56), (8, 0.135, 0.84), (3, 0.345, 0.58)]);
        self.context.save();
        _ = self.context.scale(-1.0, 1.0);
        march([(7, -0.005, 0.6), (10, 0.15, 0.86), (3, 0.36, 0.52)]);
        self.context.restore();
    }
}
