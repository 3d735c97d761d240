//! The kinds of move that give a player of Battle Line its character.

use crate::ai::Habit;
use crate::rules::battle_line::{Card, Colour, Deck, Flag, Front, Move, Position};

/// Those that the arena counts.
pub const ALL: &[Habit<Position>] = &[FOLLOW, OPEN, FINISH, CENTRE, COLOUR, NUMBER, TACTICS];

/// A card across from the one that a rival has just laid.
pub const FOLLOW: Habit<Position> = Habit {
    name: "follow",
    includes: |position, mv| {
        flag_of(mv).is_some_and(|flag| {
            let rival = flag.rival(position.turn, position.players);
            position.recent_flags.0[rival][0] == Some(flag)
        })
    },
};

/// A side's first card.
pub const OPEN: Habit<Position> = Habit {
    name: "open",
    includes: |position, mv| flag_of(mv).is_some_and(|flag| own_side(position, flag).is_empty()),
};

/// A side's last card.
pub const FINISH: Habit<Position> = Habit {
    name: "finish",
    includes: |position, mv| {
        flag_of(mv).is_some_and(|flag| {
            own_side(position, flag).len() + 1 == usize::from(position.flag(flag).size())
        })
    },
};

/// A card in the middle third of the mover's front.
pub const CENTRE: Habit<Position> = Habit {
    name: "centre",
    includes: |position, mv| {
        let order = Front::for_seat(position.turn, position.players).order;
        let third = order.len() / 3;
        flag_of(mv).is_some_and(|flag| order[third..2 * third].contains(&flag))
    },
};

/// A troop that joins troops of its own colour alone.
pub const COLOUR: Habit<Position> = Habit {
    name: "colour",
    includes: |position, mv| joins_alike(position, mv, |one, other| one.0 == other.0),
};

/// A troop that joins troops of its own value alone.
pub const NUMBER: Habit<Position> = Habit {
    name: "number",
    includes: |position, mv| joins_alike(position, mv, |one, other| one.1 == other.1),
};

/// Drawing a tactic, or playing one.
pub const TACTICS: Habit<Position> = Habit {
    name: "tactics",
    includes: |_, mv| {
        mv == Move::Draw(Deck::Tactic) || mv.card_played().is_some_and(|card| !card.is_troop())
    },
};

/// The flag at which `mv` adds a card from the hand to the mover's side.
fn flag_of(mv: Move) -> Option<Flag> {
    match mv {
        Move::Play(card, flag) if card.fights() => Some(flag),
        _ => None,
    }
}

fn own_side(position: &Position, flag: Flag) -> &[Card] {
    position.flag(flag).sides[position.turn].cards()
}

fn joins_alike(
    position: &Position,
    mv: Move,
    are_alike: fn((Colour, u8), (Colour, u8)) -> bool,
) -> bool {
    let Move::Play(card, flag) = mv else {
        return false;
    };
    let is_alike = |other: &Card| {
        (card.as_troop().zip(other.as_troop())).is_some_and(|(one, other)| are_alike(one, other))
    };
    let side = own_side(position, flag);
    !side.is_empty() && side.iter().all(is_alike)
}
