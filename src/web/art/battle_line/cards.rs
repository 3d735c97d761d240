//! Troops are black figures on a pigment. Tactics are red figures on black.

use crate::battle_line::{Card, Colour, Deck, Tactic};
use crate::i18n;
use crate::scene::battle_line::{LEAST_WITH_STRIP, Whereabouts};
use crate::scene::{Align, Rect};
use crate::web::art::lettering::Face;
use crate::web::art::theme::{self, GLAZE, GOLD, IVORY, Ink, Pigment, TERRACOTTA};
use crate::web::art::{Pen, card_radius, pictures, silhouettes};

const BLACK_GLAZE: Pigment = Pigment::new("#35231b", "#261913", "#1b110c", "#f7dfae");
const LEATHER: Pigment = Pigment::new("#83512b", "#6f4222", "#5a3318", IVORY);
/// The height of a card's top strip, as a share of its width.
const STRIP: f32 = 0.4;
/// A tactic's name may be squeezed to this share of its width.
const MIN_SQUEEZE: f32 = 0.66;

/// The values that a wild card can take.
fn range(tactic: Tactic) -> Option<&'static str> {
    match tactic {
        Tactic::Alexander | Tactic::Darius => Some("1–10"),
        Tactic::Cavalry => Some("8"),
        Tactic::Shield => Some("1–3"),
        _ => None,
    }
}

impl Pen {
    /// A card's shadow, ivory edge and ground. Returns the ground.
    pub(in crate::web::art) fn card_stock(&self, rect: Rect, ground: Pigment) -> Rect {
        let radius = card_radius(rect);
        let edge = (rect.w * 0.032).clamp(0.8, 4.0);
        self.shadow(rect, radius, edge.max(1.2) * 1.2);
        self.fill(rect, radius, IVORY);
        self.fill(rect.inset(edge), radius - edge * 0.7, ground);
        rect.inset(edge)
    }

    pub(super) fn card(
        &self,
        rect: Rect,
        card: Card,
        stands_for: Option<Card>,
        is_beaten: bool,
        is_two_way: bool,
    ) {
        if let Some((colour, value)) = card.as_troop() {
            self.troop(rect, colour, value);
        } else if let Some(tactic) = card.as_tactic() {
            self.tactic(rect, tactic, stands_for.and_then(Card::as_troop));
        }
        if let Some((colour, value)) = stands_for.unwrap_or(card).as_troop().filter(|_| is_two_way)
        {
            self.two_way_strip(rect, colour, value);
        }
        if stands_for.is_some() && card.as_tactic().is_some() && rect.w >= 28.0 {
            self.wild_star(rect);
        }
        if is_beaten {
            self.faded(0.56, || {
                self.fill(rect, card_radius(rect), self.theme.plain[1])
            });
        }
    }

    /// Tells a wild card from the troop that it stands for, when only its top strip shows.
    fn wild_star(&self, card: Rect) {
        // On the edge, where it hides no digit.
        let centre = (card.x + card.w * 0.6, card.y);
        let disc = Rect::around(centre, card.w * 0.22, card.w * 0.22);
        self.oval(disc, GLAZE);
        self.picture(disc.scaled(0.8), pictures::STAR, GOLD.body);
    }

    fn troop(&self, rect: Rect, colour: Colour, value: u8) {
        let mut ground = self.card_stock(rect, theme::troop(colour));
        if rect.w < LEAST_WITH_STRIP {
            return self.small_troop(ground, colour, value);
        }
        self.troop_strip(ground.cut_top(rect.w * STRIP, 0.0), colour, value);
        if rect.w > 52.0 && rect.h > 1.3 * rect.w {
            let border = ground.cut_bottom(rect.w * 0.15, 0.0);
            self.meander(
                border.centred(border.w * 0.86, border.h * 0.52),
                "#21150f8c",
            );
        }
        self.silhouette(
            ground.centred(ground.w * 0.82, ground.h * 0.92),
            silhouettes::troop(value),
            GLAZE,
        );
    }

    /// The value and the colour's sign, which show when the rest lies under the next card.
    fn troop_strip(&self, strip: Rect, colour: Colour, value: u8) {
        let ink = theme::troop(colour).ink;
        let size = if strip.w < 50.0 { 1.42 } else { 1.22 };
        let number = strip.part(0.08, 0.0, 0.54, 1.0);
        self.write(
            number.centred(number.w, number.h * size),
            &value.to_string(),
            Face::Bold,
            Align::Left,
            ink,
        );
        self.picture(
            strip.part(0.64, 0.18, 0.25, 0.64),
            pictures::troop_sign(colour),
            ink,
        );
    }

    /// Paints over a card's top strip, with the value once for each side of the table and the sign between.
    fn two_way_strip(&self, card: Rect, colour: Colour, value: u8) {
        if card.w < LEAST_WITH_STRIP {
            return;
        }
        let pigment = theme::troop(colour);
        let strip = card.inset(card.w * 0.032).cut_top(card.w * STRIP, 0.0);
        self.fill(strip, card_radius(card) * 0.7, pigment.body);
        let write_value = || {
            let number = strip.part(0.02, 0.0, 0.38, 1.0);
            self.write(
                number.centred(number.w, number.h * 1.1),
                &value.to_string(),
                Face::Bold,
                Align::Centre,
                pigment.ink,
            );
            // Upside down, each would be the other.
            if matches!(value, 6 | 9) {
                self.fill(number.part(0.25, 0.87, 0.5, 0.07), 0.0, pigment.ink);
            }
        };
        write_value();
        self.upside_down(strip, write_value);
        self.picture(
            strip.part(0.4, 0.2, 0.2, 0.6),
            pictures::troop_sign(colour),
            pigment.ink,
        );
    }

    fn small_troop(&self, mut ground: Rect, colour: Colour, value: u8) {
        let ink = theme::troop(colour).ink;
        self.write(
            ground.cut_top(ground.h * 0.62, 0.0),
            &value.to_string(),
            Face::Bold,
            Align::Centre,
            ink,
        );
        self.picture(ground.scaled(0.8), pictures::troop_sign(colour), ink);
    }

    fn tactic(&self, rect: Rect, tactic: Tactic, stands_for: Option<(Colour, u8)>) {
        let mut ground = self.card_stock(rect, BLACK_GLAZE);
        let silhouette = silhouettes::tactic(tactic);
        if rect.w < 28.0 {
            return self.silhouette(ground.scaled(0.9), silhouette, TERRACOTTA);
        }
        if rect.w > 52.0 {
            self.outline(
                ground.inset(rect.w * 0.035),
                card_radius(rect) * 0.5,
                1.0,
                "#c8963e",
            );
        }
        let strip = ground.cut_top(rect.w * STRIP, 0.0);
        let name = i18n::battle_line::short_name(self.config.language, tactic);
        let write_name = |row: Rect| {
            let row = row.centred(row.w * 0.88, (rect.w * 0.24).max(13.5));
            // On a card that is too small for its name, the picture must do.
            if Face::Bold.width(&name) * self.config.least_font_size * MIN_SQUEEZE <= row.w {
                self.write(row, &name, Face::Bold, Align::Centre, BLACK_GLAZE.ink);
            }
        };
        match (range(tactic), stands_for) {
            (_, Some((colour, value))) => {
                self.fill(strip, card_radius(rect) * 0.7, theme::troop(colour));
                self.troop_strip(strip, colour, value);
            }
            (Some(range), None) => {
                self.write(
                    strip.part(0.1, 0.06, 0.56, 0.96),
                    range,
                    Face::Bold,
                    Align::Left,
                    BLACK_GLAZE.ink,
                );
                self.picture(strip.part(0.67, 0.22, 0.22, 0.6), pictures::STAR, GOLD.body);
            }
            (None, None) => write_name(strip),
        }
        if range(tactic).is_some() {
            write_name(ground.cut_bottom((rect.w * 0.32).max(13.0), -2.0));
        }
        self.silhouette(
            ground.centred(ground.w * 0.74, ground.h * 0.9),
            silhouette,
            TERRACOTTA,
        );
    }

    /// A card's back, on the edges of `layers` more.
    pub(super) fn deck(&self, rect: Rect, deck: Deck, layers: u8) {
        self.card_edges(rect, layers);
        let ground = self.card_stock(
            rect,
            if deck == Deck::Troop {
                BLACK_GLAZE
            } else {
                LEATHER
            },
        );
        self.outline(
            ground.inset(rect.w * 0.07),
            card_radius(rect) * 0.4,
            (rect.w * 0.018).max(0.7),
            "#c8963e",
        );
        self.silhouette(ground.scaled(0.62), silhouettes::deck(deck), "#e0b055");
    }

    pub(in crate::web::art) fn card_edges(&self, rect: Rect, layers: u8) {
        for layer in (1..=layers).rev() {
            let card = rect.shifted(0.0, f32::from(layer) * rect.w * 0.04);
            self.fill(card.shifted(0.0, 0.8), card_radius(rect), "#00000080");
            self.fill(card, card_radius(rect), "#e4d8ba");
        }
    }

    pub(super) fn chip(&self, rect: Rect, card: Card, whereabouts: Whereabouts) {
        let radius = rect.short_side() * 0.18;
        if whereabouts == Whereabouts::Played {
            return self.fill(rect, radius, self.theme.well);
        }
        let pigment = card
            .as_troop()
            .map_or(BLACK_GLAZE, |(colour, _)| theme::troop(colour));
        // A card of the viewer's own is hollow.
        if whereabouts == Whereabouts::InHand {
            self.fill(rect, radius, "#ffffff");
            self.outline(rect.inset(1.2), radius, 2.4, pigment.shade);
            self.chip_face(rect, card, GLAZE);
        } else {
            self.fill(rect, radius, pigment.body);
            self.chip_face(rect, card, pigment.ink);
        }
    }

    fn chip_face(&self, rect: Rect, card: Card, ink: Ink) {
        if rect.short_side() < 11.0 {
            return;
        }
        if let Some(tactic) = card.as_tactic() {
            self.silhouette(rect.scaled(0.8), silhouettes::tactic(tactic), ink);
        } else if let Some((colour, value)) = card.as_troop() {
            let mut inner = rect.scaled(0.86);
            if rect.w > 23.0 && rect.w >= rect.h * 0.9 {
                self.picture(
                    inner.cut_right(inner.w * 0.34, 0.0).scaled(0.85),
                    pictures::troop_sign(colour),
                    ink,
                );
            } else if rect.h > 24.0 {
                self.picture(
                    inner.cut_bottom(inner.h * 0.3, 0.0),
                    pictures::troop_sign(colour),
                    ink,
                );
            }
            let row = inner.centred(inner.w, (inner.h * 1.1).min(inner.w * 1.3));
            self.write(row, &value.to_string(), Face::Bold, Align::Centre, ink);
        }
    }
}
