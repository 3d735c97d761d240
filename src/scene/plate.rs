//! A seat's plate: who sits there, and their score. Each game fills in the rest.

use super::{Align, Key, Rect, Scene, SpriteKind, TableDialog, TargetId, TextStyle, games};
use crate::Seat;
use crate::i18n::say;
use crate::table::Perspective;

/// A narrower plate gives its second row the whole width, under the badge too.
const NARROW: f32 = 150.0;

/// What a game says on a seat's plate.
pub(super) struct Plate {
    pub seat: Seat,
    pub score: String,
    /// What the score counts, if it is not points.
    pub unit: Option<SpriteKind>,
    /// All that the seat has, for a screen reader.
    pub holdings: String,
    pub name_style: TextStyle,
    /// Whether anything is to stand under the name.
    pub has_second_row: bool,
}

impl Plate {
    /// Returns the room under the name.
    pub fn add_to(self, scene: &mut Scene, perspective: &Perspective, area: Rect) -> Rect {
        let language = scene.language;
        let seat = self.seat;
        let title = perspective.title(seat);
        let label = say!(language, "labelled", label = title, value = self.holdings);
        scene.add_landmark(TargetId::Seat(seat), area, label, TableDialog::Seat(seat));

        let has_won = perspective
            .shown
            .snapshot
            .view
            .result
            .as_ref()
            .is_some_and(|result| result.winners.contains(&seat));
        let is_lit = has_won || perspective.active() == Some(seat);
        scene.add(area.inset(1.0), SpriteKind::Panel { is_lit });

        let padding = (area.h * 0.13).min(10.0);
        let mut inner = area.centred(area.w - 2.0 * padding - 4.0, area.h - 1.6 * padding);
        let is_narrow = area.w < NARROW;
        let mut badge = Rect::default();
        if !is_narrow {
            badge = inner.cut_left((inner.h * 0.9).min(46.0).min(area.w * 0.2), padding * 0.8);
        }
        let is_in_match = perspective.shown.snapshot.score.is_some();
        let mut top = match self.has_second_row || is_in_match {
            true => inner.cut_top(inner.h * 0.54, 0.0),
            false => inner.centred(inner.w, inner.h * 0.6),
        };
        if is_narrow {
            badge = top.cut_left((top.h * 0.9).min(top.w * 0.2), 2.0);
        }
        add_badge(scene, perspective, seat, badge.fit(1.0));
        if has_won {
            scene
                .add(badge.fit(1.0).scaled(1.35), SpriteKind::Wreath)
                .keyed(Key::Wreath(seat));
        }

        if let Some(standing) = &perspective.shown.snapshot.score {
            let total = say!(
                language,
                "match-total",
                total = standing.totals[seat.index()]
            );
            if top.w > 170.0 {
                let pill = inner.cut_right(54.0, 2.0);
                scene.add(
                    pill.centred(pill.w, pill.h.min(17.0)),
                    SpriteKind::Pill(total),
                );
            } else if !is_narrow {
                let w = (inner.x - area.x - 3.0).min(52.0);
                let under_badge = Rect::new(area.x + 1.0, area.bottom() - 15.0, w, 15.0);
                scene.add(under_badge, SpriteKind::Pill(total));
            } else {
                let total = standing.totals[seat.index()].to_string();
                scene.add(
                    Rect::new(area.x, area.y, 17.0, 14.0),
                    SpriteKind::Pill(total),
                );
            }
        }
        if let Some(unit) = self.unit.filter(|_| !is_narrow) {
            scene.add(top.cut_right(top.h.min(22.0) * 0.8, 2.0).fit(1.1), unit);
        }
        let digits = self.score.len() as f32;
        let size = scene.line_height((top.h * 1.3).min((area.w * 0.17).max(20.0)));
        let score = top.cut_right(size * 0.48 * digits, if is_narrow { 4.0 } else { 10.0 });
        let score = score.centred(score.w, size);
        scene
            .text(score, self.score, TextStyle::Strong, Align::Right)
            .keyed(Key::Score(seat));
        // The name shrinks a little before it is shortened.
        let row = top.centred(top.w, scene.line_height(top.h.min(24.0).min(top.w * 0.4)));
        // In little room, a level would run into the score.
        let names = (top.w > 130.0)
            .then_some(title)
            .into_iter()
            .chain(perspective.narrator.abbreviations(seat));
        if let Some(name) = scene.text_that_fits(row, names, self.name_style, Align::Left) {
            name.keyed(Key::Name(seat));
        }
        inner
    }
}

/// A person's pawn or emblem; or a computer's face, with that at its shoulder.
fn add_badge(scene: &mut Scene, perspective: &Perspective, seat: Seat, mut rect: Rect) {
    let tint = games::scene_of(&perspective.shown.snapshot.view.table).tint(seat);
    let computer = perspective.shown.snapshot.config.computers[seat.index()]
        .filter(|_| perspective.activity.is_game());
    if let Some(level) = computer {
        scene.add(rect, SpriteKind::Face(tint, level.number()));
        rect = rect.part(0.6, 0.55, 0.52, 0.52);
    }
    scene
        .add(rect, SpriteKind::Badge(tint))
        .keyed(Key::Badge(seat));
}
