//! A campaign's map, and the briefing for the stop that is chosen on it.

use super::Sheet;
use super::learn::fetched;
use crate::app::{Dialog, Msg, OccasionMsg, ViewModel};
use crate::game::data::GameName;
use crate::html::controls::{main_button, note, picture, span};
use crate::html::home::campaigns;
use crate::html::node::{Handler, Node, State, el};
use crate::i18n::{self, Language, say};
use crate::scene::diagram;
use crate::solo::{Stars, Stop, words};

pub fn view(model: &ViewModel, game: GameName, chosen: Option<&str>, stars: &Stars) -> Sheet {
    let language = model.language;
    let title = campaigns::name(language, game);
    let stops = match fetched(language, model.files.campaign(game)) {
        Ok(stops) => stops,
        Err(stand_in) => return Sheet::new(title, [*stand_in]),
    };
    let frontier = stars.frontier(&stops);
    let chosen = stops
        .iter()
        .position(|it| Some(&*it.id) == chosen)
        .unwrap_or(frontier);
    let pins = stops.iter().enumerate().map(|(place, stop)| {
        let pin = pin(
            language,
            game,
            stop,
            place,
            place == chosen,
            stars.at(&stop.id),
        );
        pin.flag("data-locked", place > frontier)
    });
    let map = el("div")
        .id("map")
        .attr("role", "radiogroup")
        .attr("aria-labelledby", "dialog-title")
        .attr("data-centre", format!("{:.2}", stops[chosen].at[0] / 100.0))
        .child(el("div").child(campaigns::map(game)).children(pins));
    let play = Msg::Occasion(OccasionMsg::PlayStop(game, chosen));
    let label = match chosen > frontier {
        true => say!(
            language,
            "stop-locked",
            name = stops[chosen - 1].name.text(language)
        ),
        false => say!(language, "start"),
    };
    Sheet::new(title, [map, briefing(language, &stops[chosen], stars)])
        .with_footer([main_button("start", label, play).flag("disabled", chosen > frontier)])
}

fn pin(
    language: Language,
    game: GameName,
    stop: &Stop,
    place: usize,
    is_chosen: bool,
    stars: u8,
) -> Node {
    let name = stop.name.text(language);
    let chosen = Dialog::Campaign(game, Some(stop.id.clone()));
    let input = el("input")
        .attr("type", "radio")
        .attr("name", "stop")
        .id(format!("stop-{}", stop.id))
        .attr(
            "aria-label",
            say!(language, "stop-with-stars", name, count = stars),
        )
        .showing(State::Checked(is_chosen))
        .on(Handler::Click(Msg::Open(chosen)));
    let earned = el("small").text("★".repeat(stars.into()));
    el("label")
        .attr("style", format!("left:{}%;top:{}%", stop.at[0], stop.at[1]))
        .flag("data-won", stars > 0)
        .children([input, span((place + 1).to_string()), earned])
}

fn briefing(language: Language, stop: &Stop, stars: &Stars) -> Node {
    let (rivals, orders) = (&stop.scenario.rivals, stop.scenario.orders);
    let heading = el("h3").children([
        span(stop.name.text(language)),
        span(words::stars(stars.at(&stop.id)))
            .class("stars")
            .attr("aria-hidden", "true"),
    ]);
    let titles = rivals.iter().map(|&it| i18n::level_title(language, it));
    let against = el("div")
        .class("rivals")
        .children(rivals.iter().map(|&it| picture(diagram::face(it), None)))
        .child(el("p").children([
            el("strong").text(i18n::list(language, titles)),
            span(stop.twist.text(language)),
        ]));
    let tasks = [
        words::goal(language, orders),
        words::bonus(language, orders),
        say!(language, "bonus-unaided"),
    ];
    el("div")
        .id("briefing")
        .attr("aria-live", "polite")
        .children([
            el("div").children([heading, note(stop.story.text(language))]),
            el("div").children([
                against,
                el("ul").children(tasks.map(|it| el("li").text(it))),
            ]),
        ])
}
