//! The record between friends, and each game's rating and tally against the computers.

use super::rating_graph;
use crate::Seat;
use crate::app::{Home, Rivalry, Standing};
use crate::game::data::GameName;
use crate::html::node::{Node, el};
use crate::i18n::{self, Language, Narrator, say};

const MAX_RIVALRIES: usize = 12;

/// `None` until a game has been finished.
pub fn view(language: Language, home: &Home) -> Option<Node> {
    let rivalries = home.rivalries.iter().take(MAX_RIVALRIES);
    let rivalries: Vec<Node> = rivalries.map(|it| rivalry(language, it)).collect();
    let mut parts = Vec::new();
    if !rivalries.is_empty() {
        parts.push(el("ul").id("rivalries").class("items").children(rivalries));
    }
    for summary in home
        .games
        .iter()
        .filter(|it| !it.standing.levels.is_empty())
    {
        parts.push(tally(language, summary.game, &summary.standing));
    }
    let section = el("section")
        .id("records")
        .class("card")
        .child(el("h2").text(say!(language, "records")));
    (!parts.is_empty()).then(|| section.children(parts))
}

fn rivalry(language: Language, Rivalry { game, names, wins }: &Rivalry) -> Node {
    let narrator = Narrator::new(language, names, &[]);
    let [one, other] = [Seat(0), Seat(1)].map(|seat| narrator.name(seat));
    el("li").children([
        el("strong").text(format!("{one} {} : {} {other}", wins[0], wins[1])),
        el("small").text(i18n::game(language, *game)),
    ])
}

fn tally(language: Language, game: GameName, standing: &Standing) -> Node {
    let name = i18n::game(language, game);
    let heading = match standing.rating() {
        Some(rating) => say!(
            language,
            "your-rating",
            game = name,
            rating = rating.round()
        ),
        None => say!(language, "unrated", game = name),
    };
    let columns = [
        say!(language, "against"),
        say!(language, "wins"),
        say!(language, "losses"),
        say!(language, "helped"),
    ];
    let rows = standing.levels.iter().map(|&(level, counts)| {
        let rival = i18n::level_title(language, level);
        let cells = [rival]
            .into_iter()
            .chain(counts.map(|count| count.to_string()));
        el("tr").children(cells.map(|cell| el("td").text(cell)))
    });
    let head = el("tr").children(columns.map(|column| el("th").text(column)));
    let table = el("table")
        .id(format!("{}-tally", game.key()))
        .child(head)
        .children(rows);
    el("div")
        .child(el("h3").text(heading))
        .children(rating_graph::view(language, game, &standing.ratings))
        .child(table)
}
