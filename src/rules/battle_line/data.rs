//! A position as unchecked data, and the checks that make it a [`Position`].

use serde::{Deserialize, Serialize};

use super::{Card, Cards, Deck, Flag, FlagState, Options, Position, ScoutLeft, Step, Tactic};
use crate::rules::{Invalid, Seat, Seed, Stream, check_per_seat, check_players, ensure};

/// A Battle Line position as it is written down. What is left out is empty, or as at the start of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(
    default,
    deny_unknown_fields,
    rename_all = "camelCase",
    expecting = "a position"
)]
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
    pub(super) fn of(position: &Position) -> PositionData {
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
            tactics_played: seats()
                .map(|seat| position.tactics_played[seat].to_vec())
                .collect(),
            discard: position.discard.to_vec(),
            troop_deck: top_first(Deck::Troop),
            tactic_deck: top_first(Deck::Tactic),
        }
    }

    pub(super) fn build(&self, seed: Seed) -> Result<Position, Invalid> {
        let players = self.players;
        check_players::<Position>(players)?;
        check_per_seat("hands", &self.hands, players)?;
        check_per_seat("tacticsPlayed", &self.tactics_played, players)?;
        ensure!(
            self.flags.len() <= 9,
            "there are 9 flags, not {}",
            self.flags.len()
        );
        let placed = self.placed_cards()?;

        let mut position = Position::bare(players, self.options.settled(players)?);
        position.turn = self.turn.within(players)?;
        position.step = self.step;
        position.passes = self.passes;
        for (flag, data) in Flag::all().zip(&self.flags) {
            data.place(flag, &mut position)?;
        }
        for (seat, hand) in Seat::all(players).zip(&self.hands) {
            position.hands[seat] = hand.iter().copied().collect();
        }
        for (seat, played) in Seat::all(players).zip(&self.tactics_played) {
            position.tactics_played[seat].extend_from_slice(played);
        }
        position.discard.extend_from_slice(&self.discard);
        position.shuffle_decks(position.pack() - placed, &mut seed.rng(Stream::Deal));
        if let Some(cards) = &self.troop_deck {
            position.troop_deck = cards.iter().rev().copied().collect();
        }
        if let Some(cards) = &self.tactic_deck {
            position.tactic_deck = cards.iter().rev().copied().collect();
        }
        position.derive();
        self.place_scout(&mut position)?;
        check_playable(&position)?;
        Ok(position)
    }

    /// All the cards that the data places, each of them once and somewhere that it can be.
    fn placed_cards(&self) -> Result<Cards, Invalid> {
        let mut on_table = Cards::default();
        for flag in &self.flags {
            for side in &flag.sides {
                gather(&mut on_table, side, "a side", Card::fights)?;
            }
            for (_, terrain) in [(flag.fog, Tactic::Fog), (flag.mud, Tactic::Mud)]
                .iter()
                .filter(|(set, _)| *set)
            {
                gather(&mut on_table, &[terrain.card()], "a flag", |_| true)?;
            }
        }
        gather(&mut on_table, &self.discard, "discard", Card::fights)?;
        let mut played = Cards::default();
        for cards in &self.tactics_played {
            gather(&mut played, cards, "tacticsPlayed", |card| !card.is_troop())?;
        }
        let mut placed = on_table | played;
        for hand in &self.hands {
            gather(&mut placed, hand, "a hand", |_| true)?;
        }
        gather(
            &mut placed,
            self.troop_deck.as_deref().unwrap_or(&[]),
            "troopDeck",
            Card::is_troop,
        )?;
        gather(
            &mut placed,
            self.tactic_deck.as_deref().unwrap_or(&[]),
            "tacticDeck",
            |card| !card.is_troop(),
        )?;
        // A Scout that is at work, or has put cards back, is in no deck, whether or not it is listed as played.
        if self.step == Step::Scout || !self.scouted.is_empty() {
            placed.insert(Tactic::Scout.card());
        }
        Ok(placed)
    }

    fn place_scout(&self, position: &mut Position) -> Result<(), Invalid> {
        let scouting = self.step == Step::Scout;
        ensure!(
            self.scout.is_some() == scouting,
            "scout is given when step is \"scout\", and only then"
        );
        let ScoutLeft { draws, returns } = self.scout.unwrap_or_default();
        ensure!(
            draws <= 3 && returns <= 2,
            "Scout draws at most 3 cards, and returns at most 2"
        );
        ensure!(
            !scouting || draws + returns > 0,
            "Scout has nothing left to do"
        );
        ensure!(
            self.scouted.len() + usize::from(returns) <= 2,
            "Scout puts back at most 2 cards in all"
        );
        gather(&mut Cards::default(), &self.scouted, "scouted", |_| true)?;
        // There is one Scout, so nothing is put back before it is played.
        let scout = Tactic::Scout.card();
        let to_come = position.tactic_deck.contains(&scout)
            || position.hands.0.iter().any(|hand| hand.contains(scout));
        ensure!(
            !to_come || !scouting && self.scouted.is_empty(),
            "scout is there twice: played, and still to come"
        );
        position.scout = ScoutLeft { draws, returns };
        position.scouted.extend_from_slice(&self.scouted);
        Ok(())
    }
}

impl FlagData {
    fn place(&self, flag: Flag, position: &mut Position) -> Result<(), Invalid> {
        let players = position.players;
        let facing = flag.seats(players);
        check_per_seat("sides", &self.sides, players)?;
        let mut state = FlagState {
            fog: self.fog,
            mud: self.mud,
            ..FlagState::default()
        };
        for (seat, cards) in Seat::all(players)
            .zip(&self.sides)
            .filter(|(_, cards)| !cards.is_empty())
        {
            ensure!(
                facing.contains(&seat),
                "flag {flag} is not in the front of seat {seat}"
            );
            let size = state.size();
            ensure!(
                cards.len() <= size.into(),
                "seat {seat} has more than {size} cards at flag {flag}"
            );
            cards.iter().for_each(|&card| state.add(seat, card));
        }
        if let Some(first) = self.first
            && state.is_complete(first.within(players)?)
        {
            state.first = Some(first);
        }
        if let Some(owner) = self.owner {
            ensure!(
                facing.contains(&owner.within(players)?),
                "flag {flag} is not in the front of seat {owner}"
            );
            position.won[owner].set(flag, true);
        }
        position.flags[flag.index()] = state;
        Ok(())
    }
}

/// Adds `cards`, which lie in `place`, to `set`.
fn gather(
    set: &mut Cards,
    cards: &[Card],
    place: &str,
    belongs: fn(Card) -> bool,
) -> Result<(), Invalid> {
    for &card in cards {
        ensure!(belongs(card), "{card} cannot be in {place}");
        ensure!(!set.contains(card), "{card} is there twice");
        set.insert(card);
    }
    Ok(())
}

fn check_playable(position: &Position) -> Result<(), Invalid> {
    let over = position.step == Step::Over;
    let draws = usize::from(position.scout.draws + u8::from(position.step == Step::Draw));
    let returns = usize::from(position.scout.returns);
    ensure!(
        draws <= position.cards_in_decks(),
        "a draw is owed from empty decks"
    );
    ensure!(
        position.passes < position.players + u8::from(over),
        "all seats have passed, which ends the game"
    );
    let limit = usize::from(position.options.hand_size);
    for seat in Seat::all(position.players) {
        let (draws, returns) = if seat == position.turn {
            (draws, returns)
        } else {
            (0, 0)
        };
        let held = position.hands[seat].len() + draws;
        ensure!(
            held >= returns,
            "seat {seat} has too few cards for Scout to put back"
        );
        ensure!(
            held - returns <= limit,
            "the hand of seat {seat} comes to more than {limit} cards"
        );
        ensure!(
            over || position.victory(seat).is_none(),
            "seat {seat} has won, but the game is not over"
        );
    }
    Ok(())
}
