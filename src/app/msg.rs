use super::{
    AnalysisMsg, ApartMsg, BoardChange, Delivery, Dialog, EngineMsg, Environment, FormChange,
    HistoryEntry, ImportError, OccasionMsg, Opponents, PositionChange, RelayChange, Route,
    SettingChange, Timer,
};
use crate::game::data::GameName;
use crate::scene::Action;

/// Everything that can happen to the page.
#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    Go(Route),
    /// A choice at the table, or in one of its dialogs.
    Act(Action),
    /// A tap on nothing in particular, which skips the pauses between a computer's moves.
    Hurry,
    Open(Dialog),
    CloseDialog,
    /// The yes of [`Dialog::Confirm`].
    Confirmed,
    Setting(SettingChange),

    SetUp(GameName, Opponents),
    Form(FormChange),
    Start,
    EditBoard,
    BoardEditor(BoardChange),
    Relays(RelayChange),
    /// Begins a game against the lowest level, with a coach.
    FirstGame(GameName),
    Occasion(OccasionMsg),
    Analysis(AnalysisMsg),
    Position(PositionChange),

    ShowMore {
        finished: bool,
    },
    /// Offers a saved game, or the one on the table.
    Export(Option<String>),
    ExportAll,
    ShareSite,
    Deliver(Delivery),
    /// Whether the browser did copy what it was asked to.
    Copied(bool),
    ImportTyped(String),
    /// A pasted text or a file's, or why the file gave none.
    Import(Result<String, ImportError>),

    Apart(ApartMsg),

    Timer(Timer),
    Engine(EngineMsg),
    /// One of the site's own files has come, or has failed to.
    Fetched {
        path: String,
        text: Option<String>,
    },
    /// Another tab has written.
    StorageChanged,
    /// The page has loaded, or Back or Forward was used. A new tab has no entry.
    Navigated(Option<HistoryEntry>),
    /// The page was called with this fragment.
    LinkOpened(String),
    /// The page has gone to the background, and may come back in other hands.
    Hidden,
    Environment(Environment),
    UpdateReady,
    AcceptUpdate,
    PostponeUpdate,
}
