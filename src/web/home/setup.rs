//! The choices for a new game.

use super::options;
use crate::game::data::GameName;
use crate::i18n::{self, say};
use crate::table::Plan;
use crate::ui::diagram;
use crate::web::dom::{El, by_id, el};
use crate::web::form::{self, button, choice, labelled};
use crate::web::{App, canvas};

const GAMES: [GameName; 2] = [GameName::Blox, GameName::BattleLine];

/// The name that a chair goes by if none is typed.
fn made_up_name(plan: &Plan, chair: usize) -> String {
    let computers = plan.computers[..plan.players().into()]
        .iter()
        .flatten()
        .count();
    match plan.computers[chair] {
        None => say!(PLAYER_NUMBER, chair + 1),
        Some(_) if computers == 1 => say!(COMPUTER),
        Some(_) => say!(COMPUTER_NUMBER, chair + 1),
    }
}

fn names(plan: &Plan) -> Vec<String> {
    let name = |chair: usize| match plan.names[chair].trim() {
        "" => made_up_name(plan, chair),
        typed => typed.to_owned(),
    };
    (0..plan.players().into()).map(name).collect()
}

pub fn section(app: &App) -> El {
    let plan = &app.plan;
    let section = el("section card setup").attr("aria-label", &say!(NEW_GAME));
    let poster = |game: GameName| {
        let blurb = if game == GameName::Blox {
            say!(BLOX_BLURB)
        } else {
            say!(BATTLE_LINE_BLURB)
        };
        let picture = canvas::picture(diagram::poster(game), None, app.settings.is_dark());
        el("span poster")
            .with(picture)
            .with(el("strong").text(&i18n::game(game)))
            .with(el("small").text(&blurb))
    };
    let chosen = GAMES.iter().position(|&game| game == plan.game);
    section.push(choice(
        "game",
        &say!(NEW_GAME),
        GAMES.map(poster).into(),
        chosen,
        |app, place| {
            app.change_plan(&|plan| plan.game = GAMES[place]);
        },
    ));

    let counts: Vec<String> = plan
        .player_counts()
        .map(|count| count.to_string())
        .collect();
    section.push(choice(
        "count",
        &say!(PLAYERS),
        form::spans(&counts),
        Some(usize::from(plan.players()) - 2),
        |app, place| {
            app.change_plan(&|plan| plan.set_players(place as u8 + 2));
        },
    ));
    (0..plan.players().into()).for_each(|chair| section.push(chair_row(plan, chair)));

    let mut firsts = names(plan);
    firsts.push(say!(BY_LOT));
    let first = form::select(
        "first",
        &firsts,
        plan.first().unwrap_or(plan.players()).into(),
        |app, place| {
            app.change_plan(&|plan| {
                plan.first = Some(place as u8).filter(|&chair| chair < plan.players())
            });
        },
    );
    section.push(labelled(&say!(WHO_BEGINS), first));
    options::add(app, &section);

    let faults = if plan.game == GameName::Blox {
        plan.blox.board.faults(plan.players())
    } else {
        Vec::new()
    };
    faults
        .iter()
        .for_each(|&fault| section.push(el("p warning").text(&i18n::blox::board_fault(fault))));
    let start = button("start", &say!(START, i18n::game(plan.game)), start);
    section.with(el("div go").with(form::main(start).flag("disabled", !faults.is_empty())))
}

pub fn start(app: &mut App) {
    app.begin(app.plan.deal(names(&app.plan)));
}

fn chair_row(plan: &Plan, chair: usize) -> El {
    let name = el("input")
        .attr("id", &format!("name-{chair}"))
        .attr("maxlength", "40")
        .attr("autocomplete", "off");
    let name = name
        .attr("aria-label", &say!(NAME_OF, chair + 1))
        .attr("placeholder", &made_up_name(plan, chair));
    let name = name
        .with_value(&plan.names[chair])
        .on_quietly("input", move |app, input| {
            app.change_plan(&|plan| plan.names[chair] = input.value());
            by_id("first").all("option")[chair]
                .clone()
                .text(&names(&app.plan)[chair]);
        });
    let player = form::player(
        &format!("player-{chair}"),
        plan.computers[chair],
        move |app, computer| {
            app.change_plan(&|plan| plan.computers[chair] = computer);
        },
    );
    el("div chair")
        .with(name)
        .with(player.attr("aria-label", &say!(WHO_PLAYS, chair + 1)))
}
