//! The rules pages and the lessons, which are fetched when they are first wanted.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Dialog, Effect, Model, Notice, Problem, Session, SettingChange};
use crate::Level;
use crate::coach::{Course, Lesson, LessonRun, Practice};
use crate::game::Options;
use crate::game::data::GameName;
use crate::i18n::{DefaultName, Language};
use crate::referee::{Referee, TableConfig};
use crate::table::Table;

#[derive(Clone, Debug, PartialEq)]
pub enum Fetch<T> {
    Waiting,
    Failed,
    Done(T),
}

/// The site's own files under `learn/`, by their paths.
#[derive(Default)]
pub struct Fetched {
    pages: BTreeMap<String, Fetch<Rc<str>>>,
    courses: BTreeMap<String, Fetch<Rc<Course>>>,
    /// The lesson that begins when its course has come.
    wanted: Option<(GameName, String)>,
}

fn course_path(game: GameName) -> String {
    format!("learn/{}.json", game.key())
}

fn page_path(game: GameName, language: Language) -> String {
    format!(
        "learn/{}.{}.html",
        game.key(),
        crate::i18n::lesson_tag(language)
    )
}

impl Fetched {
    pub fn course(&self, game: GameName) -> Fetch<Rc<Course>> {
        self.courses
            .get(&course_path(game))
            .cloned()
            .unwrap_or(Fetch::Waiting)
    }

    /// The markup of a game's rules.
    pub fn page(&self, game: GameName, language: Language) -> Fetch<Rc<str>> {
        self.pages
            .get(&page_path(game, language))
            .cloned()
            .unwrap_or(Fetch::Waiting)
    }

    pub(super) fn arrive(&mut self, path: &str, text: Option<String>) {
        if let Some(course) = self.courses.get_mut(path) {
            let parsed = text.and_then(|json| serde_json::from_str(&json).ok());
            *course = parsed.map_or(Fetch::Failed, |parsed| Fetch::Done(Rc::new(parsed)));
        } else if let Some(page) = self.pages.get_mut(path) {
            *page = text.map_or(Fetch::Failed, |markup| Fetch::Done(markup.into()));
        }
    }

    /// What failed is fetched again when it is next wanted.
    pub(super) fn forget_failures(&mut self) {
        self.pages.retain(|_, page| *page != Fetch::Failed);
        self.courses.retain(|_, course| *course != Fetch::Failed);
    }
}

/// The effect that gets a file, unless it has been asked for.
fn request<T>(files: &mut BTreeMap<String, Fetch<T>>, path: String) -> Option<Effect> {
    let is_new = !files.contains_key(&path);
    files.entry(path.clone()).or_insert(Fetch::Waiting);
    is_new.then_some(Effect::Fetch(path))
}

impl Model {
    pub(super) fn fetch_for_dialog(&mut self) {
        if let Some(Dialog::Rules(game, _) | Dialog::Lessons(game)) = self.dialog {
            self.effects
                .extend(request(&mut self.fetched.courses, course_path(game)));
        }
        if let Some(Dialog::Rules(game, _)) = self.dialog {
            let path = page_path(game, self.language());
            self.effects.extend(request(&mut self.fetched.pages, path));
        }
    }

    pub(super) fn want_lesson(&mut self, game: GameName, id: String) {
        self.fetched.forget_failures();
        self.effects
            .extend(request(&mut self.fetched.courses, course_path(game)));
        self.fetched.wanted = Some((game, id));
    }

    pub(super) fn forget_wanted_lesson(&mut self) {
        self.fetched.wanted = None;
    }

    pub(super) fn begin_wanted_lesson(&mut self) {
        let Some((game, id)) = self.fetched.wanted.clone() else {
            return;
        };
        match self.fetched.course(game) {
            Fetch::Waiting => return,
            Fetch::Failed => self.report(Problem::FetchFailed),
            Fetch::Done(course) => self.begin_lesson(course.lessons.iter().find(|it| it.id == id)),
        }
        self.fetched.wanted = None;
    }

    /// The lesson on the table, or on its way there.
    pub(super) fn lesson_in_hand(&self) -> Option<(GameName, String)> {
        let on_table = || {
            let session = self.session.as_ref()?;
            Some((session.game(), session.table.lesson()?.lesson.id.clone()))
        };
        self.fetched.wanted.clone().or_else(on_table)
    }

    pub(super) fn tick_lesson(&mut self) {
        if let Some((_, id)) = self.lesson_in_hand() {
            self.change_setting(SettingChange::Learned(vec![id]));
        }
    }

    pub(super) fn next_lesson(&mut self) {
        let Some((game, id)) = self.lesson_in_hand() else {
            return;
        };
        let Fetch::Done(course) = self.fetched.course(game) else {
            return;
        };
        match course.lessons.iter().skip_while(|it| it.id != id).nth(1) {
            None => self.begin_first_game(game),
            next => self.begin_lesson(next),
        }
    }

    /// Battle Line's is the beginner's game, with no tactics.
    pub(super) fn begin_first_game(&mut self, game: GameName) {
        let mut options = Options::defaults(game);
        if let Options::BattleLine(options) = &mut options {
            options.tactics = Some(false);
        }
        let names = [DefaultName::Player(1), DefaultName::Computer(None)].map(DefaultName::stored);
        let config = TableConfig {
            is_coached: true,
            helped: true,
            ..TableConfig::new(vec![None, Some(Level::One)])
        };
        let referee = Referee::deal(options, names.into(), config, 0, &self.fresh_text());
        self.begin(referee.map(Table::shared));
        self.notify(Notice::FirstGameBegins);
    }

    fn begin_lesson(&mut self, lesson: Option<&Lesson>) {
        let table = lesson.and_then(|lesson| {
            let run = Practice::Lesson(LessonRun::new(lesson.clone()));
            Some(Table::for_practice(lesson.referee(self.language())?, run))
        });
        self.show(table.map(|table| Session::new(table, None)));
    }
}
