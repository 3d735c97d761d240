//! The kinds of move that give a player of Blox its character.

use crate::ai::Habit;
use crate::rules::blox::{Move, Owner, Position};

/// Those that the arena counts.
pub const ALL: &[Habit<Position>] = &[KNOCK, BUILD, DEMOLISH, ENTER, JOKER];

/// Knocking a rival's figure off.
pub const KNOCK: Habit<Position> = Habit {
    name: "knock",
    includes: |position, mv| match mv {
        Move::Knock { to, .. } => matches!(position.owner(to), Some(Owner::Seat(_))),
        _ => false,
    },
};

/// Building a tower.
pub const BUILD: Habit<Position> = Habit {
    name: "build",
    includes: |_, mv| matches!(mv, Move::Build { .. }),
};

/// Demolishing a tower.
pub const DEMOLISH: Habit<Position> = Habit {
    name: "demolish",
    includes: |_, mv| matches!(mv, Move::Demolish { .. }),
};

/// Bringing a figure onto the board.
pub const ENTER: Habit<Position> = Habit {
    name: "enter",
    includes: |_, mv| matches!(mv, Move::Enter { .. }),
};

/// Any move with the joker.
pub const JOKER: Habit<Position> = Habit {
    name: "joker",
    includes: |_, mv| mv.joker().is_some(),
};
