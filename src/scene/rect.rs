/// A rectangle in the table's own units, with y downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Rect {
        Rect { x, y, w, h }
    }

    /// A rectangle with its centre at a point.
    pub fn around((x, y): (f32, f32), w: f32, h: f32) -> Rect {
        Rect::new(x - w / 2.0, y - h / 2.0, w, h)
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn centre(self) -> (f32, f32) {
        (self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    pub fn short_side(self) -> f32 {
        self.w.min(self.h)
    }

    pub fn area(self) -> f32 {
        self.w * self.h
    }

    pub fn inset(self, by: f32) -> Rect {
        self.centred(self.w - 2.0 * by, self.h - 2.0 * by)
    }

    pub fn shifted(self, x: f32, y: f32) -> Rect {
        Rect {
            x: self.x + x,
            y: self.y + y,
            ..self
        }
    }

    /// A rectangle of another size about the same centre.
    pub fn centred(self, w: f32, h: f32) -> Rect {
        Rect::new(
            self.x + (self.w - w) / 2.0,
            self.y + (self.h - h) / 2.0,
            w,
            h,
        )
    }

    /// The same rectangle, `factor` times as large, about the same centre.
    pub fn scaled(self, factor: f32) -> Rect {
        self.centred(self.w * factor, self.h * factor)
    }

    /// The upright rectangle round this one after it is turned about its centre.
    pub fn turned(self, angle: f32) -> Rect {
        let (sin, cos) = (angle.sin().abs(), angle.cos().abs());
        self.centred(self.w * cos + self.h * sin, self.w * sin + self.h * cos)
    }

    /// The largest rectangle in this one that is `ratio` times as tall as it is wide.
    pub fn fit(self, ratio: f32) -> Rect {
        let w = self.w.min(self.h / ratio);
        self.centred(w, w * ratio)
    }

    /// A part, given in fractions of the whole.
    pub fn part(self, x: f32, y: f32, w: f32, h: f32) -> Rect {
        Rect::new(
            self.x + x * self.w,
            self.y + y * self.h,
            w * self.w,
            h * self.h,
        )
    }

    /// One of `count` equal parts, along the longer side.
    pub fn share(self, index: usize, count: usize) -> Rect {
        if self.w >= self.h {
            self.cell(index, count, 1, 0.0)
        } else {
            self.cell(index, 1, count, 0.0)
        }
    }

    /// Cell number `index` of a grid, counted along the rows.
    pub fn cell(self, index: usize, columns: usize, rows: usize, gap: f32) -> Rect {
        let w = (self.w + gap) / columns as f32;
        let h = (self.h + gap) / rows as f32;
        Rect::new(
            self.x + (index % columns) as f32 * w,
            self.y + (index / columns) as f32 * h,
            w - gap,
            h - gap,
        )
    }

    /// Takes a strip off this rectangle, and a gap after it.
    pub fn cut_top(&mut self, h: f32, gap: f32) -> Rect {
        let strip = Rect { h, ..*self };
        self.y += h + gap;
        self.h -= h + gap;
        strip
    }

    pub fn cut_bottom(&mut self, h: f32, gap: f32) -> Rect {
        self.h -= h + gap;
        Rect {
            y: self.bottom() + gap,
            h,
            ..*self
        }
    }

    pub fn cut_left(&mut self, w: f32, gap: f32) -> Rect {
        let strip = Rect { w, ..*self };
        self.x += w + gap;
        self.w -= w + gap;
        strip
    }

    pub fn cut_right(&mut self, w: f32, gap: f32) -> Rect {
        self.w -= w + gap;
        Rect {
            x: self.right() + gap,
            w,
            ..*self
        }
    }

    pub fn union(self, other: Rect) -> Rect {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Rect::new(
            x,
            y,
            self.right().max(other.right()) - x,
            self.bottom().max(other.bottom()) - y,
        )
    }

    pub fn meets(self, other: Rect) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    pub fn distance(self, other: Rect) -> f32 {
        let (x, y) = self.centre();
        let (other_x, other_y) = other.centre();
        (x - other_x).hypot(y - other_y)
    }

    pub fn towards(self, to: Rect, share: f32) -> Rect {
        let mix = |from: f32, to: f32| from + (to - from) * share;
        Rect::new(
            mix(self.x, to.x),
            mix(self.y, to.y),
            mix(self.w, to.w),
            mix(self.h, to.h),
        )
    }
}
