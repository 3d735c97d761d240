//! What lies in the hand's place while no hand shows: the cover, the winner's plaque or a replay's controls.

use super::{Graph, Icon, Look, Rect, Scene, Style, Tint};
use crate::Seat;
use crate::client::Intent;
use crate::client::Perspective;
use crate::client::Stage;
use crate::coach::Review;
use crate::i18n::{self, phrases, say};

impl Scene {
    /// Returns `false`, with nothing drawn, if the viewer's hand belongs there.
    pub(super) fn tray(&mut self, sight: &Perspective, area: Rect) -> bool {
        match sight.stage {
            Stage::Replay(at) => self.replay_controls(sight, at, area),
            Stage::Over if sight.lesson.is_none() => self.plaque(sight, area),
            _ if sight.snapshot.viewer.is_some() => return false,
            Stage::Covered(seat) => self.cover(sight, seat, area),
            _ => drop(self.add(area, Look::Slot)),
        }
        true
    }

    fn cover(&mut self, sight: &Perspective, seat: Seat, area: Rect) {
        let name = sight.narrator.name(seat).to_owned();
        self.add(
            area,
            Look::Cover(Tint::of(seat, &sight.snapshot.view.table)),
        );
        let mut words = area.centred(area.w - 24.0, (area.h * 0.8).min(60.0));
        self.text(
            words.cut_top(words.h * 0.6, 0.0),
            name.clone(),
            Style::Light,
        );
        self.text(words, say!(self.language, TAP_TO_SHOW), Style::Light);
        self.target(
            "cover".into(),
            area,
            say!(self.language, LIFT_COVER, name),
            Some(Intent::Lift.into()),
        )
        .is_offered = true;
    }

    fn plaque(&mut self, sight: &Perspective, area: Rect) {
        let Some(result) = &sight.snapshot.view.result else {
            return;
        };
        self.add(
            area,
            Look::Panel(
                result
                    .winners
                    .first()
                    .map(|&seat| Tint::of(seat, &sight.snapshot.view.table)),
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
            i18n::winners(&sight.narrator, result),
            Style::Heading,
        );
    }

    fn replay_controls(&mut self, sight: &Perspective, at: usize, mut area: Rect) {
        let seek = |to: usize| Intent::Replay(Some(to)).into();
        let (back, on) = (area.cut_left(46.0, 2.0), area.cut_right(46.0, 2.0));
        self.tool(
            "replay-back",
            back,
            Icon::Back,
            phrases::STEP_BACK,
            at.checked_sub(1).map(seek),
        );
        let next = (at < sight.snapshot.move_count).then(|| seek(at + 1));
        self.tool("replay-on", on, Icon::Forward, phrases::STEP_ON, next);
        self.add(area.inset(1.5), Look::Panel(None));
        let graph = Graph::of(sight, sight.review.as_ref().unwrap_or(&Review::default()));
        // The slider's thumb is 12 wide, and stays within its track.
        self.add(
            area.centred(area.w - 24.0, area.h - 14.0),
            Look::Graph(Box::new(graph)),
        );
        self.slider = Some(area.centred(area.w - 12.0, area.h - 2.0));
    }
}

impl Graph {
    pub fn of(sight: &Perspective, review: &Review) -> Graph {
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
        let tints = Seat::all(sight.snapshot.players())
            .map(|seat| Tint::of(seat, &sight.snapshot.view.table))
            .collect();
        Graph {
            chances: review.chances.clone(),
            tints,
            moves: sight.snapshot.move_count,
            marks,
        }
    }
}
