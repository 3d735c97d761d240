//! The things that can be chosen. Pointer, keyboard, screen reader and tests all use this one list.

use super::{Key, Rect};
use crate::Seat;
use crate::battle_line::{Card, Flag};
use crate::client::Intent;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Target {
    /// The same from one scene to the next. The part before any hyphen names its group, which is one stop
    /// of the Tab key.
    pub id: String,
    pub rect: Rect,
    pub label: String,
    pub action: Option<Action>,
    /// Whether it leads on to a legal move.
    pub is_offered: bool,
    pub is_picked: Option<bool>,
    /// The sprite that follows a finger which drags this.
    pub drags: Option<Key>,
    /// Set on a card that can change places with others in the hand.
    pub reorders: Option<Card>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Table(Intent),
    Open(Topic),

    Rematch,
    Review(bool),
    PlayOn,
    NextLesson,
    Home,
}

/// What a dialog is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Menu,
    Rules,
    Log,
    Consent,
    Send,
    WhoIsHere,
    Costliest,
    Discards,
    Unseen,
    Seat(Seat),
    Flag(Flag),
    Tactic(Card),
}

impl From<Intent> for Action {
    fn from(intent: Intent) -> Action {
        Action::Table(intent)
    }
}

impl From<Topic> for Action {
    fn from(topic: Topic) -> Action {
        Action::Open(topic)
    }
}

impl Target {
    pub fn group(&self) -> &str {
        Target::group_of(&self.id)
    }

    pub fn group_of(id: &str) -> &str {
        &id[..id.bytes().position(|byte| byte == b'-').unwrap_or(id.len())]
    }
}

/// The target that an arrow key leads to: the nearest one that way, and most of all in the same line.
pub fn neighbour(targets: &[Target], from: Rect, heading: (f32, f32)) -> Option<&Target> {
    let cost = |target: &Target| {
        let ((x, y), (to_x, to_y)) = (from.centre(), target.rect.centre());
        let ahead = (to_x - x) * heading.0 + (to_y - y) * heading.1;
        let aside = ((to_x - x) * heading.1).abs() + ((to_y - y) * heading.0).abs();
        (ahead > 12.0).then_some((ahead + 3.0 * aside) as u32)
    };
    targets
        .iter()
        .filter_map(|target| Some((cost(target)?, target)))
        .min_by_key(|&(cost, _)| cost)
        .map(|it| it.1)
}
