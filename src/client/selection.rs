//! What is picked in either game, and where it leads.

use super::{Intent, Tapped, battle_line, blox};
use crate::TableView;
use crate::referee::Snapshot;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Selection {
    #[default]
    Nothing,
    Blox(blox::Selection),
    BattleLine(battle_line::Selection),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Choices {
    /// It is not the viewer's turn.
    #[default]
    Nothing,
    Blox(blox::Choices),
    BattleLine(battle_line::Choices),
}

/// How the device takes taps.
#[derive(Clone, Copy)]
pub(super) struct Manner {
    /// Whether the other players can see the table, as they can face to face.
    pub is_watched: bool,
    /// Whether every move of Blox waits for a confirmation.
    pub confirms: bool,
}

impl Selection {
    pub fn blox(self) -> blox::Selection {
        match self {
            Selection::Blox(selection) => selection,
            _ => blox::Selection::NOTHING,
        }
    }

    pub fn battle_line(self) -> battle_line::Selection {
        match self {
            Selection::BattleLine(selection) => selection,
            _ => battle_line::Selection::NOTHING,
        }
    }

    pub fn card_count(self) -> u32 {
        match self {
            Selection::Nothing => 0,
            Selection::Blox(selection) => selection.cards.count_ones(),
            Selection::BattleLine(selection) => selection.card.is_some().into(),
        }
    }

    /// `snapshot` is the mover's.
    pub fn choices(self, snapshot: &Snapshot) -> Choices {
        match &snapshot.view.table {
            TableView::Blox(view) => Choices::Blox(self.blox().choices(snapshot, view)),
            TableView::BattleLine(view) => {
                Choices::BattleLine(self.battle_line().choices(snapshot, view))
            }
        }
    }

    /// The same as the other players may see them: with nothing that depends on the hand.
    pub fn public_choices(self, snapshot: &Snapshot) -> Choices {
        match &snapshot.view.table {
            TableView::Blox(view) => Choices::Blox(self.blox().public_choices(snapshot, view)),
            TableView::BattleLine(view) => {
                Choices::BattleLine(self.battle_line().public_choices(snapshot, view))
            }
        }
    }

    pub fn tap(&mut self, intent: Intent, snapshot: &Snapshot, manner: Manner) -> Tapped {
        match (intent, &snapshot.view.table) {
            (Intent::Blox(tap), TableView::Blox(view)) => {
                let mut selection = self.blox();
                let confirms = manner.confirms;
                let tapped = selection.tap(
                    tap,
                    blox::Context {
                        snapshot,
                        view,
                        confirms,
                    },
                );
                *self = Selection::Blox(selection);
                tapped
            }
            (Intent::BattleLine(tap), TableView::BattleLine(view)) => {
                let mut selection = self.battle_line();
                let tapped = match manner.is_watched {
                    true => selection.tap_unseen(tap, snapshot, view),
                    false => selection.tap(tap, snapshot, view),
                };
                *self = Selection::BattleLine(selection);
                tapped
            }
            _ => Ok(None),
        }
    }
}

impl Choices {
    /// Outside a turn of Blox, there are none.
    pub fn blox(&self) -> &blox::Choices {
        static NONE: blox::Choices = blox::Choices::NONE;
        match self {
            Choices::Blox(choices) => choices,
            _ => &NONE,
        }
    }

    /// Outside a turn of Battle Line, there are none.
    pub fn battle_line(&self) -> &battle_line::Choices {
        static NONE: battle_line::Choices = battle_line::Choices::NONE;
        match self {
            Choices::BattleLine(choices) => choices,
            _ => &NONE,
        }
    }
}
