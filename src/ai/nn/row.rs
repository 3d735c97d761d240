//! The vector that all the networks compute with.

use std::ops::{Add, Mul};

use wide::{CmpGt, f32x8};

/// 32 numbers. No operation fuses a multiplication with an addition or leaves an order open, so all platforms
/// give the same bits.
#[derive(Clone, Copy, Debug, Default)]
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
        Row([f32x8::splat(number); 4])
    }

    /// One of the numbers.
    #[inline(always)]
    pub fn lane(&self, lane: usize) -> f32 {
        self.0[lane / 8 % 4].as_array_ref()[lane % 8]
    }

    /// All the numbers.
    pub fn lanes(&self) -> impl Iterator<Item = f32> {
        self.0.iter().flat_map(|part| part.to_array())
    }

    /// The greater number in each lane.
    #[inline(always)]
    pub fn max(self, Row([e, f, g, h]): Row) -> Row {
        let [a, b, c, d] = self.0;
        Row([a.fast_max(e), b.fast_max(f), c.fast_max(g), d.fast_max(h)])
    }

    /// With zero in place of each negative number.
    #[inline(always)]
    pub fn relu(self) -> Row {
        self.max(Row::default())
    }

    /// The lanes that are above zero, in order.
    #[inline(always)]
    pub fn positive_lanes(self) -> impl Iterator<Item = usize> {
        let mut lanes = 0;
        for (at, part) in self.0.iter().enumerate() {
            lanes |= (part.cmp_gt(f32x8::ZERO).move_mask() as u32) << (8 * at);
        }
        std::iter::from_fn(move || {
            let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize)?;
            lanes &= lanes - 1;
            Some(lane)
        })
    }

    /// The sum of the products of the lanes.
    #[inline(always)]
    pub fn dot(self, other: Row) -> f32 {
        let [a, b, c, d] = (self * other).0;
        let [a, b, c, d, e, f, g, h] = ((a + b) + (c + d)).to_array();
        ((a + e) + (c + g)) + ((b + f) + (d + h))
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
