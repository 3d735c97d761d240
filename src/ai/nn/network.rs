//! A multilayer perceptron with sparse inputs.

use super::fixed_row::FixedRow;
use super::{Features, Row, Weights};

/// A row of weights for each input.
#[derive(Clone, Copy, Debug)]
pub struct Layer {
    /// Its first row among the evaluator's weights.
    pub start: usize,
    /// The row after its last.
    pub end: usize,
}

impl Layer {
    /// A layer whose weights begin at row `start`.
    pub const fn at(start: usize, inputs: usize) -> Layer {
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
        for &input in features.ones() {
            sum = sum + rows[usize::from(input)];
        }
        for &(input, number) in features.numbers() {
            sum = sum + rows[usize::from(input)] * number.value();
        }
        sum
    }
}

/// Features, then `WIDTH` rows of rectified units, then one row of them, then a few outputs.
#[derive(Clone, Copy, Debug)]
pub struct Network<const WIDTH: usize> {
    /// The first layer, a row's worth of units at a time. A feature that is always on serves as its bias.
    pub first: [Layer; WIDTH],
    /// A row for each unit of the first layer, and the bias last.
    pub second: Layer,
    /// A row for each output.
    pub outputs: Layer,
}

/// What the units of a [`Network`] make of some features.
#[derive(Clone, Copy, Debug)]
pub struct Activations<const WIDTH: usize> {
    first_sums: [FixedRow; WIDTH],
    /// The second layer's.
    pub second: Row,
}

impl<const WIDTH: usize> Activations<WIDTH> {
    /// One row of the first layer's.
    pub fn first(&self, part: usize) -> Row {
        self.first_sums[part].activations()
    }
}

impl<const WIDTH: usize> Network<WIDTH> {
    /// A network whose weights begin at row `start`.
    pub const fn at(start: usize, inputs: usize, outputs: usize) -> Self {
        assert!(WIDTH.is_multiple_of(2), "rows are summed in pairs");
        let mut first = [Layer::at(start, inputs); WIDTH];
        let mut part = 1;
        while part < WIDTH {
            first[part] = Layer::at(first[part - 1].end, inputs);
            part += 1;
        }
        let second = Layer::at(start + WIDTH * inputs, WIDTH * Row::LANES + 1);
        Network {
            first,
            second,
            outputs: Layer::at(second.end, outputs),
        }
    }

    /// Runs both layers.
    #[inline(never)]
    pub fn run(&self, weights: &Weights, features: &Features) -> Activations<WIDTH> {
        let rows_of = |layer: Layer| &weights.fixed[layer.start..layer.end];
        let mut first_sums = [FixedRow::default(); WIDTH];
        // The sums of two rows fit the registers.
        for (sums, layers) in first_sums
            .chunks_exact_mut(2)
            .zip(self.first.chunks_exact(2))
        {
            let left_rows = rows_of(layers[0]);
            let right_rows = &rows_of(layers[1])[..left_rows.len()];
            let mut left = FixedRow::default();
            let mut right = FixedRow::default();
            for &input in features.ones() {
                left = left.add_weights(&left_rows[usize::from(input)]);
                right = right.add_weights(&right_rows[usize::from(input)]);
            }
            for &(input, number) in features.numbers() {
                left = left.add_product(&left_rows[usize::from(input)], number);
                right = right.add_product(&right_rows[usize::from(input)], number);
            }
            sums[0] = left;
            sums[1] = right;
        }

        let rows = rows_of(self.second);
        let mut second = FixedRow::default().add_weights(&rows[WIDTH * Row::LANES]);
        // Most units are off, so only the rows of the others are added.
        for (sums, rows) in first_sums.iter().zip(rows.chunks_exact(Row::LANES)) {
            sums.each_active(|lane, activation| {
                second = second.add_product(&rows[lane], activation)
            });
        }
        Activations {
            first_sums,
            second: second.activations(),
        }
    }

    /// One output, from the second layer's activations.
    #[inline]
    pub fn output(&self, weights: &[Row], second: &Row, output: usize) -> f32 {
        weights[self.outputs.start + output].dot(*second)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fixed_point_gives_nearly_what_floating_point_would() {
        const NET: Network<2> = Network::at(0, 20, 1);
        let row = |row: usize| Row::from_fn(|lane| ((row * 32 + lane) as f32).powi(2).sin() / 2.0);
        let weights = Weights::from((0..NET.outputs.end).map(row).collect::<Vec<_>>());
        let mut features = Features::new(0..20);
        for input in 0..10_u8 {
            features.flag(input % 3 > 0);
            features.number(f32::from(input) / 3.0 - 1.4);
        }

        let mut second = weights[NET.second.end - 1];
        for (layer, rows) in NET
            .first
            .iter()
            .zip(weights[NET.second.start..].chunks(Row::LANES))
        {
            for (unit, &row) in layer.apply(&weights, &features).relu().lanes().zip(rows) {
                second = second + row * unit;
            }
        }
        let found = NET.run(&weights, &features).second;
        assert!(found.positive_lanes().count() > 8);
        for (found, exact) in found.lanes().zip(second.relu().lanes()) {
            assert!((found - exact).abs() < 0.04, "{found} for {exact}");
        }
    }
}
