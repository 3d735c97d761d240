//! The device lies flat between the players. The table then shows only what everybody may know, and each hand
//! shows at its own edge for as long as it is held.

use super::stage::Privacy;
use super::{Client, Hint, Perspective, Stage, TapRejection};
use crate::i18n::Language;
use crate::referee::{Snapshot, Status};
use crate::{Refusal, Seat, TableView, battle_line, blox};

/// What a perspective has besides, when people sit round the device.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FaceToFace {
    /// What each person sees whose hand is open. Only that hand's fan may be drawn from it.
    open: Vec<Perspective>,
    /// How many cards the mover has picked.
    pub picked: u32,
}

impl Perspective {
    /// Face to face, what a person sees while their hand is open.
    pub fn open_hand(&self, seat: Seat) -> Option<&Perspective> {
        let open = &self.face_to_face.as_ref()?.open;
        open.iter().find(|own| own.snapshot.viewer == Some(seat))
    }

    pub fn open_hand_mut(&mut self, seat: Seat) -> Option<&mut Perspective> {
        let open = &mut self.face_to_face.as_mut()?.open;
        open.iter_mut()
            .find(|own| own.snapshot.viewer == Some(seat))
    }
}

impl Client {
    /// Whether the table is laid out with an edge for each player. A replay is read from one side.
    pub fn is_face_to_face(&self, status: Status) -> bool {
        self.privacy(status.config) == Privacy::FaceToFace
            && !matches!(self.stage(status), Stage::Replay(_))
    }

    /// The table as all see it. `snapshot_for` is asked only for an onlooker and for the open hands.
    pub fn shared_perspective(
        &self,
        status: Status,
        snapshot_for: impl Fn(Option<Seat>) -> Snapshot,
        language: Language,
    ) -> Perspective {
        let own_view = |seat: Seat| {
            let own = self.perspective(status, snapshot_for(Some(seat)), language);
            if status.turn == Some(seat) {
                own
            } else {
                without_picks(own)
            }
        };
        let mut shared = without_picks(self.perspective(status, snapshot_for(None), language));
        shared.aids.odds = false;
        shared.wants_hint = self.hint == Hint::Wanted;
        shared.rejection = self.rejection.clone().and_then(|it| self.discreet(it));
        if let Stage::Turn(seat) = shared.stage {
            let own = snapshot_for(Some(seat));
            shared.snapshot.undo = own.undo;
            match &own.view.table {
                TableView::Blox(view) => shared.blox = self.blox.discreet_choices(&own, view),
                TableView::BattleLine(view) => {
                    shared.battle_line = self.battle_line.discreet_choices(&own, view);
                }
            }
        }
        shared.face_to_face = Some(FaceToFace {
            open: self.open_hands(status).into_iter().map(own_view).collect(),
            picked: self.blox.cards.count_ones() + u32::from(self.battle_line.card.is_some()),
        });
        shared.has_hidden_hint = matches!(self.hint, Hint::Shown(_));
        shared
    }

    /// A rejection that gives away something of the hand is told in full only with the hand.
    fn discreet(&self, rejection: TapRejection) -> Option<TapRejection> {
        use battle_line::Refusal::{MustDraw, MustFinish, MustPlay, MustReturn, NotProved};
        let is_secret = match rejection {
            // Even a word that there is a reason would tell this card from others.
            TapRejection::Stuck(_) | TapRejection::JokerNeeded => return None,
            TapRejection::Illegal(Refusal::BattleLine(refusal)) => {
                let is_about_the_turn = matches!(
                    refusal,
                    MustDraw | MustFinish | MustPlay | MustReturn | NotProved { .. }
                );
                !is_about_the_turn && self.battle_line.is_hidden()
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

fn without_picks(perspective: Perspective) -> Perspective {
    Perspective {
        blox: Default::default(),
        battle_line: Default::default(),
        advice: None,
        wants_hint: false,
        rejection: None,
        ..perspective
    }
}
