//! Canvases that are sharp at any pixel ratio, and the pictures of dialogs and the start screen.

use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

use super::art::{Pen, RenderConfig};
use super::device;
use crate::i18n::Language;
use crate::scene::diagram::Diagram;
use crate::scene::{Screen, Sprite};

/// iOS allows 16.7 million.
const MAX_PIXELS: f32 = 16_000_000.0;

/// The pixels of a canvas to one of the table's units.
pub fn pixel_ratio(screen: Screen) -> f32 {
    let largest = (MAX_PIXELS / (screen.w * screen.h)).sqrt();
    (device::pixel_ratio() * screen.scale).min(largest)
}

/// Draws a diagram on `canvas`, which shrinks if it has too little room.
pub fn draw(canvas: &HtmlCanvasElement, diagram: &Diagram, is_dark: bool, language: Language) {
    let frame = diagram.frame;
    let ratio = pixel_ratio(Screen {
        w: frame.w,
        h: frame.h,
        scale: 1.0,
    });
    canvas
        .style()
        .set_css_text(&format!("width:{}px", frame.w as u32));
    canvas.set_width((frame.w * ratio).round() as u32);
    canvas.set_height((frame.h * ratio).round() as u32);
    let context = canvas.get_context("2d").ok().flatten();
    let context = context.expect("this browser cannot draw on a canvas");
    let framed = diagram
        .sprites
        .iter()
        .flat_map(Sprite::layers)
        .map(|sprite| Sprite {
            rect: sprite.rect.shifted(-frame.x, -frame.y),
            ..sprite
        });
    Pen::new(
        context.unchecked_into(),
        RenderConfig {
            ratio,
            // A thumbnail's numbers are not for reading.
            least_font_size: 0.0,
            is_dark,
            language,
            chairs: diagram.chairs,
        },
    )
    .paint(framed);
}
