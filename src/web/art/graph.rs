//! One seat's chance of winning, move by move.

use super::Pen;
use super::lettering::Face;
use super::theme::{GLAZE, IVORY};
use crate::scene::{Align, Graph, Rect};

/// In a narrower graph, the marks would hide the line.
const MIN_WIDTH_FOR_MARKS: f32 = 150.0;

impl Pen {
    pub(super) fn graph(&self, rect: Rect, graph: &Graph) {
        let point = |at: usize, chance: f32| {
            let share = at as f32 / graph.moves.max(1) as f32;
            (rect.x + rect.w * share, rect.bottom() - rect.h * chance)
        };
        let on_line = |at: usize| Some(point(at, *graph.chances.get(at)?));
        for (chance, width) in [(0.0, 0.7), (0.5, 1.5), (1.0, 0.7)] {
            let ends = [point(0, chance), point(graph.moves, chance)];
            self.line(&ends, width, self.theme.edge);
        }
        if let Some(at) = graph.turning_point {
            let ends = [point(at, 0.0), point(at, 1.0)];
            self.dashed(&[3.0, 4.0], || self.line(&ends, 1.5, self.theme.faint));
        }
        let pigment = self.pigment(graph.tint);
        let ink = if self.config.is_dark {
            pigment.light
        } else {
            pigment.body
        };
        let points: Vec<_> = (0..).map_while(on_line).collect();
        self.line(&points, 2.4, ink);
        if let Some(&end) = points.last() {
            self.badge(Rect::around(end, 18.0, 18.0), graph.tint);
        }
        let marks = graph.mistakes.iter().filter_map(|&at| on_line(at));
        for (centre, rank) in marks.zip(1..).filter(|_| rect.w >= MIN_WIDTH_FOR_MARKS) {
            let dot = Rect::around(centre, 16.0, 16.0);
            self.oval(dot.inset(-2.0), pigment.light);
            self.oval(dot, GLAZE);
            self.write(dot, &format!("{rank}"), Face::Bold, Align::Centre, IVORY);
        }
    }
}
