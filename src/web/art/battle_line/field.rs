//! The plain, and what stands on it besides the cards.

use crate::Seat;
use crate::battle_line::{Flag, Tactic};
use crate::scene::{Align, Rect, Tint};
use crate::web::art::lettering::Face;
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

    pub(super) fn flag_pawn(&self, rect: Rect, flag: Option<Flag>) {
        const BODY: &str = "M8.6 8C8 12 4 15.5 1.5 21.2c0 3.4 21 3.4 21 0C20 15.5 16 12 15.4 8z";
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
        self.flag_number(rect.part(0.0, 0.52, 1.0, 0.46), flag);
    }

    fn flag_number(&self, rect: Rect, flag: Option<Flag>) {
        if let Some(flag) = flag {
            self.write(rect, &flag.to_string(), Face::Bold, Align::Centre, IVORY);
        }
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

    pub(super) fn banner(&self, rect: Rect, seat: Seat, flag: Option<Flag>) {
        const CLOTH: &str = "M2.5 1.5h19V24L12 21.5 2.5 24z";
        const HEM: &str = "M4.2 2v20L12 20l7.8 2V2";
        self.shape(
            rect.shifted(rect.w * 0.04, rect.h * 0.06),
            CLOTH,
            "#00000059",
        );
        self.shape(rect, CLOTH, self.pigment(Tint::General(seat)));
        self.shape_outline(rect, HEM, 0.7, GOLD.body);
        self.silhouette(
            rect.part(0.22, 0.13, 0.56, if flag.is_some() { 0.35 } else { 0.6 }),
            silhouettes::general(self.config.chairs.of(seat)),
            IVORY,
        );
        self.flag_number(rect.part(0.0, 0.43, 1.0, 0.4), flag);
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
        // The shapes are made for a lane that runs down the screen.
        self.context.save();
        let mut lane = lane;
        if lane.w > lane.h {
            _ = self.context.rotate(std::f64::consts::FRAC_PI_2);
            lane = lane.centred(lane.h, lane.w);
        }
        if tactic == Tactic::Fog {
            self.fog(lane);
        } else {
            self.mud(lane);
        }
        self.context.restore();
    }

    /// A haze, with banks of cloud that drift to either side.
    fn fog(&self, lane: Rect) {
        const BANK: &str = "M2 22c-2.5 0-2.5-7 .8-7C3 8 6.5 7 8.3 10 9 0 15.5-.5 16.3 10.5c1.7-2 3.7-.5 4 4 4.2-.5 4.7 7.5 1.7 7.5z";
        let [thick, thin] = self.theme.fog;
        self.faded(0.75, || {
            self.oval(lane, Fill::Outwards(&[(0.45, thick), (1.0, thin)]))
        });
        let mut dice = Dice::default();
        let count = (lane.h / lane.w * 2.4) as usize;
        for nth in 0..count {
            let row = lane.cell(nth, 1, count, 0.0);
            let w = lane.w * (0.6 + 0.2 * dice.roll());
            let x = if nth % 2 == 0 { row.x } else { row.right() - w };
            let bank = Rect {
                x,
                ..row.centred(w, w * 0.4)
            };
            self.shape(
                bank,
                BANK,
                Fill::Down(&[(0.0, thick), (0.55, thick), (1.0, thin)]),
            );
        }
    }

    /// Puddles, each with the sky in it.
    fn mud(&self, lane: Rect) {
        const PUDDLE: &str =
            "M1 12C0 6 5 5 8 5c2-4 9-5 11-1 5 1 6 7 3 10 1 5-4 8-8 7-3 3-9 2-10-2-3-1-4-4-3-7z";
        let mut dice = Dice::default();
        let count = (lane.h / lane.w * 2.8) as usize;
        for nth in 0..count {
            let row = lane.cell(nth, 1, count, 0.0);
            let w = lane.w * (0.62 + 0.36 * dice.roll());
            let x = row.x + (row.w - w) * dice.roll();
            let puddle = Rect {
                x,
                ..row.centred(w, row.h * 0.98)
            };
            self.shape(puddle, PUDDLE, "#4a2b1285");
            self.shape(puddle.scaled(0.7), PUDDLE, "#2413074d");
            self.gleam(puddle.part(0.28, 0.34, 0.34, 0.13), 0.45);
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
