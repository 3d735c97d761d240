//! Lines of text.

use wasm_bindgen::prelude::*;

use super::Pen;
use super::theme::Ink;
use crate::i18n;
use crate::ui::{Align, Rect, TextStyle};

/// A text that is too wide first shrinks to this share of its size, is then squeezed to this share of its
/// width, and is only then cut.
const MIN_SHRINK: f32 = 0.76;
const MIN_SQUEEZE: f32 = 0.72;

#[wasm_bindgen]
extern "C" {
    /// A 2D context's `textRendering`, which web-sys lacks.
    type TextSettings;

    #[wasm_bindgen(method, setter, js_name = textRendering)]
    fn set_text_rendering(this: &TextSettings, value: &str);
}

/// The faces that `www/base.css` declares. A line with Chinese in it takes the system's.
#[derive(Clone, Copy)]
pub enum Face {
    Plain,
    Bold,
    Inscription,
}

impl Pen {
    pub(super) fn prepare_lettering(&self) {
        // Hinted letters differ with the sizes that the browser happened to draw before.
        self.context
            .unchecked_ref::<TextSettings>()
            .set_text_rendering("geometricPrecision");
    }

    pub(super) fn text(&self, rect: Rect, text: &str, style: TextStyle, align: Align) {
        let (face, ink) = match style {
            TextStyle::Title => (Face::Inscription, self.theme.text),
            TextStyle::Strong => (Face::Bold, self.theme.text),
            TextStyle::Plain => (Face::Plain, self.theme.text),
            TextStyle::Faint => (Face::Plain, self.theme.faint),
            TextStyle::Accent => (Face::Bold, self.theme.accent),
        };
        self.write(rect, text, face, align, ink);
    }

    /// Writes one line that fills the height of `rect`.
    pub(super) fn write(&self, rect: Rect, text: &str, face: Face, align: Align, ink: Ink) {
        // Alegreya Sans is small for its size, and Chinese characters fill theirs.
        let is_latin = text.chars().all(|letter| letter < '\u{2e80}');
        let mut size = rect.h
            * if is_latin && !matches!(face, Face::Inscription) {
                0.92
            } else {
                0.78
            };
        self.use_font(size, face, is_latin);
        if self.width_of(text) > rect.w {
            size *= (rect.w / self.width_of(text)).max(MIN_SHRINK);
            self.use_font(size, face, is_latin);
        }
        let mut shown = text.to_owned();
        for length in (1..text.chars().count()).rev() {
            if self.width_of(&shown) * MIN_SQUEEZE <= rect.w {
                break;
            }
            shown = i18n::cut(text, length);
        }
        let spare = (rect.w - self.width_of(&shown)).max(0.0);
        let x = match align {
            Align::Left => rect.x,
            Align::Centre => rect.x + spare / 2.0,
            Align::Right => rect.x + spare,
        };
        let baseline = rect.centre().1 + size * if is_latin { 0.31 } else { 0.36 };
        self.context.set_fill_style_str(ink);
        _ = self
            .context
            .fill_text_with_max_width(&shown, x.into(), baseline.into(), rect.w.into());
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
        let size = (size * 2.0).floor() / 2.0;
        self.context
            .set_font(&format!("{weight} {size}px {family}"));
    }
}
