//! The buttons that both games' tables have.

use super::{
    Action, Align, Icon, Rect, Scene, Sprite, SpriteKind, TableDialog, TargetId, TextStyle, Tool,
};
use crate::client::Intent;
use crate::i18n::{self, Phrase, phrase, say};
use crate::referee::Undo;
use crate::table::{Perspective, Role};

/// A log button at least this wide tells the last move.
const LAST_MOVE_WIDTH: f32 = 150.0;

/// A button about this wide and high has its caption under its icon.
pub(super) const STACKED: f32 = 56.0;

/// Where each tool lies.
#[derive(Clone, Copy, Default)]
pub(super) struct ToolAreas {
    pub menu: Rect,
    pub rules: Rect,
    pub log: Rect,
    pub undo: Rect,
    pub hint: Rect,
}

impl ToolAreas {
    /// All five, along the longer side.
    pub fn row(area: Rect) -> ToolAreas {
        let cell = |place| area.share(place, 5);
        ToolAreas {
            menu: cell(0),
            rules: cell(1),
            log: cell(2),
            undo: cell(3),
            hint: cell(4),
        }
    }
}

/// A button with an icon. With no action it is greyed out.
pub(super) struct IconButton {
    pub id: TargetId,
    pub icon: Icon,
    pub name: Phrase,
    pub action: Option<Action>,
    /// Set on a switch.
    pub is_on: Option<bool>,
}

impl IconButton {
    pub fn new(
        id: impl Into<TargetId>,
        icon: Icon,
        name: Phrase,
        action: Option<Action>,
    ) -> IconButton {
        IconButton {
            id: id.into(),
            icon,
            name,
            action,
            is_on: None,
        }
    }

    pub fn add_to(self, scene: &mut Scene, rect: Rect) {
        let language = scene.language;
        let caption = self.name.text(language);
        let kind = SpriteKind::Tool {
            icon: self.icon,
            caption: caption.clone(),
            is_enabled: self.action.is_some(),
            is_on: self.is_on == Some(true),
        };
        let is_stacked = (STACKED..1.3 * STACKED).contains(&rect.w) && rect.h >= STACKED;
        let h = if is_stacked {
            STACKED - 6.0
        } else {
            (rect.h - 4.0).min(42.0)
        };
        scene.add(rect.centred(rect.w - 5.0, h), kind);
        scene
            .add_target(self.id, rect, caption, self.action)
            .is_picked = self.is_on;
    }
}

pub(super) fn add_tools(scene: &mut Scene, perspective: &Perspective, areas: ToolAreas) {
    let button =
        |tool, icon, name, action| IconButton::new(TargetId::Tool(tool), icon, name, action);
    button(
        Tool::Menu,
        Icon::Menu,
        phrase!("menu"),
        Some(TableDialog::Menu.into()),
    )
    .add_to(scene, areas.menu);
    button(
        Tool::Rules,
        Icon::Rules,
        phrase!("rules"),
        Some(TableDialog::Rules.into()),
    )
    .add_to(scene, areas.rules);
    if areas.log.w >= LAST_MOVE_WIDTH {
        add_last_move(scene, perspective, areas.log);
    } else {
        button(
            Tool::Log,
            Icon::Log,
            phrase!("log"),
            Some(TableDialog::Log.into()),
        )
        .add_to(scene, areas.log);
    }
    if perspective.role() == Role::Board || perspective.review().is_some() {
        return;
    }
    let undo = perspective.undo.map(|undo| match undo {
        Undo::ByConsent => TableDialog::Consent.into(),
        Undo::Move | Undo::Turn => Intent::Undo.into(),
    });
    button(Tool::Undo, Icon::Undo, phrase!("undo"), undo).add_to(scene, areas.undo);
    if perspective.aids.hints {
        let hint = perspective.is_turn().then_some(Intent::Hint.into());
        button(Tool::Hint, Icon::Hint, phrase!("hint"), hint).add_to(scene, areas.hint);
    }
}

/// The last move in one line, which opens the log.
fn add_last_move(scene: &mut Scene, perspective: &Perspective, area: Rect) {
    let language = scene.language;
    let last = perspective
        .shown
        .snapshot
        .turns
        .last()
        .map(|turn| turn.events[0].what);
    // A review is about the move that comes next.
    let last = last.filter(|_| perspective.review().is_none());
    let told = last.and_then(|what| i18n::event(&perspective.narrator, what));
    let name = say!(language, "log");
    let line = told
        .as_deref()
        .unwrap_or(&name)
        .trim_end_matches(['.', '。']);
    let (row, line) = (area.centred(area.w - 12.0, 21.0), format!("{line} ›"));
    scene.shows_last_move = scene.fits(row, &line, TextStyle::Faint);
    scene.text_that_fits(
        row,
        [line, format!("{name} ›")],
        TextStyle::Faint,
        Align::Right,
    );
    scene.add_target(
        TargetId::Tool(Tool::Log),
        area,
        name.to_owned(),
        Some(TableDialog::Log.into()),
    );
}

/// The number of cards in a pile, at its foot.
pub(super) fn count_pill(pile: Rect, count: usize) -> Sprite {
    let h = (pile.w * 0.36).clamp(15.0, 21.0);
    let rect = Rect::around((pile.centre().0, pile.bottom() - h * 0.15), h * 1.55, h);
    Sprite::new(rect, SpriteKind::Pill(count.to_string()))
}
