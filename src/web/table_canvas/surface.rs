//! The table's canvas, on which only what changed is repainted.

use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, ContextAttributes2d, HtmlCanvasElement};

use super::sprite_cache::SpriteCache;
use crate::scene::{Blit, Rect, Screen, Sprite, damage};
use crate::web::art::{RenderConfig, Theme};

pub struct Surface {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    config: RenderConfig,
    /// All of the canvas, in pixels.
    area: Rect,
    cache: SpriteCache,
    shown: Vec<Blit>,
}

impl Surface {
    pub fn new(canvas: HtmlCanvasElement) -> Surface {
        // An opaque canvas need not be blended with the page.
        let options = ContextAttributes2d::new();
        options.set_alpha(false);
        let context = canvas
            .get_context_with_context_options("2d", &options)
            .ok()
            .flatten();
        Surface {
            context: context
                .expect("the loader has checked the browser")
                .unchecked_into(),
            canvas,
            config: RenderConfig::default(),
            area: Rect::default(),
            cache: SpriteCache::new(RenderConfig::default()),
            shown: Vec::new(),
        }
    }

    /// Starts afresh if the size, pixel ratio, theme or language is no longer right.
    pub fn prepare(&mut self, screen: Screen, config: RenderConfig) {
        let area = Rect::new(
            0.0,
            0.0,
            (screen.w * config.ratio).round(),
            (screen.h * config.ratio).round(),
        );
        if config == self.config && area == self.area {
            return;
        }
        self.config = config;
        self.area = area;
        self.cache = SpriteCache::new(config);
        self.canvas.set_width(area.w as u32);
        self.canvas.set_height(area.h as u32);
        self.context
            .set_fill_style_str(Theme::new(config.is_dark).ground);
        self.wipe();
    }

    /// Makes the next `prepare` start afresh.
    pub fn forget(&mut self) {
        self.area = Rect::default();
    }

    pub fn wipe(&mut self) {
        self.shown.clear();
        self.repaint(self.area);
    }

    pub fn show(&mut self, sprites: &[Sprite]) {
        let before = std::mem::replace(&mut self.shown, self.cache.blits(sprites));
        for part in damage(&before, &self.shown) {
            self.repaint(part);
        }
        self.cache.trim(self.area.area());
    }

    /// `part` is of whole pixels, so it keeps no trace of what it showed, not even at its border.
    fn repaint(&self, part: Rect) {
        let [x, y, w, h] = [part.x, part.y, part.w, part.h].map(f64::from);
        self.context.save();
        self.context.begin_path();
        self.context.rect(x, y, w, h);
        self.context.clip();
        self.context.fill_rect(x, y, w, h);
        for blit in self.shown.iter().filter(|blit| blit.bounds().meets(part)) {
            self.copy(blit);
        }
        self.context.restore();
    }

    /// These calls fail only on a number that is not finite, and the sprite is then simply missing.
    fn copy(&self, blit: &Blit) {
        let Some(bitmap) = self.cache.bitmap(blit) else {
            return;
        };
        let mut rect = blit.rect;
        let is_plain = blit.angle == 0.0 && blit.opacity == 1.0;
        if !is_plain {
            let (x, y) = rect.centre();
            self.context.save();
            self.context.set_global_alpha(blit.opacity.into());
            _ = self.context.translate(x.into(), y.into());
            _ = self.context.rotate(blit.angle.into());
            rect = rect.shifted(-x, -y);
        }
        let [x, y, w, h] = [rect.x, rect.y, rect.w, rect.h].map(f64::from);
        _ = self
            .context
            .draw_image_with_image_bitmap_and_dw_and_dh(bitmap, x, y, w, h);
        if !is_plain {
            self.context.restore();
        }
    }
}
