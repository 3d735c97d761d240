//! Back-propagation. `d_x` is the derivative of the loss by `x`.

use blox_battle_line::internals::ai::nn::{
    Activations, Features, Group, Layer, Network, OptionSink, PolicyNet, Row, Scorer,
};
use wide::{CmpGt, f32x8};

use crate::loss::Loss;

/// An option whose score has a smaller derivative than this is not worth the work. It must be tiny: Blox has
/// hundreds of unlikely moves, whose derivatives all have one sign.
const NEGLIGIBLE: f32 = 1e-7;

/// The loss and its derivative by each weight, summed over a batch.
pub struct Gradient<'a> {
    weights: &'a [Row],
    pub loss: f64,
    pub rows: Vec<Row>,
}

impl<'a> Gradient<'a> {
    pub fn new(weights: &'a [Row]) -> Self {
        Gradient {
            weights,
            loss: 0.0,
            rows: vec![Row::default(); weights.len()],
        }
    }

    pub fn merge(&mut self, other: &Gradient) {
        self.loss += other.loss;
        for (row, &d_row) in other.rows.iter().enumerate() {
            self.add(row, d_row);
        }
    }

    /// Counts `weight` times a loss, and returns the derivative of that.
    pub fn count(&mut self, weight: f32, loss: Loss<f32>) -> f32 {
        self.loss += f64::from(weight * loss.value);
        weight * loss.gradient
    }

    /// Adds a network's gradient. `d_second` is what its second layer gets from elsewhere than its outputs.
    /// Returns the derivatives by its first layer's sums.
    pub fn add_network<const WIDTH: usize>(
        &mut self,
        network: &Network<WIDTH>,
        features: &Features,
        activations: &Activations<WIDTH>,
        d_outputs: &[f32],
        mut d_second: Row,
    ) -> [Row; WIDTH] {
        for (row, &d_output) in (network.outputs.start..).zip(d_outputs) {
            d_second = d_second + self.weights[row] * d_output;
            self.add(row, activations.second * d_output);
        }
        let d_second = where_active(d_second, activations.second);
        self.add(network.second.end - 1, d_second);

        std::array::from_fn(|part| {
            let units = activations.first(part);
            let mut d_units = [0.0; Row::LANES];
            for lane in units.positive_lanes() {
                let row = network.second.start + part * Row::LANES + lane;
                d_units[lane] = self.weights[row].dot(d_second);
                self.add(row, d_second * units.lane(lane));
            }
            let d_first = Row::from_fn(|lane| d_units[lane]);
            self.add_layer(network.first[part], features, d_first);
            d_first
        })
    }

    /// The derivative by one of a network's inputs, given what [`Gradient::add_network`] returned.
    pub fn d_input<const WIDTH: usize>(
        &self,
        network: &Network<WIDTH>,
        d_first: &[Row],
        input: usize,
    ) -> f32 {
        let parts = network.first.iter().zip(d_first);
        parts
            .map(|(layer, &d_part)| self.weights[layer.start + input].dot(d_part))
            .sum()
    }

    /// Adds the gradient of a network that scores the options which `encode` describes.
    pub fn add_policy_net(
        &mut self,
        net: PolicyNet,
        encode: impl FnOnce(&mut dyn OptionSink),
        loss_of_scores: impl FnOnce(&[f32]) -> Loss<Vec<f32>>,
    ) {
        let mut tape = Tape {
            scorer: Scorer::new(self.weights, net),
            groups: Vec::new(),
            options: Vec::new(),
        };
        encode(&mut tape);
        let loss = loss_of_scores(&tape.scorer.scores);
        self.loss += f64::from(loss.value);

        let mut d_groups = vec![Row::default(); tape.groups.len() + 1];
        for ((groups, features), d_score) in tape.options.iter().zip(loss.gradient) {
            if d_score.abs() < NEGLIGIBLE {
                continue;
            }
            let units = tape.scorer.units(*groups, features);
            let d_sums = where_active(self.weights[net.output] * d_score, units);
            self.add(net.output, units * d_score);
            self.add_layer(net.layer, features, d_sums);
            for group in groups.map(|group| usize::from(group.0)) {
                d_groups[group] = d_groups[group] + d_sums;
            }
        }
        for (at, (parent, features)) in tape.groups.iter().enumerate().rev() {
            let parent = usize::from(parent.0);
            self.add_layer(net.layer, features, d_groups[at + 1]);
            d_groups[parent] = d_groups[parent] + d_groups[at + 1];
        }
    }

    /// Adds the gradient of one layer, given the derivatives by its sums.
    pub fn add_layer(&mut self, layer: Layer, features: &Features, d_sums: Row) {
        for &input in features.ones() {
            self.add(layer.start + usize::from(input), d_sums);
        }
        for &(input, number) in features.numbers() {
            self.add(layer.start + usize::from(input), d_sums * number.value());
        }
    }

    fn add(&mut self, row: usize, d_row: Row) {
        self.rows[row] = self.rows[row] + d_row;
    }
}

/// `d_units`, but zero where a unit is off.
fn where_active(d_units: Row, units: Row) -> Row {
    Row([0, 1, 2, 3].map(|part| d_units.0[part] & units.0[part].cmp_gt(f32x8::ZERO)))
}

/// Scores options, and remembers how they were described.
struct Tape<'a> {
    scorer: Scorer<'a>,
    groups: Vec<(Group, Features)>,
    options: Vec<([Group; 2], Features)>,
}

impl OptionSink for Tape<'_> {
    fn group(&mut self, parent: Group, features: &Features) -> Group {
        self.groups.push((parent, features.clone()));
        self.scorer.group(parent, features)
    }

    fn option(&mut self, groups: [Group; 2], features: &Features) {
        self.options.push((groups, features.clone()));
        self.scorer.option(groups, features);
    }
}
