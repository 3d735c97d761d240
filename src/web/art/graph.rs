//! Each seat's chance of winning, move by move.

use super::Pen;
use super::lettering::Face;
use super::theme::{GLAZE, IVORY};
use crate::ui::{Align, Graph, Rect};

/// So that the seats' lines differ in more than colour.
const DASHES: [&[f32]; 4] = [&[], &[6.0, 5.0], &[1.0, 4.0], &[9.0, 4.0, 1.0, 4.0]];

impl Pen {
    pub(super) fn graph(&self, rect: Rect, graph: &Graph) {
        let point = |at: usize, chance: f32| {
            let share = at as f32 / graph.moves.max(1) as f32;
            (rect.x + rect.w * share, rect.bottom() - rect.h * chance)
        };
        let on_line = |at: usize, seat: usize| Some(point(at, graph.chances.get(at)?[seat]));
        self.line(
            &[point(0, 0.5), point(graph.moves, 0.5)],
            1.5,
            self.theme.edge,
        );
        for (seat, &tint) in graph.tints.iter().enumerate() {
            let points: Vec<_> = (0..).map_while(|at| on_line(at, seat)).collect();
            let pigment = self.pigment(tint);
            let ink = if self.config.is_dark {
                pigment.light
            } else {
                pigment.body
            };
            self.dashed(DASHES[seat], || self.line(&points, 2.2, ink));
            if let Some(&end) = points.last() {
                self.badge(Rect::around(end, 18.0, 18.0), tint);
            }
        }
        for &(at, seat, rank) in &graph.marks {
            if let Some(centre) = on_line(at, seat.index()) {
                let dot = Rect::around(centre, 14.0, 14.0);
                self.oval(
                    dot.inset(-2.0),
                    self.pigment(graph.tints[seat.index()]).light,
                );
                self.oval(dot, GLAZE);
                self.write(dot, &rank.to_string(), Face::Bold, Align::Centre, IVORY);
            }
        }
    }
}
