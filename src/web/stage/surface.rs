//! The table's canvas, on which only what changed is repainted.

use web_sys::{CanvasRenderingContext2d, ContextAttributes2d, HtmlCanvasElement};

use super::stamps::Stamps;
use crate::i18n::Language;
use crate::ui::{Print, Rect, Screen, Sprite, damage};
use crate::web::art::Theme;
use crate::web::canvas::{self, Size};

/// All that changes how the same sprites look.
#[derive(Clone, Copy, Default, PartialEq)]
struct Manner {
    size: Size,
    is_dark: bool,
    language: Language,
}

pub struct Surface {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    manner: Manner,
    stamps: Stamps,
    shown: Vec<Sprite>,
    printed: Vec<Print>,
}

impl Surface {
    pub fn on(canvas: HtmlCanvasElement) -> Surface {
        // An opaque canvas need not be blended with the page.
        let attributes = ContextAttributes2d::new();
        attributes.set_alpha(false);
        let context = canvas::context(canvas.get_context_with_context_options("2d", &attributes));
        let (manner, stamps) = (
            Manner::default(),
            Stamps::new(1.0, false, Language::English),
        );
        Surface {
            canvas,
            context,
            manner,
            stamps,
            shown: Vec::new(),
            printed: Vec::new(),
        }
    }

    pub fn shown(&self) -> &[Sprite] {
        &self.shown
    }

    /// Wipes the canvas if its size, pixel ratio, theme or language is no longer right.
    pub fn prepare(&mut self, screen: Screen, is_dark: bool, language: Language) {
        let manner = Manner {
            size: Size::new(screen),
            is_dark,
            language,
        };
        if std::mem::replace(&mut self.manner, manner) != manner {
            manner.size.give_to(&self.canvas);
            self.context.set_fill_style_str(Theme::of(is_dark).ground);
            self.stamps = Stamps::new(manner.size.ratio, is_dark, language);
            self.wipe();
        }
    }

    pub fn wipe(&mut self) {
        self.shown.clear();
        self.printed.clear();
        self.repaint(Rect::new(0.0, 0.0, self.manner.size.w, self.manner.size.h));
    }

    /// Has the next picture painted from nothing.
    pub fn forget(&mut self) {
        self.manner = Manner::default();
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
