//! What both games' tables have: the row of tools, and the head of each seat's panel.

use super::{Action, Icon, Look, Rect, Scene, Style, Tint, Topic};
use crate::Seat;
use crate::client::Intent;
use crate::client::Perspective;
use crate::i18n::{Phrase, phrases, say};
use crate::referee::Undo;

impl Scene {
    pub(super) fn tool(
        &mut self,
        id: &str,
        rect: Rect,
        icon: Icon,
        name: Phrase,
        action: Option<Action>,
    ) {
        self.add(
            rect.inset(1.5),
            Look::Tool {
                icon,
                caption: name.text(self.language),
                enabled: action.is_some(),
            },
        );
        self.target(
            id.to_owned(),
            rect,
            name.text(self.language).to_owned(),
            action,
        );
    }

    pub(super) fn tools(&mut self, sight: &Perspective, area: Rect) {
        let undo = sight.snapshot.undo.map(|undo| match undo {
            Undo::ByConsent => Topic::Consent.into(),
            Undo::Move | Undo::Turn => Intent::Undo.into(),
        });
        let tools = [
            (
                "tool-menu",
                Icon::Menu,
                phrases::MENU,
                Some(Topic::Menu.into()),
            ),
            (
                "tool-rules",
                Icon::Rules,
                phrases::RULES,
                Some(Topic::Rules.into()),
            ),
            ("tool-log", Icon::Log, phrases::LOG, Some(Topic::Log.into())),
            ("tool-undo", Icon::Undo, phrases::UNDO, undo),
            (
                "tool-hint",
                Icon::Hint,
                phrases::HINT,
                sight.is_turn().then_some(Intent::Hint.into()),
            ),
        ];
        let count = tools.len() - usize::from(!sight.aids.hints);
        for (place, &(id, icon, name, action)) in tools[..count].iter().enumerate() {
            self.tool(id, area.cell(place, count, 1, 0.0), icon, name, action);
        }
    }

    /// Draws a seat's panel and badge, and returns the room for its two rows.
    pub(super) fn seat_panel(
        &mut self,
        sight: &Perspective,
        seat: Seat,
        area: Rect,
        facts: String,
    ) -> [Rect; 2] {
        let tint = Tint::of(seat, &sight.snapshot.view.table);
        self.add(
            area,
            Look::Panel(Some(tint).filter(|_| sight.active() == Some(seat))),
        );
        let label = say!(self.language, LABELLED, sight.title(seat), facts);
        self.landmark(
            format!("seat-{seat}"),
            area,
            label,
            Some(Topic::Seat(seat).into()),
        );
        let mut inner = area.centred(area.w - 12.0, area.h * 0.84);
        let badge = inner.cut_left((inner.h * 0.62).min(inner.w * 0.15), 5.0);
        self.add(badge.fit(1.15), Look::Badge(tint));
        [inner.cell(0, 1, 2, 2.0), inner.cell(1, 1, 2, 2.0)]
    }

    pub(super) fn seat_name(&mut self, sight: &Perspective, seat: Seat, row: Rect) {
        self.text(
            row.centred(row.w, row.h.min(20.0)),
            sight.title(seat),
            Style::Name,
        );
    }

    /// A pile of cards with its count. `top` is `None` when it is empty.
    pub(super) fn pile(&mut self, cell: Rect, top: Option<Look>, count: usize) -> Rect {
        let card = cell.inset(2.0).fit(1.3);
        self.add(card, top.unwrap_or(Look::Slot));
        let plate = Rect::new(card.right() - 17.0, card.bottom() - 14.0, 22.0, 16.0);
        self.add(plate, Look::Pill(count.to_string()));
        card
    }
}
