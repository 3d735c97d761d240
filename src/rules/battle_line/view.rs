//! What one seat may know, and the way back from that to a position which fits it.

use serde::{Deserialize, Serialize};

use super::{
    Card, Cards, Deck, Flag, FlagState, Options, Position, ScoutLeft, Step, Strength, Tactic,
};
use crate::rules::{BySeat, Recent, Rng, Rules, Seat};

/// What a seat, or an onlooker, knows of a Battle Line table. Lists have an entry for each seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct View {
    /// Whose view it is; `None` for an onlooker.
    pub seat: Option<Seat>,
    /// The number of seats.
    pub players: u8,
    /// The options.
    pub options: Options,
    /// The seat to move; `None` when the game is over.
    pub turn: Option<Seat>,
    /// The part of the turn.
    pub step: Step,
    /// During a Scout, what is still to do.
    pub scout: Option<ScoutLeft>,
    /// The passes just made in a row.
    pub passes: u8,
    /// The nine flags, from flag 1.
    pub flags: Vec<FlagView>,
    /// The viewer's cards, sorted; `None` for an onlooker.
    pub hand: Option<Vec<Card>>,
    /// The backs of each hand.
    pub hands: Vec<Backs>,
    /// The sizes of the decks.
    pub decks: Backs,
    /// Each seat's tactics, in the order played.
    pub tactics_played: Vec<Vec<Card>>,
    /// The discards.
    pub discard: Vec<Card>,
    /// The troops that are neither at a flag nor discarded, the viewer's own included.
    pub unseen: Vec<Card>,
    /// The cards that the viewer's Scout put back, while they are in a deck or a hand.
    pub known: Vec<Known>,
    #[serde(skip)]
    recent_flags: Recent<BySeat<[Option<Flag>; 2], 3>>,
}

/// How many cards of each kind, as their backs show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Backs {
    /// Troops.
    pub troop: u8,
    /// Tactics.
    pub tactic: u8,
}

impl Backs {
    /// How many there are from `deck`.
    pub fn of(self, deck: Deck) -> u8 {
        match deck {
            Deck::Troop => self.troop,
            Deck::Tactic => self.tactic,
        }
    }

    fn count(cards: impl Fn(Deck) -> usize) -> Backs {
        Backs {
            troop: cards(Deck::Troop) as u8,
            tactic: cards(Deck::Tactic) as u8,
        }
    }
}

/// One flag, as all can see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FlagView {
    /// The two seats that fight over it.
    pub seats: [Seat; 2],
    /// A side for every seat. With three players, one of them stays empty.
    pub sides: Vec<SideView>,
    /// The number of cards in a complete side.
    pub size: u8,
    /// Whether Fog lies here.
    pub fog: bool,
    /// Whether Mud lies here.
    pub mud: bool,
    /// The seat whose side has been complete the longest.
    pub first: Option<Seat>,
    /// The seat that has claimed it.
    pub owner: Option<Seat>,
}

/// One side of a flag.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SideView {
    /// The cards, in the order they came.
    pub cards: Vec<Card>,
    /// Their formation, once the side is complete.
    pub formation: Option<Strength>,
    /// The best that the side can still become with unseen troops; `None` if it cannot be filled.
    pub best: Option<Strength>,
    /// Unseen troops that would make it so.
    pub best_with: Vec<Card>,
}

/// A hidden card whose place the viewer knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Known {
    /// The card.
    pub card: Card,
    /// Where it is.
    pub place: Place,
}

/// Where a hidden card is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Place {
    /// In its deck, under this many cards.
    Deck(u8),
    /// In this seat's hand.
    Hand(Seat),
}

impl View {
    /// Whether the number of tactics that it has played lets `seat` play another.
    #[doc(hidden)]
    pub fn may_play_tactic(&self, seat: Seat) -> bool {
        let mut position = self.public_position();
        position.turn = seat;
        position.seat_with_fewer_tactics().is_none()
    }

    /// How many flags `seat` has claimed.
    #[doc(hidden)]
    pub fn flags_won(&self, seat: Seat) -> usize {
        self.flags
            .iter()
            .filter(|flag| flag.owner == Some(seat))
            .count()
    }

    pub(super) fn new(position: &Position, viewer: Option<Seat>) -> View {
        let seats = || Seat::all(position.players);
        View {
            seat: viewer,
            players: position.players,
            options: position.options,
            turn: position.turn(),
            step: position.step,
            scout: (position.step == Step::Scout).then_some(position.scout),
            passes: position.passes,
            flags: Flag::all()
                .map(|flag| FlagView::new(position, flag))
                .collect(),
            hand: viewer.map(|seat| position.hands[seat].iter().collect()),
            hands: seats()
                .map(|seat| Backs::count(|deck| position.hands[seat].of(deck).len()))
                .collect(),
            decks: Backs::count(|deck| position.deck(deck).len()),
            tactics_played: seats()
                .map(|seat| position.tactics_played[seat].to_vec())
                .collect(),
            discard: position.discard.to_vec(),
            unseen: position.unseen.iter().collect(),
            known: viewer.map_or(Vec::new(), |seat| known_cards(position, seat)),
            recent_flags: position.recent_flags,
        }
    }

    pub(super) fn determinize(&self, rng: &mut Rng) -> Position {
        let mut position = self.public_position();
        let own: Cards = self.hand.iter().flatten().copied().collect();
        let known: Cards = self.known.iter().map(|known| known.card).collect();
        let hidden = (position.unseen | self.unplayed_tactics()) - own - known;
        position.shuffle_decks(hidden, rng);

        for seat in Seat::all(self.players) {
            let hand = if self.seat == Some(seat) {
                own
            } else {
                self.known_in_hand(seat)
            };
            let backs = self.hands[seat.index()];
            let unknown = Backs::count(|deck| usize::from(backs.of(deck)) - hand.of(deck).len());
            position.hands[seat] = hand;
            position.deal_cards(seat, unknown);
        }
        position.troop_deck = self.stack(Deck::Troop, &position.troop_deck).collect();
        position.tactic_deck = self.stack(Deck::Tactic, &position.tactic_deck).collect();
        position.scouted = self.known.iter().map(|known| known.card).collect();
        position
    }

    /// The cards that the viewer's Scout put back, and that `seat` has drawn since.
    fn known_in_hand(&self, seat: Seat) -> Cards {
        let held = self
            .known
            .iter()
            .filter(|known| known.place == Place::Hand(seat));
        held.map(|known| known.card).collect()
    }

    /// The position with all that lies face up, and nothing in the hands or decks.
    pub(super) fn public_position(&self) -> Position {
        let mut position = Position::bare(self.players, self.options);
        position.turn = self.turn.unwrap_or_default();
        position.step = self.step;
        position.scout = self.scout.unwrap_or_default();
        position.passes = self.passes;
        position.recent_flags = self.recent_flags;
        for (flag, view) in Flag::all().zip(&self.flags) {
            let mut state = FlagState {
                fog: view.fog,
                mud: view.mud,
                first: view.first,
                ..FlagState::default()
            };
            for seat in view.seats {
                state.sides[seat] = view.sides[seat.index()].cards.iter().copied().collect();
                position.won[seat].set(flag, view.owner == Some(seat));
            }
            position.flags[flag.index()] = state;
        }
        for (seat, played) in Seat::all(self.players).zip(&self.tactics_played) {
            position.tactics_played[seat].extend_from_slice(played);
        }
        position.discard.extend_from_slice(&self.discard);
        position.derive();
        position
    }

    /// The tactics that can be in a deck or a hand.
    pub(crate) fn unplayed_tactics(&self) -> Cards {
        let mut played: Cards = self.tactics_played.iter().flatten().copied().collect();
        // A position that was set up may show a tactic at work without listing it as played.
        played = played | self.discard.iter().copied().collect();
        for flag in &self.flags {
            for side in &flag.sides {
                played = played | side.cards.iter().copied().collect();
            }
            if flag.fog {
                played.insert(Tactic::Fog.card());
            }
            if flag.mud {
                played.insert(Tactic::Mud.card());
            }
        }
        if self.step == Step::Scout {
            played.insert(Tactic::Scout.card());
        }
        Cards::TACTICS - played
    }

    /// A deck, bottom card first: the known cards in their places, and `shuffled` between them.
    fn stack(&self, deck: Deck, shuffled: &[Card]) -> impl Iterator<Item = Card> {
        let mut shuffled = shuffled.iter().copied();
        (0..self.decks.of(deck)).rev().filter_map(move |depth| {
            let here =
                |known: &&Known| known.place == Place::Deck(depth) && known.card.deck() == deck;
            self.known
                .iter()
                .find(here)
                .map(|known| known.card)
                .or_else(|| shuffled.next())
        })
    }
}

/// The cards that the Scout of `viewer` put back, while they are in a deck or a hand.
fn known_cards(position: &Position, viewer: Seat) -> Vec<Known> {
    if !position.tactics_played[viewer].contains(&Tactic::Scout.card()) {
        return Vec::new();
    }
    let known = |&card: &Card| hidden_place(position, card).map(|place| Known { card, place });
    position.scouted.iter().filter_map(known).collect()
}

fn hidden_place(position: &Position, card: Card) -> Option<Place> {
    let mut top_first = position.deck(card.deck()).iter().rev();
    if let Some(depth) = top_first.position(|&other| other == card) {
        return Some(Place::Deck(depth as u8));
    }
    Seat::all(position.players)
        .find(|&seat| position.hands[seat].contains(card))
        .map(Place::Hand)
}

impl FlagView {
    fn new(position: &Position, flag: Flag) -> FlagView {
        let state = position.flag(flag);
        let seats = flag.seats(position.players);
        let side = |seat: Seat| {
            if !seats.contains(&seat) {
                return SideView::default();
            }
            let best = state.best(seat, position.unseen);
            SideView {
                cards: state.sides[seat].cards().to_vec(),
                formation: best.filter(|_| state.is_complete(seat)),
                best,
                best_with: state.best_filling(seat, position.unseen).iter().collect(),
            }
        };
        FlagView {
            seats,
            sides: Seat::all(position.players).map(side).collect(),
            size: state.size(),
            fog: state.fog,
            mud: state.mud,
            first: state.first,
            owner: position.owner(flag),
        }
    }
}
