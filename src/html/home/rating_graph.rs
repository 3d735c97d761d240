//! A rating over the latest games, against the lines of the levels.

use crate::Level;
use crate::app::{first_rating, rating_of};
use crate::game::data::GameName;
use crate::html::controls::span;
use crate::html::node::{Node, el};
use crate::i18n::{self, Language, say};

const MOST_POINTS: usize = 50;
/// The room above and below the curve, in rating points.
const MARGIN: f32 = 110.0;

/// The style sheet fills the area that is clipped here, so that the graph follows the theme.
pub fn view(language: Language, game: GameName, ratings: &[f32]) -> Option<Node> {
    let now = ratings.last()?.round();
    let all = [&[first_rating(game)], ratings].concat();
    let points = &all[all.len().saturating_sub(MOST_POINTS)..];
    let low = points.iter().fold(now, |low, it| low.min(*it)) - MARGIN;
    let high = points.iter().fold(now, |high, it| high.max(*it)) + MARGIN;
    let from_top = |rating: f32| (100.0 * (high - rating) / (high - low)).round() as i32;
    let corners: String = (points.iter().enumerate())
        .map(|(place, &it)| format!("{}% {}%,", 100 * place / (points.len() - 1), from_top(it)))
        .collect();
    let area = el("div").attr(
        "style",
        format!("clip-path:polygon({corners}100% 100%,0 100%)"),
    );
    let mut lines = Vec::new();
    let mut last_line = 110;
    for level in Level::ALL {
        let top = from_top(rating_of(level, game));
        // Neighbours may be too close for both their names.
        if (5..=95).contains(&top) && last_line - top >= 13 {
            lines
                .push(span(i18n::level_name(language, level)).attr("style", format!("top:{top}%")));
            last_line = top;
        }
    }
    let label = say!(
        language,
        "rating-graph",
        from = points[0].round(),
        now,
        games = points.len() - 1
    );
    let graph = el("div")
        .id(format!("{}-ratings", game.key()))
        .class("ratings");
    Some(
        graph
            .attr("role", "img")
            .attr("aria-label", label)
            .child(area)
            .children(lines),
    )
}
