//! How each sprite looks. All of the art is drawn here, in code, but for the silhouettes.

mod battle_line;
mod blox;
mod furniture;
mod graph;
mod lettering;
mod marks;
mod pen;
mod pictures;
mod silhouettes;
mod theme;

pub use pen::{Pen, RenderConfig};
pub use theme::Theme;

use crate::scene::{self, Mark, Rect, SpriteKind, Tint};

/// How far the painting of a sprite reaches beyond its rectangle, for a shadow or a halo.
pub fn margin(kind: &SpriteKind, (w, h): (f32, f32)) -> f32 {
    use scene::battle_line::Piece::{Chip, Front, Ground, Road, Weather};
    match kind {
        SpriteKind::BattleLine(Ground | Road | Front(_) | Weather(_))
        | SpriteKind::Blox(scene::blox::Piece::Felt)
        | SpriteKind::Veil => 0.0,
        SpriteKind::Text(..) | SpriteKind::Panel { .. } | SpriteKind::BattleLine(Chip(..)) => 4.0,
        SpriteKind::Label(..) => 7.0,
        SpriteKind::Mark(Mark::Glow) => 22.0,
        SpriteKind::Mark(_) | SpriteKind::Graph(_) => 11.0,
        _ => (w.min(h) * 0.16).clamp(4.0, 16.0),
    }
}

impl Pen {
    /// A player's colour goes with their chair, and so stays the same when another begins.
    fn pigment(&self, tint: Tint) -> theme::Pigment {
        theme::tint(match tint {
            Tint::Builder(seat) => Tint::Builder(self.config.chairs.of(seat)),
            Tint::General(seat) => Tint::General(self.config.chairs.of(seat)),
            Tint::Neutral => Tint::Neutral,
        })
    }

    fn draw(&self, kind: &SpriteKind, rect: Rect) {
        match *kind {
            SpriteKind::Text(ref text, style, align) => self.text(rect, text, style, align),
            SpriteKind::Panel { is_lit } => self.panel(rect, is_lit),
            SpriteKind::Label(ref text, style) => self.label(rect, text, style),
            SpriteKind::Pill(ref text) => self.pill(rect, text),
            SpriteKind::Tool {
                icon,
                ref caption,
                is_enabled,
                is_on,
            } => {
                let opacity = if is_enabled { 1.0 } else { 0.38 };
                self.faded(opacity, || self.tool(rect, icon, caption, is_on));
            }
            SpriteKind::Cover(tint, ref name, ref hint) => self.cover(rect, tint, name, hint),
            SpriteKind::Badge(tint) => self.badge(rect, tint),
            SpriteKind::Face(tint, level) => self.face(rect, tint, level),
            SpriteKind::Tag(tint, ref name) => self.tag(rect, tint, name),
            SpriteKind::Wreath => self.wreath(rect),
            SpriteKind::Veil => self.fill(rect.inset(-1.0), 0.0, "#120c0699"),
            SpriteKind::Ribbon(ref news) => self.ribbon(rect, news),
            SpriteKind::Points(points) => self.points(rect, points),
            SpriteKind::Mark(mark) => self.mark(rect, mark),
            SpriteKind::Slot => self.slot(rect),
            SpriteKind::Graph(ref graph) => self.graph(rect, graph),
            SpriteKind::BattleLine(piece) => self.battle_line_piece(rect, piece),
            SpriteKind::Blox(ref piece) => self.blox_piece(rect, piece),
        }
    }

    fn badge(&self, rect: Rect, tint: Tint) {
        match tint {
            Tint::General(seat) => self.general_shield(rect.fit(1.0), seat),
            Tint::Builder(_) | Tint::Neutral => self.builder(rect.fit(1.5), tint),
        }
    }
}

fn card_radius(rect: Rect) -> f32 {
    (rect.short_side() * 0.1).min(12.0)
}
