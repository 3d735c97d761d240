use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::{
    Backs, Card, Cards, Deck, Event, Flag, FlagState, Flags, Front, Move, Moves, Options,
    PositionData, Refusal, View,
};
use crate::rules::{
    BySeat, Invalid, Outcome, Reason, Recent, Rng, Rules, Seat, Seed, Stream, check_players,
};

/// The part of its turn that the mover has come to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Step {
    /// It plays a card, or passes.
    #[default]
    Play,
    /// It draws.
    Draw,
    /// It makes Scout's draws and returns.
    Scout,
    /// The game is over.
    Over,
    /// With declared claims, where no draw follows the play: it claims, and then is done.
    Claim,
}

/// What is still to do in a Scout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with draw and return")]
pub struct ScoutLeft {
    /// Cards to draw.
    #[serde(rename = "draw")]
    pub draws: u8,
    /// Cards to put back after that.
    #[serde(rename = "return")]
    pub returns: u8,
}

/// A Battle Line position, hidden cards included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) options: Options,
    pub(crate) players: u8,
    pub(crate) turn: Seat,
    pub(crate) step: Step,
    /// All zero outside a Scout.
    pub(crate) scout: ScoutLeft,
    pub(crate) passes: u8,
    pub(crate) flags: [FlagState; 9],
    pub(crate) won: BySeat<Flags, 3>,
    pub(crate) hands: BySeat<Cards, 3>,
    pub(crate) tactics_played: BySeat<ArrayVec<[Card; 10]>, 3>,
    /// Room for all that fights: the troops and the four wild cards.
    pub(crate) discard: ArrayVec<[Card; 64]>,
    /// The top card is last, in both decks.
    pub(crate) troop_deck: ArrayVec<[Card; 60]>,
    pub(crate) tactic_deck: ArrayVec<[Card; 10]>,
    pub(crate) scouted: ArrayVec<[Card; 2]>,
    /// Where each seat laid a card at its last turn, and at the one before.
    pub(crate) recent_flags: Recent<BySeat<[Option<Flag>; 2], 3>>,
    /// Follows from `flags`: where each seat's side is complete.
    pub(crate) complete: BySeat<Flags, 3>,
    /// Follows from `flags` and `discard`: the troops that are at neither.
    pub(crate) unseen: Cards,
}

impl Position {
    /// A table with no card on it.
    pub(super) fn bare(players: u8, options: Options) -> Position {
        Position {
            options,
            players,
            turn: Seat(0),
            step: Step::Play,
            scout: ScoutLeft::default(),
            passes: 0,
            flags: Default::default(),
            won: BySeat::default(),
            hands: BySeat::default(),
            tactics_played: BySeat::default(),
            discard: ArrayVec::new(),
            troop_deck: ArrayVec::new(),
            tactic_deck: ArrayVec::new(),
            scouted: ArrayVec::new(),
            recent_flags: Recent::default(),
            complete: BySeat::default(),
            unseen: Cards::TROOPS,
        }
    }

    /// Works out the fields that follow from the others.
    pub(super) fn derive(&mut self) {
        self.unseen = Cards::TROOPS - self.discard.into_iter().collect();
        for flag in Flag::all() {
            let state = &self.flags[flag.index()];
            for seat in flag.seats(self.players) {
                self.complete[seat].set(flag, state.is_complete(seat));
                self.unseen = self.unseen - state.sides[seat].cards().iter().copied().collect();
            }
        }
    }

    /// Makes both decks anew from `cards`.
    pub(super) fn shuffle_decks(&mut self, cards: Cards, rng: &mut Rng) {
        self.troop_deck = cards.of(Deck::Troop).iter().collect();
        self.tactic_deck = cards.of(Deck::Tactic).iter().collect();
        rng.shuffle(&mut self.troop_deck);
        rng.shuffle(&mut self.tactic_deck);
    }

    /// Moves cards from the top of the decks to the hand of `seat`.
    pub(super) fn deal_cards(&mut self, seat: Seat, backs: Backs) {
        let troops: Cards = (0..backs.troop)
            .filter_map(|_| self.troop_deck.pop())
            .collect();
        let tactics: Cards = (0..backs.tactic)
            .filter_map(|_| self.tactic_deck.pop())
            .collect();
        self.hands[seat] = self.hands[seat] | troops | tactics;
    }

    #[inline]
    pub(crate) fn flag(&self, flag: Flag) -> &FlagState {
        &self.flags[flag.index()]
    }

    pub(crate) fn owner(&self, flag: Flag) -> Option<Seat> {
        Seat::all(self.players).find(|&seat| self.won[seat].contains(flag))
    }

    /// The unclaimed flags in the front of `seat`.
    #[inline]
    pub(crate) fn open_flags(&self, seat: Seat) -> Flags {
        let [one, two, three] = self.won.0;
        Flags(Front::for_seat(seat, self.players).flags.0 & !(one.0 | two.0 | three.0))
    }

    /// The open flags at which `seat` has a free place.
    #[inline]
    pub(crate) fn free_flags(&self, seat: Seat) -> Flags {
        Flags(self.open_flags(seat).0 & !self.complete[seat].0)
    }

    /// The flag and the side where `card` lies.
    pub(crate) fn find(&self, card: Card) -> Option<(Flag, Seat)> {
        for flag in Flag::all() {
            for seat in flag.seats(self.players) {
                if self.flag(flag).sides[seat].cards().contains(&card) {
                    return Some((flag, seat));
                }
            }
        }
        None
    }

    /// A deck's cards, top card last.
    #[inline]
    pub(crate) fn deck(&self, deck: Deck) -> &[Card] {
        match deck {
            Deck::Troop => &self.troop_deck,
            Deck::Tactic => &self.tactic_deck,
        }
    }

    #[inline]
    pub(crate) fn cards_in_decks(&self) -> usize {
        self.troop_deck.len() + self.tactic_deck.len()
    }

    /// How the flags of `seat` win the game, if they do.
    #[inline]
    pub(crate) fn victory(&self, seat: Seat) -> Option<Reason> {
        Front::for_seat(seat, self.players).victory(self.won[seat])
    }
}

impl Rules for Position {
    const PLAYERS: RangeInclusive<u8> = 2..=3;

    type Options = Options;
    type Data = PositionData;
    type Move = Move;
    type Moves = Moves;
    type Refusal = Refusal;
    type Event = Event;
    type View = View;

    fn deal(players: u8, options: &Options, seed: Seed) -> Result<Position, Invalid> {
        check_players::<Position>(players)?;
        let mut position = Position::bare(players, options.resolved(players)?);
        position.shuffle_decks(options.pack(players), &mut seed.rng(Stream::Deal));
        for seat in Seat::all(players) {
            position.deal_cards(
                seat,
                Backs {
                    troop: options.hand_size,
                    tactic: 0,
                },
            );
        }
        Ok(position)
    }

    fn from_data(data: &PositionData, seed: Seed) -> Result<Position, Invalid> {
        data.build(seed)
    }

    fn to_data(&self) -> PositionData {
        PositionData::from_position(self)
    }

    #[inline]
    fn players(&self) -> u8 {
        self.players
    }

    fn options(&self) -> Options {
        self.options
    }

    #[inline]
    fn turn(&self) -> Option<Seat> {
        (self.step != Step::Over).then_some(self.turn)
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.step == Step::Over).then(|| {
            let seats = Seat::all(self.players);
            let victory = seats.clone().find_map(|seat| self.victory(seat));
            let reason = victory
                .filter(|_| self.passes < self.players)
                .unwrap_or(Reason::Settlement);
            Outcome::best_of(seats, |seat| self.standing(seat), reason)
        })
    }

    #[inline]
    fn standing(&self, seat: Seat) -> u32 {
        // A winning set of flags counts first, and then their number.
        u32::from(self.victory(seat).is_some()) << 4 | self.won[seat].count()
    }

    #[inline]
    fn legal_moves(&self, moves: &mut Moves) {
        self.list_moves(moves);
    }

    fn check(&self, mv: Move) -> Result<(), Refusal> {
        self.check_move(mv)
    }

    #[inline]
    fn play_with(&mut self, mv: Move, emit: &mut impl FnMut(Event)) {
        self.apply(mv, emit);
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        View::new(self, viewer)
    }

    fn redact(event: Event, viewer: Option<Seat>) -> Event {
        event.seen_by(viewer)
    }

    fn determinize(view: &View, rng: &mut Rng) -> Position {
        view.determinize(rng)
    }
}
