use super::{battle_line, blox};
use crate::battle_line::Card;
use crate::referee::Motion;
use crate::{Move, Seat};

/// What somebody at this device wants.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// The person whom the cover names shows their hand.
    Lift,
    /// Hides the hand that shows.
    Cover,
    /// Whether the device lies between its people from now on, or is passed round.
    LayFlat(bool),
    /// Face to face, a finger holds a hand open, or lets go.
    Hold(Seat, bool),
    /// Face to face, a key opens a hand or closes it.
    Latch(Seat),
    /// A waiting person starts to look at their hand, or stops.
    Peek(Option<Seat>),
    Blox(blox::Tap),
    BattleLine(battle_line::Tap),
    Cancel,
    Hint,
    /// Plays the move that the coach has warned of.
    Insist,
    /// Picks one of the moves that the coach lists.
    Point(Move),
    /// Plays one of them, on the analysis board.
    Try(Move),
    Sort,
    /// Shows or hides the grid of unseen cards.
    ToggleUnseen,
    Reorder {
        card: Card,
        onto: Card,
    },
    /// Takes back a move, if that needs nobody's consent.
    Undo,
    /// Shows the game after so many moves, or as it stands.
    Replay(Option<usize>),
    /// The same, and then goes on by itself.
    Autoplay(usize),
    Resign(Seat),
    /// All the people of this device are for a motion.
    Agree(Motion),
    CloseHands,
}
