//! The rules pages and the list of lessons. `docs/lessons.md` gives their formats.

use std::rc::Rc;

use serde_json::Value;

use super::Sheet;
use crate::TableView;
use crate::app::{Dialog, Fetch, Msg, Route, RulesTab, ViewModel};
use crate::battle_line::Card;
use crate::coach::Course;
use crate::game::Options;
use crate::game::data::{self, GameName};
use crate::html::controls::{button, note, warning};
use crate::html::node::{Content, Node, el};
use crate::i18n::{self, Language, phrase, say};
use crate::scene::diagram::{self, Diagram};

/// The site's own markup, and what it takes to fit it to the game in hand.
#[derive(Clone, PartialEq)]
pub struct RulesPage {
    pub markup: Rc<String>,
    /// The id of the one section that shows.
    pub section: &'static str,
    /// The options, and the number of players.
    facts: Value,
    course: Rc<Course>,
    language: Language,
}

impl RulesPage {
    /// Whether an element's `data-when` holds. It is `key=value`, with `|` between alternatives.
    pub fn holds(&self, condition: &str) -> bool {
        condition.split_once('=').is_some_and(|(key, values)| {
            let fact = self.facts[key].to_string();
            values
                .split('|')
                .any(|value| value == fact.trim_matches('"'))
        })
    }

    /// The picture for a canvas's `data-diagram`.
    pub fn diagram(&self, id: &str) -> Option<Diagram> {
        diagram::of_rules(self.course.diagrams.get(id)?, self.language)
    }

    /// The picture for a canvas's `data-cards`.
    pub fn cards(&self, cards: &str) -> Option<Diagram> {
        let cards: Result<Vec<Card>, _> = cards.split(' ').map(str::parse).collect();
        Some(diagram::cards(&cards.ok()?))
    }
}

/// The file, or what to show in its place.
pub(super) fn fetched<T>(language: Language, fetch: Fetch<T>) -> Result<T, Box<Node>> {
    match fetch {
        Fetch::Done(file) => Ok(file),
        Fetch::Waiting => Err(note(say!(language, "loading")).into()),
        Fetch::Failed => Err(warning(say!(language, "fetch-failed"))
            .attr("role", "alert")
            .into()),
    }
}

/// Of the game on the table, or else of the one being set up.
fn facts(model: &ViewModel, game: GameName) -> Option<Value> {
    let (options, players): (Options, u8) =
        match model.perspective().map(|it| &it.shown.snapshot.view.table) {
            Some(TableView::Blox(view)) => (view.options.into(), view.players),
            Some(TableView::BattleLine(view)) => (view.options.into(), view.players),
            None => {
                let form = &model.home()?.summary(game).form;
                (form.options(), form.players())
            }
        };
    let mut facts = data::write(&options);
    facts["players"] = players.into();
    if let Options::BattleLine(options) = options {
        facts["tactics"] = options.has_tactics(players).into();
    }
    Some(facts)
}

pub fn rules(model: &ViewModel, game: GameName, chosen: RulesTab) -> Option<Sheet> {
    let facts = facts(model, game)?;
    let language = model.language;
    let section = |tab: RulesTab| match tab {
        RulesTab::Aid => ("aid", phrase!("aid")),
        RulesTab::Rules => ("rules", phrase!("full-rules")),
        RulesTab::Rulings => ("rulings", phrase!("rulings")),
    };
    let tabs = [RulesTab::Aid, RulesTab::Rules, RulesTab::Rulings].map(|tab| {
        let (id, label) = section(tab);
        let open = Msg::Open(Dialog::Rules(game, tab));
        button(format!("tab-{id}"), label.text(language), open)
            .attr("aria-pressed", (tab == chosen).to_string())
    });
    let page = || {
        let page = RulesPage {
            markup: fetched(language, model.files.rules(game, language))?,
            course: fetched(language, model.files.course(game))?,
            section: section(chosen).0,
            facts,
            language,
        };
        Ok(el("div").class("rules").holding(Content::Rules(page)))
    };
    let page = page().unwrap_or_else(|stand_in: Box<Node>| *stand_in);
    Some(Sheet::new(
        i18n::game(language, game),
        [el("div").class("tabs").children(tabs), page],
    ))
}

pub fn lessons(model: &ViewModel, game: GameName) -> Sheet {
    let language = model.language;
    let list = fetched(language, model.files.course(game)).map(|course| {
        let mut ids = course.lessons.iter().map(|lesson| &lesson.id);
        let next = ids.find(|id| !model.settings.learned.contains(id));
        let buttons = course.lessons.iter().zip(1..).map(|(lesson, number)| {
            let mut label = format!("{number}. {}", lesson.title.text(language));
            if model.settings.learned.contains(&lesson.id) {
                label = say!(language, "lesson-done", label);
            }
            let is_next = next == Some(&lesson.id);
            let learn = Msg::Go(Route::Lesson(game, lesson.id.clone()));
            let button = button(format!("lesson-{}", lesson.id), label, learn);
            if is_next {
                button.class("main")
            } else {
                button
            }
        });
        let game = button(
            "lesson-game",
            say!(language, "first-game"),
            Msg::FirstGame(game),
        );
        el("div")
            .class("menu lessons")
            .children(buttons)
            .child(game)
    });
    let body = [
        note(say!(language, "learn-note")),
        list.unwrap_or_else(|stand_in| *stand_in),
    ];
    let rules = button(
        "read-rules",
        say!(language, "full-rules"),
        Msg::Open(Dialog::Rules(game, RulesTab::Rules)),
    );
    Sheet::new(
        say!(language, "lessons-of", game = i18n::game(language, game)),
        body,
    )
    .with_footer([rules])
}
