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
    #[inline(never)]
    pub fn apply(self, weights: &[Row], features: &Features) -> Row {
        let (rows, mut sum) = (&weights[self.start..self.end], Row::default());
        for &(input, value) in features.list() {
            sum = sum + rows[input as usize] * value;
        }
        sum
    }
}

/// Features, then 64 rectified units, then 32, then a few outputs.
#[derive(Clone, Copy, Debug)]
pub struct Network {
    /// The first layer, in two halves. A feature that is always on serves as its bias.
    pub first: [Layer; 2],
    /// A row for each unit of the first layer, and the bias last.
    pub second: Layer,
    /// A row for each output.
    pub outputs: Layer,
}

/// What the units of a [`Network`] make of some features.
#[derive(Clone, Copy, Debug, Default)]
pub struct Activations {
    /// The first layer's.
    pub first: [Row; 2],
    /// The second layer's.
    pub second: Row,
}

impl Network {
    /// A network whose weights begin at row `start`.
    pub const fn at(start: usize, inputs: usize, outputs: usize) -> Network {
        let second = Layer::at(start + 2 * inputs, 2 * Row::LANES + 1);
        let first = [Layer::at(start, inputs), Layer::at(start + inputs, inputs)];
        Network {
            first,
            second,
            outputs: Layer::at(second.end, outputs),
        }
    }

    /// Runs both layers.
    #[inline(never)]
    pub fn run(&self, weights: &[Row], features: &Features) -> Activations {
        let [low, high] = self.first;
        let first = [
            low.apply(weights, features).relu(),
            high.apply(weights, features).relu(),
        ];
        let rows = &weights[self.second.start..self.second.end];
        let mut second = rows[2 * Row::LANES];
        let mut active =
            u64::from(first[0].positive_lanes()) | u64::from(first[1].positive_lanes()) << 32;
        while active != 0 {
            let unit = active.trailing_zeros() as usize;
            second = second + rows[unit] * first[unit / Row::LANES].lane(unit);
            active &= active - 1;
        }
        Activations {
            first,
            second: second.relu(),
        }
    }

    /// One output, from the second layer's activity.
    pub fn output(&self, weights: &[Row], second: &Row, output: usize) -> f32 {
        weights[self.outputs.start + output].dot(*second)
    }
}
