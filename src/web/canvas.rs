//! Canvases that are sharp at any pixel ratio, and the pictures of dialogs and the start screen.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::art::Pen;
use super::device;
use crate::i18n::Language;
use crate::ui::diagram::Diagram;
use crate::ui::{Screen, Sprite};

/// iOS allows 16.7 million.
const MAX_PIXELS: f32 = 16_000_000.0;

/// Takes what `getContext` gave. An offscreen canvas's context has the same methods.
pub fn context(given: Result<Option<js_sys::Object>, JsValue>) -> CanvasRenderingContext2d {
    let context = given.ok().flatten();
    context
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
    pub fn new(screen: Screen) -> Size {
        let largest = (MAX_PIXELS / (screen.w * screen.h)).sqrt();
        let ratio = (device::pixel_ratio() * screen.scale).min(largest);
        Size {
            w: (screen.w * ratio).round(),
            h: (screen.h * ratio).round(),
            ratio,
        }
    }

    /// Wipes the canvas too.
    pub fn give_to(self, canvas: &HtmlCanvasElement) {
        canvas.set_width(self.w as u32);
        canvas.set_height(self.h as u32);
    }
}

/// Draws a diagram on `canvas`, which shrinks if it has too little room.
pub fn draw(canvas: &HtmlCanvasElement, diagram: &Diagram, is_dark: bool, language: Language) {
    let frame = diagram.frame;
    let framed = diagram.sprites.iter().map(|sprite| Sprite {
        rect: sprite.rect.shifted(-frame.x, -frame.y),
        ..sprite.clone()
    });
    canvas
        .style()
        .set_css_text(&format!("width:{}px", frame.w as u32));
    let size = Size::new(Screen {
        w: frame.w,
        h: frame.h,
        scale: 1.0,
    });
    size.give_to(canvas);
    let pen = Pen::new(context(canvas.get_context("2d")), is_dark, language);
    pen.paint(&framed.collect::<Vec<Sprite>>(), size.ratio);
}
