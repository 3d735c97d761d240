//! The site's own files, which are fetched when they are first wanted: lessons, rules, puzzles, campaigns and relays.

use std::any::Any;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::Effect;
use crate::apart::parse_relays;
use crate::coach::{Course, Puzzle};
use crate::game::data::GameName;
use crate::i18n::{self, Language};
use crate::solo::Stop;

const RELAYS_PATH: &str = "relays.txt";

#[derive(Clone, Debug, PartialEq)]
pub enum Fetch<T> {
    Waiting,
    Failed,
    Done(T),
}

impl<T> Fetch<T> {
    pub fn done(self) -> Option<T> {
        match self {
            Fetch::Done(file) => Some(file),
            Fetch::Waiting | Fetch::Failed => None,
        }
    }
}

/// By their paths.
#[derive(Default)]
pub struct SiteFiles(BTreeMap<String, File>);

enum File {
    /// With what reads its text.
    Waiting(fn(String) -> Option<Rc<dyn Any>>),
    Failed,
    Read(Rc<dyn Any>),
}

fn course_path(game: GameName) -> String {
    format!("learn/{}.json", game.key())
}

fn puzzles_path(game: GameName) -> String {
    format!("learn/{}-puzzles.json", game.key())
}

fn campaign_path(game: GameName) -> String {
    format!("learn/{}-campaign.json", game.key())
}

fn rules_path(game: GameName, language: Language) -> String {
    format!("learn/{}.{}.html", game.key(), i18n::lesson_tag(language))
}

fn from_json<T: serde::de::DeserializeOwned + 'static>(text: String) -> Option<Rc<dyn Any>> {
    Some(Rc::new(serde_json::from_str::<T>(&text).ok()?))
}

impl SiteFiles {
    pub fn course(&self, game: GameName) -> Fetch<Rc<Course>> {
        self.get(&course_path(game))
    }

    pub fn puzzles(&self, game: GameName) -> Fetch<Rc<Vec<Puzzle>>> {
        self.get(&puzzles_path(game))
    }

    pub fn campaign(&self, game: GameName) -> Fetch<Rc<Vec<Stop>>> {
        self.get(&campaign_path(game))
    }

    /// The markup of a game's rules.
    pub fn rules(&self, game: GameName, language: Language) -> Fetch<Rc<String>> {
        self.get(&rules_path(game, language))
    }

    pub(super) fn relays(&self) -> Fetch<Rc<Vec<String>>> {
        self.get(RELAYS_PATH)
    }

    pub(super) fn request_course(&mut self, game: GameName) -> Option<Effect> {
        self.request(course_path(game), from_json::<Course>)
    }

    pub(super) fn request_puzzles(&mut self, game: GameName) -> Option<Effect> {
        self.request(puzzles_path(game), from_json::<Vec<Puzzle>>)
    }

    pub(super) fn request_campaign(&mut self, game: GameName) -> Option<Effect> {
        self.request(campaign_path(game), from_json::<Vec<Stop>>)
    }

    pub(super) fn request_rules(&mut self, game: GameName, language: Language) -> Option<Effect> {
        self.request(rules_path(game, language), |markup| Some(Rc::new(markup)))
    }

    pub(super) fn request_relays(&mut self) -> Option<Effect> {
        self.request(RELAYS_PATH.to_owned(), |text| {
            Some(Rc::new(parse_relays(&text).ok()?))
        })
    }

    pub(super) fn arrive(&mut self, path: &str, text: Option<String>) {
        if let Some(file) = self.0.get_mut(path)
            && let File::Waiting(read) = *file
        {
            *file = text.and_then(read).map_or(File::Failed, File::Read);
        }
    }

    fn get<T: 'static>(&self, path: &str) -> Fetch<Rc<T>> {
        match self.0.get(path) {
            None | Some(File::Waiting(_)) => Fetch::Waiting,
            Some(File::Failed) => Fetch::Failed,
            Some(File::Read(content)) => {
                Fetch::Done(content.clone().downcast().expect("a path has one type"))
            }
        }
    }

    /// The effect that gets a file, unless it is here or on its way. One that failed is fetched again.
    fn request(&mut self, path: String, read: fn(String) -> Option<Rc<dyn Any>>) -> Option<Effect> {
        matches!(self.0.get(&path), None | Some(File::Failed)).then(|| {
            self.0.insert(path.clone(), File::Waiting(read));
            Effect::Fetch(path)
        })
    }
}
