//! What fills the page, and the routes by which buttons, links and the browser's history lead there.

use serde::{Deserialize, Serialize};

use super::{Context, Home, PositionEditor, Session, analysis, exercise};
use crate::coach::Puzzle;
use crate::game::data::GameName;

pub(super) enum Screen {
    Home(Home),
    PositionEditor(PositionEditor),
    /// The route's file has not come yet.
    Loading(Route),
    Table(Box<Session>),
}

/// All that it takes to find a screen again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Route {
    #[default]
    Home,
    /// A saved game, and with `replay` the point of its replay.
    Game {
        id: String,
        replay: Option<usize>,
        origin: Option<Origin>,
    },
    Lesson(GameName, String),
    Puzzle(GameName, PuzzleChoice),
    /// The mistakes that are left to play again.
    Mistakes {
        puzzles: Vec<Puzzle>,
        origin: Option<Origin>,
    },
    PositionEditor(GameName),
    /// The analysis board's starting position, and then a line for each move tried.
    Analysis {
        text: String,
        origin: Option<Origin>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleChoice {
    Today,
    /// The puzzle of a day, counted from 1 January 1970. It counts for that day, even after midnight.
    Day(u32),
    Id(String),
}

/// The saved game from which a try, an analysis or a mistake was opened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    pub id: String,
    pub replay: Option<usize>,
}

impl Route {
    pub fn game(id: &str) -> Route {
        Route::replay(id, None)
    }

    pub fn replay(id: &str, replay: Option<usize>) -> Route {
        Route::Game {
            id: id.to_owned(),
            replay,
            origin: None,
        }
    }

    pub(super) fn game_id(&self) -> Option<&str> {
        match self {
            Route::Game { id, .. } => Some(id),
            _ => None,
        }
    }

    /// Another point of a replay is not another screen.
    pub(super) fn is_same_screen(&self, other: &Route) -> bool {
        self == other || self.game_id().is_some() && self.game_id() == other.game_id()
    }
}

impl Origin {
    pub fn route(&self) -> Route {
        Route::replay(&self.id, self.replay)
    }
}

impl Screen {
    /// Asks for any file that the route needs.
    pub fn open(route: Route, cx: &mut Context) -> Screen {
        cx.effects.extend(match route {
            Route::Lesson(game, _) => cx.files.request_course(game),
            Route::Puzzle(game, _) => cx.files.request_puzzles(game),
            _ => None,
        });
        Screen::resolve(route, cx)
    }

    /// A route that leads nowhere, as to a game that was deleted, leads to the start screen.
    pub fn resolve(route: Route, cx: &mut Context) -> Screen {
        let screen = match route {
            Route::Home => None,
            Route::Game { id, replay, origin } => {
                Session::resume(&id, replay, cx).map(|it| it.with_origin(origin).into())
            }
            Route::Lesson(game, id) => exercise::open_lesson(game, id, cx),
            Route::Puzzle(game, choice) => exercise::open_puzzle(game, choice, cx),
            Route::Mistakes { puzzles, origin } => {
                exercise::open_mistakes(&puzzles, cx).map(|it| it.with_origin(origin).into())
            }
            Route::PositionEditor(game) => {
                Some(Screen::PositionEditor(PositionEditor::open(game, cx)))
            }
            Route::Analysis { text, origin } => {
                analysis::resume(&text, cx).map(|it| it.with_origin(origin).into())
            }
        };
        screen.unwrap_or_else(|| Screen::Home(Home::default()))
    }

    pub fn route(&self) -> Route {
        match self {
            Screen::Home(_) => Route::Home,
            Screen::PositionEditor(editor) => Route::PositionEditor(editor.draft.game()),
            Screen::Loading(route) => route.clone(),
            Screen::Table(session) => session.route(),
        }
    }

    pub fn session(&self) -> Option<&Session> {
        match self {
            Screen::Table(session) => Some(session),
            _ => None,
        }
    }

    pub fn session_mut(&mut self) -> Option<&mut Session> {
        match self {
            Screen::Table(session) => Some(session),
            _ => None,
        }
    }
}

impl From<Session> for Screen {
    fn from(session: Session) -> Screen {
        Screen::Table(Box::new(session))
    }
}
