//! The room for one seat's cards at one flag.

use crate::Seat;
use crate::scene::Rect;
use crate::scene::fan::CARD_SHAPE;

/// The share of a card's width that its top strip, with the value and the sign, is high.
const STRIP: f32 = 0.42;
/// A narrower card has its value in its middle, and no strip.
pub const LEAST_WITH_STRIP: f32 = 33.0;
const MAX_CARD_WIDTH: f32 = 96.0;

/// The way from the flag to the cards' owner.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Heading {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy)]
pub(super) struct Wing {
    pub seat: Seat,
    pub area: Rect,
    heading: Heading,
    /// The size of its cards, if that does not follow from its own.
    card: Option<(f32, f32)>,
}

/// The places of a wing's cards.
pub(super) struct Ranks {
    wing: Wing,
    card: (f32, f32),
    /// From one card to the next.
    step: f32,
}

impl Wing {
    pub fn new(seat: Seat, area: Rect, heading: Heading) -> Wing {
        Wing {
            seat,
            area,
            heading,
            card: None,
        }
    }

    pub fn with_cards(self, size: (f32, f32)) -> Wing {
        Wing {
            card: Some(size),
            ..self
        }
    }

    pub fn is_upright(self) -> bool {
        matches!(self.heading, Heading::Up | Heading::Down)
    }

    /// Whether there is room beyond the cards for a banner, or for two lines of text.
    fn is_deep(self) -> bool {
        self.area.h > 150.0
    }

    /// Places for `size` cards. With a `touch`, the stack spreads so that a finger can hit each card.
    pub fn ranks(self, size: u8, touch: Option<f32>) -> Ranks {
        let (area, gaps) = (self.area, f32::from(size - 1));
        if let Some(card) = self.card {
            let step = match touch {
                _ if !self.is_upright() => ((area.w - card.0) / gaps).min(card.0 + 2.0),
                Some(touch) => touch.min((area.h - 3.0) / f32::from(size)),
                None if card.0 < LEAST_WITH_STRIP => {
                    ((area.h - 3.0 - card.1) / gaps).min(0.68 * card.1)
                }
                None => ((area.h - 3.0 - card.1) / gaps).min(STRIP * card.0 + 1.0),
            };
            let card = if self.is_upright() {
                (card.0, card.1.min(area.h - 3.0 - gaps * step))
            } else {
                card
            };
            return Ranks {
                wing: self,
                card,
                step,
            };
        }
        let is_deep = self.is_deep();
        let by_depth = area.h / if is_deep { 2.72 } else { 2.25 };
        let w = (area.w * 0.88)
            .max(area.w - 8.0)
            .min(area.w - 3.0)
            .min(by_depth)
            .min(MAX_CARD_WIDTH);
        let tail = match touch {
            Some(_) => 0.0,
            None if is_deep => (w * 0.5).max(28.0),
            None => 15.0,
        };
        let length = area.h - tail - 3.0;
        let mut h = (w * CARD_SHAPE)
            .min(length - 2.0 * STRIP * w)
            .min(length - gaps * 0.36 * w);
        let mut step = ((length - h) / gaps).min(STRIP * w + 1.0);
        // A picture shows whole or not at all.
        let apart = (length + 2.0) / f32::from(size);
        if apart > 1.15 * w {
            h = h.min(apart - 2.0);
            step = h + 2.0;
        }
        if let Some(touch) = touch.filter(|&touch| step < touch) {
            step = touch.min(length / f32::from(size));
            h = h.min(length - gaps * step);
        }
        Ranks {
            wing: self,
            card: (w, h),
            step,
        }
    }
}

impl Ranks {
    /// Card `nth` of `count`. Each shows its top strip, so a far stack grows from the flag as a whole.
    pub fn card(&self, nth: usize, count: usize) -> Rect {
        let (area, (w, h)) = (self.wing.area, self.card);
        let from_first = self.step * nth as f32;
        let to_last = self.step * (count - 1 - nth) as f32;
        let middle = area.centred(w, h);
        match self.wing.heading {
            Heading::Down => Rect {
                y: area.y + 3.0 + from_first,
                ..middle
            },
            Heading::Up => Rect {
                y: area.bottom() - 3.0 - h - to_last,
                ..middle
            },
            Heading::Right => Rect {
                x: area.x + from_first,
                ..middle
            },
            Heading::Left => Rect {
                x: area.right() - w - to_last,
                ..middle
            },
        }
    }

    /// The part of a card that is not under the next, as wide as the wing.
    pub fn cell(&self, nth: usize, count: usize) -> Rect {
        let card = self.card(nth, count);
        if !self.wing.is_upright() {
            let w = if nth + 1 == count {
                card.w
            } else {
                self.step.min(card.w)
            };
            return Rect {
                x: card.x,
                w,
                ..self.wing.area
            };
        }
        let h = if nth + 1 == count {
            card.h
        } else {
            self.step.min(card.h + 2.0)
        };
        Rect {
            y: card.y,
            h,
            ..self.wing.area
        }
    }

    /// All of `count` cards together.
    pub fn stack(&self, count: usize) -> Rect {
        let count = count.max(1);
        self.card(0, count).union(self.card(count - 1, count))
    }

    /// Room of some height just beyond `count` cards, or as far out as the wing reaches.
    pub fn beyond(&self, count: usize, h: f32) -> Rect {
        let (area, stack) = (self.wing.area, self.stack(count));
        let y = match self.wing.heading {
            Heading::Up => (stack.y - h - 2.0).max(area.y),
            _ => (stack.bottom() + 3.0).min(area.bottom() - h),
        };
        Rect { y, h, ..area }
    }

    /// The same, if it lies clear of the cards.
    pub fn clear_beyond(&self, count: usize, h: f32) -> Option<Rect> {
        Some(self.beyond(count, h)).filter(|it| !it.meets(self.stack(count).inset(0.5)))
    }

    /// Where a card that is only proposed lies, after `count` others. It hides no value: on a far side, where the
    /// next card would cover the last, it is a square beyond them.
    pub fn proposal(&self, count: usize, size: usize) -> Rect {
        match self.wing.heading {
            Heading::Down | Heading::Right if count < size => self.card(count, count + 1),
            Heading::Down | Heading::Up if count > 0 => self.beyond(count, self.card.0).fit(1.0),
            _ => self.card(0, count + 1),
        }
    }

    /// Where the banner hangs when these cards have won: beyond them if it can, or else on the picture of
    /// the last card, so that it hides no value.
    pub fn banner(&self, count: usize) -> Rect {
        let (area, stack) = (self.wing.area, self.stack(count));
        let h = (self.card.0 * 0.62).max(36.0);
        let w = h * 0.8;
        let beyond = self.beyond(count, h).centred(w, h);
        match self.wing.heading {
            // The road between the sides has no name of a formation on it, and so has room.
            Heading::Left => {
                Rect::around((area.right() + w * 0.5, area.centre().1), w, h.min(area.h))
            }
            Heading::Right => Rect::around((area.x - w * 0.5, area.centre().1), w, h.min(area.h)),
            Heading::Up if stack.y - area.y < h * 0.5 => Rect {
                y: stack.bottom() - h * 0.9,
                ..beyond
            },
            Heading::Up => Rect {
                y: stack.y - h * 0.86,
                ..beyond
            },
            Heading::Down => Rect {
                y: (stack.bottom() - h * 0.14).min(beyond.y),
                ..beyond
            },
        }
    }
}
