//! A row in 16-bit fixed point, for the large layers: half the memory and half the instructions of a [`Row`].

use wide::{CmpGt, f32x8, i16x8, i16x16, i32x8};

use super::Row;

/// The largest size of a weight.
pub const MAX_WEIGHT: f32 = 4.0;
/// What 1 is stored as in a weight, an input and a sum. A product is divided by 2^15, which makes a sum of it.
const WEIGHT_UNIT: f32 = 8192.0;
const INPUT_UNIT: f32 = 4096.0;
const SUM_UNIT: f32 = 1024.0;

/// 32 weights, or 32 sums. What does not fit is clipped.
#[derive(Clone, Copy, Debug, Default)]
pub struct FixedRow([i16x16; 2]);

/// A feature's value or a unit's activation, between -8 and 8.
#[derive(Clone, Copy, Debug)]
pub struct FixedInput(i16);

impl FixedInput {
    #[inline(always)]
    pub(super) fn new(value: f32) -> FixedInput {
        // Adding 1.5 × 2^23 leaves the rounded integer in the low bits. A cast is several times slower in WebAssembly.
        const ROUNDER: f32 = 12_582_912.0;
        const LIMIT: f32 = i16::MAX as f32;
        let scaled = value * INPUT_UNIT;
        let clipped = if scaled.abs() < LIMIT {
            scaled
        } else {
            LIMIT.copysign(scaled)
        };
        FixedInput((clipped + ROUNDER).to_bits() as i16)
    }

    /// The number that it stands for.
    #[inline(always)]
    pub fn value(self) -> f32 {
        f32::from(self.0) * (1.0 / INPUT_UNIT)
    }
}

impl FixedRow {
    /// The nearest to these weights.
    pub fn from_weights(weights: &Row) -> FixedRow {
        let fixed = |lane: usize| (weights.lane(lane) * WEIGHT_UNIT).round() as i16;
        FixedRow([0, 16].map(|first| i16x16::new(std::array::from_fn(|lane| fixed(first + lane)))))
    }

    /// These sums, with `weights` times `input` added.
    #[inline(always)]
    pub fn add_product(self, weights: &FixedRow, input: FixedInput) -> FixedRow {
        let input = i16x16::splat(input.0);
        let half =
            |half: usize| self.0[half].saturating_add(weights.0[half].mul_scale_round(input));
        FixedRow([half(0), half(1)])
    }

    /// These sums, with `weights` added.
    #[inline(always)]
    pub fn add_weights(self, weights: &FixedRow) -> FixedRow {
        const SHIFT: u32 = ((WEIGHT_UNIT / SUM_UNIT) as u32).ilog2();
        let half = |half: usize| self.0[half].saturating_add(weights.0[half] >> SHIFT);
        FixedRow([half(0), half(1)])
    }

    /// Visits each lane whose sum is above zero, with that sum as the next layer's input.
    #[inline(always)]
    pub fn each_active(&self, mut visit: impl FnMut(usize, FixedInput)) {
        const SCALE: i16 = (INPUT_UNIT / SUM_UNIT) as i16;
        let active = |half: usize| self.0[half].cmp_gt(i16x16::ZERO).move_mask() as u32;
        let scaled = |half: usize| self.0[half].min(i16x16::splat(i16::MAX / SCALE)) * SCALE;
        let inputs = [scaled(0), scaled(1)];
        let mut lanes = active(0) | active(1) << 16;
        while lanes != 0 {
            let lane = lanes.trailing_zeros() as usize;
            visit(
                lane,
                FixedInput(inputs[lane / 16].as_array_ref()[lane % 16]),
            );
            lanes &= lanes - 1;
        }
    }

    /// The activations of rectified units with these sums.
    #[inline(always)]
    pub fn activations(&self) -> Row {
        let quarter = |quarter: usize| {
            let lanes = &self.0[quarter / 2].as_array_ref()[quarter % 2 * 8..];
            f32x8::from_i32x8(i32x8::from_i16x8(i16x8::from_slice_unaligned(lanes)))
        };
        Row([quarter(0), quarter(1), quarter(2), quarter(3)]).relu() * (1.0 / SUM_UNIT)
    }
}
