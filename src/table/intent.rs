use super::{battle_line, blox};
use crate::battle_line::Card;
use crate::{Level, Seat};

/// What somebody at the table wants.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Lift,
    /// Hides the hand that shows.
    Cover,
    /// A waiting player starts to look at their hand, or stops.
    Peek(Option<Seat>),
    Blox(blox::Tap),
    BattleLine(battle_line::Tap),
    Cancel,
    Hint,
    Sort,
    Reorder {
        card: Card,
        onto: Card,
    },
    /// Takes back a move, if that needs nobody's consent.
    Undo,
    UndoByConsent,
    /// Shows the game after so many moves, or as it stands.
    Replay(Option<usize>),
    Resign(Seat),
    Stop,
    Seat(Seat, Option<Level>),
    OpenHands(bool),
    /// Gives this device to one seat, which plays by links; or passes it round again.
    Apart(Option<Seat>),
}
