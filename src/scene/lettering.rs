//! How much room words take. There is no browser here to measure them, so widths are estimated from above. The
//! scene picks wording that fits, and the painter never writes smaller than [`Screen::least_font_size`].

use unicode_segmentation::UnicodeSegmentation;

use super::{Align, Rect, Scene, Sprite, SpriteKind, TextStyle};
use crate::i18n::is_wide;

/// A line that is too wide first shrinks to this share of its size, and is then squeezed to this share of its width.
pub const MIN_SHRINK: f32 = 0.76;
const MIN_SQUEEZE: f32 = 0.85;
/// From one line to the next, in ems.
const LEADING: f32 = 1.15;

/// The faces that `www/base.css` declares. A line with Chinese in it takes the system's.
#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Plain,
    Bold,
    Inscription,
}

impl TextStyle {
    pub fn face(self) -> Face {
        match self {
            TextStyle::Title => Face::Inscription,
            TextStyle::Strong | TextStyle::Accent => Face::Bold,
            TextStyle::Plain | TextStyle::Faint => Face::Plain,
        }
    }
}

pub fn is_latin(text: &str) -> bool {
    !text.contains(is_wide)
}

impl Face {
    /// The size for a line of this height. Alegreya Sans is small for its size, and Chinese characters fill theirs.
    pub fn size(self, height: f32, text: &str) -> f32 {
        let is_small = is_latin(text) && self != Face::Inscription;
        height * if is_small { 0.92 } else { 0.78 }
    }

    /// A line's width in ems.
    pub fn width(self, text: &str) -> f32 {
        let latin = match self {
            Face::Inscription => 1.45,
            _ if !is_latin(text) => 1.3,
            Face::Bold => 1.04,
            Face::Plain => 1.0,
        };
        let advance = |letter: char| match letter {
            _ if is_wide(letter) => 1.0,
            ' ' => latin * 0.2,
            'i' | 'l' | 'j' | 'I' | '.' | ',' | ':' | '\'' | '·' | '›' => latin * 0.27,
            'f' | 'r' | 't' | 's' | 'c' | '1' => latin * 0.37,
            'm' | 'w' | 'M' | 'W' | '%' | '…' => latin * 0.8,
            'a'..='z' | '0'..='9' => latin * 0.49,
            _ => latin * 0.62,
        };
        text.chars().map(advance).sum()
    }

    /// Breaks `text` into lines of at most so many ems, before words, of which each Chinese character is one.
    pub(super) fn wrap(self, text: &str, ems: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        let pieces = |word| match self.width(word) > ems {
            true => str::graphemes(word, true).collect(),
            false => vec![word],
        };
        for word in text.split_word_bounds().flat_map(pieces) {
            let may_begin_line = word.starts_with(char::is_alphanumeric);
            match lines.last_mut() {
                Some(line) if !may_begin_line || self.width(&format!("{line}{word}")) <= ems => {
                    line.push_str(word)
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines.iter().map(|line| line.trim().to_owned()).collect()
    }
}

impl Scene {
    /// The height of a line that is `wanted` so high, but is never too small to read.
    pub(super) fn line_height(&self, wanted: f32) -> f32 {
        wanted.max(self.screen.least_font_size() * LEADING)
    }

    /// Whether `text`, which may have several lines, can be written whole in `rect`.
    pub(super) fn fits(&self, rect: Rect, text: &str, style: TextStyle) -> bool {
        let (face, least) = (style.face(), self.screen.least_font_size());
        let height = rect.h / text.lines().count() as f32;
        let size = |line| (face.size(height, line) * MIN_SHRINK).max(least);
        height >= least * 0.9
            && text
                .lines()
                .all(|line| face.width(line) * size(line) * MIN_SQUEEZE <= rect.w)
    }

    /// Writes the first of the `wordings` that fits, if any does.
    pub(super) fn text_that_fits(
        &mut self,
        rect: Rect,
        wordings: impl IntoIterator<Item = String>,
        style: TextStyle,
        align: Align,
    ) -> Option<&mut Sprite> {
        let text = wordings.into_iter().find(|it| self.fits(rect, it, style))?;
        Some(self.text(rect, text, style, align))
    }

    /// `text` in lines that fit a `width`, and their height together.
    pub(super) fn paragraph(
        &self,
        text: &str,
        style: TextStyle,
        width: f32,
        line_height: f32,
    ) -> (String, f32) {
        let (face, line_height) = (style.face(), self.line_height(line_height));
        let size = face
            .size(line_height, text)
            .max(self.screen.least_font_size());
        // A mark of punctuation never begins a line, and so may need one em more.
        let lines = face.wrap(text, width / size - if is_latin(text) { 0.0 } else { 1.0 });
        (lines.join("\n"), lines.len() as f32 * line_height)
    }

    /// Sentences on a ground of their own, which stands on the top of `base` and is as wide.
    pub(super) fn add_note(&mut self, base: Rect, text: &str) {
        let (lines, h) = self.paragraph(text, TextStyle::Plain, base.w, 17.0);
        let rect = Rect::new(base.x, base.y - h - 5.0, base.w, h);
        self.add(rect, SpriteKind::Label(lines, TextStyle::Plain));
    }
}
