//! The few strokes that all the art is made of.
//!
//! A canvas call fails only on arguments that are not finite, and then the stroke is simply left out, so
//! the results of these calls are ignored.

use std::cell::RefCell;
use std::collections::HashMap;
use std::f64::consts::TAU;

use wasm_bindgen::JsValue;
use web_sys::{CanvasGradient, CanvasRenderingContext2d, CanvasWindingRule, Path2d};

use super::pictures::Picture;
use super::silhouettes::Silhouette;
use super::theme::{Ink, Pigment, Theme};
use crate::i18n::Language;
use crate::referee::Chairs;
use crate::scene::{Rect, Sprite};

thread_local! {
    /// Each outline is parsed once.
    static PATHS: RefCell<HashMap<&'static str, Option<Path2d>>> = RefCell::default();
}

/// All that changes how the same sprites look.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct RenderConfig {
    /// The pixels to one of the table's units.
    pub ratio: f32,
    pub least_font_size: f32,
    pub is_dark: bool,
    pub language: Language,
    pub chairs: Chairs,
}

/// What a shape is filled with. A gradient's stops are shares of the shape.
#[derive(Clone, Copy)]
pub enum Fill<'a> {
    Flat(Ink),
    Down(&'a [(f32, Ink)]),
    Across(&'a [(f32, Ink)]),
    /// From the middle to the edge.
    Outwards(&'a [(f32, Ink)]),
    /// Lit from above.
    Pigment(Pigment),
}

impl From<Ink> for Fill<'_> {
    fn from(ink: Ink) -> Self {
        Fill::Flat(ink)
    }
}

impl From<Pigment> for Fill<'_> {
    fn from(pigment: Pigment) -> Self {
        Fill::Pigment(pigment)
    }
}

pub struct Pen {
    pub(super) context: CanvasRenderingContext2d,
    pub(super) config: RenderConfig,
    pub(super) theme: &'static Theme,
}

fn cached_path(name: &'static str, outline: impl FnOnce() -> Option<String>) -> Option<Path2d> {
    let parse = || Path2d::new_with_path_string(&outline()?).ok();
    PATHS.with_borrow_mut(|paths| paths.entry(name).or_insert_with(parse).clone())
}

fn path(outline: &'static str) -> Option<Path2d> {
    cached_path(outline, || Some(outline.to_owned()))
}

fn numbers(rect: Rect) -> [f64; 4] {
    [rect.x, rect.y, rect.w, rect.h].map(f64::from)
}

impl Pen {
    pub fn new(context: CanvasRenderingContext2d, config: RenderConfig) -> Pen {
        Pen {
            context,
            config,
            theme: Theme::new(config.is_dark),
        }
    }

    /// Paints sprites on a canvas that has just been sized.
    pub fn paint(&self, sprites: impl Iterator<Item = Sprite>) {
        let ratio = self.config.ratio.into();
        _ = self.context.scale(ratio, ratio);
        self.context.set_line_cap("round");
        self.context.set_line_join("round");
        self.prepare_lettering();
        for sprite in sprites {
            let (x, y) = sprite.rect.centre();
            self.context.save();
            _ = self.context.translate(x.into(), y.into());
            _ = self.context.rotate(sprite.angle.into());
            self.draw(
                &sprite.kind,
                Rect::around((0.0, 0.0), sprite.rect.w, sprite.rect.h),
            );
            self.context.restore();
        }
    }

    /// Draws turned by half a circle about the centre of `rect`.
    pub(super) fn upside_down(&self, rect: Rect, draw: impl FnOnce()) {
        let (x, y) = rect.centre();
        self.context.save();
        let turned =
            self.context
                .transform(-1.0, 0.0, 0.0, -1.0, (2.0 * x).into(), (2.0 * y).into());
        turned.expect("the numbers are finite");
        draw();
        self.context.restore();
    }

    pub(super) fn faded(&self, opacity: f32, draw: impl FnOnce()) {
        let before = self.context.global_alpha();
        self.context.set_global_alpha(before * f64::from(opacity));
        draw();
        self.context.set_global_alpha(before);
    }

    pub(super) fn clipped(&self, rect: Rect, radius: f32, draw: impl FnOnce()) {
        self.context.save();
        self.trace(rect, radius);
        self.context.clip();
        draw();
        self.context.restore();
    }

    /// Gives all that is drawn a blurred halo. Blurring is slow, so this is for things that are rarely new.
    pub(super) fn haloed(&self, blur: f32, ink: Ink, draw: impl FnOnce()) {
        self.context.save();
        self.context
            .set_shadow_blur((blur * self.config.ratio).into());
        self.context.set_shadow_color(ink);
        draw();
        self.context.restore();
    }

    /// `dashes` are the lengths of dash and gap in turn.
    pub(super) fn dashed(&self, dashes: &[f32], draw: impl FnOnce()) {
        let dashes: js_sys::Array = dashes.iter().copied().map(JsValue::from).collect();
        self.context.save();
        _ = self.context.set_line_dash(&dashes);
        draw();
        self.context.restore();
    }

    /// Draws in a square of `side` that is stretched over `rect`.
    fn within(&self, rect: Rect, side: f64, draw: impl FnOnce()) {
        let [x, y, w, h] = numbers(rect);
        self.context.save();
        _ = self.context.transform(w / side, 0.0, 0.0, h / side, x, y);
        draw();
        self.context.restore();
    }

    fn use_fill(&self, rect: Rect, fill: Fill) {
        let [x, y, w, h] = numbers(rect);
        let use_gradient = |gradient: CanvasGradient, stops: &[(f32, Ink)]| {
            for &(share, ink) in stops {
                _ = gradient.add_color_stop(share, ink);
            }
            self.context.set_fill_style_canvas_gradient(&gradient);
        };
        match fill {
            Fill::Flat(ink) => self.context.set_fill_style_str(ink),
            Fill::Down(stops) => {
                use_gradient(self.context.create_linear_gradient(x, y, x, y + h), stops)
            }
            Fill::Across(stops) => {
                use_gradient(self.context.create_linear_gradient(x, y, x + w, y), stops)
            }
            Fill::Outwards(stops) => {
                let (x, y) = (x + w / 2.0, y + h / 2.0);
                if let Ok(gradient) =
                    self.context
                        .create_radial_gradient(x, y, 0.0, x, y, w.max(h) / 2.0)
                {
                    use_gradient(gradient, stops);
                }
            }
            Fill::Pigment(Pigment {
                light, body, shade, ..
            }) => {
                self.use_fill(
                    rect,
                    Fill::Down(&[(0.0, light), (0.45, body), (1.0, shade)]),
                );
            }
        }
    }

    pub(super) fn use_line(&self, width: f32, ink: Ink) {
        self.context.set_line_width(width.into());
        self.context.set_stroke_style_str(ink);
    }

    fn trace(&self, rect: Rect, radius: f32) {
        let [x, y, w, h] = numbers(rect);
        self.context.begin_path();
        _ = self
            .context
            .round_rect_with_f64(x, y, w, h, radius.max(0.0).into());
    }

    pub(super) fn fill<'a>(&self, rect: Rect, radius: f32, fill: impl Into<Fill<'a>>) {
        self.use_fill(rect, fill.into());
        self.trace(rect, radius);
        self.context.fill();
    }

    pub(super) fn outline(&self, rect: Rect, radius: f32, width: f32, ink: Ink) {
        self.use_line(width, ink);
        self.trace(rect, radius);
        self.context.stroke();
    }

    pub(super) fn oval<'a>(&self, rect: Rect, fill: impl Into<Fill<'a>>) {
        self.within(rect, 2.0, || {
            self.use_fill(Rect::new(0.0, 0.0, 2.0, 2.0), fill.into());
            self.context.begin_path();
            _ = self.context.arc(1.0, 1.0, 1.0, 0.0, TAU);
            self.context.fill();
        });
    }

    /// A soft shadow under a thing that lies `height` above the table. Layers are quicker than a blur.
    pub(super) fn shadow(&self, rect: Rect, radius: f32, height: f32) {
        for spread in [0.25, 0.6, 1.0].map(|share| share * height) {
            self.fill(
                rect.inset(-spread).shifted(0.0, spread * 0.7),
                radius + spread,
                "#0000001f",
            );
        }
    }

    pub(super) fn line(&self, points: &[(f32, f32)], width: f32, ink: Ink) {
        self.use_line(width, ink);
        self.context.begin_path();
        for &(x, y) in points {
            self.context.line_to(x.into(), y.into());
        }
        self.context.stroke();
    }

    /// Fills an outline that is given in a square of 24, stretched over `rect`.
    pub(super) fn shape<'a>(&self, rect: Rect, outline: &'static str, fill: impl Into<Fill<'a>>) {
        let Some(path) = path(outline) else { return };
        self.within(rect, 24.0, || {
            self.use_fill(Rect::new(0.0, 0.0, 24.0, 24.0), fill.into());
            self.context
                .fill_with_path_2d_and_winding(&path, CanvasWindingRule::Evenodd);
        });
    }

    /// Strokes such an outline, with a width in the same 24ths.
    pub(super) fn shape_outline(&self, rect: Rect, outline: &'static str, width: f32, ink: Ink) {
        let Some(path) = path(outline) else { return };
        self.within(rect, 24.0, || {
            self.use_line(width, ink);
            self.context.stroke_with_path(&path);
        });
    }

    pub(super) fn picture(&self, rect: Rect, picture: Picture, ink: Ink) {
        match picture {
            Picture::Filled(outline) => self.shape(rect.fit(1.0), outline, ink),
            Picture::Stroked(outline) => self.shape_outline(rect.fit(1.0), outline, 2.0, ink),
        }
    }

    pub(super) fn silhouette<'a>(
        &self,
        rect: Rect,
        silhouette: Silhouette,
        fill: impl Into<Fill<'a>>,
    ) {
        let Some(path) = cached_path(silhouette.0, || silhouette.outline()) else {
            return;
        };
        self.within(rect.fit(1.0), Silhouette::SIDE.into(), || {
            self.use_fill(
                Rect::new(0.0, 0.0, Silhouette::SIDE, Silhouette::SIDE),
                fill.into(),
            );
            self.context.fill_with_path_2d(&path);
        });
    }

    /// Sprinkles a surface with light and dark specks, which are the same every time.
    pub(super) fn grain(&self, rect: Rect, specks_per_10_000: f32) {
        let count = (rect.area() * specks_per_10_000 / 20_000.0) as u32;
        let mut dice = Dice::default();
        for ink in ["#ffffff12", "#00000014"] {
            self.context.set_fill_style_str(ink);
            for _ in 0..count {
                let (x, y) = (rect.x + rect.w * dice.roll(), rect.y + rect.h * dice.roll());
                let side = f64::from(0.8 + dice.roll());
                self.context.fill_rect(x.into(), y.into(), side * 1.4, side);
            }
        }
    }
}

/// Scatters things in the same way every time: Marsaglia's xorshift.
pub(super) struct Dice(u32);

impl Default for Dice {
    fn default() -> Dice {
        Dice(2_463_534_242)
    }
}

impl Dice {
    /// From 0 to 1.
    pub fn roll(&mut self) -> f32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0 as f32 / u32::MAX as f32
    }
}
