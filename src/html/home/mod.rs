//! The start screen: two box covers, and below them the saved games and the records.

mod games;
pub(super) mod practice;
mod records;

pub(super) use games::tidy;

use super::controls::{button, language_select, main_button, note, picture, row};
use super::node::{Node, el};
use crate::app::{Dialog, GameSummary, Home, Msg, Opponents, Route, ViewModel};
use crate::game::data::GameName;
use crate::i18n::{self, Language, say};
use crate::scene::diagram;

pub fn view(model: &ViewModel, home: &Home) -> Vec<Node> {
    let language = model.language;
    let settings = button(
        "settings",
        say!(language, "settings"),
        Msg::Open(Dialog::Settings),
    );
    let header = el("header").children([
        el("h1").text(say!(language, "title")),
        row([
            language_select(language, model.languages, "language"),
            settings,
        ]),
    ]);
    let covers = home.games.iter().map(|summary| cover(language, summary));
    let inbox = super::apart::inbox::view(model)
        .unwrap_or_else(|| el("section").id("inbox").flag("hidden", true));
    vec![
        header,
        inbox,
        el("div").class("covers").children(covers),
        el("div")
            .class("columns")
            .child(games::view(model, home))
            .child(practice::view(language, home))
            .children(records::view(language, home)),
        el("footer").children([
            note(say!(language, "credits")),
            note(say!(language, "art-credits")),
        ]),
    ]
}

fn cover(language: Language, summary: &GameSummary) -> Node {
    let game = summary.game;
    let (blurb, facts) = match game {
        GameName::Blox => (say!(language, "blox-blurb"), say!(language, "blox-facts")),
        GameName::BattleLine => (
            say!(language, "battle-line-blurb"),
            say!(language, "battle-line-facts"),
        ),
    };
    let id = |part: &str| format!("{}-{part}", game.key());
    let resume = summary.latest.as_ref().map(|save| {
        main_button(
            id("continue"),
            say!(language, "continue"),
            Msg::Go(Route::game(save)),
        )
    });
    let computer = button(
        id("computer"),
        say!(language, "play-computer"),
        Msg::SetUp(game, Opponents::Computer),
    );
    let computer = if resume.is_none() {
        computer.class("main")
    } else {
        computer
    };
    let ways = resume.into_iter().chain([
        computer,
        button(
            id("friends"),
            say!(language, "friends"),
            Msg::SetUp(game, Opponents::Friends),
        ),
        button(
            id("learn"),
            say!(language, "learn"),
            Msg::Open(Dialog::Lessons(game)),
        ),
    ]);
    let ways = ways.map(|button| button.attr("aria-describedby", id("title")));
    let lid = el("div").class("lid").children([
        picture(diagram::box_cover(game), None),
        el("h2").id(id("title")).text(i18n::game(language, game)),
    ]);
    el("section")
        .id(id("cover"))
        .class("cover")
        .attr("aria-labelledby", id("title"))
        .children([
            lid,
            el("p").class("blurb").text(blurb),
            note(facts),
            row(ways),
        ])
}
