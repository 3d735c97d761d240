//! The things that can be chosen. Pointer, keyboard, screen reader and tests all use this one list.

use std::fmt;

use super::{BattleLineTarget, BloxTarget, Key, Rect};
use crate::battle_line::{Card, Flag};
use crate::blox::Field;
use crate::client::Intent;
use crate::{Level, Seat};

#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    pub id: TargetId,
    pub rect: Rect,
    pub label: String,
    /// What a tap does.
    pub action: Option<Action>,
    /// The large view that a hold opens.
    pub close_up: Option<TableDialog>,
    /// Whether it leads on to a legal move.
    pub is_offered: bool,
    pub is_picked: Option<bool>,
    /// The sprite that follows a finger which drags this.
    pub drags: Option<Key>,
}

/// Names a target, the same from one scene to the next. It is displayed as its button's DOM id.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TargetId {
    Tool(Tool),
    /// What lies over the hand.
    Cloth,
    /// The button that lifts it.
    Cover,
    Seat(Seat),
    StepBack,
    StepOn,
    /// Face to face, the backs of a hand, which a finger holds.
    Grip(Seat),
    /// Face to face, a card of an open hand, by its place.
    Fanned(Seat, usize),

    BattleLine(BattleLineTarget),
    Blox(BloxTarget),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Menu,
    Rules,
    Log,
    Undo,
    Hint,
}

/// Targets that share one stop of the Tab key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TargetGroup {
    Tools,
    Cloth,
    Cover,
    Seats,
    Replay,
    Hand,
    /// Face to face, one seat's hand.
    Edge(Seat),
    Board,
    Fielded,
    Piles,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Intend(Intent),
    Open(TableDialog),

    Rematch,
    /// A new game against this level, and any neighbours that the table needs.
    Meet(Level),
    ShareResult,
    Review,
    /// Plays again the mistake after so many moves, and then its player's later ones.
    Retry(usize),
    PlayOn,
    NextExercise,
    FirstGame,
    Home,
}

/// What a dialog is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TableDialog {
    Menu,
    Rules,
    Log,
    Consent,
    Send,
    /// The seats and the invitation of a game apart.
    Room,
    Puzzles,
    Campaign,
    Discards,
    Unseen,
    Seat(Seat),
    Flag(Flag),
    Card(Card),
    Field(Field),
}

impl From<Intent> for Action {
    fn from(intent: Intent) -> Action {
        Action::Intend(intent)
    }
}

impl From<TableDialog> for Action {
    fn from(dialog: TableDialog) -> Action {
        Action::Open(dialog)
    }
}

impl Target {
    pub(super) fn new(id: TargetId, rect: Rect, label: String, action: Option<Action>) -> Target {
        Target {
            id,
            rect,
            label,
            action,
            close_up: None,
            is_offered: false,
            is_picked: None,
            drags: None,
        }
    }

    /// The card, if this is one that can change places with others in the hand.
    pub fn reorders(&self) -> Option<Card> {
        match self.id {
            TargetId::BattleLine(BattleLineTarget::HandCard(card)) => Some(card),
            _ => None,
        }
    }
}

impl TargetId {
    pub fn group(self) -> TargetGroup {
        use TargetId::*;
        match self {
            Tool(_) => TargetGroup::Tools,
            Grip(seat) | Fanned(seat, _) => TargetGroup::Edge(seat),
            Cloth => TargetGroup::Cloth,
            Cover => TargetGroup::Cover,
            Seat(_) => TargetGroup::Seats,
            StepBack | StepOn => TargetGroup::Replay,
            BattleLine(target) => target.group(),
            Blox(target) => target.group(),
        }
    }
}

impl fmt::Display for TargetId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            TargetId::Tool(Tool::Menu) => f.write_str("tool-menu"),
            TargetId::Tool(Tool::Rules) => f.write_str("tool-rules"),
            TargetId::Tool(Tool::Log) => f.write_str("tool-log"),
            TargetId::Tool(Tool::Undo) => f.write_str("tool-undo"),
            TargetId::Tool(Tool::Hint) => f.write_str("tool-hint"),
            TargetId::Cloth => f.write_str("cloth"),
            TargetId::Cover => f.write_str("cover"),
            TargetId::Seat(seat) => write!(f, "seat-{seat}"),
            TargetId::Grip(seat) => write!(f, "grip-{seat}"),
            TargetId::Fanned(seat, place) => write!(f, "fan-{seat}-{place}"),
            TargetId::StepBack => f.write_str("replay-back"),
            TargetId::StepOn => f.write_str("replay-on"),
            TargetId::BattleLine(target) => target.fmt(f),
            TargetId::Blox(target) => target.fmt(f),
        }
    }
}

/// The target that an arrow key leads to: the nearest one that way, and most of all in the same line.
pub fn neighbour(targets: &[Target], from: Rect, (right, down): (f32, f32)) -> Option<&Target> {
    let (x, y) = from.centre();
    let cost = |target: &Target| {
        let (to_x, to_y) = target.rect.centre();
        let ahead = (to_x - x) * right + (to_y - y) * down;
        let aside = ((to_x - x) * down).abs() + ((to_y - y) * right).abs();
        (ahead > 12.0).then_some(ahead + 3.0 * aside)
    };
    targets
        .iter()
        .filter_map(|target| Some((cost(target)?, target)))
        .min_by(|one, other| one.0.total_cmp(&other.0))
        .map(|(_, target)| target)
}
