//! Which parts of the canvas must be repainted between two frames.

use super::Rect;

/// Two parts are repainted as one, unless that covers so many times their area.
const MAX_WASTE: f32 = 1.2;
/// How far ahead an unchanged blit is looked for. One that is missed is merely repainted.
const LOOK_AHEAD: usize = 48;

/// One copy of a cached image to the canvas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blit {
    pub image: u32,
    /// In the canvas's pixels, before it is turned.
    pub rect: Rect,
    pub angle: f32,
    pub opacity: f32,
}

impl Blit {
    /// The whole pixels that it may touch.
    pub fn bounds(&self) -> Rect {
        let rect = self.rect.turned(self.angle);
        let (x, y) = (rect.x.floor(), rect.y.floor());
        Rect::new(x, y, rect.right().ceil() - x, rect.bottom().ceil() - y)
    }
}

/// The parts of the canvas in which two frames differ. They may overlap.
pub fn damage(before: &[Blit], after: &[Blit]) -> Vec<Rect> {
    let mut changed: Vec<&Blit> = Vec::new();
    // Walking both in step also notices a blit that only moved to the front or the back.
    let mut unmatched = before;
    for blit in after {
        match unmatched
            .iter()
            .take(LOOK_AHEAD)
            .position(|old| old == blit)
        {
            Some(at) => {
                changed.extend(&unmatched[..at]);
                unmatched = &unmatched[at + 1..];
            }
            None => changed.push(blit),
        }
    }
    changed.extend(unmatched);

    let mut parts: Vec<Rect> = Vec::new();
    for blit in changed {
        let mut part = blit.bounds();
        while let Some(at) = parts.iter().position(|&other| go_together(part, other)) {
            part = part.union(parts.swap_remove(at));
        }
        parts.push(part);
    }
    parts
}

fn go_together(one: Rect, other: Rect) -> bool {
    one.union(other).area() < MAX_WASTE * (one.area() + other.area())
}
