use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use tinyvec::ArrayVec;

use super::{
    Colour, Colours, Demolish, Event, Field, Fields, LastTurn, Move, Moves, Options, Owner,
    PositionData, Refusal, Tower, View,
};
use crate::rules::{BySeat, Invalid, Outcome, Reason, Recent, Rng, Rules, Seat, Seed};

/// How near the game is to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    /// One of the four phases is on.
    Phases,
    /// Phase 4 has ended, and the round is played out.
    LastRound,
    /// The game is over.
    Over,
}

/// A Blox position, hidden cards included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) options: Options,
    pub(crate) players: u8,
    pub(crate) turn: Seat,
    pub(crate) phase: u8,
    pub(crate) stage: Period,
    pub(crate) idle: u16,
    pub(crate) towers: [Tower; 81],
    pub(crate) figures: BySeat<Fields, 4>,
    pub(crate) hands: BySeat<Colours, 4>,
    pub(crate) stocks: BySeat<Colours, 4>,
    pub(crate) jokers: BySeat<bool, 4>,
    pub(crate) scores: BySeat<u16, 4>,
    /// The top card is last.
    pub(crate) deck: ArrayVec<[Colour; 60]>,
    pub(crate) discard: Colours,
    pub(crate) seed: Seed,
    pub(crate) shuffles: u32,
    pub(crate) last_turns: Recent<BySeat<LastTurn, 4>>,
    /// The fields with a tower or a figure. Neutral figures are known by this alone.
    pub(crate) occupied: Fields,
    /// Follows from `towers`: the fields that have one.
    pub(crate) built: Fields,
    /// Follows from `towers`: how many there are of each height.
    pub(crate) towers_of_height: [u8; 6],
    /// Follows from the board: the fields of each colour.
    pub(crate) coloured: [Fields; 4],
    /// Follows from the board: for each direction, the fields that are the first of their colour in their line.
    pub(super) first_of_colour: [Fields; 4],
}

impl Position {
    /// An empty board in the first phase, with no card dealt.
    pub(super) fn bare(players: u8, options: Options, seed: Seed) -> Position {
        let coloured = options.board.fields_by_colour();
        let mut first_of_colour = [Fields::default(); 4];
        for fields in coloured {
            for (first, beyond) in first_of_colour.iter_mut().zip(fields.beyond()) {
                *first = *first | (fields & !beyond);
            }
        }
        Position {
            options,
            players,
            turn: Seat(0),
            phase: if players == 2 { 2 } else { 1 },
            stage: Period::Phases,
            idle: 0,
            towers: [Tower::NONE; 81],
            figures: BySeat::default(),
            hands: BySeat::default(),
            stocks: BySeat::default(),
            jokers: BySeat([true; 4]),
            scores: BySeat::default(),
            deck: ArrayVec::new(),
            discard: Colours::default(),
            seed,
            shuffles: 0,
            last_turns: Recent::default(),
            occupied: Fields::default(),
            built: Fields::default(),
            towers_of_height: [0; 6],
            coloured,
            first_of_colour,
        }
    }

    #[inline]
    pub(crate) fn build_height(&self) -> u8 {
        self.phase + 1
    }

    /// Whether the phase lets towers of this height, which is not 0, be demolished.
    #[inline]
    pub(crate) fn may_demolish(&self, height: u8) -> bool {
        height == self.phase || height < self.phase && self.options.demolish == Demolish::UpTo
    }

    /// Whose figure stands on `field`.
    #[inline]
    pub(crate) fn owner(&self, field: Field) -> Option<Owner> {
        (self.occupied & !self.built).contains(field).then(|| {
            let seat = Seat::all(self.players).find(|&seat| self.figures[seat].contains(field));
            seat.map_or(Owner::Neutral, Owner::Seat)
        })
    }

    /// Puts a figure on an empty field, or takes it off.
    #[inline]
    pub(super) fn toggle_figure(&mut self, field: Field, owner: Owner) {
        self.occupied.toggle(field);
        if let Owner::Seat(seat) = owner {
            self.figures[seat].toggle(field);
        }
    }

    pub(super) fn put_tower(&mut self, field: Field, tower: Tower) {
        self.towers[field.index()] = tower;
        self.towers_of_height[usize::from(tower.height())] += 1;
        self.built.toggle(field);
        self.occupied.toggle(field);
    }

    pub(super) fn remove_tower(&mut self, field: Field) -> Tower {
        let tower = std::mem::replace(&mut self.towers[field.index()], Tower::NONE);
        self.towers_of_height[usize::from(tower.height())] -= 1;
        self.built.toggle(field);
        self.occupied.toggle(field);
        tower
    }

    pub(super) fn tower_map(&self) -> BTreeMap<Field, Tower> {
        self.built
            .iter()
            .map(|field| (field, self.towers[field.index()]))
            .collect()
    }

    pub(super) fn figure_map(&self) -> BTreeMap<Field, Owner> {
        self.occupied
            .iter()
            .filter_map(|field| Some((field, self.owner(field)?)))
            .collect()
    }
}

impl Period {
    pub(super) fn from_marks(ending: bool, over: bool) -> Period {
        match (ending, over) {
            (_, true) => Period::Over,
            (true, false) => Period::LastRound,
            (false, false) => Period::Phases,
        }
    }
}

impl Rules for Position {
    const PLAYERS: RangeInclusive<u8> = 2..=4;

    type Options = Options;
    type Data = PositionData;
    type Move = Move;
    type Moves = Moves;
    type Refusal = Refusal;
    type Event = Event;
    type View = View;

    fn deal(players: u8, options: &Options, seed: Seed) -> Result<Position, Invalid> {
        super::deal::deal(players, options, seed)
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
        (self.stage != Period::Over).then_some(self.turn)
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.stage == Period::Over).then(|| {
            let seats = Seat::all(self.players);
            let on_points = Outcome::best_of(
                seats.clone(),
                |seat| self.scores[seat].into(),
                Reason::Score,
            );
            let on_stock = Outcome::best_of(seats, |seat| self.standing(seat), Reason::Stock);
            match (on_points.winners.len(), on_stock.winners.len()) {
                (1, _) => on_points,
                (_, 1) => on_stock,
                _ => Outcome {
                    reason: Reason::Tie,
                    ..on_stock
                },
            }
        })
    }

    #[inline]
    fn standing(&self, seat: Seat) -> u32 {
        // Points count first, and the stock breaks a tie.
        u32::from(self.scores[seat]) << 8 | u32::from(self.stocks[seat].total())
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
        self.apply(mv, None, emit);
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
