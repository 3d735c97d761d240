//! Back-propagation. A "slope" is the derivative of the loss by whatever it is named after.

use blox_battle_line::internals::ai::net::{
    Activity, Chooser, Cues, Features, Group, Layer, Network, Row, Scorer,
};
use wide::{CmpGt, f32x8};

/// The slope of each weight, summed over a batch.
pub struct Gradient<'a> {
    weights: &'a [Row],
    pub rows: Vec<Row>,
}

impl<'a> Gradient<'a> {
    pub fn new(weights: &'a [Row]) -> Self {
        Gradient {
            weights,
            rows: vec![Row::default(); weights.len()],
        }
    }

    /// Adds the slopes of a network's weights, given those of its outputs, and any `more` of its second layer's
    /// activity. Returns the slopes of its first layer's sums.
    pub fn add_network(
        &mut self,
        network: &Network,
        (features, activity): (&Features, &Activity),
        outputs: &[f32],
        more: Row,
    ) -> [Row; 2] {
        let mut second = more;
        for (row, &slope) in (network.outputs.start..).zip(outputs) {
            second = second + self.weights[row] * slope;
            self.add(row, activity.second * slope);
        }
        let second = where_active(second, activity.second);
        self.add(network.second.end - 1, second);
        [0, 1].map(|half| {
            let (units, mut slopes) = (activity.first[half], [0.0; Row::LANES]);
            let mut active = units.positive_lanes();
            while active != 0 {
                let lane = active.trailing_zeros() as usize;
                let row = network.second.start + half * Row::LANES + lane;
                slopes[lane] = self.weights[row].dot(second);
                self.add(row, second * units.lane(lane));
                active &= active - 1;
            }
            let first = Row::from_fn(|lane| slopes[lane]);
            self.add_layer(network.first[half], features, first);
            first
        })
    }

    /// The slope of one of a network's inputs, given what [`Gradient::add_network`] returned.
    pub fn of_input(&self, network: &Network, first: &[Row; 2], input: usize) -> f32 {
        (0..2)
            .map(|half| self.weights[network.first[half].start + input].dot(first[half]))
            .sum()
    }

    /// Adds the slopes of a chooser's weights. `slopes` turns the scores of the options into their slopes.
    pub fn add_chooser(
        &mut self,
        chooser: Chooser,
        describe: impl FnOnce(&mut dyn Cues),
        slopes: impl FnOnce(&[f32]) -> Vec<f32>,
    ) {
        let mut tape = Tape {
            scorer: Scorer::new(self.weights, chooser),
            groups: Vec::new(),
            options: Vec::new(),
        };
        describe(&mut tape);
        let mut of_groups = vec![Row::default(); tape.groups.len() + 1];
        for ((groups, features), slope) in tape.options.iter().zip(slopes(&tape.scorer.scores)) {
            if slope.abs() > 1e-4 {
                let units = tape.scorer.units(*groups, features);
                let sums = where_active(self.weights[chooser.output] * slope, units);
                self.add(chooser.output, units * slope);
                self.add_layer(chooser.layer, features, sums);
                for &Group(group) in groups {
                    of_groups[usize::from(group)] = of_groups[usize::from(group)] + sums;
                }
            }
        }
        for (at, (Group(parent), features)) in tape.groups.iter().enumerate().rev() {
            self.add_layer(chooser.layer, features, of_groups[at + 1]);
            of_groups[usize::from(*parent)] = of_groups[usize::from(*parent)] + of_groups[at + 1];
        }
    }

    fn add_layer(&mut self, layer: Layer, features: &Features, sums: Row) {
        for &(input, value) in features.list() {
            self.add(layer.start + input as usize, sums * value);
        }
    }

    fn add(&mut self, row: usize, slope: Row) {
        self.rows[row] = self.rows[row] + slope;
    }
}

fn where_active(slopes: Row, units: Row) -> Row {
    Row([0, 1, 2, 3].map(|part| slopes.0[part] & units.0[part].cmp_gt(f32x8::ZERO)))
}

/// Scores options, and remembers how they were described.
struct Tape<'a> {
    scorer: Scorer<'a>,
    groups: Vec<(Group, Features)>,
    options: Vec<([Group; 2], Features)>,
}

impl Cues for Tape<'_> {
    fn group(&mut self, parent: Group, features: &Features) -> Group {
        self.groups.push((parent, features.clone()));
        self.scorer.group(parent, features)
    }

    fn option(&mut self, groups: [Group; 2], features: &Features) {
        self.options.push((groups, features.clone()));
        self.scorer.option(groups, features);
    }
}
