//! Small neural networks. An evaluator keeps all its weights in one list of rows, and each network knows its place
//! there. `examples/train` makes the weights.

mod policy_net;
mod features;
mod network;
mod row;

pub use policy_net::{PolicyNet, OptionSink, Group, Scorer};
pub use features::Features;
pub use network::{Activations, Layer, Network};
pub use row::Row;

/// A weight is stored as a signed byte, which counts steps of this size.
pub const WEIGHT_STEP: f32 = 1.0 / 48.0;

/// The weights in a file that the trainer wrote.
pub fn read_weights(bytes: &[u8]) -> Vec<Row> {
    let row = |bytes: &[u8]| Row::from_fn(|lane| f32::from(bytes[lane] as i8) * WEIGHT_STEP);
    bytes.chunks_exact(Row::LANES).map(row).collect()
}
