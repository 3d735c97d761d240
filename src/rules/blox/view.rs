//! What one seat may know, and the way back from that to a position which fits it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::deal::shuffled;
use super::{
    CARDS_PER_COLOUR, Colours, FIGURES, Field, IDLE_ROUNDS, LastTurn, Options, Owner, Period,
    Position, Tower,
};
use crate::rules::{BySeat, Recent, Rng, Rules, Seat, Seed};

/// What a seat, or an onlooker, knows of a Blox table. Lists have an entry for each seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct View {
    /// Whose view it is; `None` for an onlooker.
    pub seat: Option<Seat>,
    /// The number of seats.
    pub players: u8,
    /// The options, and with them the board.
    pub options: Options,
    /// The seat to move; `None` when the game is over.
    pub turn: Option<Seat>,
    /// The phase, 1 to 4.
    pub phase: u8,
    /// The heights of the towers that may be demolished now.
    pub demolish_heights: Vec<u8>,
    /// The height of the towers that are built now.
    pub build_height: u8,
    /// The towers left of the phase's own height. The phase ends when there is only one.
    pub towers_left: u8,
    /// The turns since the last demolition, build or change of phase.
    pub idle: u16,
    /// The number of such turns that ends a phase.
    pub idle_limit: u16,
    /// Whether the last round is being played out.
    pub ending: bool,
    /// The towers.
    pub towers: BTreeMap<Field, Tower>,
    /// The figures on the board.
    pub figures: BTreeMap<Field, Owner>,
    /// How many figures each seat has off the board.
    pub reserves: Vec<u8>,
    /// Each seat's blocks.
    pub stocks: Vec<Colours>,
    /// Whether each seat's joker is face up.
    pub jokers: Vec<bool>,
    /// Each seat's points.
    pub scores: Vec<u16>,
    /// The viewer's cards; `None` for an onlooker. Every hand has five.
    pub hand: Option<Colours>,
    /// The number of cards in the deck.
    pub deck_size: u8,
    /// The discards.
    pub discard: Colours,
    #[serde(skip)]
    last_turns: Recent<BySeat<LastTurn, 4>>,
}

impl View {
    pub(super) fn new(position: &Position, viewer: Option<Seat>) -> View {
        let players = position.players;
        View {
            seat: viewer,
            players,
            options: position.options,
            turn: position.turn(),
            phase: position.phase,
            demolish_heights: (1..=position.phase)
                .filter(|&height| position.may_demolish(height))
                .collect(),
            build_height: position.build_height(),
            towers_left: position.towers_of_height[usize::from(position.phase)],
            idle: position.idle,
            idle_limit: IDLE_ROUNDS * u16::from(players),
            ending: position.stage == Period::LastRound,
            towers: position.tower_map(),
            figures: position.figure_map(),
            reserves: Seat::all(players)
                .map(|seat| FIGURES - position.figures[seat].count())
                .collect(),
            stocks: position.stocks.to_vec(players),
            jokers: position.jokers.to_vec(players),
            scores: position.scores.to_vec(players),
            hand: viewer.map(|seat| position.hands[seat]),
            deck_size: position.deck.len() as u8,
            discard: position.discard,
            last_turns: position.last_turns,
        }
    }

    pub(super) fn determinize(&self, rng: &mut Rng) -> Position {
        let mut position = Position::bare(self.players, self.options, Seed(rng.next_u32().into()));
        position.turn = self.turn.unwrap_or_default();
        position.phase = self.phase;
        position.stage = Period::from_marks(self.ending, self.turn.is_none());
        position.idle = self.idle;
        position.stocks.fill_from(&self.stocks);
        position.jokers.fill_from(&self.jokers);
        position.scores.fill_from(&self.scores);
        position.discard = self.discard;
        position.last_turns = self.last_turns;
        for (&field, &tower) in &self.towers {
            position.put_tower(field, tower);
        }
        for (&field, &owner) in &self.figures {
            position.toggle_figure(field, owner);
        }

        let own = self.hand.unwrap_or_default();
        position.deck = shuffled(Colours::each(CARDS_PER_COLOUR) - self.discard - own, rng);
        for seat in Seat::all(self.players) {
            if self.seat == Some(seat) {
                position.hands[seat] = own;
            } else {
                position.deal_hand(seat);
            }
        }
        position.deck.truncate(self.deck_size.into());
        position
    }
}
