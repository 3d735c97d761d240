//! Setting up Blox: pick a piece, and then the fields that get one.

use crate::Seat;
use crate::blox::{
    Colour, Colours, Field, Options, Owner, PositionData, PositionFault, Tower, View,
};
use crate::rules::blox::{LAST_PHASE, Position};
use crate::rules::{Rules, Seed};

const MAX_HEIGHT: u8 = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// Every list has an entry for each seat. An empty hand is unknown.
    pub data: PositionData,
    pub brush: Brush,
}

/// What a tap on a field does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    /// Stacks one more.
    Block(Colour),
    /// Puts it there, or takes it off.
    Figure(Owner),
    Eraser,
}

/// Where cards or blocks lie in no order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heap {
    Hand(Seat),
    Stock(Seat),
    Discard,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Brush(Brush),
    Field(Field),
    Count(Heap, Colour, u8),
    Score(Seat, u16),
    Joker(Seat, bool),
    /// With whether the last round has begun.
    Phase(u8, bool),
}

impl Draft {
    pub(super) fn new(mut data: PositionData) -> Draft {
        data.deck = None;
        data.over = false;
        let brush = Brush::Block(Colour::Black);
        let mut draft = Draft { data, brush };
        draft.tidy();
        draft
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Brush(brush) => self.brush = brush,
            Edit::Field(field) => self.paint(field),
            Edit::Count(heap, colour, count) => self.set_count(heap, colour, count),
            Edit::Score(seat, score) => self.data.scores[seat.index()] = score,
            Edit::Joker(seat, is_up) => self.data.jokers[seat.index()] = is_up,
            Edit::Phase(phase, is_ending) => {
                self.data.phase = Some(phase);
                self.data.ending = is_ending;
            }
        }
    }

    /// Fits the lists and the figures to the number of players.
    pub(super) fn tidy(&mut self) {
        let data = &mut self.data;
        let (fewest, most) = Position::PLAYERS.into_inner();
        data.players = data.players.clamp(fewest, most);
        let players = usize::from(data.players);
        if data.turn.index() >= players {
            data.turn = Seat(0);
        }
        data.hands.resize(players, None);
        data.stocks.resize(players, Colours::default());
        data.jokers.resize(players, true);
        data.scores.resize(players, 0);
        let is_stray = |owner: Owner| matches!(owner, Owner::Seat(seat) if seat.index() >= players);
        data.figures.retain(|_, owner| !is_stray(*owner));
        if matches!(self.brush, Brush::Figure(owner) if is_stray(owner)) {
            self.brush = Brush::Eraser;
        }
    }

    pub fn phase(&self) -> u8 {
        let first = if self.data.players == 2 { 2 } else { 1 };
        let implied = if self.data.ending { LAST_PHASE } else { first };
        self.data.phase.unwrap_or(implied)
    }

    pub fn heap(&self, heap: Heap) -> Colours {
        match heap {
            Heap::Hand(seat) => self.data.hands[seat.index()].unwrap_or_default(),
            Heap::Stock(seat) => self.data.stocks[seat.index()],
            Heap::Discard => self.data.discard,
        }
    }

    fn set_count(&mut self, heap: Heap, colour: Colour, count: u8) {
        let before = self.heap(heap);
        let after =
            before - Colours::repeat(colour, before.count(colour)) + Colours::repeat(colour, count);
        match heap {
            Heap::Hand(seat) => {
                self.data.hands[seat.index()] = (after.total() > 0).then_some(after)
            }
            Heap::Stock(seat) => self.data.stocks[seat.index()] = after,
            Heap::Discard => self.data.discard = after,
        }
    }

    fn paint(&mut self, field: Field) {
        let tower = self.data.towers.remove(&field).unwrap_or(Tower::NONE);
        let figure = self.data.figures.remove(&field);
        match self.brush {
            Brush::Block(colour) => {
                let blocks = tower.blocks().chain([colour]).take(MAX_HEIGHT.into());
                self.data.towers.insert(field, Tower::stack(blocks));
            }
            Brush::Figure(owner) if figure != Some(owner) => {
                self.data.figures.insert(field, owner);
            }
            Brush::Figure(_) | Brush::Eraser => {}
        }
    }

    pub fn is_on_field(&self, fault: &PositionFault, field: Field) -> bool {
        match *fault {
            PositionFault::TowerAndFigure { field: wrong }
            | PositionFault::ExtraFigure { field: wrong, .. } => wrong == field,
            PositionFault::ExtraBlocks { colour } => {
                let tower = self.data.towers.get(&field);
                tower.is_some_and(|tower| tower.colours().count(colour) > 0)
            }
            _ => false,
        }
    }

    pub fn is_in_heap(&self, fault: &PositionFault, heap: Heap, colour: Colour) -> bool {
        let has_any = self.heap(heap).count(colour) > 0;
        match (*fault, heap) {
            (PositionFault::HandSize { seat, .. }, _) => heap == Heap::Hand(seat),
            (PositionFault::ExtraBlocks { colour: wrong }, Heap::Stock(_))
            | (PositionFault::ExtraCards { colour: wrong }, Heap::Hand(_) | Heap::Discard) => {
                has_any && wrong == colour
            }
            _ => false,
        }
    }

    /// A view of the board, to draw.
    pub fn view(&self) -> View {
        let dealt = Position::deal(self.data.players, &Options::default(), Seed(0));
        let mut view = dealt.expect("a draft has two to four players").view(None);
        view.options = self.data.options;
        view.demolish_heights = vec![self.phase()];
        view.towers.clone_from(&self.data.towers);
        view.figures.clone_from(&self.data.figures);
        view
    }
}
