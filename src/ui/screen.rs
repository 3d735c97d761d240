use super::Rect;

/// The room for the table. Screens outside the range that the layouts are made for are scaled into it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    pub w: f32,
    pub h: f32,
    /// CSS pixels to one of the table's units.
    pub scale: f32,
}

impl Screen {
    pub fn fit(w: f32, h: f32) -> Screen {
        let (short, long) = (w.min(h).max(1.0), w.max(h).max(1.0));
        let (shrink, grow) = (
            (short / 370.0).min(long / 660.0),
            (short / 800.0).min(long / 1080.0),
        );
        let scale = shrink.min(grow.max(1.0));
        Screen {
            w: w / scale,
            h: h / scale,
            scale,
        }
    }

    pub fn is_phone(self) -> bool {
        self.w.min(self.h) < 600.0
    }

    pub(super) fn is_wide(self) -> bool {
        self.w > 1.15 * self.h
    }

    /// One of two measures, for a phone or a tablet.
    pub(super) fn by_size(self, phone: f32, tablet: f32) -> f32 {
        if self.is_phone() { phone } else { tablet }
    }

    pub(super) fn gap(self) -> f32 {
        self.by_size(5.0, 10.0)
    }

    pub(super) fn usable(self) -> Rect {
        let all = Rect::new(0.0, 0.0, self.w, self.h);
        all.centred(self.w.min(1400.0), self.h)
            .inset(self.by_size(4.0, 12.0))
    }

    /// A measure that grows from `least` to `most` as the screen's height does between `heights`.
    pub(super) fn by_height(self, heights: [f32; 2], least: f32, most: f32) -> f32 {
        least + (most - least) * ((self.h - heights[0]) / (heights[1] - heights[0])).clamp(0.0, 1.0)
    }
}
