//! How each sprite looks. All of the art is drawn here, in code.

mod battle_line;
mod blox;
mod graph;
mod marks;
mod pen;
mod pictures;
mod theme;

pub use pen::Pen;
pub use theme::Theme;

use crate::ui::{Icon, Look, Rect, Sprite, Style, Tint};
use pen::Face;
use theme::{GOLD, IVORY, NIGHT, Paint, SHADOW, TEAL};

const PANEL_RADIUS: f32 = 10.0;

impl Pen {
    fn draw(&self, sprite: &Sprite) {
        let rect = sprite.rect;
        match sprite.look {
            Look::Text(ref text, style) => self.text(rect, text, style),
            Look::Panel(tint) => self.panel(rect, tint),
            Look::Pill(ref text) => {
                self.fill(rect, rect.h / 2.0, NIGHT);
                self.outline(rect, rect.h / 2.0, 1.0, "#ffffff80");
                self.write(
                    rect.centred(rect.w - 4.0, rect.h * 0.9),
                    text,
                    Face::Bold,
                    0.5,
                    IVORY,
                );
            }
            Look::Tool {
                icon,
                caption,
                enabled,
            } => self.faded(if enabled { 1.0 } else { 0.4 }, &|| {
                self.tool(rect, icon, caption)
            }),
            Look::Cover(tint) => {
                self.fill(rect.shifted(0.0, 2.0), PANEL_RADIUS, SHADOW);
                self.shade(rect, PANEL_RADIUS, TEAL);
                self.outline(rect.inset(4.0), PANEL_RADIUS - 3.0, 1.2, GOLD.1);
                let size = (rect.h * 0.56).min(rect.w * 0.12);
                [0.1, 0.9].into_iter().for_each(|x| {
                    self.badge(rect.part(x, 0.5, 0.0, 0.0).centred(size, size), tint)
                });
            }
            Look::Badge(tint) => self.badge(rect.fit(1.0), tint),
            Look::Trophy => self.picture(rect.inset(rect.w * 0.08), pictures::TROPHY, GOLD.1),
            Look::Mark(mark) => self.mark(rect, mark),
            Look::Arrow { tint, heading } => self.arrow(rect, tint, heading),
            Look::Slot => self.fill(rect, card_radius(rect), self.theme.well),
            Look::Graph(ref graph) => self.graph(rect, graph),
            Look::Frame => {
                self.fill(rect.shifted(0.0, 2.0), PANEL_RADIUS, SHADOW);
                self.fill(rect, PANEL_RADIUS, "#194443");
            }
            Look::Field(colour) => self.field(rect, colour),
            Look::Block(colour) => self.block(rect, colour),
            Look::Marker(points) => self.marker(rect, points),
            Look::BloxCard(colour) => self.blox_card(rect, colour),
            Look::BloxBack | Look::Joker { up: false } => {
                self.back(rect, TEAL, sprite.look == Look::BloxBack)
            }
            Look::Joker { up: true } => self.joker(rect),
            Look::Lane {
                tint,
                won,
                mud,
                fog,
            } => self.lane(rect, tint, won, [fog, mud]),
            Look::Card { card, faded } => self.card(rect, card, faded),
            Look::Back(deck) => self.deck_back(rect, deck),
            Look::Banner { number, owner } => self.banner(rect, Some(number), owner),
        }
    }

    fn text(&self, rect: Rect, text: &str, style: Style) {
        let (face, along, ink) = match style {
            Style::Name => (Face::Bold, 0.0, self.theme.text),
            Style::Plain => (Face::Plain, 0.0, self.theme.faint),
            Style::Score => (Face::Display, 1.0, self.theme.text),
            Style::Caption => (Face::Bold, 0.5, self.theme.faint),
            Style::Heading => (Face::Display, 0.5, self.theme.text),
            Style::Light => (Face::Plain, 0.5, "#f3e9cf"),
        };
        self.write(
            if style == Style::Score {
                rect.centred(rect.w, rect.h * 1.2)
            } else {
                rect
            },
            text,
            face,
            along,
            ink,
        );
    }

    fn panel(&self, rect: Rect, tint: Option<Tint>) {
        self.fill(rect, PANEL_RADIUS, self.theme.panel);
        match tint.map(theme::tint) {
            Some(paint) => {
                self.faded(0.12, &|| self.fill(rect, PANEL_RADIUS, paint.0));
                self.outline(rect.inset(1.25), PANEL_RADIUS - 1.0, 2.5, paint.1);
            }
            None => self.outline(rect.inset(0.5), PANEL_RADIUS, 1.0, self.theme.edge),
        }
    }

    fn tool(&self, rect: Rect, icon: Icon, caption: &str) {
        self.panel(rect, None);
        let has_caption = rect.h >= 42.0 && !matches!(icon, Icon::Back | Icon::Forward);
        let mut inner = rect.centred(rect.w - 4.0, if has_caption { 35.0 } else { 22.0 });
        if has_caption {
            self.write(
                inner.cut_bottom(13.0, 1.0),
                caption,
                Face::Plain,
                0.5,
                self.theme.faint,
            );
        }
        self.picture(inner, pictures::icon(icon), self.theme.text);
    }

    fn badge(&self, rect: Rect, tint: Tint) {
        if let Tint::General(_) = tint {
            self.banner(rect, None, Some(tint))
        } else {
            self.builder(rect, tint)
        }
    }

    /// A card's shadow, ivory edge and ground. Returns the ground.
    fn card_ground(&self, rect: Rect, paint: Paint) -> Rect {
        let (radius, edge) = (
            card_radius(rect),
            (rect.short_side() * 0.04).clamp(0.8, 3.0),
        );
        self.fill(
            rect.inset(-0.6).shifted(0.0, edge * 0.3),
            radius + 0.6,
            "#00000055",
        );
        self.fill(rect, radius, IVORY);
        self.shade(rect.inset(edge), radius - edge * 0.6, paint);
        rect.inset(edge)
    }
}

fn card_radius(rect: Rect) -> f32 {
    (rect.short_side() * 0.12).min(PANEL_RADIUS)
}
