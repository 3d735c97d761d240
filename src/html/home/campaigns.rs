//! The ways to the two campaigns.

use crate::app::{Dialog, GameSummary, Home, Msg};
use crate::game::data::GameName;
use crate::html::controls::span;
use crate::html::node::{Handler, Node, el};
use crate::i18n::{self, Language, say};
use crate::solo::STARS_IN_ALL;

pub fn view(language: Language, home: &Home) -> Node {
    el("section")
        .id("campaigns")
        .class("card")
        .child(el("h2").text(say!(language, "campaigns")))
        .children(home.games.iter().map(|it| way_in(language, it)))
}

fn way_in(language: Language, &GameSummary { game, stars, .. }: &GameSummary) -> Node {
    let progress = format!(
        "{} · ★ {stars} / {STARS_IN_ALL}",
        i18n::game(language, game)
    );
    let about = el("span").children([span(name(language, game)), el("small").text(progress)]);
    el("button")
        .attr("type", "button")
        .id(format!("{}-campaign", game.key()))
        .children([map(game), about])
        .on(Handler::Click(Msg::Open(Dialog::Campaign(game, None))))
}

pub(in crate::html) fn name(language: Language, game: GameName) -> String {
    match game {
        GameName::Blox => say!(language, "blox-campaign"),
        GameName::BattleLine => say!(language, "battle-line-campaign"),
    }
}

pub(in crate::html) fn map(game: GameName) -> Node {
    el("img")
        .attr("src", format!("learn/{}-map.svg", game.key()))
        .attr("alt", "")
}
