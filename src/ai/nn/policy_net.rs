//! A network that scores many options at once: moves for a policy, and cards for Battle Line's belief.

use super::{Features, Layer, Row};

/// A network of 32 rectified units that scores each of many options. What options have in common, such as
/// their card or their flag, is summed only once.
#[derive(Clone, Copy, Debug)]
pub struct PolicyNet {
    /// The units' weights.
    pub layer: Layer,
    /// The row that makes a score of the units.
    pub output: usize,
}

impl PolicyNet {
    /// A network whose weights begin at row `start`.
    pub const fn at(start: usize, inputs: usize) -> PolicyNet {
        PolicyNet {
            layer: Layer::at(start, inputs),
            output: start + inputs,
        }
    }
}

/// Features that several options share. The default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Group(pub u16);

/// Takes down the description of some options: to score them, or to train on them.
pub trait OptionSink {
    /// A new group, which has the features of `parent` and these.
    fn group(&mut self, parent: Group, features: &Features) -> Group;
    /// The next option, which has the features of both groups and these.
    fn option(&mut self, groups: [Group; 2], features: &Features);
}

/// Scores options as they are described, and keeps its lists from one use to the next.
pub struct Scorer<'a> {
    weights: &'a [Row],
    net: PolicyNet,
    /// The units' input from each group.
    pub sums: Vec<Row>,
    /// Each option's score.
    pub scores: Vec<f32>,
}

impl<'a> Scorer<'a> {
    /// A scorer that has seen no option.
    pub fn new(weights: &'a [Row], net: PolicyNet) -> Self {
        Scorer {
            weights,
            net,
            sums: vec![Row::default()],
            scores: Vec::new(),
        }
    }

    /// Forgets all groups and options.
    pub fn clear(&mut self) {
        self.sums.truncate(1);
        self.scores.clear();
    }

    /// The units' activations for an option.
    #[inline(always)]
    pub fn units(&self, [one, other]: [Group; 2], features: &Features) -> Row {
        let own = self.net.layer.apply(self.weights, features);
        (own + self.sums[usize::from(one.0)] + self.sums[usize::from(other.0)]).relu()
    }
}

impl OptionSink for Scorer<'_> {
    fn group(&mut self, parent: Group, features: &Features) -> Group {
        self.sums
            .push(self.net.layer.apply(self.weights, features) + self.sums[usize::from(parent.0)]);
        Group(self.sums.len() as u16 - 1)
    }

    fn option(&mut self, groups: [Group; 2], features: &Features) {
        self.scores.push(
            self.units(groups, features)
                .dot(self.weights[self.net.output]),
        );
    }
}
