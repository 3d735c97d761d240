//! The inputs of a network, as a sparse list.

use std::ops::Range;

use arrayvec::ArrayVec;

/// A network's inputs that are not zero. Each call takes the next inputs in turn, whatever their values, so
/// the order of the calls is the layout of the weights: change it, and the evaluator must be trained again.
#[derive(Clone, Debug)]
pub struct Features {
    list: ArrayVec<(u32, f32), 208>,
    unused: Range<usize>,
}

impl Features {
    /// An empty list that may use these inputs.
    #[inline(always)]
    pub fn new(inputs: Range<usize>) -> Features {
        Features {
            list: ArrayVec::new(),
            unused: inputs,
        }
    }

    /// Each input and its value.
    #[inline(always)]
    pub fn list(&self) -> &[(u32, f32)] {
        assert!(
            self.unused.start <= self.unused.end,
            "more features than inputs"
        );
        &self.list
    }

    /// One input with a value.
    #[inline]
    pub fn number(&mut self, value: f32) {
        self.one_of_with(0, 1, value);
    }

    /// One input that is on or off.
    #[inline]
    pub fn flag(&mut self, on: bool) {
        self.one_of_with(0, 1, if on { 1.0 } else { 0.0 });
    }

    /// `count` inputs, of which one is on. The last stands for all that are greater too.
    #[inline]
    pub fn one_of(&mut self, which: usize, count: usize) {
        self.one_of_with(which, count, 1.0);
    }

    /// `count` inputs, of which one has a value.
    #[inline(always)]
    pub fn one_of_with(&mut self, which: usize, count: usize, value: f32) {
        if value != 0.0 {
            self.list
                .push(((self.unused.start + which.min(count - 1)) as u32, value));
        }
        self.skip(count);
    }

    /// `count` inputs, of which those with a bit in `set` have a value.
    pub fn set_of(&mut self, mut set: u16, count: usize, value: f32) {
        while set != 0 && value != 0.0 {
            self.list
                .push((self.unused.start as u32 + set.trailing_zeros(), value));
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
}
