//! Canvases that are sharp at any pixel ratio, and the pictures of dialogs and the start screen.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::CanvasRenderingContext2d;

use super::art::Pen;
use super::dom::{El, el};
use super::{device, js};
use crate::ui::Screen;
use crate::ui::diagram::Diagram;

/// iOS allows 16.7 million.
const MOST_PIXELS: f32 = 16_000_000.0;

/// `options` are JSON. An offscreen canvas's context has the same methods.
pub fn context(canvas: &JsValue, options: &str) -> CanvasRenderingContext2d {
    let context = js::call(canvas, "getContext", &["2d".into(), js::options(options)]).ok();
    context
        .filter(JsValue::is_object)
        .expect("this browser cannot draw on a canvas")
        .unchecked_into()
}

/// A canvas's size in pixels.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Size {
    pub w: f32,
    pub h: f32,
    /// The pixels to one of the table's units.
    pub ratio: f32,
}

impl Size {
    pub fn of(screen: Screen) -> Size {
        let ratio = (device::pixel_ratio() * screen.scale)
            .min((MOST_PIXELS / (screen.w * screen.h)).sqrt());
        Size {
            w: (screen.w * ratio).round(),
            h: (screen.h * ratio).round(),
            ratio,
        }
    }

    /// Wipes the canvas too.
    pub fn give_to(self, canvas: &JsValue) {
        js::set(canvas, "width", &self.w.into());
        js::set(canvas, "height", &self.h.into());
    }
}

/// Draws a diagram on `canvas`, which shrinks if it has too little room.
pub fn draw(canvas: &El, diagram: Diagram, is_dark: bool) {
    let Diagram { mut sprites, frame } = diagram;
    sprites
        .iter_mut()
        .for_each(|sprite| sprite.rect = sprite.rect.shifted(-frame.x, -frame.y));
    canvas.css(&format!("width:{}px", frame.w as u32));
    let size = Size::of(Screen {
        w: frame.w,
        h: frame.h,
        scale: 1.0,
    });
    size.give_to(canvas);
    Pen::new(context(canvas, "{}"), is_dark).paint(&sprites, size.ratio);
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
