//! Sprites in a canvas's pixels. Each look is painted once at its size, as a stamp, and a picture is made of
//! prints of stamps, on whole pixels.

use super::{Look, Mark, Rect, Sprite};

/// Two parts are repainted as one, unless that covers so many times their area.
const MOST_WASTE: f32 = 1.2;
/// Sizes are rounded to this part of a pixel, so that a float's last digits make no new stamp.
const GRAIN: f32 = 8.0;

/// A stamp's measures, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Format {
    w: f32,
    h: f32,
    /// The room on every side for a shadow or a casing.
    margin: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Print {
    pub stamp: u32,
    pub pixels: Rect,
}

impl Format {
    pub fn of(sprite: &Sprite, ratio: f32) -> Format {
        let home = sprite.home.unwrap_or(sprite.rect);
        let length = |from: f32, length: f32| match sprite.look {
            // These lie edge to edge, and the gaps between them must be even.
            Look::Field(_)
            | Look::Block(_)
            | Look::Lane { .. }
            | Look::Panel(_)
            | Look::Mark(_) => ((from + length) * ratio).round() - (from * ratio).round(),
            _ => (length * ratio * GRAIN).round() / GRAIN,
        };
        let (w, h) = (
            length(home.x, home.w).max(1.0),
            length(home.y, home.h).max(1.0),
        );
        let margin = match sprite.look {
            Look::Mark(Mark::Step) => 3.0 * ratio - w * 0.3,
            Look::Field(_) => 0.0,
            Look::Lane { .. }
            | Look::Card { .. }
            | Look::Back(_)
            | Look::BloxCard(_)
            | Look::Panel(_) => 2.0 * ratio,
            _ => 9.0 * ratio,
        };
        Format {
            w,
            h,
            margin: margin.ceil(),
        }
    }

    /// The stamp's width and height, which are whole.
    pub fn size(self) -> (f32, f32) {
        (
            self.w.ceil() + 2.0 * self.margin,
            self.h.ceil() + 2.0 * self.margin,
        )
    }

    /// Where the look lies on its stamp, in the table's units.
    pub fn inner(self, ratio: f32) -> Rect {
        Rect::new(
            self.margin / ratio,
            self.margin / ratio,
            self.w / ratio,
            self.h / ratio,
        )
    }

    /// Where the stamp goes on the canvas. In flight it is stretched.
    pub fn place(self, sprite: &Sprite, ratio: f32) -> Rect {
        let (rect, (w, h)) = (sprite.rect, self.size());
        let (across, down) = sprite
            .home
            .map_or((1.0, 1.0), |home| (rect.w / home.w, rect.h / home.h));
        let start =
            |from: f32, stretch: f32| (from * ratio).round() - (self.margin * stretch).round();
        Rect::new(
            start(rect.x, across),
            start(rect.y, down),
            (w * across).round(),
            (h * down).round(),
        )
    }
}

/// The parts of the canvas in which two pictures differ. They may overlap.
pub fn damage(before: &[Print], after: &[Print]) -> Vec<Rect> {
    let mut parts: Vec<Rect> = Vec::new();
    let mut add = |print: &Print| {
        let mut part = print.pixels;
        while let Some(at) = parts.iter().position(|&other| go_together(part, other)) {
            part = part.union(parts.swap_remove(at));
        }
        parts.push(part);
    };
    // Walking both in step also notices a print that only moved to the front or the back.
    let mut unmatched = before;
    for print in after {
        match unmatched.iter().take(32).position(|old| old == print) {
            Some(at) => {
                unmatched[..at].iter().for_each(&mut add);
                unmatched = &unmatched[at + 1..];
            }
            None => add(print),
        }
    }
    unmatched.iter().for_each(add);
    parts
}

fn go_together(one: Rect, other: Rect) -> bool {
    one.union(other).area() < MOST_WASTE * (one.area() + other.area())
}
