//! Highlights and arrows. Each has a dark casing, so that it shows on black and on white.

use super::pictures::{self, Picture};
use super::theme::{self, ADVICE, IVORY, Ink, NIGHT, OFFER, PICKED, Paint};
use super::{Pen, card_radius};
use crate::ui::{Icon, Mark, Rect, Tint};

const CASING: Ink = "#0c1a19b0";

impl Pen {
    pub(super) fn mark(&self, rect: Rect, mark: Mark) {
        let (radius, size) = (
            card_radius(rect),
            (rect.short_side() * 0.36).clamp(13.0, 22.0),
        );
        let ring = |rect: Rect, width: f32, ink: Ink| {
            self.outline(rect, radius, width + 1.6, CASING);
            self.outline(rect, radius, width, ink);
        };
        let corner = Rect::new(rect.x - 2.0, rect.y - 2.0, size, size);
        match mark {
            Mark::Offer => ring(rect.inset(1.5), 3.0, OFFER),
            Mark::Place => {
                self.faded(0.22, &|| self.fill(rect.inset(2.0), radius, OFFER));
                ring(rect.inset(2.5), 2.2, OFFER);
            }
            // A tint would falsify the field's colour.
            Mark::Step => {
                let dot = rect.inset(rect.w * 0.35);
                self.fill(dot.inset(-1.5), dot.w, CASING);
                self.fill(dot, dot.w, OFFER);
            }
            Mark::Joker => self.tag(rect.centred(size * 1.1, size * 1.1), pictures::STAR, PICKED),
            Mark::Picked => self.brackets(rect.inset(0.5)),
            Mark::Advice => {
                self.dashed(&[5, 7], &|| ring(rect.inset(-1.0), 3.0, ADVICE));
                self.tag(
                    corner.shifted(0.0, rect.h - size + 4.0),
                    pictures::icon(Icon::Hint),
                    ADVICE,
                );
            }
            Mark::Recent(tint) => {
                let paint = theme::tint(tint);
                self.outline(rect.inset(1.0), radius, 2.5, paint.0);
                let dot = Rect::new(rect.x - 2.0, rect.y - 2.0, 9.0, 9.0);
                self.fill(dot.inset(-1.2), 9.0, IVORY);
                self.shade(dot, 9.0, paint);
            }
            Mark::Fresh => self.tag(
                corner.shifted(rect.w - size + 4.0, rect.h - size + 4.0),
                pictures::SPARKLE,
                PICKED,
            ),
            Mark::Danger => {
                let sign = corner.shifted(rect.w - size + 1.0, 2.0);
                self.solid(
                    sign,
                    &[(pictures::WARNING.0, Paint("#ffd23e", "#ffb01f", NIGHT))],
                    &[(5.0, NIGHT)],
                );
            }
        }
    }

    fn tag(&self, rect: Rect, picture: Picture, ink: Ink) {
        self.fill(rect, rect.w, NIGHT);
        self.picture(rect.inset(rect.w * 0.16), picture, ink);
    }

    fn brackets(&self, rect: Rect) {
        let arm = rect.short_side() * 0.26;
        for (width, ink) in [(5.6, CASING), (3.6, PICKED)] {
            for (x, across) in [(rect.x, arm), (rect.right(), -arm)] {
                for (y, down) in [(rect.y, arm), (rect.bottom(), -arm)] {
                    self.line(&[(x + across, y), (x, y), (x, y + down)], width, ink);
                }
            }
        }
    }

    pub(super) fn arrow(&self, rect: Rect, tint: Option<Tint>, heading: (i8, i8)) {
        let (cell, (x, y), (across, down)) = (
            rect.short_side(),
            rect.centre(),
            (f32::from(heading.0), f32::from(heading.1)),
        );
        let half = (rect.w.max(rect.h) - cell) / 2.0;
        let at = |ahead: f32, aside: f32| {
            (
                x + across * ahead + down * aside,
                y + down * ahead + across * aside,
            )
        };
        let (tip, barb) = (half - cell * 0.42, cell * 0.16);
        let (width, ink) = tint.map_or((cell * 0.11, PICKED), |tint| {
            (cell * 0.07, theme::tint(tint).0)
        });
        for (width, ink) in [
            (width + 2.0, if tint.is_some() { IVORY } else { CASING }),
            (width, ink),
        ] {
            self.line(&[at(-half, 0.0), at(tip, 0.0)], width, ink);
            self.line(
                &[at(tip - barb, -barb), at(tip, 0.0), at(tip - barb, barb)],
                width,
                ink,
            );
        }
    }
}
