//! The few strokes that all the art is made of. None blurs, since that is slow.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, CanvasWindingRule, Path2d};

use super::pictures::Picture;
use super::theme::{Ink, Paint, Theme};
use crate::i18n::{self, Language};
use crate::ui::{Rect, Sprite};

// web-sys lacks it.
#[wasm_bindgen]
extern "C" {
    type TextContext;
    #[wasm_bindgen(method, setter, js_name = textRendering)]
    fn set_text_rendering(this: &TextContext, value: &str);
}

thread_local! {
    /// Each of the art's paths is parsed once.
    static PATHS: RefCell<Vec<(&'static str, Path2d)>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Plain,
    Bold,
    /// With serifs, for numerals and headings.
    Display,
}

pub struct Pen {
    context: CanvasRenderingContext2d,
    pub(super) theme: &'static Theme,
    pub(super) language: Language,
}

fn path(data: &'static str) -> Option<Path2d> {
    PATHS.with_borrow_mut(|paths| {
        let known = paths
            .iter()
            .find(|(own, _)| std::ptr::eq(*own, data))
            .map(|(_, path)| path.clone());
        known.or_else(|| {
            Path2d::new_with_path_string(data)
                .ok()
                .inspect(|path| paths.push((data, path.clone())))
        })
    })
}

impl Pen {
    pub fn new(context: CanvasRenderingContext2d, is_dark: bool, language: Language) -> Pen {
        Pen {
            language,
            context,
            theme: Theme::of(is_dark),
        }
    }

    /// Paints on a canvas that has just been sized, with `ratio` pixels to a unit.
    pub fn paint(&self, sprites: &[Sprite], ratio: f32) {
        drop(self.context.scale(ratio.into(), ratio.into()));
        // Hinted letters differ with the sizes that the browser happened to draw before.
        self.context
            .unchecked_ref::<TextContext>()
            .set_text_rendering("geometricPrecision");
        self.context.set_line_cap("round");
        self.context.set_line_join("round");
        sprites.iter().for_each(|sprite| self.draw(sprite));
    }

    pub fn faded(&self, alpha: f32, draw: &dyn Fn()) {
        let before = self.context.global_alpha();
        self.context.set_global_alpha(before * f64::from(alpha));
        draw();
        self.context.set_global_alpha(before);
    }

    fn trace(&self, rect: Rect, radius: f32) {
        self.context.begin_path();
        let [x, y, w, h, radius] = [rect.x, rect.y, rect.w, rect.h, radius.max(0.0)].map(f64::from);
        drop(self.context.round_rect_with_f64(x, y, w, h, radius));
    }

    pub fn fill(&self, rect: Rect, radius: f32, ink: Ink) {
        self.context.set_fill_style_str(ink);
        self.trace(rect, radius);
        self.context.fill();
    }

    fn use_paint(&self, top: f32, bottom: f32, paint: Paint) {
        let gradient = self
            .context
            .create_linear_gradient(0.0, top.into(), 0.0, bottom.into());
        drop(
            gradient
                .add_color_stop(0.0, paint.0)
                .and(gradient.add_color_stop(1.0, paint.1)),
        );
        self.context.set_fill_style_canvas_gradient(&gradient);
    }

    pub fn shade(&self, rect: Rect, radius: f32, paint: Paint) {
        self.use_paint(rect.y, rect.bottom(), paint);
        self.trace(rect, radius);
        self.context.fill();
    }

    fn use_line(&self, width: f32, ink: Ink) {
        self.context.set_line_width(width.into());
        self.context.set_stroke_style_str(ink);
    }

    pub fn outline(&self, rect: Rect, radius: f32, width: f32, ink: Ink) {
        self.use_line(width, ink);
        self.trace(rect, radius);
        self.context.stroke();
    }

    pub fn line(&self, points: &[(f32, f32)], width: f32, ink: Ink) {
        self.use_line(width, ink);
        self.context.begin_path();
        points
            .iter()
            .for_each(|&(x, y)| self.context.line_to(x.into(), y.into()));
        self.context.stroke();
    }

    /// `dashes` are the lengths of dash and gap in turn.
    pub fn dashed(&self, dashes: &[u8], draw: &dyn Fn()) {
        let set = |dashes: &[u8]| {
            drop(
                self.context.set_line_dash(
                    &dashes
                        .iter()
                        .map(|&it| JsValue::from(it))
                        .collect::<js_sys::Array>(),
                ),
            )
        };
        set(dashes);
        draw();
        set(&[]);
    }

    /// Draws in a square of 24 that is stretched over `rect`.
    fn within(&self, rect: Rect, draw: &dyn Fn()) {
        let [x, y, w, h] = [rect.x, rect.y, rect.w / 24.0, rect.h / 24.0].map(f64::from);
        self.context.save();
        drop(self.context.transform(w, 0.0, 0.0, h, x, y));
        draw();
        self.context.restore();
    }

    pub fn picture(&self, rect: Rect, Picture(filled, stroked): Picture, ink: Ink) {
        self.within(rect.fit(1.0), &|| {
            if let Some(path) = path(filled).filter(|_| !filled.is_empty()) {
                self.context.set_fill_style_str(ink);
                self.context
                    .fill_with_path_2d_and_winding(&path, CanvasWindingRule::Evenodd);
            }
            if let Some(path) = path(stroked).filter(|_| !stroked.is_empty()) {
                self.use_line(2.0, ink);
                self.context.stroke_with_path(&path);
            }
        });
    }

    /// A solid of several parts, back to front, with `rims` round the whole so that it shows on any ground.
    pub fn solid(&self, rect: Rect, parts: &[(&'static str, Paint)], rims: &[(f32, Ink)]) {
        self.within(rect, &|| {
            for &(width, ink) in rims {
                self.use_line(width, ink);
                parts
                    .iter()
                    .filter_map(|&(data, _)| path(data))
                    .for_each(|path| self.context.stroke_with_path(&path));
            }
            for &(data, paint) in parts {
                self.use_paint(4.0, 22.0, paint);
                path(data).inspect(|path| {
                    self.context
                        .fill_with_path_2d_and_winding(path, CanvasWindingRule::Evenodd)
                });
            }
        });
    }

    /// Writes one line, `along` the way from the left of `rect` to its right. A text that is too wide
    /// shrinks a little, is then squeezed a little, and is only then cut.
    pub fn write(&self, rect: Rect, text: &str, face: Face, along: f32, ink: Ink) {
        const SQUEEZE: f32 = 0.8;
        let width = |text: &str| {
            self.context
                .measure_text(text)
                .map_or(0.0, |metrics| metrics.width() as f32)
        };
        let mut size = rect.h * 0.8;
        self.use_font(size, face);
        let (mut shown, mut w) = (text.to_owned(), width(text));
        if w > rect.w {
            size *= (rect.w / w).max(if along == 0.0 { 0.85 } else { 0.72 });
            self.use_font(size, face);
            w = width(text);
            for length in (1..text.chars().count()).rev() {
                if w * SQUEEZE <= rect.w {
                    break;
                }
                shown = i18n::cut(text, length);
                w = width(&shown);
            }
        }
        self.context.set_fill_style_str(ink);
        let (x, y) = (
            rect.x + (rect.w - w).max(0.0) * along,
            rect.centre().1 + size * 0.35,
        );
        drop(
            self.context
                .fill_text_with_max_width(&shown, x.into(), y.into(), rect.w.into()),
        );
    }

    fn use_font(&self, size: f32, face: Face) {
        let (weight, family) = match face {
            Face::Plain => (500, "system-ui,sans-serif"),
            Face::Bold => (700, "system-ui,sans-serif"),
            Face::Display => (700, "Palatino,'Palatino Linotype','Noto Serif',serif"),
        };
        // Whole halves keep the browser's cache of fonts small.
        let halves = (size * 2.0) as u32;
        self.context.set_font(&format!(
            "{weight} {}.{}px {family}",
            halves / 2,
            halves % 2 * 5
        ));
    }
}
