//! Keeps each sprite as a bitmap, since copying pixels is far quicker than painting them.

use wasm_bindgen::JsCast;
use web_sys::{ImageBitmap, OffscreenCanvas};

use crate::scene::{Blit, Rect, Sprite, SpriteKind};
use crate::web::art::{self, Pen, RenderConfig};

/// A longer list of bitmaps that are out of use would take too long to search.
const MAX_SPARE: usize = 200;
/// Sizes are rounded to this part of a pixel, so that a float's last digits make no new bitmap.
const STEPS_PER_PIXEL: f32 = 4.0;

struct CachedSprite {
    id: u32,
    kind: SpriteKind,
    /// The sprite's own width and height in pixels. The bitmap has a margin round that.
    size: (f32, f32),
    bitmap: ImageBitmap,
    bitmap_size: (f32, f32),
    last_frame: u32,
}

/// The collector does not know how large a bitmap is, and would come too late.
impl Drop for CachedSprite {
    fn drop(&mut self) {
        self.bitmap.close();
    }
}

pub struct SpriteCache {
    canvas: OffscreenCanvas,
    pen: Pen,
    ratio: f32,
    /// In the order of their ids.
    sprites: Vec<CachedSprite>,
    next_id: u32,
    frame: u32,
}

impl SpriteCache {
    pub fn new(config: RenderConfig) -> SpriteCache {
        let canvas = OffscreenCanvas::new(1, 1).expect("the loader has checked the browser");
        let context = canvas
            .get_context("2d")
            .ok()
            .flatten()
            .expect("a new canvas has a 2D context");
        SpriteCache {
            canvas,
            // An offscreen canvas's context has all the methods of an ordinary one.
            pen: Pen::new(context.unchecked_into(), config),
            ratio: config.ratio,
            sprites: Vec::new(),
            next_id: 0,
            frame: 0,
        }
    }

    /// The copies that make a frame.
    pub fn blits(&mut self, sprites: &[Sprite]) -> Vec<Blit> {
        self.frame += 1;
        sprites
            .iter()
            .flat_map(Sprite::layers)
            .filter_map(|layer| self.blit(&layer))
            .collect()
    }

    pub fn bitmap(&self, blit: &Blit) -> Option<&ImageBitmap> {
        let at = self
            .sprites
            .binary_search_by_key(&blit.image, |cached| cached.id)
            .ok()?;
        Some(&self.sprites[at].bitmap)
    }

    /// Drops the bitmaps that have been out of use the longest, until those left have at most `pixels`.
    pub fn trim(&mut self, mut pixels: f32) {
        let mut spare: Vec<&CachedSprite> = self
            .sprites
            .iter()
            .filter(|cached| cached.last_frame != self.frame)
            .collect();
        spare.sort_by_key(|cached| std::cmp::Reverse(cached.last_frame));
        let mut dropped = Vec::new();
        for (place, cached) in spare.into_iter().enumerate() {
            pixels -= cached.bitmap_size.0 * cached.bitmap_size.1;
            if pixels < 0.0 || place >= MAX_SPARE {
                dropped.push(cached.id);
            }
        }
        self.sprites.retain(|cached| !dropped.contains(&cached.id));
    }

    fn blit(&mut self, sprite: &Sprite) -> Option<Blit> {
        let ratio = self.ratio;
        let in_pixels = |length: f32| (length * ratio * STEPS_PER_PIXEL).round() / STEPS_PER_PIXEL;
        let size = (in_pixels(sprite.size.0), in_pixels(sprite.size.1));
        let known = self
            .sprites
            .iter()
            .position(|cached| cached.size == size && cached.kind == sprite.kind);
        let at = known.or_else(|| self.paint(&sprite.kind, size))?;
        let cached = &mut self.sprites[at];
        cached.last_frame = self.frame;

        let (x, y) = sprite.rect.centre();
        let w = cached.bitmap_size.0 * (sprite.rect.w / sprite.size.0);
        let h = cached.bitmap_size.1 * (sprite.rect.h / sprite.size.1);
        let rect = Rect::around((x * ratio, y * ratio), w, h);
        Some(Blit {
            image: cached.id,
            // Between two pixels, a bitmap would be blurred.
            rect: Rect::new(rect.x.round(), rect.y.round(), w, h),
            angle: sprite.angle,
            opacity: sprite.opacity,
        })
    }

    /// Returns the place of the new bitmap.
    fn paint(&mut self, kind: &SpriteKind, size: (f32, f32)) -> Option<usize> {
        let (w, h) = (size.0 / self.ratio, size.1 / self.ratio);
        let margin = (art::margin(kind, (w, h)) * self.ratio).ceil();
        let bitmap_size = (size.0.ceil() + 2.0 * margin, size.1.ceil() + 2.0 * margin);
        self.canvas.set_width(bitmap_size.0 as u32);
        self.canvas.set_height(bitmap_size.1 as u32);
        let rect = Rect::new(margin / self.ratio, margin / self.ratio, w, h);
        self.pen
            .paint(std::iter::once(Sprite::new(rect, kind.clone())));
        self.next_id += 1;
        self.sprites.push(CachedSprite {
            id: self.next_id,
            kind: kind.clone(),
            size,
            bitmap: self.canvas.transfer_to_image_bitmap().ok()?,
            bitmap_size,
            last_frame: self.frame,
        });
        Some(self.sprites.len() - 1)
    }
}
