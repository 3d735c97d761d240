use serde::Serialize;

use super::{Colour, Field};

/// The rule of Blox that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "rule", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message documents it")]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("this seat has no figure on {field}")]
    NoFigure { field: Field },
    #[error("all four of this seat's figures are on the board")]
    NoFigureLeft,
    #[error("{field} is not empty")]
    Occupied { field: Field },
    #[error("from no edge is {field} the first field of its colour, with an empty way to it")]
    NoEntrance { field: Field },
    #[error("{field} is not another field of the figure's row or column")]
    NotInLine { field: Field },
    #[error("the path is blocked at {field}")]
    PathBlocked { field: Field },
    #[error("a figure stops on the first field of the card's colour, which is {field}")]
    StopsEarlier { field: Field },
    #[error("the path crosses {field}, and the tower has a block of its colour, {colour}")]
    PathHasTowerColour { field: Field, colour: Colour },
    #[error("the path crosses {field}, which has the colour of the victim's field, {colour}")]
    PathHasVictimColour { field: Field, colour: Colour },
    #[error("there is no tower on {field}")]
    NoTower { field: Field },
    #[error("the tower on {field} has height {height}, which is not demolished in phase {phase}")]
    WrongHeight { field: Field, height: u8, phase: u8 },
    #[error("a seat with 7 or more blocks in stock may not demolish")]
    StockFull,
    #[error("a new tower has exactly {height} blocks in this phase")]
    BuildHeight { height: u8 },
    #[error("the stock has too few blocks of colour {colour}")]
    MissingBlocks { colour: Colour },
    #[error("a tower on {field} would not be open: nobody could reach it")]
    NotOpen { field: Field },
    #[error("there is no other seat's figure, and no neutral one, on {field}")]
    NoVictim { field: Field },
    #[error("a knock-off takes 3 to 6 cards, the joker included")]
    KnockCount,
    #[error("1 to 5 cards are changed")]
    ChangeCount,
    #[error("the hand has too few cards of colour {colour}")]
    MissingCards { colour: Colour },
    #[error("the joker is face down")]
    JokerDown,
    #[error("this action takes no card of colour {colour} for the joker to stand for")]
    JokerColour { colour: Colour },
}
