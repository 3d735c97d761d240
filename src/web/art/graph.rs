//! Each seat's chance of winning, move by move.

use super::Pen;
use super::lettering::Face;
use super::theme::{GLAZE, IVORY};
use crate::i18n::percent;
use crate::scene::{Align, Graph, Rect};

/// So that the seats' lines differ in more than colour.
const DASHES: [&[f32]; 4] = [&[], &[6.0, 5.0], &[1.0, 4.0], &[9.0, 4.0, 1.0, 4.0]];
/// In a narrower graph, the scale and the marks would hide the lines.
const MIN_WIDTH_FOR_LABELS: f32 = 150.0;

impl Pen {
    pub(super) fn graph(&self, rect: Rect, graph: &Graph) {
        let point = |at: usize, chance: f32| {
            let share = at as f32 / graph.moves.max(1) as f32;
            (rect.x + rect.w * share, rect.bottom() - rect.h * chance)
        };
        let on_line = |at: usize, seat: usize| Some(point(at, graph.chances.get(at)?[seat]));
        for (chance, width) in [(0.0, 0.7), (0.5, 1.5), (1.0, 0.7)] {
            let ends = [point(0, chance), point(graph.moves, chance)];
            self.line(&ends, width, self.theme.edge);
        }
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
        if graph.chances.is_empty() || rect.w < MIN_WIDTH_FOR_LABELS {
            return;
        }
        for chance in [0.0, 0.5, 1.0] {
            // Each label stays inside the graph.
            let y = point(0, chance).1 - 13.0 * (1.0 - chance);
            let label = Rect::new(rect.x + 6.0, y, 32.0, 13.0);
            self.faded(0.85, || self.fill(label, 4.0, self.theme.ground));
            self.write(
                label,
                &percent(chance),
                Face::Bold,
                Align::Centre,
                self.theme.faint,
            );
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
