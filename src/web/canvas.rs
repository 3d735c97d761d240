//! Puts sprites on a canvas, sharp at any pixel ratio, and repaints only what changed.

use wasm_bindgen::JsCast;

use super::art::Pen;
use super::dom::{El, el};
use super::{device, js};
use crate::scene::diagram::Diagram;
use crate::scene::{Look, Rect, Screen, Sprite, damage};

/// iOS allows 16.7 million.
const MOST_PIXELS: f32 = 16_000_000.0;

pub struct Surface {
    canvas: El,
    pen: Pen,
    /// The canvas's size in pixels, and the pixels to one of the table's units.
    format: (u32, u32, f32),
    shown: Vec<Sprite>,
}

impl Surface {
    pub fn on(canvas: El) -> Surface {
        let context =
            js::call(&canvas, "getContext", &["2d".into()]).ok().filter(|context| context.is_object());
        let pen = Pen::new(context.expect("this browser cannot draw on a canvas").unchecked_into());
        Surface { canvas, pen, format: (0, 0, 0.0), shown: Vec::new() }
    }

    pub fn shown(&self) -> &[Sprite] {
        &self.shown
    }

    /// Wipes the canvas if its size, pixel ratio, theme or language is no longer right.
    pub fn prepare(&mut self, screen: Screen, is_dark: bool) {
        let ratio = (device::pixel_ratio() * screen.scale).min((MOST_PIXELS / (screen.w * screen.h)).sqrt());
        let format = ((screen.w * ratio).round() as u32, (screen.h * ratio).round() as u32, ratio);
        if self.pen.restyle(is_dark) | (format != self.format) {
            self.canvas.clone().attr("width", &format.0.to_string()).attr("height", &format.1.to_string());
            self.format = format;
            self.wipe();
        }
    }

    pub fn wipe(&mut self) {
        self.shown.clear();
        self.pen.clear(Rect::new(0.0, 0.0, self.format.0 as f32, self.format.1 as f32));
    }

    pub fn show(&mut self, sprites: Vec<Sprite>) {
        let ratio = self.format.2;
        // Edges are smoothed a little differently at a part's border, and a cover must keep no such trace.
        let is_covered = |all: &[Sprite]| all.iter().any(|sprite| matches!(sprite.look, Look::Cover(_)));
        let parts = if is_covered(&sprites) && !is_covered(&self.shown) {
            vec![Rect::new(0.0, 0.0, self.format.0 as f32 / ratio, self.format.1 as f32 / ratio)]
        } else {
            damage(&self.shown, &sprites)
        };
        for part in parts {
            // Whole pixels, or the part's edge would leave a seam.
            let (x, y) = ((part.x * ratio).floor(), (part.y * ratio).floor());
            let pixels =
                Rect::new(x, y, (part.right() * ratio).ceil() - x, (part.bottom() * ratio).ceil() - y);
            let wiped = part.inset(-1.0 / ratio);
            self.pen.repaint(pixels, ratio, &mut sprites.iter().filter(|sprite| sprite.reach().meets(wiped)));
        }
        self.shown = sprites;
    }
}

/// Draws a diagram on `canvas`, which shrinks if it has too little room.
pub fn draw(canvas: &El, diagram: Diagram, is_dark: bool) {
    let Diagram { mut sprites, frame } = diagram;
    sprites.iter_mut().for_each(|sprite| sprite.rect = sprite.rect.shifted(-frame.x, -frame.y));
    canvas.css(&format!("width:{}px", frame.w as u32));
    let mut surface = Surface::on(canvas.clone());
    surface.prepare(Screen { w: frame.w, h: frame.h, scale: 1.0 }, is_dark);
    surface.show(sprites);
}

/// With no label, the picture is only an ornament.
pub fn picture(diagram: Diagram, label: Option<&str>, is_dark: bool) -> El {
    let canvas = match label {
        Some(label) => el("canvas").attr("role", "img").attr("aria-label", label),
        None => el("canvas").attr("aria-hidden", "true"),
    };
    draw(&canvas, diagram, is_dark);
    canvas
}
