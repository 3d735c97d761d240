//! A position that is being set up by hand. It can always be drawn, whatever is wrong with it.

pub mod battle_line;
pub mod blox;

use crate::battle_line::Flag;
use crate::game::Options;
use crate::game::data::GameName;
use crate::{Error, Game, Position, Seat};

#[derive(Clone, Debug, PartialEq)]
pub enum Draft {
    Blox(blox::Draft),
    BattleLine(battle_line::Draft),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Players(u8),
    Turn(Seat),
    Blox(blox::Edit),
    BattleLine(battle_line::Edit),
}

impl Draft {
    /// An empty table for two.
    pub fn empty(options: Options) -> Draft {
        Draft::new(match options {
            Options::Blox(options) => Position::Blox(crate::blox::PositionData {
                options,
                ..Default::default()
            }),
            Options::BattleLine(options) => {
                Position::BattleLine(crate::battle_line::PositionData {
                    options,
                    ..Default::default()
                })
            }
        })
    }

    /// The position at the start of a turn, with its decks shuffled.
    pub fn new(position: Position) -> Draft {
        match position {
            Position::Blox(data) => Draft::Blox(blox::Draft::new(data)),
            Position::BattleLine(data) => Draft::BattleLine(battle_line::Draft::new(data)),
        }
    }

    pub fn game(&self) -> GameName {
        match self {
            Draft::Blox(_) => GameName::Blox,
            Draft::BattleLine(_) => GameName::BattleLine,
        }
    }

    pub fn position(&self) -> Position {
        match self {
            Draft::Blox(draft) => draft.data.clone().into(),
            Draft::BattleLine(draft) => draft.data.clone().into(),
        }
    }

    /// All that the rules have against it.
    pub fn error(&self) -> Option<Error> {
        Game::from_position(&self.position(), Some("")).err()
    }

    /// Whether nothing has been set up.
    pub fn is_empty(&self) -> bool {
        match self {
            Draft::Blox(blox::Draft { data, .. }) => {
                data.towers.is_empty()
                    && data.figures.is_empty()
                    && data.hands.iter().all(Option::is_none)
            }
            Draft::BattleLine(draft) => draft.placed().is_empty(),
        }
    }

    /// A flag at which it matters which side was complete first, and nobody has said.
    pub fn open_tie(&self) -> Option<Flag> {
        match self {
            Draft::Blox(_) => None,
            Draft::BattleLine(draft) => Flag::all().find(|&flag| {
                draft.is_tied(flag) && draft.data.flags[flag.index()].first.is_none()
            }),
        }
    }

    /// Whether the hand of the seat to move has been entered.
    pub fn has_hand(&self) -> bool {
        match self {
            Draft::Blox(blox::Draft { data, .. }) => data.hands[data.turn.index()].is_some(),
            Draft::BattleLine(battle_line::Draft { data, .. }) => {
                !data.hands[data.turn.index()].is_empty()
            }
        }
    }

    pub fn edit(&mut self, edit: Edit) {
        match (&mut *self, edit) {
            (Draft::Blox(draft), Edit::Players(players)) => draft.data.players = players,
            (Draft::Blox(draft), Edit::Turn(seat)) => draft.data.turn = seat,
            (Draft::Blox(draft), Edit::Blox(edit)) => draft.edit(edit),
            (Draft::BattleLine(draft), Edit::Players(players)) => draft.data.players = players,
            (Draft::BattleLine(draft), Edit::Turn(seat)) => draft.data.turn = seat,
            (Draft::BattleLine(draft), Edit::BattleLine(edit)) => draft.edit(edit),
            _ => {}
        }
        match self {
            Draft::Blox(draft) => draft.tidy(),
            Draft::BattleLine(draft) => draft.tidy(),
        }
    }
}
