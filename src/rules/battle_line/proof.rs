//! Why a claimed flag could not be lost.

use serde::Serialize;

use super::{Card, Cards, Flag, FlagState, Strength, View};
use crate::rules::Seat;

/// The proof of a claim. It rests only on cards that lie face up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Proof {
    /// The flag.
    pub flag: Flag,
    /// The seat that claimed it.
    pub seat: Seat,
    /// The seat on the other side.
    pub rival: Seat,
    /// The claimer's formation.
    pub formation: Strength,
    /// The best that the other side is or could still become; `None` if it cannot be filled.
    pub best: Option<Strength>,
    /// Unseen troops that would make it so.
    pub best_with: Vec<Card>,
    /// Troops at flags or in the discards that rule out anything better. None of them could be left out.
    pub ruled_out_by: Vec<Card>,
}

impl View {
    /// The proof of a claimed flag, as the table stands now. There is none for an open flag, whether or not it
    /// could be proved, nor for one that was awarded without a proof.
    pub fn proof(&self, flag: Flag) -> Option<Proof> {
        let position = self.public_position();
        let seat = position.owner(flag)?;
        if !position.proves(seat, flag) {
            return None;
        }
        let rival = flag.rival(seat, self.players);
        let state = position.flag(flag);
        Some(Proof {
            flag,
            seat,
            rival,
            formation: state.best(seat, position.unseen)?,
            best: state.best(rival, position.unseen),
            best_with: state.best_filling(rival, position.unseen).iter().collect(),
            ruled_out_by: ruled_out_by(state, rival, position.unseen),
        })
    }
}

/// Offers `rival` the face-up troops one by one, and returns those that would make its side stronger.
fn ruled_out_by(state: &FlagState, rival: Seat, unseen: Cards) -> Vec<Card> {
    let best = state.best(rival, unseen);
    let own: Cards = state.sides[rival].cards().iter().copied().collect();
    let mut harmless = unseen;
    let mut needed = Vec::new();
    for card in (Cards::TROOPS - unseen - own).iter() {
        if state.best(rival, harmless | card.into()) == best {
            harmless.insert(card);
        } else {
            needed.push(card);
        }
    }
    needed
}
