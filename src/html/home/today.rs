//! Each game's deal and puzzle of the day, and the streak that they all keep up.

use crate::app::{
    DayState, GameSummary, Home, Msg, OccasionMsg, PuzzleChoice, PuzzleRecord, Route,
};
use crate::game::data::GameName;
use crate::html::controls::{button, row, span};
use crate::html::node::{Node, el};
use crate::i18n::{self, Language, say};
use crate::solo::words;

pub fn view(language: Language, home: &Home) -> Node {
    let streak = (home.streak > 0).then(|| {
        el("small")
            .id("streak")
            .text(say!(language, "streak", days = home.streak))
    });
    el("section")
        .id("today-card")
        .class("card")
        .child(
            el("h2")
                .child(span(say!(language, "today")))
                .children(streak),
        )
        .children(home.games.iter().flat_map(|it| of_game(language, it)))
}

fn of_game(language: Language, summary: &GameSummary) -> Vec<Node> {
    let (game, daily) = (summary.game, summary.daily);
    let id = |part: &str| format!("{}-{part}", game.key());
    let label = match &summary.day {
        DayState::Untried => say!(
            language,
            "deal-against",
            name = i18n::level_name(language, daily.rival())
        ),
        DayState::Begun => say!(language, "deal-go-on"),
        DayState::Done(report) => say!(
            language,
            "deal-done",
            score = words::score(language, report.score)
        ),
    };
    let ways = [
        button(
            id("deal"),
            label,
            Msg::Occasion(OccasionMsg::PlayDay(daily)),
        ),
        todays_puzzle(language, game, &summary.puzzles),
    ];
    let mut nodes = vec![
        el("h3").id(id("of-today")).text(i18n::game(language, game)),
        row(ways.map(|it| it.attr("aria-describedby", id("of-today")))),
    ];
    if let DayState::Done(report) = &summary.day {
        let share = button(
            id("share"),
            say!(language, "share"),
            Msg::Occasion(OccasionMsg::ShareDay(daily)),
        );
        let squares = span(&report.squares).attr("aria-hidden", "true");
        nodes.push(
            row([squares, share.attr("aria-describedby", id("of-today"))]).class("row squares"),
        );
    }
    nodes
}

pub(in crate::html) fn todays_puzzle(
    language: Language,
    game: GameName,
    record: &PuzzleRecord,
) -> Node {
    let mut label = say!(language, "todays-puzzle");
    if record.is_today_solved {
        label = say!(language, "lesson-done", label);
    }
    let route = Route::Puzzle(game, PuzzleChoice::Today);
    button(format!("{}-today", game.key()), label, Msg::Go(route))
}
