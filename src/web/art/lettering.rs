//! Lines of text.

use unicode_segmentation::UnicodeSegmentation;
use wasm_bindgen::prelude::*;

use super::Pen;
use super::theme::Ink;
use crate::i18n;
use crate::scene::{Align, Rect, TextStyle};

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

    /// Writes `text` in the largest lines that fit.
    pub(super) fn paragraph(&self, rect: Rect, text: &str) {
        let mut height = 17.0;
        let mut lines = self.lines(text, rect.w, height);
        while lines.len() as f32 * height > rect.h && height > 8.0 {
            height -= 1.0;
            lines = self.lines(text, rect.w, height);
        }
        let mut rows = rect.centred(rect.w, lines.len() as f32 * height);
        for line in lines {
            self.text(
                rows.cut_top(height, 0.0),
                line.trim(),
                TextStyle::Plain,
                Align::Centre,
            );
        }
    }

    /// Breaks `text` before words, of which each Chinese character is one.
    fn lines(&self, text: &str, width: f32, height: f32) -> Vec<String> {
        self.use_font(
            font_size(height, Face::Plain, is_latin(text)),
            Face::Plain,
            is_latin(text),
        );
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_word_bounds() {
            let may_begin_line = word.starts_with(char::is_alphanumeric);
            match lines.last_mut() {
                Some(line)
                    if !may_begin_line || self.width_of(&format!("{line}{word}")) <= width =>
                {
                    line.push_str(word);
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }

    /// Writes one line that fills the height of `rect`.
    pub(super) fn write(&self, rect: Rect, text: &str, face: Face, align: Align, ink: Ink) {
        let is_latin = is_latin(text);
        let mut size = font_size(rect.h, face, is_latin);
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

fn is_latin(text: &str) -> bool {
    text.chars().all(|letter| letter < '\u{2e80}')
}

/// The size for a line of this height. Alegreya Sans is small for its size, and Chinese characters fill theirs.
fn font_size(height: f32, face: Face, is_latin: bool) -> f32 {
    let is_small = is_latin && !matches!(face, Face::Inscription);
    height * if is_small { 0.92 } else { 0.78 }
}
