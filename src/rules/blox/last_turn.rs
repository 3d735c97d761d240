use super::{Colours, Field, Move};

/// The kind of a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TurnKind {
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
    pub action: TurnKind,
    /// The cards that it discarded.
    pub spent: Colours,
    /// Where its figure went.
    pub field: Option<Field>,
}

impl LastTurn {
    #[inline]
    pub(super) fn new(mv: Move, spent: Colours) -> LastTurn {
        let (action, field) = match mv {
            Move::Enter { to, .. } | Move::Move { to, .. } => (TurnKind::Step, Some(to)),
            Move::Demolish { to, .. } => (TurnKind::Demolish, Some(to)),
            Move::Knock { to, .. } => (TurnKind::Knock, Some(to)),
            Move::Build { .. } => (TurnKind::Build, None),
            Move::Change { .. } => (TurnKind::Change, None),
        };
        LastTurn {
            action,
            spent,
            field,
        }
    }
}
