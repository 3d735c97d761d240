//! Each seat's chance of winning, move by move.

use super::Pen;
use super::pen::Face;
use super::theme::{self, IVORY, NIGHT};
use crate::ui::{Graph, Rect};

/// So that the seats' lines differ in more than colour.
const DASHES: [&[u8]; 4] = [&[], &[6, 5], &[1, 4], &[9, 4, 1, 4]];

impl Pen {
    pub(super) fn graph(&self, rect: Rect, graph: &Graph) {
        let point = |at: usize, chance: f32| {
            (
                rect.x + rect.w * at as f32 / graph.moves.max(1) as f32,
                rect.bottom() - rect.h * chance,
            )
        };
        self.line(
            &[point(0, 0.5), point(graph.moves, 0.5)],
            1.5,
            self.theme.edge,
        );
        let on_line = |at: usize, seat: usize| {
            let (x, y) = point(at, graph.chances.get(at)?[seat]);
            Some(Rect::new(x, y, 0.0, 0.0))
        };
        for (seat, &tint) in graph.tints.iter().enumerate() {
            let points: Vec<(f32, f32)> = graph
                .chances
                .iter()
                .enumerate()
                .map(|(at, all)| point(at, all[seat]))
                .collect();
            self.dashed(DASHES[seat], &|| {
                self.line(&points, 2.0, theme::tint(tint).1)
            });
        }
        for (seat, &tint) in graph.tints.iter().enumerate() {
            on_line(graph.chances.len().saturating_sub(1), seat)
                .inspect(|end| self.badge(end.centred(16.0, 16.0), tint));
        }
        for &(at, seat, rank) in &graph.marks {
            let Some(dot) = on_line(at, seat.index()).map(|spot| spot.centred(14.0, 14.0)) else {
                continue;
            };
            self.fill(
                dot.inset(-1.5),
                9.0,
                theme::tint(graph.tints[seat.index()]).0,
            );
            self.fill(dot, 7.0, NIGHT);
            self.write(dot, &rank.to_string(), Face::Bold, 0.5, IVORY);
        }
    }
}
