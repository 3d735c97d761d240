//! The device lies flat between the players. The table then shows only what everybody may know, and each hand
//! shows at its own edge for as long as it is held.

use super::stage::Privacy;
use super::{Choices, Client, Stage, TapRejection};
use crate::referee::{Snapshot, Status};
use crate::{Refusal, battle_line, blox};

impl Client {
    /// Whether the table is laid out with an edge for each player. A replay is read from one side.
    pub fn is_face_to_face(&self, status: Status) -> bool {
        self.privacy(status) == Privacy::FaceToFace
            && !matches!(self.stage(status), Stage::Replay(_))
    }

    /// What all may see of the mover's choices. `snapshot` is the mover's.
    pub fn public_choices(&self, snapshot: &Snapshot) -> Choices {
        self.selection.public_choices(snapshot)
    }

    pub fn picked_card_count(&self) -> u32 {
        self.selection.card_count()
    }

    /// A rejection that gives away something of the hand is told in full only with the hand.
    pub fn public_rejection(&self) -> Option<TapRejection> {
        use battle_line::Refusal::{MustDraw, MustFinish, MustPlay, MustReturn, NotProved};
        let rejection = self.rejection.clone()?;
        let is_secret = match rejection {
            // Even a word that there is a reason would tell this card from others.
            TapRejection::Stuck(_) | TapRejection::JokerNeeded => return None,
            TapRejection::Illegal(Refusal::BattleLine(refusal)) => {
                let is_about_the_turn = matches!(
                    refusal,
                    MustDraw | MustFinish | MustPlay | MustReturn | NotProved { .. }
                );
                !is_about_the_turn && self.selection.battle_line().is_hidden()
            }
            TapRejection::Illegal(Refusal::Blox(refusal)) => {
                matches!(refusal, blox::Refusal::MissingCards { .. })
            }
            TapRejection::PickFigure
            | TapRejection::Outmatched(_)
            | TapRejection::TiedSecond(_)
            | TapRejection::CouldTie(..)
            | TapRejection::NoFigureInLine
            | TapRejection::SmallStock { .. } => false,
            _ => true,
        };
        Some(if is_secret {
            TapRejection::Secret
        } else {
            rejection
        })
    }
}
