//! A search's moves, each with its chance and its reason.

use crate::battle_line::{Card, Cards, Flag};
use crate::blox::Field;
use crate::engine::reason::battle_line::Shift;
use crate::engine::reason::blox::Target;
use crate::engine::reason::{Fact, battle_line, blox};
use crate::engine::{ABOUT_EQUAL, Commentary};
use crate::{Advice, Move};

#[derive(Clone, Debug, PartialEq)]
pub struct Comment {
    pub mv: Move,
    /// The mover's chance of winning after it.
    pub chance: f32,
    /// How far that is behind the best move's.
    pub loss: f32,
    /// Empty until the engine has given it.
    pub reason: Vec<Fact>,
    /// Whether the best move's reason compares it with this one.
    pub is_foil: bool,
}

/// Something on the table that a fact is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    Flag(Flag),
    /// A flag with its chances.
    Shift(Shift),
    Card(Card),
    Field(Field),
}

impl Comment {
    /// `advice` has the best move first.
    pub fn on_each(advice: &[Advice], commentary: &Commentary) -> Vec<Comment> {
        let comment = |(place, it): (usize, &Advice)| Comment {
            mv: it.mv,
            chance: it.chance as f32,
            loss: (advice[0].chance - it.chance) as f32,
            reason: commentary.reasons.get(place).cloned().unwrap_or_default(),
            is_foil: commentary.foil == Some(place),
        };
        advice.iter().enumerate().map(comment).collect()
    }

    pub fn is_about_best(&self) -> bool {
        self.loss < ABOUT_EQUAL && !self.reason.contains(&Fact::MissesWin)
    }

    pub fn spots(&self) -> Vec<Spot> {
        let spots = |fact: &Fact| match *fact {
            Fact::BattleLine(fact) => battle_line_spots(fact),
            Fact::Blox(fact) => Vec::from_iter(blox_field(fact).map(Spot::Field)),
            Fact::Wins | Fact::MissesWin | Fact::Trails => Vec::new(),
        };
        self.reason.iter().flat_map(spots).collect()
    }
}

fn battle_line_spots(fact: battle_line::Fact) -> Vec<Spot> {
    use battle_line::Fact::*;
    let cards = |cards: Cards| cards.iter().map(Spot::Card).collect();
    match fact {
        Shift(shift) => vec![Spot::Shift(shift)],
        Stops(it) | Allows(it) | Threatens(it) | Relents(it) => vec![Spot::Flag(it.flag)],
        Overlooks(flag) | Promises(_, flag, ..) | Runs((flag, _), _) => vec![Spot::Flag(flag)],
        Holds(_, held) | Denies(_, held) | DeadOuts(_, held) => cards(held),
        Pairs(_, card) | Keeps(_, card) | Withholds(card) | SavesTactic(card) => cards(card.into()),
        _ => Vec::new(),
    }
}

fn blox_field(fact: blox::Fact) -> Option<Field> {
    use blox::Fact::*;
    match fact {
        Shot(shot) | RivalShot(_, shot) => match shot.target {
            Target::Tower(field) | Target::Mover(field) | Target::Figure(field) => Some(field),
            Target::Build => None,
        },
        Awaits(field)
        | Strays(field)
        | Reaches(field)
        | FallsShort(field)
        | CouldWait(field, _) => Some(field),
        _ => None,
    }
}
