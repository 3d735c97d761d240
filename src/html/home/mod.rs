//! The start screen: the games that wait, two box covers, and below them all else that there is to play.

pub(super) mod campaigns;
mod games;
mod inbox;
mod practice;
mod rating_graph;
mod records;
pub(super) mod today;

pub(super) use games::{saved_game, tidy};

use super::controls::{button, language_select, main_button, note, picture, row};
use super::node::{Node, el};
use crate::app::{Dialog, Home, Msg, Opponents, ViewModel};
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
    let covers = home
        .games
        .iter()
        .map(|summary| cover(language, summary.game));
    let inbox = inbox::Inbox::new(model, home);
    vec![
        header,
        inbox.view(model),
        el("div").class("covers").children(covers),
        el("div")
            .class("columns even")
            .children([today::view(language, home), campaigns::view(language, home)]),
        games::view(model, home, &inbox),
        el("div")
            .class("columns")
            .child(practice::view(language, home))
            .children(records::view(language, home)),
        el("footer").children([
            button("share-site", say!(language, "share-site"), Msg::ShareSite),
            note(say!(language, "credits")),
            note(say!(language, "art-credits")),
        ]),
    ]
}

fn cover(language: Language, game: GameName) -> Node {
    let (blurb, facts) = match game {
        GameName::Blox => (say!(language, "blox-blurb"), say!(language, "blox-facts")),
        GameName::BattleLine => (
            say!(language, "battle-line-blurb"),
            say!(language, "battle-line-facts"),
        ),
    };
    let id = |part: &str| format!("{}-{part}", game.key());
    let ways = [
        main_button(
            id("computer"),
            say!(language, "play-computer"),
            Msg::SetUp(game, Opponents::Computer),
        ),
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
    ];
    let name = i18n::game(language, game);
    let printed = match game {
        GameName::Blox => "Blox",
        GameName::BattleLine => "Battle Line",
    };
    let printed = (name != printed).then(|| el("small").attr("lang", "en").text(printed));
    let ways = ways.map(|button| button.attr("aria-describedby", id("title")));
    let lid = el("div").class("lid").children([
        picture(diagram::box_cover(game), None),
        el("h2")
            .id(id("title"))
            .child(el("span").text(name))
            .children(printed),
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
