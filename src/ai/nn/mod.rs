//! Small neural networks. An evaluator keeps all its weights in one list of rows, and each network knows its place
//! there. `examples/train` makes the weights.

mod calibration;
mod features;
mod fixed_row;
mod network;
mod policy_net;
mod row;
mod weights;

pub use calibration::Calibration;
pub use features::Features;
pub use fixed_row::MAX_WEIGHT;
pub use network::{Activations, Layer, Network};
pub use policy_net::{Group, OptionSink, PolicyNet, Scorer};
pub use row::Row;
pub use weights::{Weights, read_weights, write_weights};
