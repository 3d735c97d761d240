//! What both games' tables have: panels, buttons, the cover and the honours.

use super::lettering::Face;
use super::pen::Fill;
use super::theme::{GLAZE, GOLD, IVORY};
use super::{Pen, card_radius, pictures, silhouettes};
use crate::scene::{Align, Icon, Rect, TextStyle, Tint};

const RADIUS: f32 = 11.0;

impl Pen {
    pub(super) fn panel(&self, rect: Rect, is_lit: bool) {
        if is_lit {
            self.fill(rect, RADIUS, self.theme.lit_panel);
            self.outline(rect.inset(1.0), RADIUS - 1.0, 2.0, self.theme.accent);
        } else {
            self.fill(rect, RADIUS, self.theme.panel);
            self.faded(0.5, || {
                self.outline(rect.inset(0.5), RADIUS, 1.0, self.theme.edge)
            });
        }
    }

    pub(super) fn label(&self, rect: Rect, text: &str, style: TextStyle) {
        let ground = rect.inset(-(rect.w * 0.02).min(4.0));
        self.fill(ground, 6.0, self.theme.ground);
        self.outline(ground, 6.0, 1.0, self.theme.edge);
        self.text(rect, text, style, Align::Centre);
    }

    pub(super) fn pill(&self, rect: Rect, text: &str) {
        self.fill(rect, rect.h, GLAZE);
        self.outline(rect, rect.h, 1.0, "#fff6df8c");
        self.write(
            rect.centred(rect.w - 4.0, rect.h * 0.92),
            text,
            Face::Bold,
            Align::Centre,
            IVORY,
        );
    }

    pub(super) fn slot(&self, rect: Rect) {
        self.fill(rect, card_radius(rect), self.theme.well);
        self.outline(rect, card_radius(rect), 1.0, self.theme.edge);
    }

    /// An icon, with its caption beside it in a pill or under it, if there is room.
    pub(super) fn tool(&self, rect: Rect, icon: Icon, caption: &str, is_on: bool) {
        let has_caption = rect.w > 1.6 * rect.h;
        let ink = if is_on {
            self.theme.on_accent
        } else {
            self.theme.text
        };
        if is_on {
            self.fill(rect, rect.h, self.theme.accent);
        } else if has_caption {
            self.outline(rect.inset(0.6), rect.h, 1.2, self.theme.edge);
        }
        if !has_caption && rect.h > 44.0 {
            let mut inner = rect.centred(rect.w, 44.0);
            self.picture(
                inner.cut_top(26.0, 1.0).centred(24.0, 24.0),
                pictures::icon(icon),
                ink,
            );
            return self.write(inner, caption, Face::Plain, Align::Centre, ink);
        }
        if !has_caption {
            return self.picture(rect.centred(24.0, 24.0), pictures::icon(icon), ink);
        }
        let mut inner = rect.centred((rect.w - 14.0).min(76.0), 19.0);
        self.picture(inner.cut_left(17.0, 2.0), pictures::icon(icon), ink);
        self.write(inner, caption, Face::Plain, Align::Centre, ink);
    }

    /// A cloth in a player's colour.
    pub(super) fn cover(&self, rect: Rect, tint: Tint, name: &str, hint: &str) {
        let pigment = self.pigment(tint);
        self.shadow(rect, RADIUS, 3.0);
        self.fill(rect, RADIUS, pigment.shade);
        self.faded(0.55, || {
            self.fill(
                rect,
                RADIUS,
                Fill::Down(&[(0.0, pigment.body), (1.0, pigment.shade)]),
            )
        });
        self.outline(rect.inset(5.0), RADIUS - 4.0, 1.3, GOLD.body);
        let size = (rect.h * 0.58).min(rect.w * 0.15);
        let mut inner = rect.centred(rect.w - 26.0, rect.h);
        self.badge(inner.cut_left(size, 4.0).fit(1.0), tint);
        self.badge(inner.cut_right(size, 4.0).fit(1.0), tint);
        let mut words = inner.centred(inner.w, (rect.h * 0.72).min(64.0));
        self.write(
            words.cut_top(words.h * 0.62, 0.0),
            name,
            Face::Inscription,
            Align::Centre,
            IVORY,
        );
        self.write(words, hint, Face::Plain, Align::Centre, IVORY);
    }

    pub(super) fn face(&self, rect: Rect, tint: Tint, level: u8) {
        self.oval(rect, self.pigment(tint));
        self.oval(rect.scaled(0.84), IVORY);
        self.silhouette(rect.scaled(0.62), silhouettes::computer(level), GLAZE);
    }

    pub(super) fn tag(&self, rect: Rect, tint: Tint, name: &str) {
        self.fill(rect, rect.h, self.pigment(tint).shade);
        let mut inner = rect;
        self.badge(inner.cut_left(rect.h, 2.0), tint);
        inner.cut_right(rect.h * 0.4, 0.0);
        self.write(
            inner.centred(inner.w, inner.h * 0.86),
            name,
            Face::Bold,
            Align::Centre,
            IVORY,
        );
    }

    pub(super) fn wreath(&self, rect: Rect) {
        self.silhouette(rect.shifted(0.0, 1.0), silhouettes::LAURELS, "#00000080");
        self.silhouette(
            rect,
            silhouettes::LAURELS,
            Fill::Down(&[(0.0, GOLD.body), (1.0, GOLD.shade)]),
        );
    }

    pub(super) fn ribbon(&self, rect: Rect, news: &str) {
        const SWALLOWTAILS: &str = "M0 0h24l-.9 12 .9 12H0l.9-12z";
        self.haloed(8.0, "#000000a0", || {
            self.shape(
                rect,
                SWALLOWTAILS,
                Fill::Down(&[(0.0, "#3a2417"), (1.0, "#1a0f0a")]),
            );
        });
        for y in [rect.y + 5.0, rect.bottom() - 5.0] {
            self.line(
                &[(rect.x + 10.0, y), (rect.right() - 10.0, y)],
                1.5,
                GOLD.shade,
            );
        }
        let is_short = news.chars().count() < 24;
        let (face, height) = if is_short {
            (Face::Inscription, 0.68)
        } else {
            (Face::Bold, 0.38)
        };
        self.write(
            rect.centred(rect.w * 0.86, rect.h * height),
            news,
            face,
            Align::Centre,
            GOLD.light,
        );
    }

    pub(super) fn points(&self, rect: Rect, points: u8) {
        let coin = rect.scaled(0.86);
        self.shadow(coin, coin.h, 3.0);
        self.fill(coin, coin.h, GOLD);
        self.outline(coin, coin.h, 2.0, GOLD.ink);
        self.write(
            coin.scaled(0.9),
            &format!("+{points}"),
            Face::Bold,
            Align::Centre,
            GOLD.ink,
        );
    }
}
