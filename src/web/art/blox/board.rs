//! The cloth, the board, and the marks that lie flat on it.

use crate::blox::{Colour, Field};
use crate::scene::blox::RIM;
use crate::scene::{Align, Rect, Tint};
use crate::web::art::lettering::Face;
use crate::web::art::pen::{Dice, Fill};
use crate::web::art::theme::{self, GLAZE, GOLD, IVORY};
use crate::web::art::{Pen, pictures, silhouettes};

impl Pen {
    pub(super) fn felt(&self, rect: Rect) {
        let [middle, corner] = self.theme.felt;
        self.fill(rect, 0.0, corner);
        self.oval(
            rect.scaled(1.45),
            Fill::Outwards(&[(0.2, middle), (1.0, corner)]),
        );
    }

    pub(super) fn board(&self, rect: Rect, rows: &[Vec<Colour>], bottom_left: Field) {
        let columns = rows[0].len();
        let side = rect.w / (columns as f32 + 2.0 * RIM);
        let rim = side * RIM;
        self.shadow(rect, rim * 0.6, (rim * 0.3).min(6.0));
        self.fill(
            rect,
            rim * 0.6,
            Fill::Down(&[(0.0, "#54463b"), (1.0, "#3d322a")]),
        );
        self.outline(rect.inset(0.7), rim * 0.6, 1.0, "#ffffff21");
        let paving = rect.inset(rim);
        self.fill(paving.inset(-side * 0.012), side * 0.04, "#4a433e");
        for (place, &colour) in rows.iter().flatten().enumerate() {
            self.paving_stone(paving.cell(place, columns, rows.len(), 0.0), colour);
        }
        if side < 20.0 {
            return;
        }
        self.grain(paving, 130.0);
        let label = |centre, text: String| {
            let size = (rim * 1.1).min(16.0);
            self.write(
                Rect::around(centre, size, size),
                &text,
                Face::Plain,
                Align::Centre,
                "#e6d9bf",
            );
        };
        for column in 0..columns as u8 {
            let x = paving.x + side * (f32::from(column) + 0.5);
            let letter = char::from(b'a' + bottom_left.column() + column);
            label((x, paving.bottom() + rim * 0.42), letter.to_string());
        }
        for row in 0..rows.len() as u8 {
            let y = paving.bottom() - side * (f32::from(row) + 0.5);
            label(
                (paving.x - rim / 2.0, y),
                (bottom_left.row() + row + 1).to_string(),
            );
        }
    }

    fn paving_stone(&self, cell: Rect, colour: Colour) {
        let pigment = theme::paving(colour);
        self.fill(cell.inset(cell.w * 0.012), cell.w * 0.045, pigment);
        let size = (cell.w * 0.11).max(cell.w.min(40.0) * 0.15);
        let sign = Rect::new(
            cell.x + cell.w * 0.045,
            cell.bottom() - cell.w * 0.05 - size,
            size,
            size,
        );
        self.picture(sign, pictures::blox_sign(colour), pigment.ink);
    }

    /// Dots from left to right, and an arrowhead.
    pub(super) fn trail(&self, rect: Rect, tint: Option<Tint>) {
        const HEAD: &str = "M3 2l19 10L3 22l4-10z";
        let (ink, casing) =
            tint.map_or((GOLD.body, GLAZE), |tint| (self.pigment(tint).body, IVORY));
        let mut way = rect;
        let head = way.cut_right(rect.h, 0.0);
        let count = (way.w / (rect.h * 0.8)).round().max(1.0) as usize;
        for place in 0..count {
            let dot = way
                .cell(place, count, 1, 0.0)
                .centred(rect.h * 0.36, rect.h * 0.36);
            self.oval(dot.inset(-1.1), casing);
            self.oval(dot, ink);
        }
        self.shape_outline(head, HEAD, 3.0, casing);
        self.shape(head, HEAD, ink);
    }

    /// A skyline at dusk, over a square of paving. The sky is left clear, for the title.
    pub(super) fn building_site(&self, rect: Rect) {
        let mut sky = rect;
        let square = sky.cut_bottom(rect.h * 0.28, 0.0);
        self.fill(
            sky,
            0.0,
            Fill::Down(&[
                (0.0, "#0f2f31"),
                (0.5, "#1f6660"),
                (0.85, "#d9a95c"),
                (1.0, "#f5cd7a"),
            ]),
        );
        let mut dice = Dice::default();
        for (count, tallest, ink) in [(17, 0.5, "#17494899"), (12, 0.32, "#123a3a")] {
            for place in 0..count {
                let mut plot = sky.cell(place, count, 1, 3.0);
                self.fill(
                    plot.cut_bottom(sky.h * tallest * (0.35 + 0.65 * dice.roll()), 0.0),
                    0.0,
                    ink,
                );
            }
        }
        self.silhouette(
            sky.part(0.72, 0.3, 0.32, 0.72),
            silhouettes::CRANE,
            "#0e2c2d",
        );
        self.fill(square, 0.0, "#2e2723");
        for place in 0..27 {
            let colour = Colour::ALL[(place * 3 + place / 9 * 2 + place / 4) % 4];
            self.fill(square.cell(place, 9, 3, 1.5), 2.0, theme::paving(colour));
        }
        self.fill(
            square,
            0.0,
            Fill::Down(&[(0.0, "#0e2c2d99"), (1.0, "#0e2c2d00")]),
        );
    }
}
