use std::ops::{Add, Mul};

use wide::{CmpGt, f32x8};

/// 32 numbers. Each operation is spelt out and inlined, since the site's build unrolls no loop. None fuses a
/// multiplication with an addition or leaves an order open, so all platforms give the same bits.
#[derive(Clone, Copy, Debug)]
pub struct Row(pub [f32x8; 4]);

impl Row {
    /// The numbers in a row.
    pub const LANES: usize = 32;

    /// A row with a number for each lane.
    pub fn from_fn(number: impl Fn(usize) -> f32) -> Row {
        let mut row = Row::default();
        for lane in 0..Row::LANES {
            row.0[lane / 8].as_array_mut()[lane % 8] = number(lane);
        }
        row
    }

    /// The same number in every lane.
    #[inline(always)]
    pub fn splat(number: f32) -> Row {
        // rustc makes a loop through memory of an array whose items look alike, as in `f32x8::splat`.
        let (n, same) = (number, number * 1.0);
        let part = f32x8::new([n, n, n, n, n, n, n, same]);
        Row([part, part, part, f32x8::new([same, n, n, n, n, n, n, n])])
    }

    /// One of the numbers.
    #[inline(always)]
    pub fn lane(&self, lane: usize) -> f32 {
        self.0[lane / 8 % 4].as_array_ref()[lane % 8]
    }

    /// With zero in place of each negative number.
    #[inline(always)]
    pub fn relu(self) -> Row {
        let [a, b, c, d] = self.0;
        let zero = f32x8::ZERO;
        Row([
            a.fast_max(zero),
            b.fast_max(zero),
            c.fast_max(zero),
            d.fast_max(zero),
        ])
    }

    /// A bit for each lane that is above zero.
    #[inline(always)]
    pub fn positive_lanes(self) -> u32 {
        let [a, b, c, d] = self.0;
        let zero = f32x8::ZERO;
        (a.cmp_gt(zero).move_mask()
            | b.cmp_gt(zero).move_mask() << 8
            | c.cmp_gt(zero).move_mask() << 16
            | d.cmp_gt(zero).move_mask() << 24) as u32
    }

    /// The sum of the products of the lanes.
    #[inline(always)]
    pub fn dot(self, other: Row) -> f32 {
        let [a, b, c, d] = (self * other).0;
        let [a, b, c, d, e, f, g, h] = ((a + b) + (c + d)).to_array();
        ((a + e) + (c + g)) + ((b + f) + (d + h))
    }
}

impl Default for Row {
    #[inline(always)]
    fn default() -> Row {
        Row::splat(0.0)
    }
}

impl Add for Row {
    type Output = Row;

    #[inline(always)]
    fn add(self, Row([e, f, g, h]): Row) -> Row {
        let [a, b, c, d] = self.0;
        Row([a + e, b + f, c + g, d + h])
    }
}

impl Mul for Row {
    type Output = Row;

    #[inline(always)]
    fn mul(self, Row([e, f, g, h]): Row) -> Row {
        let [a, b, c, d] = self.0;
        Row([a * e, b * f, c * g, d * h])
    }
}

impl Mul<f32> for Row {
    type Output = Row;

    #[inline(always)]
    fn mul(self, factor: f32) -> Row {
        self * Row::splat(factor)
    }
}
