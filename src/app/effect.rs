use super::{ApartEffect, HistoryEntry};
use crate::engine::Request;

/// What the model asks of the browser.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// In so many milliseconds, in place of any earlier timer of the kind.
    StartTimer(Timer, u32),
    CancelTimer(Timer),
    /// Fetches and compiles the engine's module.
    LoadEngine,
    Think(Request),
    /// Answers a request on the page's own thread, briefly.
    ThinkHere(Request),
    /// Ends the worker, and with it any search.
    StopThinking,
    /// Gets one of the site's own files.
    Fetch(String),
    PushHistory(HistoryEntry),
    /// Also takes any link out of the address bar.
    ReplaceHistory(HistoryEntry),
    GoBack,
    /// Saves a file, whose name is the stem, today's date and the extension.
    Download {
        stem: String,
        extension: &'static str,
        text: String,
    },
    /// Copies the text of the form field with this id.
    Copy(&'static str),
    Share {
        words: String,
        link: String,
    },
    /// Moves the focus to the control with this id.
    Focus(String),
    ScrollToTop,
    /// Puts the controls under the finger out of use for a moment, in case the tap was half of a double tap.
    GuardTaps,
    /// Asks the browser not to wipe the saves when it is short of room.
    RequestPersistence,
    AcceptUpdate,
    Apart(ApartEffect),
}

impl From<ApartEffect> for Effect {
    fn from(effect: ApartEffect) -> Effect {
        Effect::Apart(effect)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Timer {
    /// Writes a replay's point to the history.
    History,
    /// The day has ended, and with it its puzzle.
    Midnight,
    /// A notice has shown for long enough.
    Notice,
    /// A computer's move has been held back for long enough to be followed.
    Pause,
    /// The worker should have answered by now.
    Worker,
    /// The engine could not be loaded a moment ago.
    EngineRetry,
    /// The mover has had time to see what they drew.
    Cover,
    /// A replay that goes on by itself has shown its move.
    Autoplay,
}
