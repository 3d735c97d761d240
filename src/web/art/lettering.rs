//! Lines of text.

use wasm_bindgen::prelude::*;

use super::Pen;
use super::theme::Ink;
pub use crate::scene::lettering::Face;
use crate::scene::lettering::{MIN_SHRINK, is_latin};
use crate::scene::{Align, Rect, TextStyle};

#[wasm_bindgen]
extern "C" {
    /// A 2D context's `textRendering`, which web-sys lacks.
    type TextSettings;

    #[wasm_bindgen(method, setter, js_name = textRendering)]
    fn set_text_rendering(this: &TextSettings, value: &str);
}

impl Pen {
    pub(super) fn prepare_lettering(&self) {
        // Hinted letters differ with the sizes that the browser happened to draw before.
        self.context
            .unchecked_ref::<TextSettings>()
            .set_text_rendering("geometricPrecision");
    }

    pub(super) fn text(&self, rect: Rect, text: &str, style: TextStyle, align: Align) {
        let ink = match style {
            TextStyle::Title | TextStyle::Strong | TextStyle::Plain => self.theme.text,
            TextStyle::Faint => self.theme.faint,
            TextStyle::Accent => self.theme.accent,
        };
        for (row, line) in text.lines().enumerate() {
            self.write(
                rect.cell(row, 1, text.lines().count(), 0.0),
                line,
                style.face(),
                align,
                ink,
            );
        }
    }

    /// Writes one line that fills the height of `rect`. One that is too wide shrinks, and is then squeezed.
    pub(super) fn write(&self, rect: Rect, text: &str, face: Face, align: Align, ink: Ink) {
        let is_latin = is_latin(text);
        let least = self.config.least_font_size;
        let mut size = face.size(rect.h, text).max(least);
        self.use_font(size, face, is_latin);
        if self.width_of(text) > rect.w {
            size = (size * (rect.w / self.width_of(text)).max(MIN_SHRINK)).max(least);
            self.use_font(size, face, is_latin);
        }
        let spare = (rect.w - self.width_of(text)).max(0.0);
        let x = match align {
            Align::Left => rect.x,
            Align::Centre => rect.x + spare / 2.0,
            Align::Right => rect.x + spare,
        };
        let baseline = rect.centre().1 + size * if is_latin { 0.31 } else { 0.36 };
        self.context.set_fill_style_str(ink);
        _ = self
            .context
            .fill_text_with_max_width(text, x.into(), baseline.into(), rect.w.into());
    }

    fn width_of(&self, text: &str) -> f32 {
        self.context
            .measure_text(text)
            .map_or(0.0, |metrics| metrics.width() as f32)
    }

    fn use_font(&self, size: f32, face: Face, is_latin: bool) {
        let (weight, family) = match face {
            Face::Plain if !is_latin => (400, "system-ui,sans-serif"),
            Face::Bold if !is_latin => (700, "system-ui,sans-serif"),
            Face::Plain => (500, "'Alegreya Sans',system-ui,sans-serif"),
            Face::Bold => (800, "'Alegreya Sans',system-ui,sans-serif"),
            Face::Inscription => (700, "Cinzel,serif"),
        };
        // Whole halves keep the browser's cache of fonts small.
        let size = ((size * 2.0).floor() / 2.0).max(self.config.least_font_size);
        self.context
            .set_font(&format!("{weight} {size}px {family}"));
    }
}
