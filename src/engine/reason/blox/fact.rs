//! All that a reason can say in Blox.

use serde::{Deserialize, Serialize};

use crate::Seat;
use crate::rules::blox::Field;

/// A way to score.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Target {
    Tower(Field),
    /// The mover's own figure, for a rival to knock off.
    Mover(Field),
    /// Any other figure.
    Figure(Field),
    Build,
}

/// A target for a seat's next turn, as the board stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    pub target: Target,
    /// The fewest that it scores.
    pub points: u8,
    /// The chance that the seat can take it and pay for it, in percent.
    pub chance: u8,
    /// The same after the move that this one is compared with.
    pub otherwise: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fact {
    // What differs between the two moves. Of two numbers, the second is the other move's.
    Scores(u8, u8),
    /// The mover's own.
    Shot(Shot),
    RivalShot(Seat, Shot),
    KeepsJoker,
    SpendsJoker,
    RestoresJoker,
    /// The other move would have turned it face up.
    LeavesJoker,
    /// The stock holds so many blocks, which bars demolishing.
    FullStock(u8),
    /// The stock holds so many, and after the other move it is full.
    RoomInStock(u8),
    /// This phase begins.
    Hurries(u8),
    /// This phase goes on, which the other move ends.
    HoldsBack(u8),
    /// The last round begins or is ended, with the mover so many points ahead.
    Ends(i16),
    /// The other move would do that, with the mover so many points ahead.
    PlaysOn(i16),
    /// A figure is in line with this tower of the next phase, and is not after the other move.
    Awaits(Field),
    /// The other move would stand so.
    Strays(Field),
    /// The same two, for a tower that may be demolished now.
    Reaches(Field),
    FallsShort(Field),
    /// The move takes this now. After the other, the mover would have had this chance of it next turn.
    CouldWait(Field, u8),
    /// The mover's figures on the board.
    Figures(u8, u8),
    /// The new cards.
    Draws(u8, u8),

    /// What a move does, where nothing tells it from the other: it keeps so many cards.
    KeepsCards(u8),
}
