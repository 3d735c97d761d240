//! The page's state, and the one loop that changes it, after the Elm architecture.
//!
//! A [`Msg`] goes into [`Model::update`], and [`Effect`]s come out for `web` to run. Each part of the model owns
//! its state, and tells the others what it has done by events. Nothing here knows the browser: storage is behind
//! a trait, and the time and the seed are handed in.

mod analysis;
mod apart;
mod autosave;
mod board_editor;
mod computer;
mod context;
mod dialog;
mod effect;
mod exercise;
mod export;
mod files;
mod form;
mod history;
mod home;
mod import;
mod languages;
mod library;
mod link;
mod model;
mod msg;
mod next_game;
mod notice;
mod occasions;
mod pasted;
mod position_editor;
mod screen;
mod session;
mod settings;
mod shared_search;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod title;
mod view_model;

pub use analysis::AnalysisMsg;
pub use apart::{
    ApartDialog, ApartEffect, ApartMsg, ApartView, InboxItem, NewTable, Occupant, Parting,
    RelayChange, RelayForm, RequestView, RoomView, SeatStatus, Subscription,
};
pub use board_editor::{BoardChange, BoardEditor, Brush, Obstacle};
pub use computer::{EngineMsg, EngineWait};
pub use context::{Environment, Installer};
pub use dialog::{Confirmation, Dialog, Help, RulesTab};
pub use effect::{Effect, Timer};
pub use export::{Contents, Delivery, Export};
pub use files::{Fetch, SiteFiles};
pub use form::{FormChange, NewGameForm, Opponents, PlayMode, Preset, Switch};
pub use history::HistoryEntry;
pub use home::{Age, GameSummary, Home, Listed, Listing};
pub use import::{ImportError, ImportForm, MAX_FILE_BYTES};
pub use languages::{LanguageFile, Languages};
pub use library::{
    DayState, Medal, PuzzleRecord, Rivalry, Standing, Storage, StorageFull, first_rating, rating_of,
};
pub use model::Model;
pub use msg::Msg;
pub use occasions::OccasionMsg;
pub use position_editor::{Grid, PositionChange, PositionEditor};
pub use screen::{PuzzleChoice, Route};
pub use settings::{SettingChange, Settings};
pub use shared_search::{RoundStatus, SharedSearch};
pub use view_model::{ScreenView, SessionView, ViewModel};

use context::{Context, Event};
use library::Library;
use notice::{Notice, Problem};
use screen::{Origin, Screen};
use session::Session;
