//! The rules pages, which are fetched on demand. `docs/lessons.md` gives their format.

use serde_json::Value;

use crate::battle_line::Card;
use crate::game::Options;
use crate::game::data::{self, GameName};
use crate::i18n::{self, phrases, say};
use crate::ui::diagram;
use crate::web::dom::{El, el};
use crate::web::files::Fetch;
use crate::web::{App, canvas, form, js};

/// A file of the game under `learn/`. While it is not there, `body` says why.
pub fn fetch(app: &mut App, body: &El, game: GameName, ending: &str) -> Option<String> {
    let name = data::write(&game);
    match app.fetched.get(&format!(
        "learn/{}.{ending}",
        name.as_str().unwrap_or_default()
    )) {
        Fetch::Done(text) => return Some(text),
        Fetch::Waiting => body.push(form::note(&say!(LOADING))),
        Fetch::Failed => body.push(
            el("p warning")
                .attr("role", "alert")
                .text(&say!(FETCH_FAILED)),
        ),
    }
    None
}

/// The game on the table, or else the one being set up.
pub fn game_in_hand(app: &App) -> (Options, u8) {
    match app.play.as_ref().map(|play| play.table.game()) {
        Some(game) => (game.options(), game.players()),
        None => (app.plan.options(), app.plan.players()),
    }
}

pub fn open(app: &mut App, tab: usize) {
    app.open(move |app, body| {
        let (options, players) = game_in_hand(app);
        let tabs = el("div tabs");
        for (place, label) in [phrases::AID, phrases::FULL_RULES, phrases::RULINGS]
            .into_iter()
            .enumerate()
        {
            let button = form::button(&format!("tab-{place}"), label.text(), move |app| {
                open(app, place)
            });
            tabs.push(button.attr("aria-pressed", if place == tab { "true" } else { "false" }));
        }
        body.push(tabs);
        fill(app, body, options, players, tab);
        i18n::game(options.game())
    });
}

fn fill(app: &mut App, body: &El, options: Options, players: u8, tab: usize) -> Option<()> {
    let data = fetch(app, &el("div"), options.game(), "json");
    let page = el("div rules");
    // The site's own file, and so the one place where markup is taken from a text.
    page.set_inner_html(&fetch(
        app,
        body,
        options.game(),
        &format!("{}.html", i18n::language().tag()),
    )?);
    page.all(":scope > section")
        .iter()
        .enumerate()
        .filter(|&(place, _)| place != tab)
        .for_each(|(_, other)| other.remove());

    let mut facts = data::write(&options);
    facts["players"] = players.into();
    if let Options::BattleLine(options) = options {
        facts["tactics"] = options.has_tactics(players).into();
    }
    for element in page.all("[data-when]") {
        if !holds(&element.get_attribute("data-when")?, &facts) {
            element.remove();
        }
    }
    let data = js::parse(&data.unwrap_or_default());
    for picture in page.all("canvas") {
        let diagram = match picture.get_attribute("data-cards") {
            Some(cards) => Some(diagram::cards(
                &cards
                    .split(' ')
                    .filter_map(|card| card.parse().ok())
                    .collect::<Vec<Card>>(),
            )),
            None => diagram::of_rules(&data["diagrams"][picture.get_attribute("data-diagram")?]),
        };
        diagram
            .into_iter()
            .for_each(|diagram| canvas::draw(&picture, diagram, app.settings.is_dark()));
    }
    body.push(page);
    Some(())
}

/// A condition is `key=value`, with `|` between alternatives.
fn holds(condition: &str, facts: &Value) -> bool {
    condition.split_once('=').is_some_and(|(key, values)| {
        let fact = js::print(&facts[key]);
        values
            .split('|')
            .any(|value| value == fact.trim_matches('"'))
    })
}
