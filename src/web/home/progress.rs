//! Lessons, rules, and the tally against each level, for the game that is chosen.

use crate::Level;
use crate::i18n::{self, say};
use crate::table::{Standing, Tallied};
use crate::web::App;
use crate::web::dialogs::{lessons, rules};
use crate::web::dom::{El, el};
use crate::web::form::{self, button};

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

pub fn section(app: &App, results: &[Tallied]) -> El {
    let game = app.plan.game;
    let section = el("section card")
        .attr("id", "learn")
        .with(el("h2").text(&say!(LEARN, i18n::game(game))));
    section.push(form::note(&say!(LEARN_NOTE)));
    let learn = button("lessons", &say!(LESSONS), |app| app.open(lessons::list));
    section.push(
        el("div row")
            .with(learn)
            .with(button("read-rules", &say!(RULES), |app| {
                rules::open(app, 1)
            })),
    );

    let standings = LEVELS.map(|level| Standing::of(results, game, level));
    let Some(highest) = standings
        .iter()
        .rposition(|standing| standing.wins + standing.losses > 0)
    else {
        return section;
    };
    let row = |tag: &str, cells: [String; 4]| {
        cells
            .iter()
            .fold(el("tr"), |row, cell| row.with(el(tag).text(cell)))
    };
    let table = el("table").attr("id", "tally").with(row(
        "th",
        [say!(AGAINST), say!(WINS), say!(LOSSES), say!(HELPED)],
    ));
    for (
        level,
        Standing {
            wins,
            losses,
            helped,
            ..
        },
    ) in LEVELS.into_iter().zip(standings)
    {
        table.push(row(
            "td",
            [
                i18n::level(level),
                wins.to_string(),
                losses.to_string(),
                helped.to_string(),
            ],
        ));
    }
    section.push(table);
    if let Some(&next) = LEVELS
        .get(highest + 1)
        .filter(|_| standings[highest].is_outgrown)
    {
        section.push(el("p good").text(&say!(
            MOVE_UP,
            i18n::level(LEVELS[highest]),
            i18n::level(next)
        )));
        section.push(button(
            "move-up",
            &say!(PLAY_LEVEL, i18n::level(next)),
            move |app| {
                app.change_plan(&|plan| {
                    plan.computers = vec![None, Some(next), Some(next), Some(next)]
                });
                super::setup::start(app);
            },
        ));
    }
    section
}
