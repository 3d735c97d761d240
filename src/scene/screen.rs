use super::Rect;

/// The smallest and the largest screen that the layouts are made for, as short and long side.
const SMALLEST: (f32, f32) = (370.0, 660.0);
const LARGEST: (f32, f32) = (800.0, 1080.0);

/// No text is smaller, in CSS pixels.
const LEAST_FONT_PIXELS: f32 = 11.0;

/// The room for the table. Screens outside the range that the layouts are made for are scaled into it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    pub w: f32,
    pub h: f32,
    /// CSS pixels to one of the table's units.
    pub scale: f32,
}

impl Default for Screen {
    fn default() -> Screen {
        Screen {
            w: 0.0,
            h: 0.0,
            scale: 1.0,
        }
    }
}

impl Screen {
    pub fn fit(w: f32, h: f32) -> Screen {
        let short = w.min(h).max(1.0);
        let long = w.max(h).max(1.0);
        let times =
            |(least_short, least_long): (f32, f32)| (short / least_short).min(long / least_long);
        let scale = times(SMALLEST).min(times(LARGEST).max(1.0));
        Screen {
            w: w / scale,
            h: h / scale,
            scale,
        }
    }

    pub fn is_phone(self) -> bool {
        self.w.min(self.h) < 600.0
    }

    pub fn least_font_size(self) -> f32 {
        LEAST_FONT_PIXELS / self.scale
    }

    pub(super) fn area(self) -> Rect {
        Rect::new(0.0, 0.0, self.w, self.h)
    }

    pub(super) fn is_wide(self) -> bool {
        self.w > 1.15 * self.h
    }

    /// Whether there is width to spare for the log and the aids.
    pub(super) fn is_desktop(self) -> bool {
        !self.is_phone() && self.w >= 1300.0 && self.w > 1.55 * self.h
    }

    /// One of two measures, for a phone or a tablet.
    pub(super) fn by_size(self, phone: f32, tablet: f32) -> f32 {
        if self.is_phone() { phone } else { tablet }
    }

    /// A measure that grows from `least` to `most` as the screen's height does from `low` to `high`.
    pub(super) fn by_height(self, [low, high]: [f32; 2], least: f32, most: f32) -> f32 {
        let share = (self.h - low) / (high - low);
        least + (most - least) * share.clamp(0.0, 1.0)
    }
}
