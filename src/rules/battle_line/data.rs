//! A position as unchecked data, and the way between that and a [`Position`].

use serde::{Deserialize, Serialize};

use super::json::PositionJson;
use super::validate::validate;
use super::{Backs, Card, Deck, Flag, FlagState, Options, Position, ScoutLeft, Step};
use crate::rules::{Invalid, Seat, Seed, Stream, check_players};

/// A Battle Line position as it is written down. What is left out is empty, or as at the start of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "PositionJson", into = "PositionJson")]
#[non_exhaustive]
pub struct PositionData {
    /// The number of seats.
    pub players: u8,
    /// The options.
    pub options: Options,
    /// The seat to move.
    pub turn: Seat,
    /// The part of the turn.
    pub step: Step,
    /// During a Scout, what is still to do.
    pub scout: Option<ScoutLeft>,
    /// The cards that Scout put back, whose places its player knows.
    pub scouted: Vec<Card>,
    /// The passes just made in a row.
    pub passes: u8,
    /// The flags, from flag 1.
    pub flags: Vec<FlagData>,
    /// Each seat's hand.
    pub hands: Vec<Vec<Card>>,
    /// For each seat whose hand is not known, its backs. That hand is dealt from the cards not placed elsewhere,
    /// and is left empty in `hands`. In JSON the backs stand in `hands`, in place of the cards.
    pub backs: Vec<Option<Backs>>,
    /// Each seat's tactics. Wild cards, Fog and Mud are also listed where they lie.
    pub tactics_played: Vec<Vec<Card>>,
    /// The discarded troops and wild cards.
    pub discard: Vec<Card>,
    /// Top card first. `None` stands for all the troops not placed elsewhere, shuffled.
    pub troop_deck: Option<Vec<Card>>,
    /// Top card first. `None` stands for all the tactics not placed elsewhere, shuffled.
    pub tactic_deck: Option<Vec<Card>>,
}

/// One flag of a [`PositionData`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a flag")]
#[non_exhaustive]
pub struct FlagData {
    /// Each seat's cards.
    pub sides: Vec<Vec<Card>>,
    /// Whether Fog lies here.
    pub fog: bool,
    /// Whether Mud lies here.
    pub mud: bool,
    /// The seat whose side has been complete the longest. Unless it names a complete side, it is the
    /// lowest seat that has one.
    pub first: Option<Seat>,
    /// The seat that has claimed the flag.
    pub owner: Option<Seat>,
}

impl PositionData {
    pub(super) fn from_position(position: &Position) -> PositionData {
        let seats = || Seat::all(position.players);
        let top_first = |deck: Deck| Some(position.deck(deck).iter().rev().copied().collect());
        let flag_data = |flag: Flag| {
            let FlagState {
                sides,
                fog,
                mud,
                first,
                ..
            } = *position.flag(flag);
            let sides = seats().map(|seat| sides[seat].cards().to_vec()).collect();
            FlagData {
                sides,
                fog,
                mud,
                first,
                owner: position.owner(flag),
            }
        };
        PositionData {
            players: position.players,
            options: position.options,
            turn: position.turn,
            step: position.step,
            scout: (position.step == Step::Scout).then_some(position.scout),
            scouted: position.scouted.to_vec(),
            passes: position.passes,
            flags: Flag::all().map(flag_data).collect(),
            hands: seats()
                .map(|seat| position.hands[seat].iter().collect())
                .collect(),
            backs: Vec::new(),
            tactics_played: seats()
                .map(|seat| position.tactics_played[seat].to_vec())
                .collect(),
            discard: position.discard.to_vec(),
            troop_deck: top_first(Deck::Troop),
            tactic_deck: top_first(Deck::Tactic),
        }
    }

    /// The backs of a seat's hand, if it is given so.
    pub(super) fn backs_of(&self, seat: Seat) -> Option<Backs> {
        self.backs.get(seat.index()).copied().flatten()
    }

    /// A deck, top card first, if it is given.
    pub(super) fn deck(&self, deck: Deck) -> Option<&[Card]> {
        match deck {
            Deck::Troop => self.troop_deck.as_deref(),
            Deck::Tactic => self.tactic_deck.as_deref(),
        }
    }

    /// Checks the data, and deals what it leaves out.
    pub(super) fn build(&self, seed: Seed) -> Result<Position, Invalid> {
        let players = self.players;
        check_players::<Position>(players)?;
        let options = self.options.resolved(players)?;
        let loose = validate(self).map_err(Invalid::BattleLinePosition)?;

        let mut position = Position::bare(players, options);
        position.turn = self.turn;
        position.step = self.step;
        position.scout = self.scout.unwrap_or_default();
        position.scouted.extend_from_slice(&self.scouted);
        position.passes = self.passes;
        position.discard.extend_from_slice(&self.discard);
        for (flag, data) in Flag::all().zip(&self.flags) {
            position.flags[flag.index()] = data.state(players);
            if let Some(owner) = data.owner {
                position.won[owner].set(flag, true);
            }
        }
        for (seat, played) in Seat::all(players).zip(&self.tactics_played) {
            position.tactics_played[seat].extend_from_slice(played);
        }
        position.shuffle_decks(loose, &mut seed.rng(Stream::Deal));
        self.place_hidden_cards(&mut position);
        position.derive();
        Ok(position)
    }

    /// Fills the hands and decks of a position whose decks hold the cards that the data leaves out.
    fn place_hidden_cards(&self, position: &mut Position) {
        for seat in Seat::all(self.players) {
            if let Some(backs) = self.backs_of(seat) {
                position.deal_cards(seat, backs);
            } else if let Some(hand) = self.hands.get(seat.index()) {
                position.hands[seat] = hand.iter().copied().collect();
            }
        }
        if let Some(cards) = &self.troop_deck {
            position.troop_deck = cards.iter().rev().copied().collect();
        }
        if let Some(cards) = &self.tactic_deck {
            position.tactic_deck = cards.iter().rev().copied().collect();
        }
    }
}

impl FlagData {
    fn state(&self, players: u8) -> FlagState {
        let mut state = FlagState {
            fog: self.fog,
            mud: self.mud,
            ..FlagState::default()
        };
        for (seat, cards) in Seat::all(players).zip(&self.sides) {
            for &card in cards {
                state.add(seat, card);
            }
        }
        if self.first.is_some_and(|first| state.is_complete(first)) {
            state.first = self.first;
        }
        state
    }
}
