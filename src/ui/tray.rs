//! What lies in the hand's place while no hand shows: the cover, the winner's plaque or a replay's controls.

use super::{Graph, Icon, Look, Rect, Scene, Style, Tint};
use crate::Seat;
use crate::i18n::{self, phrases, say};
use crate::table::{Intent, Review, Sight, Stage};

impl Scene {
    /// Returns `false`, with nothing drawn, if the viewer's hand belongs there.
    pub(super) fn tray(&mut self, sight: &Sight, area: Rect) -> bool {
        match sight.stage {
            Stage::Replay(at) => self.replay_controls(sight, at, area),
            Stage::Over if sight.lesson.is_none() => self.plaque(sight, area),
            _ if sight.viewer.is_some() => return false,
            Stage::Covered(seat) => self.cover(sight, seat, area),
            _ => drop(self.add(area, Look::Slot)),
        }
        true
    }

    fn cover(&mut self, sight: &Sight, seat: Seat, area: Rect) {
        let name = i18n::name(&sight.view.names, seat);
        self.add(area, Look::Cover(Tint::of(seat, &sight.view.table)));
        let mut words = area.centred(area.w - 24.0, (area.h * 0.8).min(60.0));
        self.text(
            words.cut_top(words.h * 0.6, 0.0),
            name.clone(),
            Style::Light,
        );
        self.text(words, say!(TAP_TO_SHOW), Style::Light);
        self.target(
            "cover".into(),
            area,
            say!(LIFT_COVER, name),
            Some(Intent::Lift.into()),
        )
        .is_offered = true;
    }

    fn plaque(&mut self, sight: &Sight, area: Rect) {
        let Some(result) = &sight.view.result else {
            return;
        };
        self.add(
            area,
            Look::Panel(
                result
                    .winners
                    .first()
                    .map(|&seat| Tint::of(seat, &sight.view.table)),
            ),
        );
        let mut inner = area.centred((area.w - 20.0).min(460.0), (area.h - 10.0).min(64.0));
        if !result.winners.is_empty() {
            let side = inner.h.min(inner.w / 7.0);
            self.add(inner.cut_left(side, 4.0).fit(1.0), Look::Trophy);
            self.add(inner.cut_right(side, 4.0).fit(1.0), Look::Trophy);
        }
        self.text(
            inner.centred(inner.w, inner.h.min(36.0)),
            i18n::winners(&sight.view.names, result),
            Style::Heading,
        );
    }

    fn replay_controls(&mut self, sight: &Sight, at: usize, mut area: Rect) {
        let seek = |to: usize| Intent::Replay(Some(to)).into();
        let (back, on) = (area.cut_left(46.0, 2.0), area.cut_right(46.0, 2.0));
        self.tool(
            "replay-back",
            back,
            Icon::Back,
            phrases::STEP_BACK,
            at.checked_sub(1).map(seek),
        );
        let next = (at < sight.move_count).then(|| seek(at + 1));
        self.tool("replay-on", on, Icon::Forward, phrases::STEP_ON, next);
        self.add(area.inset(1.5), Look::Panel(None));
        let graph = Graph::of(sight, sight.review.unwrap_or(&Review::default()));
        // The slider's thumb is 12 wide, and stays within its track.
        self.add(
            area.centred(area.w - 24.0, area.h - 14.0),
            Look::Graph(Box::new(graph)),
        );
        self.slider = Some(area.centred(area.w - 12.0, area.h - 2.0));
    }
}

impl Graph {
    pub fn of(sight: &Sight, review: &Review) -> Graph {
        let mut marks = Vec::new();
        for seat in sight.reviewed() {
            marks.extend(
                review
                    .costliest(seat)
                    .iter()
                    .zip(1..)
                    .map(|(verdict, rank)| (verdict.at, seat, rank)),
            );
        }
        let tints = Seat::all(sight.view.names.len() as u8)
            .map(|seat| Tint::of(seat, &sight.view.table))
            .collect();
        Graph {
            chances: review.chances.clone(),
            tints,
            moves: sight.move_count,
            marks,
        }
    }
}
