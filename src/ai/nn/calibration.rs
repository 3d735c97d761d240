//! The corrections that make an evaluator's chances honest. They hold for one set of weights, so `examples/calibrate`
//! writes them at the end of its file: those for two players, for three, and for four.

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

    /// The calibration for so many players in a file of weights. A file from the trainer has none, and so is neutral.
    pub fn read(file: &[u8], players: u8) -> Calibration {
        let (numbers, _) = file[rows_end(file)..].as_chunks();
        match numbers.chunks(2).nth(usize::from(players) - 2) {
            Some(&[power, optimism]) => Calibration {
                pooling_power: f32::from_le_bytes(power),
                flag_optimism: f32::from_le_bytes(optimism),
            },
            _ => Calibration::NEUTRAL,
        }
    }

    /// The file with this calibration in place of its own for so many players.
    pub fn write(self, file: &[u8], players: u8) -> Vec<u8> {
        let all = [2, 3, 4].map(|it| {
            if it == players {
                self
            } else {
                Calibration::read(file, it)
            }
        });
        let numbers = all.map(|it| [it.pooling_power, it.flag_optimism].map(f32::to_le_bytes));
        [
            &file[..rows_end(file)],
            numbers.as_flattened().as_flattened(),
        ]
        .concat()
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
    fn a_calibration_replaces_that_for_its_players_and_leaves_all_else_alone() {
        let trained = write_weights(&[Row::splat(0.5), Row::splat(-0.25)]);
        assert_eq!(Calibration::read(&trained, 2), Calibration::NEUTRAL);
        let mut file = trained.clone();
        for (players, pooling_power, expected) in [
            (3, 1.25, [1.0, 1.25, 1.0]),
            (2, 1.5, [1.5, 1.25, 1.0]),
            (3, 2.0, [1.5, 2.0, 1.0]),
        ] {
            let calibration = Calibration {
                pooling_power,
                flag_optimism: 0.1,
            };
            file = calibration.write(&file, players);
            assert_eq!(Calibration::read(&file, players), calibration);
            assert_eq!(
                [2, 3, 4].map(|it| Calibration::read(&file, it).pooling_power),
                expected
            );
            assert_eq!(write_weights(&read_weights(&file)), trained);
        }
    }
}
