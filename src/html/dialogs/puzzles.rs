//! A game's puzzles, by goal and grade.

use super::Sheet;
use super::learn::fetched;
use crate::app::{Msg, PuzzleChoice, PuzzleRecord, Route, ViewModel};
use crate::coach::words::puzzle as words;
use crate::coach::{Goal, Puzzle};
use crate::game::data::GameName;
use crate::html::controls::{button, note, span};
use crate::html::home::today::todays_puzzle;
use crate::html::node::{Handler, Node, el};
use crate::i18n::{self, Language, say};

pub fn view(model: &ViewModel, game: GameName, record: &PuzzleRecord) -> Sheet {
    let language = model.language;
    let title = say!(
        language,
        "labelled",
        label = say!(language, "puzzles"),
        value = i18n::game(language, game)
    );
    let puzzles = match fetched(language, model.files.puzzles(game)) {
        Ok(puzzles) => puzzles,
        Err(stand_in) => return Sheet::new(title, [*stand_in]),
    };
    let solved = puzzles.iter().filter(|it| record.solved.contains(&it.id));
    let mut facts = vec![say!(
        language,
        "solved-of",
        solved = solved.count(),
        count = puzzles.len()
    )];
    facts.extend(
        record
            .rating
            .map(|it| say!(language, "puzzle-rating", rating = it.round() as i32)),
    );
    let mut body = vec![note(facts.join(" · ")).id("puzzle-record")];
    body.extend(mistakes(language, record));
    for goal in Goal::LISTED {
        let of_grade = |grade| {
            let set: Vec<&Puzzle> = puzzles
                .iter()
                .filter(|it| it.goal == goal && it.grade == grade)
                .collect();
            set_button(language, game, &set, &record.solved)
        };
        let buttons: Vec<Node> = (1..=3).filter_map(of_grade).collect();
        if !buttons.is_empty() {
            let legend = el("legend").text(words::goal_name(language, goal));
            body.push(
                el("fieldset")
                    .class("grades")
                    .child(legend)
                    .children(buttons),
            );
        }
    }
    Sheet::new(title, body).with_footer([todays_puzzle(language, game, record)
        .id("today")
        .class("main")])
}

/// One's own mistakes that have come back, and a word on those that will.
fn mistakes(language: Language, record: &PuzzleRecord) -> Option<Node> {
    let puzzles = record.due_mistakes.clone();
    let content = match (puzzles.len(), record.later_mistakes) {
        (0, 0) => return None,
        (0, count) => note(say!(language, "mistakes-later", count)),
        (count, _) => {
            let route = Route::Mistakes {
                puzzles,
                origin: None,
            };
            button(
                "due-mistakes",
                say!(language, "mistakes-due", count),
                Msg::Go(route),
            )
        }
    };
    let legend = el("legend").text(words::goal_name(language, Goal::Improve));
    Some(el("fieldset").class("grades").children([legend, content]))
}

/// Opens the first of a set that is unsolved, or else its first.
fn set_button(
    language: Language,
    game: GameName,
    set: &[&Puzzle],
    solved: &[String],
) -> Option<Node> {
    let first = set.first()?;
    let unsolved: Vec<&&Puzzle> = set.iter().filter(|it| !solved.contains(&it.id)).collect();
    let next = unsolved.first().copied().unwrap_or(first);
    let count = format!("{} / {}", set.len() - unsolved.len(), set.len());
    let button = el("button").attr("type", "button");
    Some(
        button
            .id(format!("puzzles-{}-{}", first.goal as u8, first.grade))
            .children([
                span(words::grade(language, first.grade)),
                el("small").text(count),
            ])
            .on(Handler::Click(Msg::Go(Route::Puzzle(
                game,
                PuzzleChoice::Id(next.id.clone()),
            )))),
    )
}
