//! A multilayer perceptron with sparse inputs.

use super::{Features, Row};

/// A row of weights for each input.
#[derive(Clone, Copy, Debug)]
pub struct Layer {
    /// Its first row among the evaluator's weights.
    pub start: usize,
    /// The row after its last.
    pub end: usize,
}

impl Layer {
    pub(super) const fn at(start: usize, inputs: usize) -> Layer {
        Layer {
            start,
            end: start + inputs,
        }
    }

    /// The sum of the features' rows, each times its value.
    #[inline]
    pub fn apply(self, weights: &[Row], features: &Features) -> Row {
        let rows = &weights[self.start..self.end];
        let mut sum = Row::default();
        for &(input, value) in features.list() {
            sum = sum + rows[input as usize] * value;
        }
        sum
    }
}

/// Features, then 128 rectified units, then 32, then a few outputs.
#[derive(Clone, Copy, Debug)]
pub struct Network {
    /// The first layer, a row's worth of units at a time. A feature that is always on serves as its bias.
    pub first: [Layer; Network::WIDTH],
    /// A row for each unit of the first layer, and the bias last.
    pub second: Layer,
    /// A row for each output.
    pub outputs: Layer,
}

/// What the units of a [`Network`] make of some features.
#[derive(Clone, Copy, Debug, Default)]
pub struct Activations {
    /// The first layer's.
    pub first: [Row; Network::WIDTH],
    /// The second layer's.
    pub second: Row,
}

impl Network {
    /// The rows that the first layer's units fill.
    pub const WIDTH: usize = 4;

    /// A network whose weights begin at row `start`.
    pub const fn at(start: usize, inputs: usize, outputs: usize) -> Network {
        let second = Layer::at(start + Self::WIDTH * inputs, Self::WIDTH * Row::LANES + 1);
        Network {
            first: [
                Layer::at(start, inputs),
                Layer::at(start + inputs, inputs),
                Layer::at(start + 2 * inputs, inputs),
                Layer::at(start + 3 * inputs, inputs),
            ],
            second,
            outputs: Layer::at(second.end, outputs),
        }
    }

    /// Runs both layers.
    #[inline]
    pub fn run(&self, weights: &[Row], features: &Features) -> Activations {
        let mut first = [Row::default(); Self::WIDTH];
        for (units, layer) in first.iter_mut().zip(self.first) {
            *units = layer.apply(weights, features).relu();
        }
        let rows = &weights[self.second.start..self.second.end];
        let mut second = rows[Self::WIDTH * Row::LANES];
        // Most units are off, so only the rows of the others are added.
        for (units, rows) in first.iter().zip(rows.chunks_exact(Row::LANES)) {
            for lane in units.positive_lanes() {
                second = second + rows[lane] * units.lane(lane);
            }
        }
        Activations {
            first,
            second: second.relu(),
        }
    }

    /// One output, from the second layer's activations.
    #[inline]
    pub fn output(&self, weights: &[Row], second: &Row, output: usize) -> f32 {
        weights[self.outputs.start + output].dot(*second)
    }
}
