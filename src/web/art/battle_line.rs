//! Battle Line: lanes, banners and cards. A card's top edge alone tells what it is, since cards overlap.

use super::pen::Face;
use super::theme::{self, GOLD, IVORY, Paint};
use super::{Pen, card_radius, pictures};
use crate::battle_line::{Card, Colour, Deck, Tactic};
use crate::i18n;
use crate::ui::{Rect, Tint};

const PARCHMENT: Paint = Paint("#f7e7bd", "#dfc083", "#4d2f10");
const UNCLAIMED: Paint = Paint("#d63a32", "#9c1d1a", IVORY);
/// A narrower card has room for one thing in a row.
const NARROW: f32 = 30.0;

impl Pen {
    pub(super) fn lane(&self, rect: Rect, tint: Tint, won: bool, [fog, mud]: [bool; 2]) {
        let (paint, radius) = (theme::tint(tint), card_radius(rect));
        self.fill(rect, radius, self.theme.well);
        for (lies, ink) in [(mud, "#7a4e1e59"), (fog, "#a9bccb73")] {
            if lies {
                self.fill(rect, radius, ink);
            }
        }
        if won {
            self.faded(0.3, &|| self.fill(rect, radius, paint.0));
            self.outline(rect, radius, 1.5, paint.1);
        }
        if let Tint::General(seat) = tint {
            self.faded(0.2, &|| {
                self.picture(
                    rect.inset(rect.w * 0.3),
                    pictures::GENERALS[seat.index()],
                    paint.1,
                )
            });
        }
    }

    /// A claimed flag takes its owner's colour and emblem.
    pub(super) fn banner(&self, rect: Rect, number: Option<u8>, owner: Option<Tint>) {
        let paint = owner.map_or(UNCLAIMED, theme::tint);
        self.solid(
            rect,
            &[(pictures::BANNER, paint)],
            &[(1.8, "#00000047"), (0.9, GOLD.0)],
        );
        self.shade(rect.part(0.0, 0.08, 1.0, 0.08), rect.h, GOLD);
        self.shade(
            rect.part(0.5, 0.07, 0.0, 0.0)
                .centred(rect.w * 0.14, rect.w * 0.14),
            rect.h,
            GOLD,
        );
        let mut cloth = rect.part(0.16, 0.17, 0.68, 0.61);
        if let Some(Tint::General(seat)) = owner {
            let emblem = cloth.cut_top(cloth.h * if number.is_some() { 0.58 } else { 1.0 }, 0.0);
            self.picture(
                emblem.inset(emblem.h * 0.06),
                pictures::GENERALS[seat.index()],
                paint.2,
            );
        }
        if let Some(number) = number {
            self.write(
                cloth.centred(cloth.w, cloth.h.max(rect.h * 0.33)),
                &number.to_string(),
                Face::Display,
                0.5,
                paint.2,
            );
        }
    }

    pub(super) fn deck_back(&self, rect: Rect, deck: Deck) {
        let (paint, picture) = match deck {
            Deck::Troop => (Paint("#3a3a40", "#121214", GOLD.1), pictures::SPEARS),
            Deck::Tactic => (Paint("#9a6433", "#5f3715", GOLD.0), pictures::COMPASS),
        };
        let ground = self.card_ground(rect, paint);
        self.picture(ground.inset(ground.w * 0.16), picture, paint.2);
    }

    pub(super) fn card(&self, rect: Rect, card: Card, faded: bool) {
        if let Some((colour, value)) = card.as_troop() {
            self.troop(rect, colour, value);
        } else if let Some(tactic) = card.as_tactic() {
            self.tactic(rect, tactic);
        }
        if faded {
            self.faded(0.5, &|| {
                self.fill(rect, card_radius(rect), self.theme.panel)
            });
        }
    }

    fn troop(&self, rect: Rect, colour: Colour, value: u8) {
        let (paint, emblem) = (theme::troop(colour), pictures::emblem(colour));
        let mut ground = self.card_ground(rect, paint);
        let numeral = |area: Rect| {
            self.write(
                area.centred(area.w, area.h * 1.25),
                &value.to_string(),
                Face::Display,
                0.5,
                paint.2,
            )
        };
        if rect.w < NARROW {
            numeral(ground.cut_top(ground.h * 0.56, 0.0));
            return self.picture(ground.inset(0.6), emblem, paint.2);
        }
        let mut top = ground
            .cut_top((ground.w * 0.5).min(ground.h), 0.0)
            .inset(1.0);
        self.picture(
            top.cut_right(top.w * 0.4, 0.0).inset(top.h * 0.1),
            emblem,
            paint.2,
        );
        numeral(top);
        if ground.h > ground.w * 0.42 {
            let disc = ground.inset(ground.w * 0.06).fit(1.0);
            self.faded(0.16, &|| self.fill(disc, disc.w, paint.2));
            self.faded(0.9, &|| {
                self.picture(disc.inset(disc.w * 0.17), emblem, paint.2)
            });
        }
    }

    fn tactic(&self, rect: Rect, tactic: Tactic) {
        let (mut ground, ink) = (self.card_ground(rect, PARCHMENT), PARCHMENT.2);
        let value = match tactic {
            Tactic::Alexander | Tactic::Darius => "1–10",
            Tactic::Cavalry => "8",
            Tactic::Shield => "1–3",
            _ => "",
        };
        if rect.w < NARROW {
            return self.picture(ground.inset(0.5), pictures::tactic(tactic), ink);
        }
        let is_tall = ground.h > ground.w * 1.1;
        if is_tall {
            let name = ground.cut_bottom((ground.w * 0.25).clamp(11.0, 18.0), 0.0);
            self.fill(name, card_radius(rect) * 0.7, ink);
            self.write(
                name.inset(0.5),
                i18n::battle_line::short_name(self.language, tactic),
                Face::Bold,
                0.5,
                IVORY,
            );
        }
        if !value.is_empty() {
            let mut top = ground
                .cut_top((ground.w * 0.44).min(ground.h), 0.0)
                .inset(1.0);
            if ground.h < ground.w * 0.45 || !is_tall {
                self.picture(
                    top.cut_right(top.w * 0.44, 0.0),
                    pictures::tactic(tactic),
                    ink,
                );
            }
            self.write(
                top.centred(top.w, top.h * 1.15),
                value,
                Face::Display,
                0.5,
                ink,
            );
        }
        if ground.h >= ground.w * 0.45 {
            self.picture(
                ground.inset(ground.short_side() * 0.08),
                pictures::tactic(tactic),
                ink,
            );
        }
    }
}
