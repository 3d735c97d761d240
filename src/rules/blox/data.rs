//! A position as unchecked data, and the checks that make it a [`Position`].

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::deal::shuffled;
use super::{
    BLOCKS_PER_COLOUR, CARDS_PER_COLOUR, Colour, Colours, FIGURES, Field, HAND_SIZE, LAST_PHASE,
    Options, Owner, Position, Stage, Tower,
};
use crate::rules::{Invalid, Seat, Seed, Stream, check_per_seat, check_players, ensure};

/// A Blox position as it is written down. What is left out is empty, or as at the start of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a position")]
#[non_exhaustive]
pub struct PositionData {
    /// The number of seats.
    pub players: u8,
    /// The options.
    pub options: Options,
    /// The seat to move.
    pub turn: Seat,
    /// The phase, 1 to 4. `None` stands for the one that a game starts in.
    pub phase: Option<u8>,
    /// The turns since the last demolition, build or change of phase.
    pub idle: u16,
    /// Whether the last round is being played out.
    pub ending: bool,
    /// Whether the game is over.
    pub over: bool,
    /// The reshuffles so far.
    pub shuffles: u32,
    /// The towers.
    pub towers: BTreeMap<Field, Tower>,
    /// The figures on the board.
    pub figures: BTreeMap<Field, Owner>,
    /// Each seat's five cards. Hands that are left out are dealt.
    pub hands: Vec<Option<Colours>>,
    /// Each seat's blocks.
    pub stocks: Vec<Colours>,
    /// Whether each seat's joker is face up.
    pub jokers: Vec<bool>,
    /// Each seat's points.
    pub scores: Vec<u16>,
    /// The colours' letters, top card first. `None` stands for all the cards not placed elsewhere, shuffled.
    pub deck: Option<String>,
    /// The discards.
    pub discard: Colours,
}

impl PositionData {
    pub(super) fn of(position: &Position) -> PositionData {
        let players = position.players;
        PositionData {
            players,
            options: position.options,
            turn: position.turn,
            phase: Some(position.phase),
            idle: position.idle,
            ending: position.stage == Stage::LastRound,
            over: position.stage == Stage::Over,
            shuffles: position.shuffles,
            towers: position.tower_map(),
            figures: position.figure_map(),
            hands: Seat::all(players)
                .map(|seat| Some(position.hands[seat]))
                .collect(),
            stocks: position.stocks.to_vec(players),
            jokers: position.jokers.to_vec(players),
            scores: position.scores.to_vec(players),
            deck: Some(
                position
                    .deck
                    .iter()
                    .rev()
                    .map(|card| card.letter())
                    .collect(),
            ),
            discard: position.discard,
        }
    }

    pub(super) fn build(&self, seed: Seed) -> Result<Position, Invalid> {
        let players = self.players;
        check_players::<Position>(players)?;
        self.options.check(players)?;
        check_per_seat("hands", &self.hands, players)?;
        check_per_seat("stocks", &self.stocks, players)?;
        check_per_seat("jokers", &self.jokers, players)?;
        check_per_seat("scores", &self.scores, players)?;

        let mut position = Position::bare(players, self.options, seed);
        position.turn = self.turn.within(players)?;
        position.phase = self.phase.unwrap_or(if self.ending {
            LAST_PHASE
        } else {
            position.phase
        });
        ensure!(
            (1..=LAST_PHASE).contains(&position.phase),
            "phase is 1 to 4, not {}",
            position.phase
        );
        position.stage = Stage::from_marks(self.ending, self.over);
        position.idle = self.idle;
        position.shuffles = self.shuffles;
        position.stocks.fill_from(&self.stocks);
        position.jokers.fill_from(&self.jokers);
        position.scores.fill_from(&self.scores);
        self.place_pieces(&mut position)?;
        self.place_cards(&mut position)?;
        Ok(position)
    }

    fn place_pieces(&self, position: &mut Position) -> Result<(), Invalid> {
        let blocks = self
            .towers
            .values()
            .map(|tower| tower.colours())
            .chain(self.stocks.iter().copied());
        remainder(BLOCKS_PER_COLOUR, blocks, "blocks")?;
        for (&field, &tower) in &self.towers {
            position.put_tower(field, tower);
        }
        for (&field, &owner) in &self.figures {
            ensure!(
                !position.occupied.contains(field),
                "{field} has both a tower and a figure"
            );
            if let Owner::Seat(seat) = owner {
                let placed = position.figures[seat.within(self.players)?].count();
                ensure!(placed < FIGURES, "seat {seat} has a fifth figure");
            }
            position.toggle_figure(field, owner);
        }
        Ok(())
    }

    fn place_cards(&self, position: &mut Position) -> Result<(), Invalid> {
        let deck = self
            .deck
            .as_deref()
            .map(|deck| Colour::list(deck, position.deck.capacity()))
            .transpose()?;
        let piles = [deck.iter().flatten().copied().collect(), self.discard];
        let loose = remainder(
            CARDS_PER_COLOUR,
            self.hands.iter().flatten().copied().chain(piles),
            "cards",
        )?;
        position.deck = shuffled(loose, &mut position.seed.rng(Stream::Deal));
        position.discard = self.discard;
        for seat in Seat::all(self.players) {
            match self.hands.get(seat.index()).copied().flatten() {
                Some(hand) => position.hands[seat] = hand,
                None => position.deal_hand(seat),
            }
            let held = position.hands[seat].total();
            ensure!(
                held == HAND_SIZE,
                "the hand of seat {seat} comes to {held} cards, not {HAND_SIZE}"
            );
        }
        if let Some(deck) = deck {
            position.deck = deck.into_iter().rev().collect();
        }
        Ok(())
    }
}

/// What is left of a supply with `each` of every colour once the `piles` are taken from it.
fn remainder(
    each: u8,
    piles: impl IntoIterator<Item = Colours>,
    what: &str,
) -> Result<Colours, Invalid> {
    piles
        .into_iter()
        .try_fold(Colours::each(each), |left, pile| match left.lacks(pile) {
            Some(colour) => Err(crate::rules::invalid!(
                "there are more than {each} {what} of colour {colour}"
            )),
            None => Ok(left - pile),
        })
}
