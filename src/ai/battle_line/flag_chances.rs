//! The chances that the page shows at the flags.

use super::{FlagOutput, FlagValues, PositionFeatures};
use crate::ai::maths::sigmoid;
use crate::ai::{Evaluated, Evaluator, any_deal};
use crate::rules::battle_line::{Position, View};

/// The viewer's chance of taking each flag, from flag 1, if anyone takes it before the game ends. It is `None`
/// at a flag that is claimed or that the viewer does not fight over, and everywhere for an onlooker or once the
/// game is over.
pub fn flag_chances(view: &View) -> [Option<f32>; 9] {
    let mut chances = [None; 9];
    if let Some(seat) = view.turn.and(view.seat) {
        let weights = Position::evaluator().weights();
        let optimism = Position::calibration(view.players).flag_optimism;
        let position = any_deal::<Position>(view);
        let flags = FlagValues::new(
            weights,
            &position,
            PositionFeatures::new(&position, seat),
            None,
        );
        for flag in position.open_flags(seat).iter() {
            let odds = flags.output(weights, flag, FlagOutput::Shown) - optimism;
            chances[flag.index()] = Some(sigmoid(odds));
        }
    }
    chances
}
