//! The corrections that make an evaluator's chances honest. They hold for one set of weights, so `examples/calibrate`
//! writes them at the end of its file.

use super::weights::ROW_BYTES;

/// What is fitted after training.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Calibration {
    /// The power to which the seats' own chances are raised before they are scaled to add up to 1. A seat knows one
    /// hand, so the more the hands decide, the more the plain ratio understates a lead.
    pub pooling_power: f32,
    /// Battle Line: the log-odds by which the flag network favours the viewer. Less these, the two sides' chances of a
    /// flag add up to 1 on average.
    pub flag_optimism: f32,
}

impl Calibration {
    /// It corrects nothing.
    pub const NEUTRAL: Calibration = Calibration {
        pooling_power: 1.0,
        flag_optimism: 0.0,
    };

    /// The calibration in a file of weights. A file from the trainer has none, and so is neutral.
    pub fn read(file: &[u8]) -> Calibration {
        match file[rows_end(file)..].as_chunks() {
            (&[power, optimism], []) => Calibration {
                pooling_power: f32::from_le_bytes(power),
                flag_optimism: f32::from_le_bytes(optimism),
            },
            _ => Calibration::NEUTRAL,
        }
    }

    /// The file with this calibration in place of its own.
    pub fn write(self, file: &[u8]) -> Vec<u8> {
        let numbers = [self.pooling_power, self.flag_optimism].map(f32::to_le_bytes);
        [&file[..rows_end(file)], numbers.as_flattened()].concat()
    }
}

fn rows_end(file: &[u8]) -> usize {
    file.len() - file.len() % ROW_BYTES
}

#[cfg(test)]
mod tests {
    use super::super::{Row, read_weights, write_weights};
    use super::*;

    #[test]
    fn a_calibration_replaces_the_last_and_leaves_the_weights_alone() {
        let trained = write_weights(&[Row::splat(0.5), Row::splat(-0.25)]);
        assert_eq!(Calibration::read(&trained), Calibration::NEUTRAL);
        let mut file = trained.clone();
        for pooling_power in [1.25, 1.5] {
            let calibration = Calibration {
                pooling_power,
                flag_optimism: 0.1,
            };
            file = calibration.write(&file);
            assert_eq!(Calibration::read(&file), calibration);
            assert_eq!(write_weights(&read_weights(&file)), trained);
        }
    }
}
