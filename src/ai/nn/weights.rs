//! An evaluator's weights, and their file. In the file, each row is a byte for its scale, and a signed byte for each weight.
//! A [`Calibration`](super::Calibration) for each number of players may follow the rows.

use std::ops::Deref;

use super::Row;
use super::fixed_row::FixedRow;

/// The step between weights in a row whose scale is 1. A finer one plays no better, and compresses worse.
const FINEST_STEP: f32 = 1.0 / 128.0;

/// The bytes of a row in a file.
pub(super) const ROW_BYTES: usize = 1 + Row::LANES;

/// The weights of all an evaluator's networks, and a copy in fixed point.
#[derive(Clone)]
pub struct Weights {
    rows: Vec<Row>,
    pub(super) fixed: Vec<FixedRow>,
}

impl From<Vec<Row>> for Weights {
    fn from(rows: Vec<Row>) -> Weights {
        let fixed = rows.iter().map(FixedRow::from_weights).collect();
        Weights { rows, fixed }
    }
}

impl Deref for Weights {
    type Target = [Row];

    fn deref(&self) -> &[Row] {
        &self.rows
    }
}

/// The weights in a file.
pub fn read_weights(bytes: &[u8]) -> Vec<Row> {
    let read_row = |bytes: &[u8]| {
        let step = f32::from(bytes[0]) * FINEST_STEP;
        Row::from_fn(|lane| f32::from(bytes[1 + lane] as i8) * step)
    };
    bytes.chunks_exact(ROW_BYTES).map(read_row).collect()
}

/// The file for some weights. Each row gets the finest scale that holds its largest weight.
pub fn write_weights(weights: &[Row]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for row in weights {
        let largest = row.lanes().map(f32::abs).fold(0.0, f32::max);
        let scale = (largest / FINEST_STEP / f32::from(i8::MAX)).ceil().max(1.0) as u8;
        let step = f32::from(scale) * FINEST_STEP;
        bytes.push(scale);
        bytes.extend(
            row.lanes()
                .map(|weight| (weight / step).round() as i8 as u8),
        );
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_keeps_small_weights_finely_and_large_ones_whole() {
        for (largest, tolerance) in [(0.0, 0.0), (0.3, 0.004), (9.0, 0.04)] {
            let row = Row::from_fn(|lane| largest * (lane as f32 / 16.0 - 1.0));
            let read = read_weights(&write_weights(&[row]))[0];
            for (before, after) in row.lanes().zip(read.lanes()) {
                assert!(
                    (before - after).abs() <= tolerance,
                    "{before} became {after}"
                );
            }
        }
    }
}
