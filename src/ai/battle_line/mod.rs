//! The judge of Battle Line. It works out what each side can become, has a network turn that into the chance
//! of each flag, and combines the flags into the chance of the game.

mod assessment;
mod climate;
mod cues;
mod fit;
mod flag_features;
mod hunch;
mod lanes;
mod line;
mod outlook;
mod race;
mod supply;
mod survey;
mod table_features;

use std::sync::LazyLock;

pub use assessment::{Assessment, FlagOutput};
use hunch::Hunch;
pub use hunch::{describe_hidden, hidden_troops};
pub use line::Line;
pub use survey::{Survey, owners, sides_of};

use super::judge::{any_deal, final_worth};
use super::maths::sigmoid;
use super::net::{Chooser, Cues, Network, Row, read_weights};
use super::{Judge, Judged, Plan};
use crate::rules::battle_line::{Move, Position, Step, View};
use crate::rules::{Rng, Rules};

/// Weighs one flag. Its outputs are the [`FlagOutput`]s.
pub const FLAG_NET: Network = Network::at(0, flag_features::INPUTS, 4);
/// Corrects the log-odds that the flags give.
pub const TABLE_NET: Network = Network::at(FLAG_NET.outputs.end, table_features::INPUTS, 1);
/// Guesses a rival's hand.
pub const HUNCH: Chooser = Chooser::at(TABLE_NET.outputs.end, hunch::INPUTS);

/// The judge.
pub struct General {
    weights: Vec<Row>,
}

impl General {
    /// The assessment of `position` for its mover.
    fn assess(&self, position: &Position) -> Assessment {
        Assessment::of(
            &self.weights,
            position,
            Survey::of(position, position.turn),
            None,
        )
    }
}

impl Judge for General {
    type Game = Position;
    /// `None` before a draw, which a playout makes by instinct alone.
    type Study = Option<Assessment>;

    const PLAN: Plan = Plan {
        playouts: 1000,
        candidates: 14,
        turns: 3,
        width: 3,
        decided: 3.5,
        prior: 10.0,
        patience: 1.8,
    };
    const INSTINCT: Chooser = Chooser::at(HUNCH.output + 1, cues::INPUTS);
    const CARELESSNESS: f32 = 16.0;

    fn new(weights: Vec<Row>) -> General {
        General { weights }
    }

    fn weights(&self) -> &[Row] {
        &self.weights
    }

    fn study(&self, position: &Position) -> Option<Assessment> {
        (position.step != Step::Draw && position.scout.draws == 0).then(|| self.assess(position))
    }

    fn describe(
        &self,
        position: &Position,
        study: &Option<Assessment>,
        moves: &[Move],
        cues: &mut dyn Cues,
    ) {
        match study {
            Some(assessment) => cues::describe(position, assessment, moves, cues),
            None => cues::describe_draws(position, moves, cues),
        }
    }

    fn worth(&self, position: &Position, study: &Option<Assessment>, mv: Move) -> f32 {
        if let Move::Draw(deck) = mv {
            return self
                .assess(position)
                .worth(&self.weights, position, Some(deck));
        }
        let (seat, mut after) = (position.turn, *position);
        after.play_unchecked(mv);
        final_worth(&after, seat).unwrap_or_else(|| {
            let (survey, earlier) = match (mv, study) {
                (Move::Play(card, flag), Some(earlier)) if card.is_troop() => {
                    (earlier.survey.after_troop(&after, flag), Some(earlier))
                }
                _ => (Survey::of(&after, seat), None),
            };
            Assessment::of(&self.weights, &after, survey, earlier).worth(
                &self.weights,
                &after,
                None,
            )
        })
    }

    fn dealer(&self, view: &View) -> impl Fn(&mut Rng) -> Position {
        let hunch = Hunch::of(
            &self.weights,
            &any_deal(view),
            view.seat.unwrap_or_default(),
        );
        move |rng| {
            let mut position = Position::determinize(view, rng);
            hunch.redeal(&mut position, rng);
            position
        }
    }

    fn begins_turn(position: &Position) -> bool {
        position.step == Step::Play
    }
}

impl Judged for Position {
    type Judge = General;

    fn judge() -> &'static General {
        static JUDGE: LazyLock<General> =
            LazyLock::new(|| General::new(read_weights(include_bytes!("weights.bin"))));
        &JUDGE
    }
}

/// The viewer's chance of taking each flag, from flag 1, if anyone takes it before the game ends. It is `None`
/// at a flag that is claimed or that the viewer does not fight over, and everywhere for an onlooker or once the
/// game is over.
pub fn flag_chances(view: &View) -> [Option<f32>; 9] {
    let mut chances = [None; 9];
    if let Some(seat) = view.turn.and(view.seat) {
        let (weights, position) = (Position::judge().weights(), any_deal::<Position>(view));
        let assessment = Assessment::of(weights, &position, Survey::of(&position, seat), None);
        for flag in position.open_flags(seat).iter() {
            let traits = &assessment.traits[flag.index()];
            chances[flag.index()] = Some(sigmoid(FLAG_NET.output(
                weights,
                traits,
                FlagOutput::Shown as usize,
            )));
        }
    }
    chances
}
