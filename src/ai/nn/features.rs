//! The inputs of a network, as a sparse list.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::fixed_row::FixedInput;

/// A network's inputs that are not zero. Each call takes the next inputs in turn, whatever their values, so
/// the order of the calls is the layout of the weights: change it, and the evaluator must be trained again.
#[derive(Clone, Debug)]
pub struct Features {
    ones: ArrayVec<u16, 96>,
    /// Blox for four may have 207.
    numbers: ArrayVec<(u16, FixedInput), 224>,
    unused: Range<usize>,
}

impl Features {
    /// An empty list that may use these inputs.
    #[inline(always)]
    pub fn new(inputs: Range<usize>) -> Features {
        Features {
            ones: ArrayVec::new(),
            numbers: ArrayVec::new(),
            unused: inputs,
        }
    }

    /// The inputs that are on, which need no multiplication.
    #[inline(always)]
    pub fn ones(&self) -> &[u16] {
        assert!(
            self.unused.start <= self.unused.end,
            "more features than inputs"
        );
        &self.ones
    }

    /// The other inputs, and their values.
    #[inline(always)]
    pub fn numbers(&self) -> &[(u16, FixedInput)] {
        &self.numbers
    }

    /// One input with a value.
    #[inline]
    pub fn number(&mut self, value: f32) {
        self.one_of_with(0, 1, value);
    }

    /// One input that is on or off.
    #[inline(always)]
    pub fn flag(&mut self, on: bool) {
        self.one_of_if(0, 1, on);
    }

    /// `count` inputs, of which one is on. The last stands for all that are greater too.
    #[inline(always)]
    pub fn one_of(&mut self, which: usize, count: usize) {
        self.one_of_if(which, count, true);
    }

    /// The same, or `count` inputs that are off.
    #[inline(always)]
    pub fn one_of_if(&mut self, which: usize, count: usize, on: bool) {
        if on {
            self.ones.push(self.input(which.min(count - 1)));
        }
        self.skip(count);
    }

    /// `count` inputs, of which one has a value.
    #[inline(always)]
    pub fn one_of_with(&mut self, which: usize, count: usize, value: f32) {
        if value != 0.0 {
            self.numbers
                .push((self.input(which.min(count - 1)), FixedInput::new(value)));
        }
        self.skip(count);
    }

    /// `count` inputs, of which those with a bit in `set` have a value.
    #[inline(always)]
    pub fn set_of(&mut self, mut set: u16, count: usize, value: f32) {
        while set != 0 && value != 0.0 {
            let input = self.input(set.trailing_zeros() as usize);
            if value == 1.0 {
                self.ones.push(input);
            } else {
                self.numbers.push((input, FixedInput::new(value)));
            }
            set &= set - 1;
        }
        self.skip(count);
    }

    /// `count` inputs, which `fill` may use.
    #[inline(always)]
    pub fn block(&mut self, count: usize, fill: impl FnOnce(&mut Features)) {
        let end = self.unused.start + count;
        fill(self);
        assert!(
            self.unused.start <= end,
            "more features than their block holds"
        );
        self.unused.start = end;
    }

    /// Takes the last `count` inputs again. What they are given adds up.
    pub fn rewind(&mut self, count: usize) {
        self.unused.start -= count;
    }

    /// `count` inputs that are all zero.
    #[inline(always)]
    pub fn skip(&mut self, count: usize) {
        self.unused.start += count;
    }

    #[inline(always)]
    fn input(&self, offset: usize) -> u16 {
        (self.unused.start + offset) as u16
    }
}
