use super::{Colours, Field, Move};

/// The kind of a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Action {
    /// The seat has not moved since the position was set up.
    #[default]
    Unknown,
    /// It entered or moved a figure.
    Step,
    Demolish,
    Knock,
    Build,
    Change,
}

/// A seat's last turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LastTurn {
    pub action: Action,
    /// The cards that it discarded.
    pub spent: Colours,
    /// Where its figure went.
    pub field: Option<Field>,
}

impl LastTurn {
    #[inline]
    pub(super) fn new(mv: Move, spent: Colours) -> LastTurn {
        let (action, field) = match mv {
            Move::Enter { to, .. } | Move::Move { to, .. } => (Action::Step, Some(to)),
            Move::Demolish { to, .. } => (Action::Demolish, Some(to)),
            Move::Knock { to, .. } => (Action::Knock, Some(to)),
            Move::Build { .. } => (Action::Build, None),
            Move::Change { .. } => (Action::Change, None),
        };
        LastTurn {
            action,
            spent,
            field,
        }
    }
}
