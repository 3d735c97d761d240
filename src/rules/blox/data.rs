//! A position as unchecked data, and the way between that and a [`Position`].

use std::collections::BTreeMap;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use super::deal::shuffled;
use super::validate::validate;
use super::{Colour, Colours, Field, LAST_PHASE, Options, Owner, Period, Position, Tower};
use crate::rules::{Invalid, Seat, Seed, Stream, check_players, strict};

/// A Blox position as it is written down. What is left out is empty, or as at the start of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a position")]
#[non_exhaustive]
pub struct PositionData {
    /// The number of seats.
    pub players: u8,
    /// The options.
    #[serde(deserialize_with = "strict::object")]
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
    #[serde(deserialize_with = "by_field")]
    pub towers: BTreeMap<Field, Tower>,
    /// The figures on the board.
    #[serde(deserialize_with = "by_field")]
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
    pub(super) fn from_position(position: &Position) -> PositionData {
        let players = position.players;
        PositionData {
            players,
            options: position.options,
            turn: position.turn,
            phase: Some(position.phase),
            idle: position.idle,
            ending: position.stage == Period::LastRound,
            over: position.stage == Period::Over,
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

    /// A seat's hand, if it is given.
    pub(super) fn hand(&self, seat: Seat) -> Option<Colours> {
        self.hands.get(seat.index()).copied().flatten()
    }

    /// Checks the data, and deals what it leaves out.
    pub(super) fn build(&self, seed: Seed) -> Result<Position, Invalid> {
        let players = self.players;
        check_players::<Position>(players)?;
        self.options.check(players)?;
        let loose = validate(self).map_err(Invalid::BloxPosition)?;

        let mut position = Position::bare(players, self.options, seed);
        position.turn = self.turn;
        if let Some(phase) = self.phase {
            position.phase = phase;
        } else if self.ending {
            position.phase = LAST_PHASE;
        }
        position.stage = Period::from_marks(self.ending, self.over);
        position.idle = self.idle;
        position.shuffles = self.shuffles;
        position.stocks.fill_from(&self.stocks);
        position.jokers.fill_from(&self.jokers);
        position.scores.fill_from(&self.scores);
        for (&field, &tower) in &self.towers {
            position.put_tower(field, tower);
        }
        for (&field, &owner) in &self.figures {
            position.toggle_figure(field, owner);
        }
        self.place_cards(loose, &mut position);
        Ok(position)
    }

    /// Fills the hands, the deck and the discards. What the data leaves out is dealt from `loose`.
    fn place_cards(&self, loose: Colours, position: &mut Position) {
        position.deck = shuffled(loose, &mut position.seed.rng(Stream::Deal));
        position.discard = self.discard;
        for seat in Seat::all(self.players) {
            match self.hand(seat) {
                Some(hand) => position.hands[seat] = hand,
                None => position.deal_hand(seat),
            }
        }
        if let Some(letters) = &self.deck {
            position.deck = letters
                .chars()
                .rev()
                .filter_map(Colour::from_letter)
                .collect();
        }
    }
}

/// Reads a map whose keys are fields. It refuses `c3` beside `C3`, where serde would keep only one of them.
fn by_field<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<BTreeMap<Field, T>, D::Error> {
    let mut fields = BTreeMap::new();
    for (key, value) in BTreeMap::<String, T>::deserialize(deserializer)? {
        let field: Field = key.parse().map_err(D::Error::custom)?;
        if fields.insert(field, value).is_some() {
            return Err(D::Error::custom(format!("\"{field}\" is given twice")));
        }
    }
    Ok(fields)
}
