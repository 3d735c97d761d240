use serde::Serialize;

use super::Move;
use crate::rules::{Outcome, Seat, battle_line, blox};

/// What a move would cost, score and claim. It says nothing of the cards that would be drawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Preview {
    /// The move.
    #[serde(rename = "move")]
    pub mv: Move,
    /// Blox: the cards that leave the hand.
    pub cards: blox::Colours,
    /// Blox: the colour that the joker stands for, if it is used.
    pub joker: Option<blox::Colour>,
    /// Blox: the points scored.
    pub points: u8,
    /// Blox: the phase that would begin.
    pub phase: Option<u8>,
    /// Blox: whether the last round would begin.
    pub last_round: bool,
    /// Battle Line: the flags that the mover would take.
    pub claims: Vec<battle_line::Flag>,
    /// The result, if the move would end the game.
    pub result: Option<Outcome>,
}

impl Preview {
    pub(super) fn new(mv: Move) -> Preview {
        Preview {
            mv,
            cards: blox::Colours::default(),
            joker: None,
            points: 0,
            phase: None,
            last_round: false,
            claims: Vec::new(),
            result: None,
        }
    }

    pub(super) fn add_blox(&mut self, event: blox::Event) {
        use blox::Event::*;
        match event {
            Entered { cards, joker, .. } | Moved { cards, joker, .. } => {
                self.cards = cards;
                self.joker = joker;
            }
            Demolished {
                cards,
                joker,
                points,
                ..
            }
            | Built {
                cards,
                joker,
                points,
                ..
            }
            | Knocked {
                cards,
                joker,
                points,
                ..
            } => {
                self.cards = cards;
                self.joker = joker;
                self.points = points;
            }
            Changed { cards, .. } => self.cards = cards,
            Phase { phase, .. } => self.phase = Some(phase),
            LastRound { .. } => self.last_round = true,
            Reshuffled | Drew { .. } => {}
        }
    }

    pub(super) fn add_battle_line(&mut self, event: battle_line::Event, mover: Seat) {
        use battle_line::Event::{Claimed, Settled};
        if let Claimed { seat, flag } | Settled { seat, flag } = event
            && seat == mover
        {
            self.claims.push(flag);
        }
    }
}
