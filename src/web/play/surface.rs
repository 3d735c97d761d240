//! The table's canvas, on which only what changed is repainted.

use web_sys::CanvasRenderingContext2d;

use super::stamps::Stamps;
use crate::i18n::{self, Language};
use crate::ui::{Print, Rect, Screen, Sprite, damage};
use crate::web::art::Theme;
use crate::web::canvas::{self, Size};
use crate::web::dom::El;

/// Chromium makes a canvas's buffers as it first needs them, which would hold up the first tap.
const BUFFERS: u8 = 3;

/// All that changes how the same sprites look.
#[derive(Clone, Copy, Default, PartialEq)]
struct Manner {
    size: Size,
    is_dark: bool,
    language: Language,
}

pub struct Surface {
    canvas: El,
    context: CanvasRenderingContext2d,
    manner: Manner,
    stamps: Stamps,
    shown: Vec<Sprite>,
    printed: Vec<Print>,
    /// The frames that are still to be painted, even if nothing moves.
    warm_ups: u8,
}

impl Surface {
    pub fn on(canvas: El) -> Surface {
        // An opaque canvas need not be blended with the page.
        let context = canvas::context(&canvas, r#"{"alpha":false}"#);
        let (manner, stamps) = (Manner::default(), Stamps::new(1.0, false));
        Surface {
            canvas,
            context,
            manner,
            stamps,
            shown: Vec::new(),
            printed: Vec::new(),
            warm_ups: 0,
        }
    }

    pub fn shown(&self) -> &[Sprite] {
        &self.shown
    }

    /// Wipes the canvas if its size, pixel ratio, theme or language is no longer right.
    pub fn prepare(&mut self, screen: Screen, is_dark: bool) {
        let manner = Manner {
            size: Size::of(screen),
            is_dark,
            language: i18n::language(),
        };
        if std::mem::replace(&mut self.manner, manner) != manner {
            manner.size.give_to(&self.canvas);
            self.context.set_fill_style_str(Theme::of(is_dark).ground);
            self.stamps = Stamps::new(manner.size.ratio, is_dark);
            self.warm_ups = BUFFERS;
            self.wipe();
        }
    }

    pub fn wipe(&mut self) {
        self.shown.clear();
        self.printed.clear();
        self.repaint(Rect::new(0.0, 0.0, self.manner.size.w, self.manner.size.h));
    }

    /// Whether this frame was needed to make a buffer.
    pub fn warm_up(&mut self) -> bool {
        let Some(left) = self.warm_ups.checked_sub(1) else {
            return false;
        };
        self.warm_ups = left;
        self.repaint(Rect::new(0.0, 0.0, 1.0, 1.0));
        true
    }

    /// Makes the stamps for a picture, and shows nothing.
    pub fn stock(&mut self, sprites: &[Sprite]) {
        self.stamps.prints(sprites);
    }

    pub fn show(&mut self, sprites: Vec<Sprite>) {
        let before = std::mem::replace(&mut self.printed, self.stamps.prints(&sprites));
        damage(&before, &self.printed)
            .into_iter()
            .for_each(|part| self.repaint(part));
        self.stamps.trim(self.manner.size.w * self.manner.size.h);
        self.shown = sprites;
    }

    /// Whole pixels are copied, so the part keeps no trace of what it showed, not even at its border.
    fn repaint(&self, part: Rect) {
        let (context, measures) = (&self.context, |rect: Rect| {
            [rect.x, rect.y, rect.w, rect.h].map(f64::from)
        });
        let [x, y, w, h] = measures(part);
        context.save();
        context.begin_path();
        context.rect(x, y, w, h);
        context.clip();
        context.fill_rect(x, y, w, h);
        for print in self.printed.iter().filter(|print| print.pixels.meets(part)) {
            if let (Some(bitmap), [x, y, w, h]) =
                (self.stamps.bitmap(print), measures(print.pixels))
            {
                drop(context.draw_image_with_image_bitmap_and_dw_and_dh(bitmap, x, y, w, h));
            }
        }
        context.restore();
    }
}
